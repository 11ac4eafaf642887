import { readFields } from "../core/fields.ts";
import { recordOf } from "../core/records.ts";
import { type Build, type Character, COUNTERS } from "../model/characters/character.ts";
import { SKILL_IDS } from "../model/characters/skills.ts";
import { ABILITIES, SAVES } from "../model/characters/traits.ts";
import { WEAPON_FIELDS } from "../model/gear/weapon.ts";
import { AFTER_TURNS } from "../model/time/moment.ts";

const LEVELS_PER_DIE = 4;

/** A hero with nothing special, by whom others of a level are measured. Its one gun stands for weapons and powers alike. */
export function usualHero(level: number): Character {
  const damage = `${2 + Math.floor(level / LEVELS_PER_DIE)}d6`;
  const gun = readFields(WEAPON_FIELDS, {
    handling: "fired",
    damage,
    damageType: "ballistic",
    increment: "30",
  });
  const build: Build = {
    abilities: recordOf(ABILITIES, (id) => ({ score: id === "dex" || id === "con" ? 14 : 11 })),
    classes: [
      {
        name: "",
        levels: level,
        hitDie: 8,
        attack: "average",
        defense: "average",
        goodSaves: recordOf(SAVES, () => false),
        skillPoints: 0,
      },
    ],
    skills: recordOf(SKILL_IDS, () => ({ ranks: 0, bonus: 0 })),
    ownSkills: [],
    size: "medium",
    speed: 30,
    weight: 170,
    healthOverride: null,
    hitPointsOverride: null,
    powerLevel: null,
    powers: [],
    weapons: [{ id: "gun", name: "", img: "", ...gun }],
  };
  const counters = recordOf(COUNTERS, () => 0);
  return { id: "usual", name: "", build, counters, marks: [], deeds: [], now: [0, AFTER_TURNS] };
}
