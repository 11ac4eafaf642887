import { keysOf } from "../../core/records.ts";
import type { Progression } from "../characters/classes.ts";
import type { Ability, Size } from "../characters/traits.ts";

export const RACIAL_SAVES = ["fortitude", "reflex", "will"] as const;
export type RacialSave = (typeof RACIAL_SAVES)[number];

/** What a creature can be immune to, besides conditions and types of damage. */
export const IMMUNITIES = [
  "poison",
  "disease",
  "suffocation",
  "mind",
  "critical",
  "flanking",
  "massiveDamage",
  "nonlethal",
  "drain",
  "levelDrain",
  "fortitude",
] as const;

export interface TypeRules {
  readonly hitDie: number;
  readonly attack: Progression;
  readonly goodSaves: readonly RacialSave[];
  readonly immunities?: readonly ((typeof IMMUNITIES)[number] | "asleep" | "paralyzed" | "stunned")[];
  /** The ability scores that no creature of the type has. */
  readonly lacks?: readonly Ability[];
  readonly extraHealth?: Readonly<Partial<Record<Size, number>>>;
  readonly toughness?: number;
}

const TIRELESS = ["asleep", "paralyzed", "stunned", "critical", "massiveDamage"] as const;
const UNLIVING = [...TIRELESS, "mind", "poison", "disease", "nonlethal"] as const;

export const CREATURE_TYPES = {
  aberration: { hitDie: 8, attack: "average", goodSaves: ["will"] },
  animal: { hitDie: 8, attack: "average", goodSaves: ["fortitude", "reflex"] },
  construct: {
    hitDie: 10,
    attack: "average",
    goodSaves: [],
    immunities: UNLIVING,
    lacks: ["con"],
    extraHealth: { small: 5, medium: 10, large: 20, huge: 40, gargantuan: 80, colossal: 120 },
  },
  dragon: { hitDie: 12, attack: "good", goodSaves: RACIAL_SAVES, immunities: ["asleep", "paralyzed"] },
  elemental: {
    hitDie: 8,
    attack: "average",
    goodSaves: ["fortitude"],
    immunities: [...TIRELESS, "poison", "flanking"],
  },
  fey: { hitDie: 6, attack: "poor", goodSaves: ["will"] },
  giant: { hitDie: 8, attack: "average", goodSaves: ["fortitude"] },
  humanoid: { hitDie: 8, attack: "average", goodSaves: ["reflex"] },
  magicalBeast: { hitDie: 10, attack: "good", goodSaves: ["fortitude", "reflex"] },
  monstrousHumanoid: { hitDie: 8, attack: "good", goodSaves: ["reflex", "will"] },
  ooze: {
    hitDie: 10,
    attack: "average",
    goodSaves: [],
    immunities: [...TIRELESS, "mind", "poison", "flanking"],
    lacks: ["int"],
    extraHealth: { small: 5, medium: 10, large: 15, huge: 20, gargantuan: 30, colossal: 40 },
  },
  outsider: { hitDie: 8, attack: "good", goodSaves: RACIAL_SAVES },
  plant: { hitDie: 8, attack: "average", goodSaves: ["fortitude"], immunities: [...TIRELESS, "mind"] },
  undead: { hitDie: 12, attack: "poor", goodSaves: ["will"], immunities: UNLIVING, lacks: ["con"] },
  vermin: { hitDie: 8, attack: "average", goodSaves: ["fortitude"], lacks: ["int"], toughness: 5 },
} as const satisfies Record<string, TypeRules>;

export type CreatureType = keyof typeof CREATURE_TYPES;
export const CREATURE_TYPE_IDS = keysOf(CREATURE_TYPES);

/** One with no type counts as a humanoid. */
export const rulesOfType = (type: CreatureType | "" = ""): TypeRules => CREATURE_TYPES[type || "humanoid"];
