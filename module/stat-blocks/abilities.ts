import { findId } from "../rules/core/input.ts";
import { MOST_RANKS } from "../rules/core/limits.ts";
import { clamp } from "../rules/core/parts.ts";
import { TRAIT_IDS } from "../rules/model/checks/rollable.ts";
import { LEVEL_RANKS } from "../rules/model/powers/levels.ts";
import type { Evolution, NamedValue, PowerChoice } from "../rules/model/powers/power.ts";
import { singular } from "./attacks.ts";
import { type ItemSource, nameKey } from "./catalog.ts";
import type { NpcDraft } from "./draft.ts";
import { readNatureEntry, withListsJoined } from "./natures.ts";
import { listedSkill } from "./skills.ts";
import { entriesOf, nameAndDetail, splitOutside } from "./text.ts";

/** The named values that a special quality takes from what is printed of it, and how each is printed. */
export const PRINTED_VALUES = {
  amount: /\b(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?)/i,
  later: /\bsecondary(?: damage)?:? (\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?)/i,
  feet: /\b(\d{1,3})[- ]?(?:ft|foot|feet)\b/i,
  saveDc: /\bDC ?(\d{1,3})/i,
} as const;

const ROMAN = ["I", "II", "III", "IV", "V"];
const POWERS = ["power", "apPower", "transformation"];

const listIn = <T>({ system }: ItemSource, field: string): T[] => (system[field] ?? []) as T[];

function answerFor(draft: NpcDraft, { style, options }: PowerChoice, word: string): string | undefined {
  if (options.length)
    return options.find(({ id, name }) => [id, name].map(nameKey).includes(nameKey(word)))?.id;
  if (style === "skill") return listedSkill(nameAndDetail(word)[0]);
  if (style === "trait") return findId(word, TRAIT_IDS) ?? listedSkill(word);
  if (style !== "weapon") return word;
  const keys = [word, singular(word)].map(nameKey);
  const weapons = draft.items.filter(({ type }) => type === "weapon").map(({ name }) => name);
  return (
    weapons.find((name) => keys.includes(nameKey(name))) ??
    weapons.find((name) => nameKey(name.split(" ").at(-1) ?? "") === nameKey(word)) ??
    word
  );
}

/** Takes the evolutions and answers the choices that some words name. Returns those that name neither. */
function applyDetails(draft: NpcDraft, item: ItemSource, words: readonly string[]): string[] {
  const open = listIn<PowerChoice>(item, "choices").filter(({ when }) => when === "learn");
  return words.filter((word) => {
    const [, name = word, times = "1"] = /^(.+?) x ?(\d{1,2})$/i.exec(word) ?? [];
    const evolution = listIn<Evolution>(item, "evolutions").find(
      (one) => nameKey(one.name) === nameKey(name),
    );
    if (evolution) return !Object.assign(evolution, { taken: Number(times) });
    // A choice that takes any word comes last, so that it takes none that is meant for another.
    const choice = open
      .toSorted((a, b) => Number(a.style === "weapon") - Number(b.style === "weapon"))
      .find((one) => answerFor(draft, one, word));
    if (!choice) return true;
    open.splice(open.indexOf(choice), 1);
    const picks = choice.style === "many" ? word.split("/") : [word];
    return !Object.assign(choice, { picked: picks.map((one) => answerFor(draft, choice, one)).join(",") });
  });
}

