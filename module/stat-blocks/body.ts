import { findId } from "../rules/core/input.ts";
import { clamp, sum } from "../rules/core/parts.ts";
import { recordOf } from "../rules/core/records.ts";
import { ABILITIES, type Size } from "../rules/model/characters/traits.ts";
import { MANEUVERABILITIES, OTHER_SPEEDS } from "../rules/model/creatures/creature.ts";
import type { Mind } from "../rules/model/telepathy/minds.ts";
import { readDescriptor } from "./descriptor.ts";
import type { NpcDraft } from "./draft.ts";
import { abbreviationOf, type FieldId } from "./labels.ts";
import { entriesOf, fractionIn, isNothing, nameAndDetail, numberIn, splitOutside } from "./text.ts";

const MOST = { score: 200, levels: 40, hitDice: 100, health: 1_000_000, feet: 100_000 } as const;

/** A stat block gives no weight, so each size has a middling one. */
const POUNDS: Readonly<Record<Size, number>> = {
  ...{ fine: 1, diminutive: 1, tiny: 5, small: 35, medium: 170 },
  ...{ large: 1000, huge: 10_000, gargantuan: 80_000, colossal: 400_000 },
};

const BEAST_MINDS: Readonly<Partial<Record<string, Mind>>> = { animal: "mammal", vermin: "insect" };

export function noteField(draft: NpcDraft, id: FieldId): void {
  draft.note(`${abbreviationOf(id)} ${draft.field(id)}`);
}

/** The number that a field begins with. Whatever else it says, or a number out of bounds, is noted. */
export function figure(draft: NpcDraft, id: FieldId, min = -1000, max = 1000): number | undefined {
  const text = draft.field(id);
  const value = /^[+-]? ?\d/.test(text) ? numberIn(text) : undefined;
  const fits = value !== undefined && value >= min && value <= max;
  if (!isNothing(text) && !(fits && /^[+-]? ?\d+( ?\/ ?[+-] ?\d+)*\.?$/.test(text))) noteField(draft, id);
  return fits ? value : undefined;
}

function readScores(draft: NpcDraft): void {
  draft.system.abilities = recordOf(ABILITIES, (id) => {
    draft.system.creature.missing[id] = /^(-(?!\d)|n\/a|none)/i.test(draft.field(id));
    return { score: figure(draft, id, 1, MOST.score) ?? 10 };
  });
}

function readNature(draft: NpcDraft): void {
  const { system } = draft;
  const text = `${draft.field("size")} ${draft.field("type")}`.trim();
  const { size = "medium", type = "", subtypes = "" } = readDescriptor(text) ?? {};
  if (text && !readDescriptor(text)) draft.note(text);
  Object.assign(system, { size, weight: POUNDS[size], mind: BEAST_MINDS[type] ?? "familiar" });
  Object.assign(system.creature, { type, subtypes });
}

