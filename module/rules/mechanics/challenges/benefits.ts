import { keysOf } from "../../core/records.ts";
import type { Slots } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { challengeCost, type ChallengeId, type Taken } from "../../model/challenges/challenges.ts";
import { type TaskId, TASKS } from "../../model/challenges/tasks.ts";
import { LOST_GRIP } from "../../model/characters/movement-modes.ts";
import { speedOf } from "../../model/characters/movement.ts";
import type { Boost } from "../../model/marks/boost.ts";
import { attitudeAfter, attitudeAt, DIPLOMACY, warmthOf } from "../../model/minds/attitude.ts";
import { clearWay, setPace } from "../actions/walking.ts";
import { stabilise } from "../conditions/injury.ts";
import { addCondition } from "../conditions/marks.ts";
import { isTreatment, treat } from "../harm/treatment.ts";
import { startEffect, startEffectForARound } from "../marks/ongoing.ts";
import { cow, persuade } from "../minds/attitudes.ts";
import { landJump } from "../movement/jumping.ts";
import { FOOTING, RISK } from "./rolls.ts";

/** A check that has been rolled, for its consequences. */
export interface Attempt {
  readonly who: string;
  readonly task?: TaskId;
  readonly taken: Taken;
  readonly success: boolean;
  readonly total: number;
  readonly margin: number;
  readonly dc?: number;
}

type Benefit = (ctx: RowContext, attempt: Attempt, times: number) => Slots | undefined;

const FOOTING_DC = 5;

const moving =
  (share: (times: number) => number): Benefit =>
  (ctx, { who }, times) => ({ feet: Math.floor(speedOf(ctx.get(who)) * share(times)) });

const hiding: Benefit = (_ctx, { total }) => ({ noticeDc: total });

function boost(ctx: RowContext, who: string, cause: string, ...boosts: Boost[]): void {
  startEffectForARound(ctx, who, { cause, boosts });
}

/** What a challenge does beyond its sentence on the card; each returns that sentence's figures. */
const BENEFITS: Partial<Record<ChallengeId, Benefit>> = {
  calculatedRisk(ctx, { who }, times) {
    const bonus = challengeCost("calculatedRisk", times);
    startEffect(ctx, who, { cause: "challenge.calculatedRisk", boosts: [{ stat: RISK, value: bonus }] });
    return { bonus };
  },

  acceleratedStealth: moving((times) => (times > 1 ? 4 : 1)),

  vanishing: moving(() => 1),
  slipBetweenCover: (_ctx, _attempt, times) => ({ feet: 5 * times }),
  hideTampering: hiding,
  concealEfforts: hiding,
  combatDiplomacy(_ctx, { margin }) {
    const warmth = warmthOf(attitudeAfter(DIPLOMACY, "hostile", (TASKS.parley.dc ?? 0) + margin));
    return { attitude: `attitude.${attitudeAt(Math.min(warmth, warmthOf("helpful")))}` };
  },
  accurate(ctx, { who }) {
    startEffectForARound(ctx, who, {
      cause: "challenge.accurate",
      grants: [{ what: "sense", name: "sonar" }],
    });
    return undefined;
  },
};

/** Balancing and climbing cost a combatant the dodge bonus, unless the challenge for that came off. */
function loseFooting(
  ctx: RowContext,
  { who, success }: Attempt,
  kept: number | undefined,
  cause: string,
): void {
  if (ctx.get(who).fight && !(success && kept)) addCondition(ctx, who, "flatfooted", { cause, rounds: 1 });
}

/** A check that succeeds is a move of this share of its maker's speed. */
function advance(ctx: RowContext, { who, success }: Attempt, challenge: ChallengeId, share: number): void {
  if (!success) return;
  const feet = Math.floor(speedOf(ctx.get(who)) * share);
  ctx.note(who, `benefit.${challenge}`, { feet });
  clearWay(ctx, who, feet);
  setPace(ctx, who, "check", feet);
}

