import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { SKILL_IDS, type SkillId } from "../../rules/model/characters/skills.ts";
import { type Skill, skillOf, skillParts, withLentRanks } from "../../rules/model/characters/stats.ts";
import { ABILITIES } from "../../rules/model/characters/traits.ts";
import { t, textOf } from "../../text/words.ts";
import { derivedBonus } from "../breakdown.ts";
import { byLabel, choicesOf, orNone } from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";

/** The listed skills and the character's own, in one alphabetical order. */
export function skillsOf(
  { build }: Pick<Character, "build">,
  kept: (skill: Skill) => boolean = () => true,
): Skill[] {
  return [...SKILL_IDS, ...build.ownSkills.map(({ id }) => id)]
    .flatMap((id) => skillOf(build, id) ?? [])
    .filter(kept)
    .sort((a, b) => textOf(a.label).localeCompare(textOf(b.label)));
}

function viewsOf(character: Character, skills: readonly Skill[]): object[] {
  return skills.map((skill) => {
    const label = textOf(skill.label);
    return {
      id: skill.id,
      label,
      short: t(`abilityShort.${skill.ability}`),
      untrained: skill.trainedOnly && withLentRanks(character, skill).ranks < 1,
      total: derivedBonus(label, asRolled(character, skillParts(character, skill))),
    };
  });
}

const isTrained = ({ ranks, bonus }: Skill): boolean => ranks >= 1 || bonus > 0;

export const trainedSkills = (character: Character): object[] =>
  viewsOf(character, skillsOf(character, isTrained));

export function skillsView({ data: { _source: source }, character, editing }: ActorContext): object {
  if (!editing)
    return {
      trained: trainedSkills(character),
      others: viewsOf(
        character,
        skillsOf(character, (skill) => !isTrained(skill)),
      ),
    };
  const edited = (id: string, path: string, stored: object): object => ({
    ...stored,
    path,
    ...viewsOf(character, [skillOf(character.build, id) ?? []].flat())[0],
  });
  const listed = byLabel(choicesOf("skill", SKILL_IDS));
  const skills = listed.map(({ value: id }) =>
    edited(id, `system.skills.${id}`, source.skills[id as SkillId]),
  );
  const half = Math.ceil(skills.length / 2);
  return {
    skillColumns: [skills.slice(0, half), skills.slice(half)],
    ownSkills: source.ownSkills.map((own, index) => ({
      index,
      ...edited(own.id, `system.ownSkills.${index}`, own),
    })),
    bases: orNone("sheet.noBase", listed),
    abilityChoices: choicesOf("abilityShort", ABILITIES),
  };
}
