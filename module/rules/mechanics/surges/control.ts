import { rollSave } from "../checks/roll.ts";
import { ROUND } from "../../core/measures.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { end, startForARound } from "../marks/ongoing.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { SURGE } from "./save.ts";

/** Each round's save against a surge that goes on, at +1 for every round. It earns no surge point. */
export function rollForControl(play: Play, who: string, mark: RunningMark): void {
  const { dc = 0, since = 0 } = mark.wild ?? {};
  const rounds = Math.max(1, Math.round((play.get(who).now[0] - since) / ROUND));
  const terms = { name: "control", label: "roll.control", dc, dcOf: who };
  if (rollSave(play, who, "will", { ...terms, parts: [["part.roundsSurging", rounds]] }).success)
    end(play, who, mark);
  else play.note(who, "surgeContinues", { power: mark.cause });
}

export const tireAfterSurge: Step<[string, RunningMark]> = {
  name: "surges",
  run(play, who, { wild }) {
    if (wild) startForARound(play, who, { cause: SURGE, toll: { fatigue: 1 } });
  },
};
