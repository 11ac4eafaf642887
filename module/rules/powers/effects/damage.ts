import { diceFormula, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { type Amount, amountOf, isBlank, valueOf } from "../../core/formula.ts";
import { type Part, total } from "../../core/parts.ts";
import { type EffectContext, type HitExtras, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { withAmmunition } from "../../mechanics/gear/bonds.ts";
import { harmAsAimed } from "../../mechanics/objects/called-shots.ts";
import { SPHERE_IDS } from "../../model/ap/spheres.ts";
import { boostsTo, isBoosted } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { withoutLikeBonuses } from "../../model/characters/like-bonuses.ts";
import { originOf, powerBehind } from "../runtime/affecting.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { takeExtras } from "../runtime/hit-extras.ts";

export const DAMAGE_FIELDS = {
  amount: diceFormula("1d6"),
  harm: option("harm", ["lethal", "nonlethal", "piercing", "probing"]),
  damageType: text(),
  secondType: text(),
  onSave: option("onSave", ["half", "negates", "full"]),
  dr: option("dr", ["applies", "halved", "natural", "ignored"]),
  pierce: formula(),
  ignoresImmunity: formula(),
  ignoresEvasion: formula(),
  least: formula(),
  sphere: option("sphere", SPHERE_IDS),
  headline: flag(),
};

const LARGEST_DIE = 12;

/** Whose running powers add to the damage. They add only to an attack's own. */
function enhancerOf(
  ctx: RowContext,
  { user, target, firing, hit, area, shared }: EffectContext,
): Character | undefined {
  const isAttack = !(firing && !hit) && !(user === target && !area && !shared);
  return isAttack && ctx.state.character(user) ? ctx.get(user) : undefined;
}

const isPulled = (source: Character | undefined): boolean =>
  source !== undefined && isBoosted(source, "nonlethal");

const boostsWithExtras = (source: Character, stat: string, extras?: readonly Part[]): Part[] =>
  extras?.length ? withoutLikeBonuses([...boostsTo(source, stat), ...extras]) : boostsTo(source, stat);

function enhanced(amount: Amount, source: Character | undefined, extras: Partial<HitExtras>): Amount {
  if (!source) return amount;
  const boost = (stat: "damage" | "damageDice" | "dieSteps"): number =>
    total(boostsWithExtras(source, stat, stat === "dieSteps" ? undefined : extras[stat]));
  const dice = amount.dice.map((term, index) =>
    index
      ? term
      : {
          ...term,
          count: Math.max(1, term.count + boost("damageDice")),
          faces: Math.max(term.faces, Math.min(LARGEST_DIE, term.faces + 2 * boost("dieSteps"))),
        },
  );
  return { dice, flat: amount.flat + boost("damage") };
}

function rollDamage(
  ctx: RowContext,
  values: Values<typeof DAMAGE_FIELDS>,
  effectCtx: EffectContext,
  index: number,
  shown: boolean,
  extras: Partial<HitExtras> = {},
): number {
  const name = effectCtx.shared ? `damage${index}` : ctx.uniqueName("damage");
  const label = shown ? "part.damage" : undefined;
  const { bearer = "", user } = effectCtx;
  const dealer = effectCtx.firing?.mark.holder ? bearer : user;
  const roller = ctx.state.character(dealer) ? dealer : undefined;
  const source = withAmmunition(enhancerOf(ctx, effectCtx), effectCtx.use?.wielded?.item);
  const rolled = ctx.rollAmount(name, enhanced(amountOf(values.amount, effectCtx.scope), source, extras), {
    parts: source && boostsWithExtras(source, "damage", extras.damage),
    roller,
    label,
  });
  const backlash = effectCtx.target === effectCtx.user && !effectCtx.shared && !effectCtx.area;
  return (
    Math.max(
      0,
      valueOf(values.least, effectCtx.scope),
      Math.floor((rolled * (100 + total(extras.damagePercent ?? []))) / 100),
    ) * (backlash ? 1 : 1 + (effectCtx.use?.charged ?? 0))
  );
}

/** Damage that names no type has the one that its power was learned with. */
function typesOf(
  ctx: RowContext,
  { damageType, secondType }: Values<typeof DAMAGE_FIELDS>,
  { user, markFields = {} }: EffectContext,
): string[] {
  const first = (
    damageType.trim() ||
    (powerBehind(ctx, user, markFields)?.damageType.trim() ?? "")
  ).toLowerCase();
  return isBlank(secondType) ? [first] : [first || "energy", secondType.trim().toLowerCase()];
}

export const damageEffect = effectKind({
  fields: DAMAGE_FIELDS,
  outlastsSave: true,
  open(ctx, values, effectCtx, index) {
    if (effectCtx.shared) rollDamage(ctx, values, effectCtx, index, true);
  },
  run(ctx, values, effectCtx, index) {
    const saved = effectCtx.resisted?.verdict.success ?? false;
    if (saved && values.onSave === "negates") return;
    const extras = takeExtras(effectCtx);
    const types = typesOf(ctx, values, effectCtx);
    const { blocked, dealt } = harmAsAimed(ctx, effectCtx.target, partyOf(effectCtx, "bearer"), {
      critical: effectCtx.hit?.critical,
      finishing: effectCtx.hit?.finishing,
      melee: effectCtx.hit?.melee,
      called: effectCtx.hit?.called,
      amount: rollDamage(ctx, values, effectCtx, index, !effectCtx.shared, extras),
      by: effectCtx.user,
      origin: originOf(ctx, effectCtx, types),
      cause: effectCtx.cause,
      mark: effectCtx.firing?.mark.id,
      type: types.join(", "),
      sphere: values.sphere,
      area: effectCtx.area !== undefined,
      lethal: values.harm !== "nonlethal" && !isPulled(enhancerOf(ctx, effectCtx)),
      piercing: values.harm === "piercing",
      probing: values.harm === "probing",
      halved: saved && values.onSave === "half",
      evadable:
        values.onSave === "half" &&
        effectCtx.resisted?.save === "reflex" &&
        !valueOf(values.ignoresEvasion, effectCtx.scope),
      ignoresImmunity: valueOf(values.ignoresImmunity, effectCtx.scope) !== 0,
      dr: values.dr,
      pierce: valueOf(values.pierce, effectCtx.scope) + total(extras.pierce ?? []),
    });
    effectCtx.results.blocked = blocked;
    effectCtx.results.variables.dealt = dealt;
    effectCtx.results.variables.breached = Number(dealt > 0);
  },
});