/** Sets a quality's numbers from its entry or, failing that, from the paragraph on it. Says whether all were found. */
function applyValues(draft: NpcDraft, item: ItemSource, entry: string): boolean {
  const paragraph = draft.block.leftovers.find(
    (text) => nameKey(text.split(/[(:]/)[0] ?? "") === nameKey(item.name),
  );
  const said = `${entry} ${paragraph ?? ""}`;
  const [, ability] = /\dd\d+(?: points of)?(?: temporary)? (str|dex|con|int|wis|cha)/i.exec(said) ?? [];
  const trait = listIn<PowerChoice>(item, "choices").find(({ style }) => style === "trait");
  if (trait && ability) Object.assign(trait, { picked: ability.toLowerCase() });
  const words = said.split(/\W+/).map(nameKey);
  for (const choice of item.system.category === "quality" ? listIn<PowerChoice>(item, "choices") : []) {
    const option = choice.options.find(({ id }) => words.includes(nameKey(id)));
    if (option && !choice.picked) Object.assign(choice, { picked: option.id });
  }
  return Object.entries(PRINTED_VALUES)
    .map(([id, pattern]) => {
      const value = listIn<NamedValue>(item, "values").find((one) => one.id === id);
      const [, formula] = pattern.exec(said) ?? [];
      if (value && formula) Object.assign(value, { formula: formula.toLowerCase() });
      return !value || formula !== undefined || /[a-z]{2}/i.test(value.formula);
    })
    .every(Boolean);
}

/** The item that "Talons (as Claws)" is a renamed copy of. The detail that says so is taken out of the list. */
function renamedCopy(
  draft: NpcDraft,
  types: readonly string[],
  name: string,
  details: string[],
): ItemSource | undefined {
  const item = /^as /i.test(details[0] ?? "")
    ? draft.catalog.named(types, details[0]?.slice("as ".length) ?? "")
    : undefined;
  if (item) details.shift();
  return item && Object.assign(item, { name });
}

/** Links an entry to a feat, talent or quality, and says whether there is one. */
export function linkFeat(draft: NpcDraft, entry: string, weapon?: string): boolean {
  const [name, detail] = nameAndDetail(entry);
  const bare = name.replace(/ ?[+-]?\d.*$/, "");
  const details = splitOutside(detail, /[,;]/);
  const whole = draft.catalog.named(["feat"], entry, entry.replace(/\/.*/, ""));
  const item =
    whole ??
    renamedCopy(draft, ["feat"], bare, details) ??
    draft.catalog.named(["feat"], name, bare, `${name} Proficiency`, `${detail} ${name}`);
  if (!item) {
    // "Armor Proficiency (light, medium)" is two feats.
    const each = details.map((word) => `${name} (${word})`);
    return (
      each.length > 1 &&
      each.every((one) => draft.catalog.named(["feat"], one)) &&
      each.every((one) => linkFeat(draft, one))
    );
  }
  const words = whole
    ? []
    : details.filter((word) => !Object.values(PRINTED_VALUES).some((pattern) => pattern.test(word)));
  const takesOne = listIn<PowerChoice>(item, "choices").length === 1 && item.system.repeatable === true;
  // So is "Weapon Finesse (bite, claw)".
  if (takesOne && words.length > 1) return words.every((word) => linkFeat(draft, `${name} (${word})`));
  const strange = applyDetails(draft, draft.add(item), [...(weapon ? [weapon] : []), ...words]);
  const isOwnName = nameKey(`${detail} ${name}`) === nameKey(item.name);
  if (!applyValues(draft, item, entry) || (!isOwnName && strange.some((word) => word !== weapon)))
    draft.note(entry);
  return true;
}

/** Links "Bolt 6", "Bolt (6 ranks)", "Bolt III" or "Claws 8 APs" to a power, and says whether there is one. */
export function linkPower(draft: NpcDraft, entry: string, needsRanks = true): boolean {
  const [words, detail] = nameAndDetail(entry);
  const details = splitOutside(detail, /[,;]/);
  const inBrackets = details.findIndex((word) => /^(ranks? )?\d+( ranks?| APs?)?$/i.test(word));
  const [, name = words, after] =
    /^(.+?):? ?(?:ranks? |\+)?(\d{1,3}(?:\.5)?|(?<= )[IV]{1,3})(?: ranks?| APs?)?$/i.exec(words) ?? [];
  const given = after ?? details.splice(inBrackets, Number(inBrackets >= 0))[0]?.replace(/\D/g, "");
  const item = renamedCopy(draft, POWERS, name, details) ?? draft.catalog.named(POWERS, name);
  if (!item || (needsRanks && !given)) return false;
  const ranks = LEVEL_RANKS[ROMAN.indexOf(given?.toUpperCase() ?? "")] ?? (Number(given) || 1);
  if (item.type === "power") item.system.ranks = clamp(ranks, 0, MOST_RANKS);
  if (item.type === "apPower") item.system.aps = clamp(Math.floor(ranks), 0, MOST_RANKS);
  if (applyDetails(draft, draft.add(item), details).length) draft.note(entry);
  return true;
}

/** In "Damage reduction 1/-, 2/-", the second entry borrows the words of the first. */
const withWordsRepeated = (entries: readonly string[]): string[] =>
  entries.map((entry, nth) =>
    /^\d[^a-z]*$/i.test(entry)
      ? `${entries.findLast((one, at) => at < nth && /^[a-z]/i.test(one))?.replace(/\d.*/, "") ?? ""}${entry}`
      : entry,
  );

/** `riders` gives, for each quality that an attack names after a `plus`, the weapon that carries it. */
export function readAbilities(
  draft: NpcDraft,
  riders: readonly (readonly [quality: string, weapon: string])[],
): void {
  const waiting = new Set(riders);
  const qualities = (["specialAttacks", "qualities", "senses"] as const)
    .map((id) => draft.field(id))
    .join(", ");
  for (const entry of entriesOf(withListsJoined(qualities))) {
    const name = nameKey(nameAndDetail(entry)[0].replace(/\d.*/, ""));
    const carried = [...waiting].filter(([quality]) => nameKey(nameAndDetail(quality)[0]) === name);
    const isLinked =
      carried.filter((rider) => linkFeat(draft, entry, rider[1]) && waiting.delete(rider)).length > 0;
    if (!isLinked && !readNatureEntry(draft, entry) && !linkFeat(draft, entry) && !linkPower(draft, entry))
      draft.note(entry);
  }
  for (const [quality, weapon] of waiting)
    if (!linkFeat(draft, quality, weapon)) draft.note(`${weapon}: ${quality}`);
  for (const entry of withWordsRepeated(entriesOf(`${draft.field("feats")}, ${draft.field("talents")}`))) {
    const [, name = entry, times = "1"] = /^(.+?) ?\(?x ?([2-9])\)?$/i.exec(entry) ?? [];
    const isLinked = Array.from({ length: Number(times) }, () => linkFeat(draft, name)).every(Boolean);
    if (!isLinked && !readNatureEntry(draft, entry)) draft.note(entry);
  }
  for (const entry of entriesOf(draft.field("powers")))
    if (!linkPower(draft, entry, false)) draft.note(entry);
  const occupation = draft.field("occupation");
  const [name, detail] = nameAndDetail(occupation);
  const item = draft.catalog.named(["occupation"], name);
  if (item) draft.add(item);
  if (item ? detail : entriesOf(occupation).length) draft.note(occupation);
}
