import type { Effect } from "../../core/fields.ts";
import type { Scope } from "../../core/formula.ts";
import { recordOf } from "../../core/records.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Activity, Need } from "../../model/actions/action.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { ABILITIES } from "../../model/characters/traits.ts";
import type { ArmedTrigger, OngoingEffect } from "../../model/marks/mark.ts";
import type { Trigger } from "../../model/marks/triggers.ts";
import { effectsIn } from "../../model/powers/effect-lists.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import { isAggressive, type Power } from "../../model/powers/power.ts";
import { needsOf, powerNamed } from "../definition/needs.ts";
import { preparePower } from "../definition/prepared.ts";
import { activatedStrength, remainingStrength } from "../definition/strength.ts";
import { userNames } from "../definition/user-variables.ts";
import { powerBehind } from "./affecting.ts";

/** What a trigger does now, as against what it leaves waiting. */
const does = ({ effects }: Trigger, test: (effect: Effect) => boolean): boolean =>
  effectsIn(effects, ({ kind }) => kind !== "trigger").some(test);

const isChosen = ({ on, asks }: Trigger): boolean => on === "action" || asks === true;

export const isAttackAction = (trigger: Trigger): boolean =>
  trigger.on === "action" &&
  does(trigger, (effect) => effect.kind === "roll" && (effect.type === "attack" || effect.type === "strike"));

/** Who acts when a trigger runs: its bearer, or the maker who directs it. */
export const actorOfTrigger = (ctx: RowContext, { bearer, mark, trigger }: ArmedTrigger): string =>
  trigger.directed && mark.maker && ctx.state.character(mark.maker) ? mark.maker : bearer;

/** The power of their own that someone uses by a trigger. */
function ownPowerOf(ctx: RowContext, armed: ArmedTrigger): Power | undefined {
  const { bearer, mark } = armed;
  const maker = mark.maker ?? bearer;
  return actorOfTrigger(ctx, armed) === maker ? powerBehind(ctx, maker, mark) : undefined;
}

/** A reaction starts its power afresh. One that is running needs less, unless it is used to attack. */
function needsOfOwn(power: Power, { mark, trigger }: ArmedTrigger, invokes: boolean): readonly Need[] {
  if (mark.passive) return needsOf(power);
  const attacks = isAttackAction(trigger) || (isAggressive(power) && trigger.range !== undefined);
  const kept: Partial<Record<Need, boolean>> = {
    body: true,
    powers: true,
    movement: true,
    attention: attacks || invokes || trigger.action !== undefined,
    freedom: attacks,
    focus: attacks,
  };
  return needsOf(power).filter((need) => kept[need]);
}

/** What running a trigger asks of the one who acts. One that only happens to its bearer asks nothing. */
export function activityOfTrigger(ctx: RowContext, armed: ArmedTrigger): Activity | undefined {
  const { bearer, mark, trigger } = armed;
  const { action: takes = "free", on, asks, involuntary } = trigger;
  if (involuntary) return undefined;
  const reaction = on !== "action";
  const own = ownPowerOf(ctx, armed);
  const invokes = own !== undefined && does(trigger, ({ kind }) => kind === "invoke");
  if (!isChosen(trigger) && !invokes) return undefined;
  const attacks = isAttackAction(trigger);
  if (own)
    return { takes, reaction, attacks, needs: needsOfOwn(own, armed, invokes), power: powerNamed(own) };
  // Another's power offers its victim free saves, such as one to wake, which are no actions.
  if (takes === "free" && !asks && !attacks) return undefined;
  const mental = powerBehind(ctx, mark.maker ?? bearer, mark)?.mental ?? mark.power?.telepathic;
  return {
    takes,
    reaction,
    attacks,
    needs: [mental ? "mind" : "body", ...(attacks ? (["attention"] as const) : [])],
  };
}

/** It adds to a blow or answers one, as an aura does. */
const strikesByItself = (trigger: Trigger): boolean =>
  (trigger.on === "contact" || trigger.on === "strikes") &&
  does(trigger, ({ kind }) => kind === "roll" || kind === "damage");

/** A mark's names that follow its power's strength. Its DC moves by the difference, so it keeps the choices of its use. */
function strengthVariables(user: StatSource, power: Power, mark: OngoingEffect, now: PowerStrength): Scope {
  const { ranks, level } = now;
  const { power: started = now, scope: { dc } = {} } = mark;
  const names = { ranks, level, ...(power.ap && { aps: ranks }) };
  if (dc === undefined || !ranks || (ranks === started.ranks && level === started.level)) return names;
  const dcAt = (strength: PowerStrength): number => preparePower(user, power, strength).scope.dc ?? 0;
  const lost = orRefusal(() => dcAt(started) - dcAt(now));
  return lost instanceof Refusal ? names : { ...names, dc: dc - lost };
}

/** What has changed since a running power was started, for one who now uses it: their abilities, and its strength. */
export function presentVariables(ctx: RowContext, armed: ArmedTrigger): Scope {
  const { mark, trigger } = armed;
  const isUsed = !mark.passive && !trigger.involuntary && (isChosen(trigger) || strikesByItself(trigger));
  const power = isUsed ? ownPowerOf(ctx, armed) : undefined;
  if (!power || !mark.power) return {};
  const user = ctx.get(actorOfTrigger(ctx, armed));
  const known = userNames(user);
  const strength = strengthVariables(user, power, mark, remainingStrength(user, power, mark.power));
  const names = ABILITIES.flatMap((ability) => [ability, `${ability}score`]);
  return { ...recordOf(names, (name) => known(name) ?? 0), ...strength };
}

/** A reaction or action that comes just with a power has to get past Suppressed and Drained, as any use does. */
export function activateTrigger(
  ctx: RowContext,
  armed: ArmedTrigger,
  effectCtx: EffectContext,
): EffectContext | undefined {
  const { bearer, mark, trigger } = armed;
  if (!mark.passive || !mark.power || !isChosen(trigger)) return effectCtx;
  const strength = activatedStrength(ctx, bearer, mark.power, mark.power.innate);
  if (!strength.ranks) {
    ctx.note(bearer, "failsToStart", { power: mark.cause });
    return undefined;
  }
  const power = ownPowerOf(ctx, armed);
  const names = power ? strengthVariables(ctx.get(bearer), power, mark, strength) : { ...strength };
  return { ...effectCtx, scope: { ...effectCtx.scope, ...names } };
}
