import { camelCase } from "../rules/core/input.ts";
import { type Part, total } from "../rules/core/parts.ts";
import { recordOf } from "../rules/core/records.ts";
import { asRolled } from "../rules/mechanics/conditions/rolls.ts";
import type { StatSource } from "../rules/model/characters/character.ts";
import { SKILL_IDS } from "../rules/model/characters/skills.ts";
import {
  abilityModifier,
  baseAttackParts,
  saveParts,
  scoreParts,
  skillOf,
  skillParts,
} from "../rules/model/characters/stats.ts";
import { ABILITIES, modifierOf, SAVES } from "../rules/model/characters/traits.ts";
import type { CharacterData } from "./actors.ts";

export type RollData = Record<string, unknown>;

/** As the sheet shows it, with what conditions take off every check. */
const checkTotal = (stats: StatSource, parts: readonly Part[]): number => total(asRolled(stats, parts));

/** The listed skills go by id, and the character's own by name. A listed one wins a clash. */
function skillData(stats: StatSource): RollData {
  const own = stats.build.ownSkills.map(({ id, name }) => [camelCase(name), id] as const);
  const skills: RollData = {};
  for (const [key, id] of [...own, ...SKILL_IDS.map((one) => [one, one] as const)]) {
    const skill = skillOf(stats.build, id);
    if (skill)
      skills[key] = {
        ranks: skill.ranks,
        bonus: skill.bonus,
        total: checkTotal(stats, skillParts(stats, skill)),
      };
  }
  return skills;
}

const storedData = (data: CharacterData): RollData =>
  Object.fromEntries(data.schema.keys().map((key) => [key, Reflect.get(data, key)]));

/** What there is before anything is derived. v14 asks then, to resolve the values of effects. */
export const baseRollData = (data: CharacterData): RollData => ({
  ...storedData(data),
  abilities: recordOf(ABILITIES, (id) => {
    const { score } = data.abilities[id];
    return { score, mod: modifierOf(score) };
  }),
});

/** What `@` names in one of Foundry's own formulas. */
export function rollData(data: CharacterData): RollData {
  const { stats, level, defense, initiative } = data;
  let skills: RollData | undefined;
  return {
    ...storedData(data),
    ...{ level, defense, initiative },
    baseAttack: total(baseAttackParts(stats)),
    abilities: recordOf(ABILITIES, (id) => ({
      score: total(scoreParts(stats, id)),
      mod: abilityModifier(stats, id),
    })),
    saves: recordOf(SAVES, (id) => ({ total: checkTotal(stats, saveParts(stats, id)) })),
    // Foundry asks for roll data far more often than a formula names a skill.
    get skills() {
      return (skills ??= skillData(stats));
    },
  };
}
