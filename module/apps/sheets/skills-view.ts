import { SKILL_IDS } from "../../rules/characters/skills.ts";
import { skillOf, skillParts } from "../../rules/characters/stats.ts";
import { ABILITIES } from "../../rules/characters/traits.ts";
import { checkPenalties } from "../../rules/conditions/rolls.ts";
import { t, textOf } from "../../text/words.ts";
import { byLabel, choicesOf, orNone } from "../forms/controls.ts";
import { bonus } from "../parts.ts";
import type { Subject } from "./actor-tabs.ts";

export function skillsView({ data: { _source: source }, character }: Subject): object {
  const penalties = checkPenalties(character);
  const view = (id: string, path: string, stored: { ranks: number; bonus: number }): object => {
    const skill = skillOf(character.build, id);
    const label = textOf(skill?.label ?? "");
    return {
      ...stored,
      ...{ id, path, label },
      short: skill && t(`abilityShort.${skill.ability}`),
      untrained: skill?.trainedOnly && skill.ranks < 1,
      total: skill && bonus(label, [...skillParts(character, skill), ...penalties]),
    };
  };
  const listed = byLabel(choicesOf("skill", SKILL_IDS));
  const skills = listed.map(({ value: id }) =>
    view(id, `system.skills.${id}`, source.skills[id as (typeof SKILL_IDS)[number]]),
  );
  const half = Math.ceil(skills.length / 2);
  return {
    skillColumns: [skills.slice(0, half), skills.slice(half)],
    ownSkills: source.ownSkills.map((own, index) => ({
      index,
      ...view(own.id, `system.ownSkills.${index}`, own),
    })),
    bases: orNone("sheet.noBase", listed),
    abilityChoices: choicesOf("abilityShort", ABILITIES),
  };
}
