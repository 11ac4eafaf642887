import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { ROUND, shifted, WEEK } from "../../core/measures.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { ACTIONS, type Need, type TaskTime } from "../../model/actions/action.ts";
import {
  CHALLENGES,
  readChallenges,
  SECOND_TASK_PENALTY,
  type Taken,
  timeTaken,
} from "../../model/challenges/challenges.ts";
import { type TaskId, TASKS, tasksOf } from "../../model/challenges/tasks.ts";
import { boostWith } from "../../model/characters/conditional-boosts.ts";
import { fatigueSteps } from "../../model/characters/movement.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { checkOf, isUntrained, type Trait, traitOf } from "../../model/checks/rollable.ts";
import { isUnableToRoll } from "../actions/can-act.ts";
import { takeAction } from "../actions/limits.ts";
import { type Effort, levelsOf, makeEffort } from "../effort/effort.ts";
import { deferEffortCost } from "../effort/fatigue.ts";
import { survivesProvoking } from "../positions/distraction.ts";
import { senseOfTask } from "../senses/noticing.ts";
import { traitTags } from "./occasions.ts";
import { rollD20 } from "./roll.ts";

/** Taking 10 is the routine check. */
export const MANNERS = ["roll", "take10", "take20"] as const;
export type Manner = (typeof MANNERS)[number];

export const FIXED_FACE = { roll: undefined, take10: 10, take20: 20 } as const;

/** What the one rolling decides about a check. */
export interface Approach {
  readonly bonus?: number;
  readonly manner?: Manner;
  readonly challenges?: Taken;
  readonly task?: TaskId;
  /** The time that the task usually takes, where that is not the skill's own. */
  readonly takes?: TaskTime;
  /** The other half of Simultaneous Tasks. */
  readonly second?: { readonly trait: string; readonly dc?: number };
  readonly effort?: Effort;
  /** Saves a Calculated Risk for a later check. */
  readonly keepRisk?: boolean;
  /** A save is against damage or injury, so Bruises count. */
  readonly harmful?: boolean;
}

export const readDc = (dc: unknown): number | undefined =>
  dc === undefined || dc === null ? undefined : readInteger(dc, "field.dc", -LIMITS.bonus, LIMITS.bonus);

function readTask({ skill }: Trait, typed: unknown, taken: Taken): TaskId | undefined {
  const offered = tasksOf(skill?.base);
  const implied = keysOf(taken).flatMap((id) => CHALLENGES[id].task ?? []);
  const picked = typed === undefined ? undefined : readOption(typed, "field.task", offered);
  return implied.at(-1) ?? picked ?? offered.find((id) => TASKS[id].usual);
}

/** Refuses an approach that the rules do not allow, and returns it with clean values. */
export function readApproach(ctx: RowContext, who: string, trait: Trait, approach: Approach): Approach {
  const challenges = readChallenges(trait.skill?.base, approach.challenges ?? {});
  const manner = readOption(approach.manner ?? "roll", "field.manner", MANNERS);
  const { takes, second, effort, keepRisk, harmful } = approach;
  if (keysOf(challenges).length && !ctx.campaign.challenges) refuse("challengesOff");
  if (trait.kind === "save" && (keysOf(challenges).length || manner !== "roll" || levelsOf(effort)))
    refuse("plainSave");
  if (manner === "take20" && challenges.calculatedRisk) refuse("riskWithTake20");
  const isRoutine =
    manner === "take10" && boostWith(ctx.get(who), "routine", traitTags(ctx.get(who), trait.id)) > 0;
  if (manner !== "roll" && ctx.get(who).fight && !isRoutine)
    ctx.forbid("underPressure", { manner: `manner.${manner}` });
  const other = challenges.simultaneousTasks ? (second ?? { trait: trait.id }) : undefined;
  for (const one of [trait, ...(other ? [traitOf(ctx.get(who), other.trait)] : [])])
    if (isUntrained(one)) ctx.forbid("untrained", { name: ctx.nameOf(who), skill: one.label });
  return {
    bonus: readInteger(approach.bonus ?? 0, "part.situation", -LIMITS.bonus, LIMITS.bonus) || undefined,
    manner: manner === "roll" ? undefined : manner,
    challenges,
    task: readTask(trait, approach.task, challenges),
    takes:
      typeof takes === "number"
        ? readInteger(takes, "field.takes", 1, 52 * WEEK)
        : takes && readOption(takes, "field.takes", ACTIONS),
    second: other && { trait: traitOf(ctx.get(who), other.trait).id, dc: readDc(other.dc) },
    effort,
    keepRisk,
    harmful,
  };
}

