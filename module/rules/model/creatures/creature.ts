import { recordOf } from "../../core/records.ts";
import type { Build } from "../characters/character.ts";
import type { ClassLevels } from "../characters/classes.ts";
import { ABILITIES, type Ability, type Size } from "../characters/traits.ts";
import { withMakeup } from "../objects/materials.ts";
import { type CreatureType, RACIAL_SAVES, type RacialSave, rulesOfType } from "./creature-types.ts";

export const OTHER_SPEEDS = ["climb", "swim", "fly", "burrow"] as const;
export type OtherSpeed = (typeof OTHER_SPEEDS)[number];

export const MANEUVERABILITIES = ["perfect", "good", "average", "poor", "clumsy"] as const;

export const RESISTANCE_KINDS = ["resistant", "immune", "weak", "halfAgain", "double"] as const;

export interface Resistance {
  readonly kind: (typeof RESISTANCE_KINDS)[number];
  /** Types of damage, parted by commas. An immunity may also name conditions and any of `IMMUNITIES`. */
  readonly against: string;
  /** The points that `resistant` takes off each hit, or that `weak` adds. */
  readonly amount: number;
}

/** What a stat block says of a creature's body, beyond what every character has. */
export interface Creature {
  readonly type: CreatureType | "";
  readonly subtypes: string;
  readonly challengeRating: number;
  /** Racial Hit Dice. Under 1, a fraction of a die. */
  readonly hitDice: number;
  /** Empty for what its type has. */
  readonly saves: Readonly<Record<RacialSave, "" | "good" | "poor">>;
  readonly missing: Readonly<Record<Ability, boolean>>;
  readonly naturalArmor: number;
  /** Its body is long rather than tall, which shortens its reach. */
  readonly long: boolean;
  /** Feet. Null for what its size has. */
  readonly reach: number | null;
  readonly speeds: Readonly<Record<OtherSpeed, number>>;
  readonly maneuverability: (typeof MANEUVERABILITIES)[number];
  readonly resistances: readonly Resistance[];
  /** DR that stops only physical damage. */
  readonly dr: number;
  /** Materials, types of damage or an enhancement such as `+1`, parted by commas. Any one of them is enough. */
  readonly drPassedBy: string;
  readonly fastHealing: number;
  readonly regeneration: number;
  readonly regenerationPassedBy: string;
  /** Full attacks that differ from what the rules would make of its weapons. See `routinesOf`. */
  readonly fullAttacks: string;
}

export const PLAIN_CREATURE: Creature = {
  type: "",
  subtypes: "",
  challengeRating: 0,
  hitDice: 0,
  saves: recordOf(RACIAL_SAVES, () => ""),
  missing: recordOf(ABILITIES, () => false),
  naturalArmor: 0,
  long: false,
  reach: null,
  speeds: recordOf(OTHER_SPEEDS, () => 0),
  maneuverability: "average",
  resistances: [],
  dr: 0,
  drPassedBy: "",
  fastHealing: 0,
  regeneration: 0,
  regenerationPassedBy: "",
  fullAttacks: "",
};

export const creatureOf = ({ creature }: Pick<Build, "creature">): Creature => creature ?? PLAIN_CREATURE;

export const lacksScore = ({ creature }: Pick<Build, "creature">, ability: Ability): boolean =>
  creature !== undefined &&
  (creature.missing[ability] || (rulesOfType(creature.type).lacks?.includes(ability) ?? false));

/** Grid spaces along each side of a token. Nothing is drawn smaller than half a space, so that it can be clicked. */
export const SPACES_BY_SIZE: Readonly<Record<Size, number>> = {
  fine: 0.5,
  diminutive: 0.5,
  tiny: 0.5,
  small: 1,
  medium: 1,
  large: 2,
  huge: 3,
  gargantuan: 4,
  colossal: 6,
};

function racialLevels({ type, hitDice, saves }: Creature, size: Size): ClassLevels[] {
  if (!hitDice) return [];
  const { hitDie, attack, goodSaves, extraHealth } = rulesOfType(type);
  return [
    {
      ...{ name: "", hitDie, attack, defense: "poor", skillPoints: 0 },
      levels: Math.max(1, Math.floor(hitDice)),
      goodSaves: recordOf(RACIAL_SAVES, (save) =>
        saves[save] ? saves[save] === "good" : goodSaves.includes(save),
      ),
      racial: { dice: hitDice, extraHealth: extraHealth?.[size] ?? 0 },
    },
  ];
}

const NO_MODIFIER = { score: 10 };

/** A sheet as the rules read it: racial Hit Dice come before its classes, and a missing score gives +0. */
export function withCreature(sheet: Build): Build {
  const { creature, abilities, classes, size } = sheet;
  if (sheet.object) return withMakeup(sheet);
  if (!creature) return sheet;
  return {
    ...sheet,
    abilities: recordOf(ABILITIES, (id) => (lacksScore(sheet, id) ? NO_MODIFIER : abilities[id])),
    classes: [...racialLevels(creature, size), ...classes],
  };
}

export const fractionText = (value: number): string =>
  value > 0 && value < 1 ? `1/${Math.round(1 / value)}` : String(value);

/** The usual values of Hit Dice and of a challenge rating. */
export const FRACTIONAL_COUNTS: readonly number[] = [
  ...[16, 10, 8, 6, 4, 3, 2].map((parts) => 1 / parts),
  ...Array.from({ length: 40 }, (_, index) => index + 1),
];