const CLASS_LEVELS = /([a-z][a-z' -]{0,40}?) ?(\d{1,2})(?= ?\/| ?,| ?\)|$)/gi;

/** Adds the classes that the name lists. A list in brackets that holds nothing else is then taken off the name. */
function readClasses(draft: NpcDraft): number {
  const [plain, detail] = nameAndDetail(draft.name);
  const listed = [...draft.name.matchAll(CLASS_LEVELS)].map(([whole, before = "", count]) => {
    const words = before
      .replace(/ (hero|ordinary)$/i, "")
      .trim()
      .split(" ");
    const names = words.flatMap((_, from) => [
      words.slice(from).join(" "),
      `${words.slice(from).join(" ")} Hero`,
    ]);
    const item = draft.catalog.named(["class"], ...names);
    const levels = clamp(Number(count), 1, MOST.levels);
    if (item) draft.add(item).system.levels = levels;
    else if (detail.includes(whole) || draft.name.includes("/")) draft.note(whole.trim());
    return item ? levels : 0;
  });
  if (plain && listed.length && listed.every(Boolean) && /\d$/.test(detail)) draft.name = plain;
  return sum(listed);
}

/** Whatever dice are not class levels are the creature's own. */
function readHitDice(draft: NpcDraft, levels: number): void {
  const terms = [
    ...draft
      .field("hd")
      .matchAll(/(\d{1,3}(?: ?\/ ?\d{1,2})?) ?d ?(\d{1,3})(?: ?([+-] ?\d{1,5})(?![\dd]))?/gi),
  ];
  const counts = terms.map(([, count]) => fractionIn(count) ?? 0);
  const racial = (terms.length ? sum(counts) : (fractionIn(draft.field("hd")) ?? 0)) - levels;
  draft.system.creature.hitDice = clamp(racial, 0, MOST.hitDice);
  if (racial > MOST.hitDice || (racial < 0 && terms.length)) noteField(draft, "hd");
  const average = sum(
    terms.map(
      ([, , faces, bonus], nth) => ((counts[nth] ?? 0) * (Number(faces) + 1)) / 2 + (numberIn(bonus) ?? 0),
    ),
  );
  const inBrackets = /(\d{1,6}) ?hp\b|\bhp ?(\d{1,6})/i.exec(draft.field("hd"));
  const max =
    figure(draft, "hp", 1, MOST.health) ?? Math.floor(Number(inBrackets?.[1] ?? inBrackets?.[2] ?? average));
  if (max > 0) draft.system.health = { max };
}

/** Returns the walking speed, which is 0 for a creature that has only others. */
function readSpeeds(draft: NpcDraft): number | undefined {
  const { creature } = draft.system;
  let walking: number | undefined;
  for (const entry of entriesOf(draft.field("speed"))) {
    const [words, detail] = nameAndDetail(entry);
    const [found, name, given] = /^([a-z]+)? ?(\d{1,5}) ?(?:ft|feet|')?\.?$/i.exec(words) ?? [];
    const mode = findId(name, OTHER_SPEEDS);
    const agility = findId(detail, MANEUVERABILITIES);
    const isWalking = found !== undefined && !name && walking === undefined;
    if (mode) creature.speeds[mode] = Number(given);
    if (isWalking) walking = Number(given);
    if (agility) creature.maneuverability = agility;
    if (!(mode ?? isWalking) || (detail && !agility && !/^\d+ squares?$/i.test(detail)))
      draft.note(`${abbreviationOf("speed")} ${entry}`);
  }
  return walking ?? (Object.values(creature.speeds).some(Boolean) ? 0 : undefined);
}

/** Each reach that is printed, with the weapons that it is for. */
export function reachesOf(draft: NpcDraft): [feet: number, weapons: string][] {
  const [, afterSpace = ""] = /(?:ft|in|feet)\.? ?\/ ?(.+)/i.exec(draft.field("space")) ?? [];
  return splitOutside(draft.field("reach") || afterSpace, /,/).flatMap((entry): [number, string][] => {
    const [feet, weapons] = nameAndDetail(entry);
    const own = /^(\d{1,4}) ?ft\.? with (.+)/i.exec(weapons);
    const value = Math.min(MOST.feet, Math.floor(fractionIn(feet) ?? NaN));
    if (Number.isNaN(value)) return [];
    return own
      ? [
          [value, ""],
          [Number(own[1]), own[2] ?? ""],
        ]
      : [[value, weapons]];
  });
}

/** The grid spaces along a side of its token, where the block gives a fighting space. */
export function spacesOf(draft: NpcDraft): number | undefined {
  const text = draft.field("space");
  const feet = /^\d+ ?in/i.test(text) ? 0 : fractionIn(text);
  return feet === undefined ? undefined : clamp(Math.floor(feet / 5), 0.5, 20);
}

/** Reads what the creature is, and returns its printed walking speed. */
export function readBody(draft: NpcDraft): number | undefined {
  const { system } = draft;
  readNature(draft);
  readScores(draft);
  const levels = readClasses(draft);
  readHitDice(draft, levels);
  const rating = fractionIn(draft.field("cr"));
  system.creature.challengeRating = Math.min(MOST.hitDice, rating ?? 0);
  if (!/^[\d/. -]*$/.test(draft.field("cr")) || (rating ?? 0) > MOST.hitDice) noteField(draft, "cr");
  system.powerLevel =
    figure(draft, "powerLevel", 0, 100) ??
    clamp(Math.ceil(rating ?? levels + system.creature.hitDice), 1, 100);
  system.heroPoints = { value: figure(draft, "heroPoints", 0) ?? 0 };
  system.wealth = { value: figure(draft, "wealth", 0) ?? 0 };
  system.allegiances = entriesOf(draft.field("allegiances")).join(", ");
  const reaches = reachesOf(draft).map(([feet]) => feet);
  if (reaches.length) system.creature.reach = Math.min(...reaches);
  const walking = readSpeeds(draft);
  system.speed = walking ?? system.speed;
  return walking;
}