const lengthOf = (takes: TaskTime): number =>
  typeof takes === "number" ? Math.max(takes, ROUND + 1) : ROUND - ACTIONS.indexOf(takes);

function timeOf(
  ctx: RowContext,
  who: string,
  trait: Trait,
  { task, takes = task && TASKS[task].takes, challenges = {}, second, manner }: Approach,
): TaskTime {
  const character = ctx.get(who);
  const times = [takes ?? trait.takes, ...(second ? [traitOf(character, second.trait).takes] : [])];
  const longest = times.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const hurried = timeTaken(longest, challenges);
  const tired = manner ? fatigueSteps(character) : 0;
  if (manner !== "take20" && !tired) return hurried;
  const seconds = typeof hurried === "number" ? hurried : ROUND;
  return Math.round(shifted("time", seconds, tired)) * (manner === "take20" ? 20 : 1);
}

export interface AttemptTerms extends Pick<Check, "dc" | "dcOf" | "versus"> {
  /** Called for by someone else, so it takes no action. */
  readonly reactive?: boolean;
  readonly defensively?: boolean;
}

/** Work with the hands lowers a character's guard. Moving about, as in climbing, does not. */
const provokes = ({ needs }: Trait, takes: TaskTime): boolean =>
  takes !== "free" && needs.includes("hands") && !needs.includes("movement");

/** Takes the action, pays for any effort and rolls the check, and its second task if it has one. */
export function attempt(
  ctx: RowContext,
  who: string,
  trait: Trait,
  approach: Approach,
  { reactive, defensively, ...against }: AttemptTerms,
): Verdict {
  const { bonus = 0, manner = "roll", challenges = {}, task, second, effort, keepRisk, harmful } = approach;
  const other = second && traitOf(ctx.get(who), second.trait);
  const more = [...(other?.needs ?? []), ...((task && TASKS[task].needs) ?? [])];
  const takes = timeOf(ctx, who, trait, approach);
  const attention: Need[] = trait.kind === "skill" && takes !== "free" ? ["attention"] : [];

  if (!reactive && trait.kind !== "save")
    takeAction(ctx, who, { takes, needs: [...trait.needs, ...more, ...attention] });
  const unable = reactive
    ? isUnableToRoll(ctx, who, trait, more)
    : provokes(trait, takes) && !survivesProvoking(ctx, who, { needs: trait.needs, defensively });
  if (takes !== trait.takes) {
    if (typeof takes === "number") ctx.note(who, "takesTime", { seconds: takes });
    else ctx.note(who, "takes", { action: `action.${takes}` });
  }
  deferEffortCost(ctx, who, makeEffort(ctx, who, effort));

  const check = checkOf(who, trait);
  check.parts.push(["part.situation", bonus]);
  if (task) check.parts.push([`task.${task}`, TASKS[task].modifier ?? 0]);
  const verdict = rollD20(ctx, {
    ...check,
    ...against,
    challenges,
    fixed: FIXED_FACE[manner],
    sense: senseOfTask(task),
    effortLevels: levelsOf(effort),
    spendsRisk: trait.kind !== "save" && !keepRisk,
    against: harmful || trait.id === "toughness" ? "damage" : undefined,
    ...(unable && { impotent: true }),
  });
  if (other) {
    const parts = [...other.parts, ["challenge.simultaneousTasks", SECOND_TASK_PENALTY] as const];
    rollD20(ctx, {
      ...checkOf(who, other),
      name: "second",
      parts,
      dc: second.dc,
      fixed: FIXED_FACE[manner],
      ...(unable && { impotent: true }),
    });
  }
  return verdict;
}
