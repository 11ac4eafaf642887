import { keysOf } from "../rules/core/records.ts";
import { capitalized, outsideBrackets } from "./text.ts";

const NUMBER = String.raw`\d`;
const BONUS = String.raw`(?:[+-]\s?)?\d+(?![\dd])`;
const SIGNED = String.raw`[+-]\s?\d+(?![\dd])|0\b`;
const SCORE = String.raw`\d+(?![\dd])|-(?!\d)|n/a|none`;
const ANYTHING = "";
/** A label that is known only by the colon after it. */
const COLON = "(?!)";

/**
 * Each field's abbreviations, its names in words, and how its value begins. A name in words counts only at the start of
 * a field, since prose uses the same words.
 */
const LABELS = {
  cr: ["CR", "Challenge Rating", "\\d|-"],
  size: ["", "Size and Type|Size/Type|Size", COLON],
  type: ["", "Type", COLON],
  hd: ["HD", "Hit Dice|Hit Die", NUMBER],
  hp: ["hp", "Hit Points|Health", NUMBER],
  mas: ["Mas|MDT", "Massive Damage Threshold|Massive Damage", SCORE],
  init: ["Init", "Initiative", BONUS],
  speed: ["Spd", "Speed", "\\d|fly|swim|climb|burrow"],
  defense: ["Defense|Defence|Def|AC", "Armor Class", NUMBER],
  bab: ["BAB|BAB/Grapple|BAB/Grap|Base Atk", "Base Attack/Grapple|Base Attack Bonus|Base Attack", BONUS],
  grapple: ["Grap|Grp", "Grapple", `${BONUS}|-`],
  fullAttack: ["Full Atk", "Full Attack|Full", `${SIGNED}|none`],
  attack: ["Atk", "Attacks|Attack", `${SIGNED}|none`],
  space: ["FS", "Fighting Space|Face/Reach|Space/Reach|Space|Face", NUMBER],
  reach: ["", "Reach", NUMBER],
  specialAttacks: ["", "Special Attacks|SA", ANYTHING],
  qualities: ["SQ", "Special Qualities", ANYTHING],
  senses: ["", "Senses", COLON],
  allegiances: ["", "Allegiances|Allegiance|AL", ANYTHING],
  heading: ["SV", "Saving Throws|Saves|Ability Scores|Abilities", "Fort|Ref|Will|Str"],
  fortitude: ["Fort", "Fortitude", SIGNED],
  reflex: ["Ref", "Reflex", SIGNED],
  will: ["Will", "", SIGNED],
  heroPoints: ["AP", "Action Points|Hero Points", NUMBER],
  reputation: ["Rep", "Reputation", BONUS],
  powerLevel: ["", "Power Level|PL", NUMBER],
  wealth: ["", "Wealth Bonus|Wealth", BONUS],
  str: ["Str", "Strength", SCORE],
  dex: ["Dex", "Dexterity", SCORE],
  con: ["Con", "Constitution", SCORE],
  int: ["Int", "Intelligence", SCORE],
  wis: ["Wis", "Wisdom", SCORE],
  cha: ["Cha", "Charisma", SCORE],
  occupation: ["", "Starting Occupation|Occupation", COLON],
  skills: ["", "Adjusted Skills|Skills|Skill", COLON],
  feats: ["", "Adjusted Feats|Feats|Feat", COLON],
  talents: ["", "Talents|Talent|Class Features|Class Feature", COLON],
  powers: ["", "Open Sky Powers|Powers|Power", COLON],
  languages: ["", "Languages|Language", COLON],
  possessions: ["", "Possessions|Equipment|Gear", COLON],
  advancement: ["", "Advancement", COLON],
} as const satisfies Record<string, readonly [short: string, long: string, value: string]>;

export type FieldId = keyof typeof LABELS;

const FIELD_IDS = keysOf(LABELS);

/** The lists that follow the paragraph of figures. */
export const isSection = (id: FieldId): boolean => FIELD_IDS.indexOf(id) >= FIELD_IDS.indexOf("occupation");

/** A field whose value is words, and so ends with its sentence. */
export const isWordy = (id: FieldId): boolean =>
  isSection(id) || LABELS[id][2] === ANYTHING || ["senses", "attack", "fullAttack"].includes(id);

export const LABEL_WORDS = Object.values(LABELS).flatMap(([short, long]) =>
  `${short}|${long}`.split(/[ |/]/),
);

const FIELD_START = String.raw`(?<=(?:^|[;.:\n\d⟩])\s{0,3})`;

function patternOf(id: FieldId): string {
  const [short, long, value] = LABELS[id];
  const spaced = (names: string): string => `(?:${names.replaceAll(" ", "\\s")})(?![a-z'])`;
  const names = [short && spaced(short), long && FIELD_START + spaced(long)].filter(Boolean).join("|");
  // An abbreviation for attacks is never prose, so a weapon's name may follow it.
  const after = id.endsWith("ttack") ? String.raw`(?<=atk\s*)|${value}` : value;
  const owner = id === "talents" ? String.raw`(?:\s?⟨·*⟩)?` : "";
  return String.raw`(?<${id}>(?:${names})${owner}\s{0,3}(?::\s{0,3}|(?=${after})))`;
}

const ANY_LABEL = new RegExp(`(?<![a-z'-])(?=[a-z])(?:${FIELD_IDS.map(patternOf).join("|")})`, "gi");

export interface FoundLabel {
  readonly id: FieldId;
  readonly start: number;
  /** Where its value begins. */
  readonly end: number;
}

export const labelsIn = (text: string): FoundLabel[] =>
  [...outsideBrackets(text).matchAll(ANY_LABEL)].flatMap(({ index: start, 0: found, groups = {} }) => {
    const id = FIELD_IDS.find((one) => groups[one] !== undefined);
    const isBonus = /bonus\s$/i.test(text.slice(Math.max(0, start - 6), start));
    return id && !isBonus ? { id, start, end: start + found.length } : [];
  });

/** How a field is labelled when one is written. */
export function abbreviationOf(id: FieldId): string {
  const [short, long] = LABELS[id];
  return isSection(id) ? `${capitalized(id)}:` : ((short || long).split("|")[0] ?? "");
}