/** What these come to is said by the task, or shows in the rolls and the time. */
const UNSPOKEN: readonly ChallengeId[] = [
  "fastTask",
  "simultaneousTasks",
  "acceleratedAcrobatics",
  "acceleratedClimb",
  "acceleratedSwim",
];

const TASK_RESULTS: Partial<Record<TaskId, (ctx: RowContext, attempt: Attempt) => void>> = {
  balance(ctx, attempt) {
    loseFooting(ctx, attempt, attempt.taken.perfectBalance, "task.balance");
    advance(ctx, attempt, "acceleratedAcrobatics", attempt.taken.acceleratedAcrobatics ? 1 : 1 / 2);
  },
  swim: (ctx, attempt) =>
    advance(ctx, attempt, "acceleratedSwim", (1 + (attempt.taken.acceleratedSwim ?? 0)) / 4),
  longJump: (ctx, attempt) => landJump(ctx, attempt, "long"),
  highJump: (ctx, attempt) => landJump(ctx, attempt, "high"),
  climb(ctx, attempt) {
    const { who, success, taken, dc } = attempt;
    advance(ctx, attempt, "acceleratedClimb", 2 ** (taken.acceleratedClimb ?? 0) / 4);
    loseFooting(ctx, attempt, taken.fightingClimb, "task.climb");
    if (ctx.get(who).fight && dc !== undefined && !(success && taken.securedClimb))
      startEffectForARound(ctx, who, { cause: "task.climb", grip: dc });
  },
  combatSense(ctx, { who, success, taken }) {
    const value = success ? 1 + (taken.combatClarity ?? 0) : -1;
    boost(ctx, who, "task.combatSense", { stat: "attack", value }, { stat: "defense", value, type: "dodge" });
  },
};

/** Applies what the check did for the one who made it. */
export function applyCheckResults(ctx: RowContext, attempt: Attempt): void {
  const { who, task, taken, success, margin } = attempt;
  if (task && -margin >= (TASKS[task].mishap ?? Infinity)) {
    ctx.note(who, `mishap.${task}`);
    if (task === "climb" || task === "balance") ctx.defer(who, LOST_GRIP);
  }
  if (task) TASK_RESULTS[task]?.(ctx, attempt);
  for (const id of keysOf(taken)) {
    const times = taken[id] ?? 0;
    // A discreet inquiry stays so even when it fails.
    if (UNSPOKEN.includes(id) || !(success || id === "discreteInquiry")) continue;
    // With targets there is no DC, and each one's row tells the GM alone how it feels.
    if (id === "combatDiplomacy" && attempt.dc === undefined) continue;
    ctx.note(who, `benefit.${id}`, BENEFITS[id]?.(ctx, attempt, times) ?? { times });
  }
}

/** Applies a successful check to one of its targets. */
export function applyCheckToTarget(
  ctx: RowContext,
  { who, task, taken, total }: Pick<Attempt, "who" | "task" | "taken" | "total">,
  target: string,
): void {
  if (task === "stabilise") stabilise(ctx, target);
  if (isTreatment(task)) treat(ctx, who, target, task);
  if (task === "demoralize") addCondition(ctx, target, "impaired", { cause: "task.demoralize", rounds: 1 });
  if (task === "revive")
    ctx.rules.fireEvent(ctx, target, "treated", { other: who, variables: { check: total } });
  if (task === "parley") persuade(ctx, who, target, total);
  if (task === "coerce" || taken.forcefulIntimidation) {
    const condition = taken.forcefulIntimidation ? "controlled" : "influenced";
    addCondition(ctx, target, condition, { cause: "task.coerce", rounds: 1, by: who });
    cow(ctx, who, target);
  }
  if (taken.powerfulIntimidation)
    boost(ctx, target, "challenge.powerfulIntimidation", {
      stat: "checks",
      value: -taken.powerfulIntimidation,
    });
  if (taken.perilousBalance)
    boost(ctx, target, "challenge.perilousBalance", { stat: FOOTING, value: FOOTING_DC });
}
