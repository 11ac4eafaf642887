import { parseNumber } from "../../rules/core/input.ts";
import type { Occupation } from "../../rules/model/advancement/background.ts";
import type { ClassLevels } from "../../rules/model/characters/classes.ts";
import type { Gear } from "../../rules/model/gear/gear.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import type { Facets } from "./facets.ts";

/** An item or an NPC as the browser lists it. */
export interface CatalogEntry {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly type: string;
  /** A pack's id, or `world`. */
  readonly source: string;
  readonly blurb: string;
  /** Its name, and then all of its text, as {@link normalizeForSearch} writes them. */
  readonly words: readonly [name: string, text: string];
  /** One for each power that it is or carries. */
  readonly facets: readonly Facets[];
  readonly power?: Power;
  readonly classLevels?: ClassLevels;
  readonly occupation?: Occupation;
  readonly gear?: Gear;
  readonly purchaseDc?: number;
  readonly creature?: {
    readonly type: string;
    readonly size: string;
    readonly rating: number;
    readonly health: number;
    readonly defense: number;
  };
}

/** The `type` of an NPC's entry. NPCs are listed only when it is asked for, and then with filters of their own. */
export const CREATURE = "creature";

export const NO_FILTERS = {
  ...{ search: "", type: "", source: "" },
  ...{ group: "", action: "", save: "", condition: "", energy: "", purchaseDc: "" },
  ...{ creatureType: "", size: "", leastRating: "", mostRating: "" },
};

export type Filters = Readonly<typeof NO_FILTERS>;

export const normalizeForSearch = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

const isAtMost = (value: number | undefined, most: string): boolean =>
  !most.trim() || (value !== undefined && value <= (parseNumber(most) ?? NaN));

/** A device is found when one and the same power in it meets every filter. */
function hasFacets({ facets }: CatalogEntry, { group, action, save, condition, energy }: Filters): boolean {
  if (!(group || action || save || condition || energy)) return true;
  return facets.some(
    (one) =>
      (!group || one.group === group) &&
      (!action || one.action === action) &&
      (!save || (save === "none" ? !one.saves.length : one.saves.includes(save))) &&
      (!condition || one.conditions.includes(condition)) &&
      isAtMost(one.energy, energy),
  );
}

function isCreatureWanted({ creature }: CatalogEntry, filters: Filters): boolean {
  const { creatureType, size, leastRating, mostRating } = filters;
  return (
    !creature ||
    ((!creatureType || creature.type === creatureType) &&
      (!size || creature.size === size) &&
      creature.rating >= Number(leastRating) &&
      (!mostRating || (creature.rating > 0 && creature.rating <= Number(mostRating))))
  );
}

/** The entries that meet the filters, in the order given, except that those found by name come first. */
export function searchEntries(entries: readonly CatalogEntry[], filters: Filters): CatalogEntry[] {
  const { type, source, purchaseDc } = filters;
  const terms = normalizeForSearch(filters.search).split(/\s+/).filter(Boolean);
  const holdsTerms = (text: string): boolean => terms.every((term) => text.includes(term));
  const found = entries.filter(
    (entry) =>
      (!type || (type === "gear" ? entry.gear !== undefined : entry.type === type)) &&
      (!source || entry.source === source) &&
      isAtMost(entry.purchaseDc, purchaseDc) &&
      hasFacets(entry, filters) &&
      isCreatureWanted(entry, filters) &&
      holdsTerms(entry.words[1]),
  );
  return [true, false].flatMap((named) => found.filter(({ words }) => holdsTerms(words[0]) === named));
}
