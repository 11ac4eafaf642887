import { diceOf } from "../../core/formula.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Attack } from "../../mechanics/checks/attack.ts";
import { grapplePartners, isGrappled } from "../../model/conditions/grapple.ts";
import { guardWhoStepsIn } from "./onlookers.ts";
import { targetVariables } from "./target-variables.ts";

/** What of an attack decides whom it finds. One with its own `roll` never strays. */
type Aimed = Pick<Attack, "who" | "from" | "melee">;

/** Everyone else in a character's grapple, whoever they have hold of. */
function othersInGrapple({ state }: RowContext, who: string): string[] {
  const found = new Set([who]);
  for (const one of found) {
    const character = state.character(one);
    for (const partner of character ? grapplePartners(character) : []) found.add(partner);
  }
  return [...found].filter((one) => one !== who && state.character(one));
}

/** A shot into a grapple is as likely to find any of those in it. */
function afterStraying(ctx: RowContext, effectCtx: EffectContext, attack: Aimed | undefined): EffectContext {
  if (!attack || attack.melee || "roll" in attack) return effectCtx;
  const { user, target: aimed, scope } = effectCtx;
  const partners = isGrappled(ctx.get(aimed)) ? othersInGrapple(ctx, aimed) : [];
  if (!partners.length || partners.includes(attack.from ?? attack.who)) return effectCtx;
  const face = ctx.rollAmount(ctx.uniqueName("stray"), diceOf(1, partners.length + 1), {
    label: "roll.stray",
  });
  const target = partners[face - 1];
  if (!target) return effectCtx;
  ctx.note(target, "inTheWay");
  return { ...effectCtx, target, scope: { ...scope, ...targetVariables(ctx, user, target) } };
}

function afterGuarding(ctx: RowContext, effectCtx: EffectContext, attack: Aimed | undefined): EffectContext {
  const { user, target: ward, scope, area } = effectCtx;
  const target = attack && !area && !scope.friendly && guardWhoStepsIn(ctx, attack.who, ward);
  return target
    ? { ...effectCtx, target, scope: { ...scope, ...targetVariables(ctx, user, target) } }
    : effectCtx;
}

/** The same effects, on whomever an attack finds: a guard who steps in, or another in its target's grapple. */
export const redirected = (
  ctx: RowContext,
  aimedCtx: EffectContext,
  attack: Aimed | undefined,
): EffectContext => afterStraying(ctx, afterGuarding(ctx, aimedCtx, attack), attack);
