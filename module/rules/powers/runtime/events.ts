import { usingScope, valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { ROUND } from "../../core/measures.ts";
import { type Label, literalLabel } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { EffectContext, EffectResults, EventDetails } from "../../engine/effect-context.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { hasActionLeft } from "../../mechanics/actions/turn.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import { payForFeat } from "../../mechanics/feats/uses.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { skillOf } from "../../model/characters/stats.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { awaits } from "../../model/marks/awaiting.ts";
import type { ArmedTrigger, ConditionMark, OngoingEffect } from "../../model/marks/mark.ts";
import type { PowerEvent, Trigger } from "../../model/marks/triggers.ts";
import { whyFeatIsSpent } from "../../model/powers/feat-uses.ts";
import { findPower, type Power } from "../../model/powers/power.ts";
import { hasArrived } from "../../model/time/moment.ts";
import { applyDrafts } from "./drafts.ts";
import { markContext } from "./mark-context.ts";
import { activateTrigger, activityOfTrigger, actorOfTrigger, presentVariables } from "./trigger-use.ts";

export const triggerLabel = ({ mark, trigger }: Omit<ArmedTrigger, "bearer">): Label =>
  trigger.name ? literalLabel(trigger.name) : mark.cause;

export function triggerContext(ctx: RowContext, armed: ArmedTrigger, event: EventDetails): EffectContext {
  const { scope, firing, ...rest } = markContext(ctx, armed, event);
  return {
    ...rest,
    scope: { ...scope, ...presentVariables(ctx, armed) },
    firing: firing && { ...firing, directed: armed.trigger.directed },
  };
}

const scopeIn = ({ scope, results }: EffectContext): EffectContext["scope"] => ({
  ...scope,
  ...results.variables,
});

/** A construct's maker pays for what it does. */
export const payerOf = (ctx: RowContext, effectCtx: EffectContext, bearer: string): string =>
  ctx.get(bearer).build.construct ? effectCtx.user : bearer;

export const triggerCost = ({ energy = "" }: Trigger, effectCtx: EffectContext): number =>
  Math.max(0, valueOf(energy, scopeIn(effectCtx)));

const limitOf = ({ mark, trigger }: ArmedTrigger): string =>
  `fired:${mark.id}:${trigger.on}${trigger.name ?? ""}`;

/** The feat that a trigger comes with. Each time that the trigger runs is a use of it. */
const featBehind = (ctx: RowContext, { bearer, mark }: ArmedTrigger): Power | undefined =>
  mark.passive && mark.power?.feat ? findPower(ctx.get(bearer).build, mark.power.id) : undefined;

export function whyTriggerIsSpent(
  ctx: RowContext,
  armed: ArmedTrigger,
  { scope }: EffectContext,
): Reason | undefined {
  const feat = featBehind(ctx, armed);
  return feat && whyFeatIsSpent(ctx.get(armed.bearer), feat, scope);
}

export function isReady(ctx: RowContext, armed: ArmedTrigger, effectCtx: EffectContext): boolean {
  const { bearer, trigger } = armed;
  const character = ctx.get(bearer);
  const resting = trigger.on !== "round" && historyOf(character, limitOf(armed)).length > 0;
  const drainedAway = effectCtx.scope.ranks === 0 && Boolean(armed.mark.power?.ranks);
  return (
    !resting &&
    !drainedAway &&
    !whyTriggerIsSpent(ctx, armed, effectCtx) &&
    valueOf(trigger.provided ?? "1", scopeIn(effectCtx)) !== 0
  );
}

/** Pays for a trigger and runs its effects. */
export function runTrigger(ctx: RowContext, armed: ArmedTrigger, given: EffectContext): void {
  const { bearer, trigger } = armed;
  const { every, on, effects } = trigger;
  if (ctx.depth >= LIMITS.chain) {
    if (ctx.isFirst("chain")) ctx.note(bearer, "chainStops", { max: LIMITS.chain });
    return;
  }
  const effectCtx = activateTrigger(ctx, armed, given);
  if (!effectCtx) return;
  payFor(ctx, payerOf(ctx, effectCtx, bearer), armed.mark, triggerCost(trigger, effectCtx));
  const feat = featBehind(ctx, armed);
  if (feat) payForFeat(ctx, bearer, feat, effectCtx.scope);
  if (every && on !== "round")
    addHistory(ctx, bearer, { what: limitOf(armed), until: ctx.get(bearer).now[0] + every * ROUND });
  ctx.depth += 1;
  ctx.rules.runEffects(ctx, effects, effectCtx);
  applyDrafts(ctx, effectCtx);
  ctx.depth -= 1;
}

/** A reaction is offered only to one who can act and pay. */
export function isTriggerOpen(
  ctx: RowContext,
  armed: ArmedTrigger,
  effectCtx: EffectContext,
  activity = activityOfTrigger(ctx, armed),
): boolean {
  const { bearer, trigger } = armed;
  const able = activity
    ? !whyCannotAct(ctx.get(actorOfTrigger(ctx, armed)), activity)
    : hasActionLeft(ctx.get(bearer), trigger.action ?? "free");
  return (
    able &&
    isReady(ctx, armed, effectCtx) &&
    supplyFor(ctx.get(payerOf(ctx, effectCtx, bearer)), armed.mark, triggerCost(trigger, effectCtx)) !==
      undefined
  );
}

/** An attack of opportunity takes no action, so only the rest of what the power's attack asks for counts. */
export const canStrikeWith = (ctx: RowContext, armed: ArmedTrigger): boolean =>
  isTriggerOpen(ctx, armed, triggerContext(ctx, armed, {}), {
    ...activityOfTrigger(ctx, armed),
    takes: undefined,
  });

/** Runs the triggers that wait for an event, after the bearer has picked among any that ask. Returns what they negated. */
export function fireEvent(
  ctx: RowContext,
  bearer: string,
  on: PowerEvent,
  event: EventDetails = {},
): EffectResults["negated"] {
  const character = ctx.state.character(bearer);
  if (!character || !(event.marks ?? awaits(character, on)) || isDead(character)) return undefined;
  const armedTriggers = (event.marks ?? effectsInForce(character)).flatMap((mark) =>
    (mark.triggers ?? [])
      .filter((trigger) => trigger.on === on)
      .map((trigger): ArmedTrigger => ({ bearer, mark, trigger })),
  );
  const open = (armed: ArmedTrigger): boolean => isTriggerOpen(ctx, armed, triggerContext(ctx, armed, event));
  const offered = armedTriggers.filter((armed) => armed.trigger.asks && open(armed));
  const picked = offered.length
    ? offered[Number(ctx.ask("reaction", bearer, { offers: offered.map(triggerLabel) }))]
    : undefined;
  if (picked) {
    ctx.note(bearer, "reacts", { name: triggerLabel(picked) });
    takeAction(ctx, actorOfTrigger(ctx, picked), activityOfTrigger(ctx, picked) ?? {});
  }
  let negated: EffectResults["negated"];
  for (const armed of armedTriggers) {
    if (armed !== picked && (armed.trigger.asks || !open(armed))) continue;
    const effectCtx = triggerContext(ctx, armed, event);
    runTrigger(ctx, armed, effectCtx);
    negated = effectCtx.results.negated ?? negated;
  }
  return negated;
}

export const fireExpiry: RuleStep<[string, OngoingEffect]> = {
  name: "expiry",
  run(ctx, who, mark) {
    if (mark.triggers)
      fireEvent(ctx, who, "expiry", {
        marks: [mark],
        variables: {
          broken: Number(mark.pool !== undefined && !mark.points),
          early: Number(!mark.ends || !hasArrived(mark.ends, ctx.get(who))),
        },
      });
  },
};

export const fireAfflicted: RuleStep<[Character, ConditionMark]> = {
  name: "triggers",
  run(ctx, before) {
    const was = conditionSummary(before);
    const is = conditionSummary(ctx.get(before.id));
    const variables = { dazing: is.tier("dazing"), impairment: is.tier("impairment") };
    if (variables.dazing > was.tier("dazing") || variables.impairment > was.tier("impairment"))
      fireEvent(ctx, before.id, "afflicted", { variables });
  },
};

/** A trigger that negates the attempt makes the check fail, whatever it rolls. */
export const fireBeforeCheck: RuleStep<[Check]> = {
  name: "triggers",
  run(ctx, check) {
    const { who, kind, trait } = check;
    if (!trait || (kind !== "skill" && kind !== "ability") || ctx.depth) return;
    const variables = usingScope(
      trait,
      kind === "skill" ? "skills" : undefined,
      skillOf(ctx.get(who).build, trait)?.ability,
    );
    if (!fireEvent(ctx, who, "checking", { variables })) return;
    check.impotent = true;
    ctx.note(who, "checkStopped");
  },
};

export const fireAfterRoll: RuleStep<[Check, Verdict]> = {
  name: "triggers",
  run(ctx, { who, kind, versus, trait }, { success }) {
    if (trait && (kind === "skill" || kind === "ability") && !ctx.depth)
      fireEvent(ctx, who, "checked", {
        variables: usingScope(trait, skillOf(ctx.get(who).build, trait)?.ability),
      });
    if (!versus || versus === who) return;
    if (kind === "save" && success) fireEvent(ctx, who, "saved", { other: versus });
    if (kind !== "skill") return;
    const swaying = effectsInForce(ctx.get(who)).filter(({ boosts }) =>
      boosts?.some((boost) => boost.versus === versus && boost.stat === trait),
    );
    fireEvent(ctx, who, "swayed", { marks: swaying, target: versus, other: versus });
  },
};
