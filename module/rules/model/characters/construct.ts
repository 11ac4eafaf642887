import { recordOf } from "../../core/records.ts";
import type { MapToken } from "../map/map.ts";
import type { Mark } from "../marks/mark.ts";
import type { CharacterTime } from "../time/moment.ts";
import { type Build, type Character, COUNTERS } from "./character.ts";
import { unnamedModifiers } from "./named-modifiers.ts";
import { SKILL_IDS } from "./skills.ts";
import { ABILITIES, modifierOf, type Size, SIZES } from "./traits.ts";

/** All that there is to a summoned creature or object, so that it can be put on the map, and put back. */
export interface Construct {
  readonly piece: MapToken;
  readonly img?: string;
  readonly maker: string;
  readonly size: Size;
  readonly points: number;
  readonly lost?: number;
  readonly defense: number;
  readonly dr: number;
  readonly speed: number;
  readonly str: number;
  readonly dex: number;
  readonly marks: readonly Mark[];
}

/** The parts of a build that a construct's figures set. Its Defense is given whole, so the bonus makes up the rest. */
export function sheetOf({
  size,
  defense,
  dr,
  speed,
  str,
  dex,
}: Construct): Pick<Character["build"], "abilities" | "modifiers" | "size" | "speed"> {
  const scores: Readonly<Record<string, number>> = { str, dex };
  const bonuses: Readonly<Record<string, number>> = {
    dr,
    defense: defense - 10 - modifierOf(dex) - SIZES[size].modifier,
  };
  return {
    size,
    speed,
    abilities: recordOf(ABILITIES, (ability) => ({ score: scores[ability] ?? 10 })),
    modifiers: unnamedModifiers(bonuses),
  };
}

export const BLANK_BUILD: Build = {
  abilities: recordOf(ABILITIES, () => ({ score: 10 })),

  size: "medium",
  speed: 0,
  classes: [],
  skills: recordOf(SKILL_IDS, () => ({ ranks: 0, bonus: 0 })),
  ownSkills: [],
  weight: 170,
  healthOverride: 1,
  hitPointsOverride: 1,
  powerLevel: 0,

  powers: [],
  weapons: [],
};

export function characterFrom(construct: Construct, { now }: CharacterTime): Character {
  const { piece: token, points, lost = 0, marks } = construct;
  return {
    id: token.who,
    name: token.name,
    now,
    marks,
    deeds: [],
    counters: { ...recordOf(COUNTERS, () => 0), health: points - lost, hitPoints: 1 },
    build: {
      ...BLANK_BUILD,
      ...sheetOf(construct),
      construct: true,
      summoned: { ...construct, marks: [], lost: undefined },
      healthOverride: points,
    },
  };
}
