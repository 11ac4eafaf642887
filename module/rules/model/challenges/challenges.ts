import { readInteger, readOption } from "../../core/input.ts";
import { MINUTE } from "../../core/measures.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { quickened, type TaskTime } from "../actions/action.ts";
import type { SkillId } from "../characters/skills.ts";
import type { TaskId } from "./tasks.ts";

export interface Challenge {
  /** None for a standard challenge, which any ability or skill check may take. */
  readonly skill?: SkillId;
  /** Whether its cost raises the DC or lowers the result. */
  readonly on: "dc" | "result";
  /** The whole cost of taking it once, twice, and so on up to its limit. */
  readonly costs: readonly number[];
  /** The use of the skill that it belongs to. */
  readonly task?: TaskId;
}

const ONCE = [5];
const upTo = (times: number, each = 5): number[] =>
  Array.from({ length: times }, (_, index) => each * (index + 1));

/** For the challenges whose rule sets no limit. */
const OPEN_ENDED = 10;

const TABLE = {
  fastTask: { on: "dc", costs: upTo(3) },
  calculatedRisk: { on: "result", costs: upTo(OPEN_ENDED) },
  simultaneousTasks: { on: "dc", costs: ONCE },
  acceleratedAcrobatics: { skill: "acrobatics", on: "dc", costs: ONCE, task: "balance" },
  perfectBalance: { skill: "acrobatics", on: "dc", costs: ONCE, task: "balance" },
  perilousBalance: { skill: "acrobatics", on: "dc", costs: ONCE, task: "balance" },
  acceleratedClimb: { skill: "climb", on: "dc", costs: upTo(2) },
  fightingClimb: { skill: "climb", on: "dc", costs: ONCE },
  securedClimb: { skill: "climb", on: "dc", costs: ONCE },
  fastWork: { skill: "craft", on: "dc", costs: upTo(2) },
  combatDiplomacy: { skill: "diplomacy", on: "dc", costs: [10], task: "parley" },
  hideTampering: { skill: "disableDevice", on: "dc", costs: ONCE },
  faceInTheCrowd: { skill: "disguise", on: "result", costs: ONCE },
  quickChange: { skill: "disguise", on: "result", costs: ONCE },
  concealEfforts: { skill: "escapeArtist", on: "dc", costs: ONCE },
  oneHandOnTheWheel: { skill: "drive", on: "dc", costs: ONCE },
  discreteInquiry: { skill: "gatherInformation", on: "dc", costs: ONCE },
  forcefulIntimidation: { skill: "intimidate", on: "result", costs: ONCE, task: "coerce" },
  massIntimidation: { skill: "intimidate", on: "result", costs: upTo(50, 2) },
  powerfulIntimidation: { skill: "intimidate", on: "result", costs: upTo(OPEN_ENDED), task: "demoralize" },
  accurate: { skill: "notice", on: "result", costs: ONCE },
  lipReading: { skill: "notice", on: "dc", costs: ONCE, task: "lips" },
  oneHandOnTheStick: { skill: "pilot", on: "dc", costs: ONCE },
  combatClarity: { skill: "senseMotive", on: "result", costs: upTo(2), task: "combatSense" },
  readSituation: { skill: "senseMotive", on: "dc", costs: upTo(OPEN_ENDED) },
  acceleratedStealth: { skill: "stealth", on: "result", costs: [5, 20] },
  slipBetweenCover: { skill: "stealth", on: "result", costs: upTo(OPEN_ENDED) },
  vanishing: { skill: "stealth", on: "result", costs: ONCE },
  acceleratedSwim: { skill: "swim", on: "dc", costs: upTo(3) },
} as const;

export type ChallengeId = keyof typeof TABLE;
export const CHALLENGES: Readonly<Record<ChallengeId, Challenge>> = TABLE;
export const CHALLENGE_IDS = keysOf(CHALLENGES);

/** How many times each challenge is taken. */
export type Taken = Readonly<Partial<Record<ChallengeId, number>>>;

export const SECOND_TASK_PENALTY = -10;

export const challengeCost = (id: ChallengeId, times = 0): number => CHALLENGES[id].costs[times - 1] ?? 0;

export const challengesFor = (skill: SkillId | undefined): ChallengeId[] =>
  CHALLENGE_IDS.filter((id) => [undefined, skill].includes(CHALLENGES[id].skill));

/** Reads a list of names, where a repeat takes one again, or a table of names and times. */
export function readChallenges(
  skill: SkillId | undefined,
  typed: readonly string[] | Readonly<Record<string, unknown>>,
): Taken {
  const entries = Array.isArray(typed)
    ? typed.map((name: unknown) => [name, 1] as const)
    : Object.entries(typed);
  const taken: Partial<Record<ChallengeId, number>> = {};
  for (const [name, times] of entries) {
    const found = readOption(name, "field.challenge", CHALLENGE_IDS);
    // Drive and Pilot each have a challenge of this name.
    const id = found === "oneHandOnTheWheel" && skill === "pilot" ? "oneHandOnTheStick" : found;
    const what = `challenge.${id}`;
    const count =
      (taken[id] ?? 0) +
      readInteger(typeof times === "boolean" ? Number(times) : times, what, 0, Number.MAX_SAFE_INTEGER);
    if (!count) continue;
    if (!challengesFor(skill).includes(id))
      refuse("wrongChallenge", { what, skill: `skill.${CHALLENGES[id].skill ?? ""}` });
    if (count > CHALLENGES[id].costs.length)
      refuse("challengeLimit", { what, most: CHALLENGES[id].costs.length });
    taken[id] = count;
  }
  return taken;
}

const FAST_TASK_STEPS = { full: 2, standard: 1, move: 1, free: 0 } as const;

/** What a check takes before Fast Task. */
function timeBeforeHaste(usual: TaskTime, taken: Taken): TaskTime {
  if (taken.quickChange ?? taken.combatDiplomacy) return "full";
  if (taken.lipReading) return MINUTE;
  if ((taken.oneHandOnTheWheel ?? taken.oneHandOnTheStick) && usual === "standard") return "move";
  return typeof usual === "number" ? usual / 2 ** (taken.fastWork ?? 0) : usual;
}

/** How often Fast Task can be taken on top of the other challenges. Only a move action can be hurried into a free one. */
export function mostFastTasks(usual: TaskTime, taken: Taken): number {
  const takes = timeBeforeHaste(usual, taken);
  if (typeof takes === "number") return CHALLENGES.fastTask.costs.length;
  // What another challenge has cut to a move action may not go on to be free.
  return takes === "move" && usual !== "move" ? 0 : FAST_TASK_STEPS[takes];
}

export function timeTaken(usual: TaskTime, taken: Taken): TaskTime {
  const takes = timeBeforeHaste(usual, taken);
  const most = mostFastTasks(usual, taken);
  const times = taken.fastTask ?? 0;
  if (times > most) refuse("challengeLimit", { what: "challenge.fastTask", most });
  return typeof takes === "number" ? takes * (1 - 0.25 * times) : quickened(takes, times);
}
