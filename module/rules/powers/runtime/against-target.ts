import { diceOf, usingScope } from "../../core/formula.ts";
import { literalText, type Part, total } from "../../core/parts.ts";
import type { EffectContext, Payload } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { type Attack, type AttackHit, rollAttack } from "../../mechanics/checks/attack.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { type CoverOverride, coverPart } from "../../mechanics/map/cover.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { blocksTelepathy } from "../../mechanics/telepathy/defenses.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { isImmune } from "../../model/characters/grants.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { isInjury } from "../../model/conditions/table.ts";

export const telepathyOf = (
  { contact, user, target, aimed }: EffectContext,
  who: string,
): Check["telepathy"] =>
  contact && { ...contact, sender: who === user, other: who === user ? (aimed ?? target) : user };

const CANNOT_DODGE: Verdict = { success: false, total: 0, margin: -1, degrees: -1 };

/** The target's save against a payload. Bruises count when that deals damage or injures. */
export function resist(
  ctx: RowContext,
  effectCtx: EffectContext,
  { effects, save }: Required<Payload>,
  bonus = 0,
  shelter?: CoverOverride,
): NonNullable<EffectContext["resisted"]> {
  const { user, target, area, cause } = effectCtx;
  const harmful = effects.some(
    (effect) => effect.kind === "damage" || (effect.kind === "condition" && isInjury(effect.condition)),
  );
  const parts: Part[] = [[cause, bonus]];
  if (area && save.save === "reflex") parts.push(coverPart(ctx, area, target, "reflex", shelter));
  const { construct, speed } = ctx.get(target).build;
  if (construct && !speed && save.save === "reflex") return { ...save, verdict: CANNOT_DODGE };
  const terms = { dc: save.dc, dcOf: user, parts, versus: user, telepathy: telepathyOf(effectCtx, target) };
  return {
    ...save,
    verdict: rollSave(ctx, target, save.save, { ...terms, against: harmful ? "damage" : undefined }),
  };
}

function shrugsOffCritical(ctx: RowContext, who: string): boolean {
  const character = ctx.get(who);
  const chance = total(boostsTo(character, "fortification"));

  const spared =
    isImmune(character, "critical") ||
    (chance > 0 &&
      ctx.rollAmount(ctx.uniqueName("fortification"), diceOf(1, 100), { label: "stat.fortification" }) <=
        chance);
  if (spared) ctx.note(who, "noCritical");
  return spared;
}

/** An attack that brings its own way of rolling. */
interface OwnAttack extends Pick<Attack, "who" | "melee"> {
  readonly trick: number;
  /** A total of Infinity leaves nothing to deflect or dodge. */
  readonly roll: () => AttackHit | undefined;
}

/**
 * Takes a payload to one target: its reactions, the attack roll if there is one, the save, and then the effects.
 * Returns whether it arrived.
 */
export function resolveAgainstTarget(
  ctx: RowContext,
  effectCtx: EffectContext,
  payload: Payload,
  attack?: Omit<Attack, "target"> | OwnAttack,
  shelter?: CoverOverride,
): boolean {
  const { user, target, scope, cause, results } = effectCtx;
  const { fireEvent, runEffects } = ctx.rules;
  const from = attack?.who ?? user;
  if (target !== user && isDead(ctx.get(target))) {
    ctx.note(target, "alreadyDead");
    return false;
  }
  const variables = {
    melee: Number(attack?.melee ?? false),
    ranged: Number(attack !== undefined && !attack.melee),
    trickshot: attack && "trick" in attack ? attack.trick : 0,
    area: Number(effectCtx.area !== undefined),
    telepathic: Number(effectCtx.contact !== undefined),
    draining: Number(JSON.stringify(payload.effects).includes('"drain"')),
    instant: Number(!effectCtx.markFields?.anchor && !effectCtx.duration?.trim()),
    unseen: Number(
      gapBetween(ctx, from, target)?.clear === false ||
        ctx.state.isHidden(target) ||
        conditionSummary(ctx.get(target)).has("invisible"),
    ),
    ...usingScope(literalText(cause), effectCtx.markFields?.power?.descriptor),
    incomingcost: scope.cost ?? 0,
    incomingranks: scope.ranks ?? 0,
    incoming: scope.level ?? 0,
  };
  const event = {
    other: from,
    incoming: { ...payload, cause, scope, charged: effectCtx.charged },
    variables,
    contact: effectCtx.contact,
  };
  const hostile = from !== target && !scope.friendly;
  const stop = (): false => {
    ctx.row.result = "negated";
    return false;
  };
  if (hostile && (fireEvent(ctx, target, "targeted", event) || blocksTelepathy(ctx, effectCtx)))
    return stop();

  const struck = !attack
    ? { total: 0 }
    : "roll" in attack
      ? attack.roll()
      : rollAttack(ctx, { ...attack, target, shelter });
  if (!struck) return false;
  const { total: incoming, ...kind } = struck;
  const carried = { ...event.incoming, scope: { ...scope, ...results.variables } };
  const negated =
    attack && hostile && Number.isFinite(incoming)
      ? fireEvent(ctx, target, "attacked", {
          ...event,
          incoming: carried,
          variables: { ...variables, incoming },
        })
      : undefined;
  if (negated === "attack") return stop();
  const critical = "critical" in kind && kind.critical && !negated && !shrugsOffCritical(ctx, target);
  if (!critical && ctx.row.result === "critical") ctx.row.result = "hit";

  const landed = attack ? { ...effectCtx, hit: { ...kind, critical, melee: attack.melee } } : effectCtx;
  const resisted = payload.save && resist(ctx, landed, { ...payload, save: payload.save }, 0, shelter);
  if (resisted && !critical) ctx.row.result = resisted.verdict.success ? "saved" : "failed";
  Object.assign(results.variables, {
    critical: Number(critical),
    saved: Number(resisted?.verdict.success ?? false),
    margin: Math.abs(resisted?.verdict.margin ?? 0),
  });
  runEffects(ctx, payload.effects, { ...landed, resisted });

  if (hostile && !results.blocked && (attack || scope.attackpower))
    fireEvent(ctx, from, "strikes", {
      target,
      other: target,
      variables: { ...results.variables, melee: variables.melee },
    });
  if (hostile && attack?.melee) fireEvent(ctx, target, "contact", event);
  return true;
}
