import { findId } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { literalLabel } from "../../core/parts.ts";
import { type EffectContext, type Invocation, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import type { Power } from "../../model/powers/power.ts";
import { needsOf } from "../definition/needs.ts";
import { preparePower } from "../definition/prepared.ts";
import { powerError } from "../definition/stats.ts";
import { activatedStrength, presentStrength } from "../definition/strength.ts";
import { isPersonal } from "./aim.ts";
import { applyToTarget, applyUserEffects } from "./delivery.ts";

function find(ctx: RowContext, user: string, word: string): { power?: Power; most: number } {
  const [owner, id, level] = word.includes("|") ? word.split("|") : [user, word];
  const power = ctx.state
    .character(owner ?? "")
    ?.build.powers.find((known) => findId(id, [known.id, known.name]));
  return { power, most: Number(level) || Infinity };
}

/** What a construct or a blow carries was started earlier. Any other power is started by its user, now. */
function strengthInvoked(
  ctx: RowContext,
  effectCtx: EffectContext,
  learned: Power,
  wanted: Invocation,
  most: number,
): PowerStrength | undefined {
  const { user, hit } = effectCtx;
  const own = presentStrength(ctx.get(user), learned);
  if (!own.ranks) return undefined;
  const level = Math.max(1, Math.min(wanted.level ?? Infinity, Number.isFinite(most) ? most : own.level));
  const strength = { ranks: wanted.ranks ?? own.ranks, level };
  if (hit ?? partyOf(effectCtx, "bearer") !== user) return strength;
  const needs = needsOf(learned).filter((need) => need === "freedom" || need === "movement");
  return whyCannotAct(ctx.get(user), { needs })
    ? undefined
    : activatedStrength(ctx, user, strength, learned.innate);
}

/** Runs another power on an effect's target. It takes no action, and an attack that has already landed carries it. */
export function invokePower(ctx: RowContext, effectCtx: EffectContext, wanted: Invocation): void {
  const { user } = effectCtx;
  const { power: learned, most } = find(ctx, user, wanted.power);
  const elsewhere = learned?.device !== undefined && learned.device !== effectCtx.markFields?.power?.device;
  if (!learned || elsewhere || powerError(learned) || ctx.depth >= LIMITS.chain) {
    ctx.note(user, ctx.depth >= LIMITS.chain ? "chainStops" : "nothingToInvoke", { max: LIMITS.chain });
    return;
  }
  if (wanted.only?.trim() && !wanted.only.split(",").some((kind) => findId(kind, [learned.descriptor]))) {
    ctx.note(user, "wrongDescriptor", { power: literalLabel(learned.name) });
    return;
  }
  const strength = strengthInvoked(ctx, effectCtx, learned, wanted, most);
  if (!strength?.ranks) {
    ctx.note(user, "failsToStart", { power: literalLabel(learned.name) });
    return;
  }
  const prepared = preparePower(ctx.get(user), learned, strength);
  const { level } = strength;
  const cost = wanted.pays ? (prepared.scope.cost ?? 0) : 0;
  effectCtx.results.variables.invokedcost = prepared.scope.cost ?? 0;
  const slots = { power: literalLabel(learned.name), level: `level.${level}` };
  const payer = { id: "", cause: effectCtx.cause, power: effectCtx.markFields?.power };
  if (!supplyFor(ctx.get(user), payer, cost)) {
    ctx.note(user, "cannotPayFor", slots);
    return;
  }
  payFor(ctx, user, payer, cost);
  ctx.note(user, "invokes", slots);
  const target = isPersonal(prepared.power) ? partyOf(effectCtx, "bearer") : effectCtx.target;
  const carried = effectCtx.hit !== undefined || effectCtx.other === target;
  // Its damage dice are its own, not those that the card shares among its targets.
  const use = {
    prepared: { power: { ...prepared.power, shape: "none" as const }, scope: prepared.scope },
    user,
    targets: [target],
    carried: carried || prepared.power.attack === "none",
  };
  ctx.depth += 1;
  applyToTarget(ctx, { ...use, variables: applyUserEffects(ctx, use).variables }, target);
  ctx.depth -= 1;
}
