import { findId } from "../../core/input.ts";
import type { Part } from "../../core/parts.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { effectsInForce, ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { lacksScore } from "../../model/creatures/creature.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";
import { SENSE_RULES, type SenseId } from "../../model/senses/table.ts";
import { areAllies } from "../minds/sides.ts";

export function hasWhatItFinds(subject: Character, id: SenseId): boolean {
  const { finds } = SENSE_RULES[id];
  if (!finds) return true;
  if (finds === "power") return ongoingOf(subject).some(({ power, maker }) => power && !maker);
  const { build } = subject;
  if (build.construct === true || build.mind === "machine" || conditionSummary(subject).has("dead"))
    return false;
  return !lacksScore(build, finds === "life" ? "con" : "int");
}

/** What veils a character's mind, with its bonus against a scan. */
export const mindCloakOf = (character: Character): Part | undefined =>
  effectsInForce(character).flatMap(({ cause, grants = [] }) =>
    grants.flatMap(({ what, name, amount = 0 }): Part[] =>
      what === "veil" && findId(name, ["minds"]) ? [[cause, amount]] : [],
    ),
  )[0];

/** The Hidden by which a character is hiding from an observer, who is no ally and has not noticed them. */
export function hidingFrom(
  state: WorkingState,
  subject: Character,
  observer: string,
): ConditionMark | undefined {
  const mark = conditionSummary(subject)
    .causes("hidden")
    .find(({ noticedBy }) => !noticedBy?.includes(observer));
  return mark && !areAllies({ state }, subject.id, observer) ? mark : undefined;
}
