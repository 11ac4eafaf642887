import { findId, readOption } from "../../core/input.ts";
import type { Label, Part } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { Need, TaskTime } from "../actions/action.ts";
import type { Build, StatSource } from "../characters/character.ts";
import { MERGED_SKILLS, SKILL_IDS } from "../characters/skills.ts";
import {
  abilityParts,
  saveParts,
  type Skill,
  skillOf,
  skillParts,
  withLentRanks,
} from "../characters/stats.ts";
import { ABILITIES, type Ability, isAbility, isSave, SAVES } from "../characters/traits.ts";
import type { Check, CheckKind } from "./check.ts";

/** An ability, save or skill, as something to roll. */
export interface Trait {
  readonly id: string;
  readonly kind: CheckKind;
  readonly label: Label;
  readonly parts: Part[];
  readonly takes: TaskTime;
  readonly needs: readonly Need[];
  readonly skill?: Skill;
}

export const TRAIT_IDS = [...SKILL_IDS, ...ABILITIES, ...SAVES] as const;

const PHYSICAL: readonly Ability[] = ["str", "dex", "con"];

export function traitLabel(id: string): Label {
  if (isAbility(id)) return `ability.${id}`;
  return isSave(id) ? `save.${id}` : `skill.${id}`;
}

export const statLabel = (id: string): Label =>
  TRAIT_IDS.some((trait) => trait === id) ? traitLabel(id) : `stat.${id}`;

/** A listed trait's id, or the id or name of a skill that the user added. */
function traitId({ ownSkills }: Build, typed: string): string {
  const own = ownSkills.find(({ id, name }) => findId(typed, [id, name]));
  return (
    findId(typed, TRAIT_IDS) ??
    own?.id ??
    MERGED_SKILLS[findId(typed, keysOf(MERGED_SKILLS)) ?? ""] ??
    readOption(typed, "field.trait", TRAIT_IDS)
  );
}

export function traitOf(stats: StatSource, typed: string): Trait {
  const id = traitId(stats.build, typed);
  const label = traitLabel(id);
  if (isSave(id)) return { id, label, kind: "save", parts: saveParts(stats, id), takes: "free", needs: [] };
  if (isAbility(id)) {
    const needs: Need[] = PHYSICAL.includes(id) ? ["body"] : [];
    return { id, label, kind: "ability", parts: abilityParts(stats, id), takes: "standard", needs };
  }
  const skill = withLentRanks(stats, skillOf(stats.build, id) ?? refuse("gone"));
  return { ...skill, kind: "skill", parts: skillParts(stats, skill), skill };
}

export const isUntrained = ({ skill }: Trait): boolean => skill?.trainedOnly === true && skill.ranks < 1;

export const checkOf = (who: string, { id, kind, label, parts }: Trait): Check => ({
  who,
  kind,
  label,
  parts: [...parts],
  name: "check",
  trait: id,
});
