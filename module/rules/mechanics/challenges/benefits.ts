import { speedOf } from "../../model/characters/movement.ts";
import { PINPOINT } from "../checks/attack.ts";
import { impose } from "../conditions/marks.ts";
import { stabilise } from "../conditions/injury.ts";
import type { Slots } from "../../core/refusal.ts";
import { keysOf } from "../../core/records.ts";
import type { Boost } from "../../model/marks/mark.ts";
import { start, startForARound } from "../marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { costOf, type ChallengeId, type Taken } from "../../model/challenges/challenges.ts";
import { FOOTING, RISK } from "./rolls.ts";
import { TASKS, type TaskId } from "../../model/challenges/tasks.ts";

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

type Benefit = (play: Play, attempt: Attempt, times: number) => Slots | undefined;

const FOOTING_DC = 5;

/** Diplomacy results that move a hostile foe, counted from the DC of the first. */
const ATTITUDES = [
  { margin: 0, attitude: "unfriendly" },
  { margin: 5, attitude: "indifferent" },
  { margin: 15, attitude: "friendly" },
  { margin: 25, attitude: "helpful" },
] as const;

const moving =
  (share: (times: number) => number): Benefit =>
  (play, { who }, times) => ({ feet: Math.floor(speedOf(play.get(who)) * share(times)) });

const hiding: Benefit = (_play, { total }) => ({ noticeDc: total });

function boost(play: Play, who: string, cause: string, ...boosts: Boost[]): void {
  startForARound(play, who, { cause, boosts });
}

/** What a challenge does beyond its sentence on the card; each returns that sentence's figures. */
const BENEFITS: Partial<Record<ChallengeId, Benefit>> = {
  calculatedRisk(play, { who }, times) {
    const bonus = costOf("calculatedRisk", times);
    start(play, who, { cause: "challenge.calculatedRisk", boosts: [{ stat: RISK, value: bonus }] });
    return { bonus };
  },
  acceleratedAcrobatics: moving(() => 1),
  acceleratedClimb: moving((times) => times / 2),
  acceleratedStealth: moving((times) => (times > 1 ? 4 : 1)),
  acceleratedSwim: moving((times) => (1 + times) / 4),
  vanishing: moving(() => 1),
  slipBetweenCover: (_play, _attempt, times) => ({ feet: 5 * times }),
  hideTampering: hiding,
  concealEfforts: hiding,
  combatDiplomacy: (_play, { margin }) => ({
    attitude: `attitude.${ATTITUDES.findLast((step) => margin >= step.margin)?.attitude ?? "unfriendly"}`,
  }),
  accurate(play, { who }) {
    boost(play, who, "challenge.accurate", { stat: PINPOINT, value: 1 });
    return undefined;
  },
};

/** Balancing and climbing cost a combatant the dodge bonus, unless the challenge for that came off. */
function loseFooting(play: Play, { who, success }: Attempt, kept: number | undefined, cause: string): void {
  if (play.get(who).fight && !(success && kept)) impose(play, who, "flatfooted", { cause, rounds: 1 });
}

const TASK_RESULTS: Partial<Record<TaskId, (play: Play, attempt: Attempt) => void>> = {
  balance: (play, attempt) => loseFooting(play, attempt, attempt.taken.perfectBalance, "task.balance"),
  climb(play, attempt) {
    const { who, success, taken, dc } = attempt;
    loseFooting(play, attempt, taken.fightingClimb, "task.climb");
    if (play.get(who).fight && dc !== undefined && !(success && taken.securedClimb))
      startForARound(play, who, { cause: "task.climb", grip: dc });
  },
  combatSense(play, { who, success, taken }) {
    const value = success ? 1 + (taken.combatClarity ?? 0) : -1;
    boost(
      play,
      who,
      "task.combatSense",
      { stat: "attack", value },
      { stat: "defense", value, type: "dodge" },
    );
  },
};

/** Applies what the check did for the one who made it. */
export function conclude(play: Play, attempt: Attempt): void {
  const { who, task, taken, success, margin } = attempt;
  if (task && -margin >= (TASKS[task].mishap ?? Infinity)) play.note(who, `mishap.${task}`);
  if (task) TASK_RESULTS[task]?.(play, attempt);
  for (const id of keysOf(taken)) {
    const times = taken[id] ?? 0;
    // Both of these show in the rolls and the time; a discreet inquiry stays so even when it fails.
    if (id === "fastTask" || id === "simultaneousTasks" || !(success || id === "discreteInquiry")) continue;
    play.note(who, `benefit.${id}`, BENEFITS[id]?.(play, attempt, times) ?? { times });
  }
}

/** Applies a successful check to one of its targets. */
export function affect(play: Play, { task, taken }: Pick<Attempt, "task" | "taken">, target: string): void {
  if (task === "stabilise") stabilise(play, target);
  if (task === "demoralize") impose(play, target, "impaired", { cause: "task.demoralize", rounds: 1 });
  if (task === "coerce" || taken.forcefulIntimidation)
    impose(play, target, taken.forcefulIntimidation ? "controlled" : "influenced", {
      cause: "task.coerce",
      rounds: 1,
    });
  if (taken.powerfulIntimidation)
    boost(play, target, "challenge.powerfulIntimidation", {
      stat: "checks",
      value: -taken.powerfulIntimidation,
    });
  if (taken.perilousBalance)
    boost(play, target, "challenge.perilousBalance", { stat: FOOTING, value: FOOTING_DC });
}
