import { HOUR } from "../../core/measures.ts";
import { keysOf } from "../../core/records.ts";
import type { Need, TaskTime } from "../actions/action.ts";
import type { SkillId } from "../characters/skills.ts";

/** A particular use of a skill, with results of its own. */
export interface Task {
  readonly skill: SkillId;
  /** The use that the skill is put to when none is picked. */
  readonly usual?: boolean;
  readonly dc?: number;
  readonly modifier?: number;
  /** Where that is not the skill's own time. */
  readonly takes?: TaskTime;
  readonly needs?: readonly Need[];
  /** Failing by this much brings its mishap. */
  readonly mishap?: number;
  /** It is done to the targets. */
  readonly aimed?: boolean;
}

const STABILISE_DC = 15;

const TABLE = {
  balance: { skill: "acrobatics", mishap: 5 },
  climb: { skill: "climb", usual: true, mishap: 5 },
  craft: { skill: "craft", usual: true, mishap: 5 },
  parley: { skill: "diplomacy", dc: 20, aimed: true },
  disarm: { skill: "disableDevice", usual: true, mishap: 10 },
  demoralize: { skill: "intimidate", aimed: true },
  coerce: { skill: "intimidate", aimed: true },
  longJump: { skill: "jump", usual: true },
  highJump: { skill: "jump" },
  sight: { skill: "notice", needs: ["sight"] },
  hearing: { skill: "notice", needs: ["hearing"] },
  lips: { skill: "notice", needs: ["sight"], mishap: 5 },
  combatSense: { skill: "senseMotive" },
  swim: { skill: "swim", usual: true, mishap: 5 },
  treatWounds: { skill: "treatInjury", dc: 15, takes: "full", aimed: true },
  surgery: { skill: "treatInjury", dc: 20, modifier: -4, takes: 2 * HOUR, aimed: true },
  stabilise: { skill: "treatInjury", dc: STABILISE_DC, aimed: true },
  revive: { skill: "treatInjury", aimed: true },
} as const;

export type TaskId = keyof typeof TABLE;
export const TASKS: Readonly<Record<TaskId, Task>> = TABLE;

export const tasksOf = (skill: SkillId | undefined): TaskId[] =>
  keysOf(TASKS).filter((id) => TASKS[id].skill === skill);
