import { findId, normalizeId } from "../../core/input.ts";
import type { Build } from "../characters/character.ts";
import { TREES } from "../conditions/table.ts";
import { damageTypesIn } from "../harm/damage-types.ts";
import { rulesOfType } from "./creature-types.ts";
import { type Creature, lacksScore } from "./creature.ts";

/** The words of a stat block, by what the rules call them. */
const SYNONYMS = new Map(
  Object.entries({
    sleep: "asleep",
    paralysis: "paralyzed",
    stun: "stunned",
    stunning: "stunned",
    criticalhits: "critical",
    criticalhit: "critical",
    criticals: "critical",
    poisons: "poison",
    diseases: "disease",
    mindaffecting: "mind",
    mindaffectingeffects: "mind",
    abilitydamage: "drain",
    abilitydrain: "drain",
    energydrain: "levelDrain",
    nonlethaldamage: "nonlethal",
  }),
);

const MIND_AFFECTING = ["telepathy", "mental", "entranced", ...TREES.influence];
const NEEDS_A_METABOLISM = [
  "fortitude",
  "drain",
  "levelDrain",
  "massiveDamage",
  "poison",
  "disease",
  "suffocation",
];

/** The immunities in a list as people write it. */
export const immunitiesIn = (list: string): string[] =>
  damageTypesIn(list).map((word) => SYNONYMS.get(normalizeId(word)) ?? word);

const known = new WeakMap<Creature, string[]>();

/** All that a creature is immune to by its type, its missing scores and its own list. */
export function immunitiesOf({ creature }: Pick<Build, "creature">): readonly string[] {
  if (!creature) return [];
  const cached = known.get(creature);
  if (cached) return cached;
  const written = creature.resistances
    .filter(({ kind }) => kind === "immune")
    .flatMap(({ against }) => immunitiesIn(against));
  const all = new Set([
    ...(rulesOfType(creature.type).immunities ?? []),
    ...(lacksScore({ creature }, "con") ? NEEDS_A_METABOLISM : []),
    ...(lacksScore({ creature }, "int") ? ["mind"] : []),
    ...written,
  ]);
  known.set(creature, [...all]);
  return [...all];
}

export function isCreatureImmune(build: Pick<Build, "creature">, to: string): boolean {
  const immunities = immunitiesOf(build);
  return findId(to, immunities) !== undefined || (MIND_AFFECTING.includes(to) && immunities.includes("mind"));
}
