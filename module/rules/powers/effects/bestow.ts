import { shiftedAps } from "../../core/ap-tables.ts";
import { formula } from "../../core/fields.ts";
import { isBlank, usingScope, valueOf } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { clamp, type Label, literalLabel, sum } from "../../core/parts.ts";
import { keysOf, recordOf } from "../../core/records.ts";
import { refuse, type Slots } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import { RowContext } from "../../engine/row-context.ts";
import { spendApPoints } from "../../mechanics/ap/points.ts";
import { ongoingOn, startEffect } from "../../mechanics/marks/ongoing.ts";
import { attributeOf, writtenAttribute } from "../../model/ap/attributes.ts";
import { type Gift, priceOfGift } from "../../model/ap/gift.ts";
import { ATTRIBUTES } from "../../model/ap/spheres.ts";
import type { Character } from "../../model/characters/character.ts";
import { isSkill } from "../../model/characters/skills.ts";
import { skillOf } from "../../model/characters/stats.ts";
import { isMet } from "../../model/powers/choices.ts";
import { inRounds, type Moment } from "../../model/time/moment.ts";
import { rollRounds, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

const FIELDS = {
  provided: formula(),
  ownOnly: formula(),
  mostEach: formula("ranks"),
  mostInAll: formula("ranks"),
  mostBaseCost: formula("100"),
  refundPercent: formula("50"),
  permanent: formula(),
  range: formula("apFeet(ranks)"),
  ...ROUNDS,
};

type Terms = Readonly<
  Record<Exclude<keyof typeof FIELDS, "rounds" | "provided">, number> & { provided: string }
>;

function labelOf({ kind, name }: Gift): Label {
  if (kind === "attribute") return `attribute.${name}`;
  return kind === "skill" && isSkill(name) ? `skill.${name}` : literalLabel(name);
}

/** The APs that a giver has of an ability. An advantage that is no feat is taken on trust. */
function ownAps(giver: Character, { kind, name, aps, power: given }: Gift): number {
  const { build } = giver;
  const attribute = findId(name, ATTRIBUTES);
  if (kind === "advantage") return !given || build.feats?.some((own) => findId(name, [own.name])) ? aps : 0;
  if (kind === "attribute") return attribute ? attributeOf(giver, attribute) : 0;
  if (kind === "skill")
    return (build.ownSkills.find((own) => findId(name, [own.name])) ?? skillOf(build, name))?.ranks ?? 0;
  const power = build.powers.find((own) => !own.device && findId(name, [own.name]));
  return power?.ap?.linked ? writtenAttribute(build, power.ap.link) : (power?.ranks ?? 0);
}

function mayGive(
  ctx: RowContext,
  terms: Terms,
  gift: Gift,
  { user, target, scope, markFields }: EffectContext,
): boolean {
  const { kind, aps, baseCost, permanent, attribute, shifts = 0 } = gift;
  const giver = ctx.get(user);
  const power = labelOf(gift);
  const reached = attribute ? shiftedAps(attributeOf(ctx.get(target), attribute), shifts) : aps;
  const out = sum(
    ongoingOn(ctx, user).map((mark) =>
      mark.given && mark.power?.id === markFields?.power?.id ? (mark.points ?? 0) : 0,
    ),
  );
  const own = terms.ownOnly ? ownAps(giver, gift) : aps;
  const faults: [broken: unknown, key: string, slots?: Slots][] = [
    [!isMet(terms.provided, { ...scope, ...usingScope(kind) }), "cannotBestow", { kind: `giftKind.${kind}` }],
    [permanent && !terms.permanent, "notPermanent"],
    [
      terms.mostBaseCost && baseCost > terms.mostBaseCost,
      "baseCostCap",
      { power, cost: baseCost, most: terms.mostBaseCost },
    ],
    // How far it would reach depends on the target's attribute, which is secret.
    [reached > terms.mostEach, "giftCap", { power, most: terms.mostEach }],
    [terms.mostInAll && out + aps > terms.mostInAll, "giftsCap", { aps: out + aps, most: terms.mostInAll }],
    [aps > own, "notOwnGift", { power, most: own }],
  ];
  const [, key, slots] = faults.find(([broken]) => broken) ?? [];
  if (key) ctx.forbid(key, slots);
  // A row that was held back can no longer be refused, so it goes without the gift.
  return (!key || ctx.card.overruled) && (!ctx.card.revising || priceOfGift(gift) <= giver.counters.apPoints);
}

/** Gives the target the abilities that the user listed. Each hangs on a mark of the user's, which ends or retakes it. */
export const bestowEffect = effectKind({
  fields: FIELDS,
  run(ctx, { rounds, provided, ...formulas }, effectCtx) {
    const { user, target, scope, markFields } = effectCtx;
    const gifts = effectCtx.use?.gifts ?? refuse("noGifts");
    const terms = { provided, ...recordOf(keysOf(formulas), (name) => valueOf(formulas[name], scope)) };
    if (target === user) refuse("giftToSelf");
    for (const gift of gifts) {
      const { kind, name, power, aps, permanent } = gift;
      const cause = labelOf(gift);
      const price = priceOfGift(gift);
      if (!mayGive(ctx, terms, gift, effectCtx)) {
        ctx.secretNote(user, "giftFails", { power: cause });
        continue;
      }
      spendApPoints(ctx, user, price);
      const refund = permanent ? 0 : Math.floor((price * clamp(terms.refundPercent, 0, 100)) / 100);
      const lasts = !permanent && !isBlank(rounds);
      const length = lasts ? rollRounds(ctx, rounds, effectCtx) : undefined;
      const endsFor = (who: string): Moment | undefined =>
        length ? inRounds(ctx.get(who), length) : undefined;
      const { id: anchor } = startEffect(ctx, user, {
        ...{
          cause: effectCtx.cause,
          img: markFields?.img,
          ends: endsFor(user),
          points: aps,
          bearers: [target],
          given: { what: cause, aps, refund, range: terms.range },
        },
        power: permanent ? undefined : markFields?.power,
      });
      startEffect(ctx, target, {
        cause,
        img: power?.img ?? markFields?.img,
        anchor,
        ends: endsFor(target),
        maker: user,
        points: aps,
        gift: { kind, name, power },
      });
      ctx.secretNote(user, "paysForGift", { power: cause, points: price });
      ctx.secretNote(target, kind === "advantage" ? "receivesAdvantage" : "receives", { power: cause, aps });
    }
  },
});
