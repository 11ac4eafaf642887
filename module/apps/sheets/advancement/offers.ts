import { lookupName } from "../../../rules/core/formula.ts";
import type { Reason } from "../../../rules/core/refusal.ts";
import { reasonText, sentence } from "../../../text/words.ts";
import { loadCatalog, WORLD } from "../../browser/catalog.ts";
import type { CatalogEntry } from "../../browser/search.ts";

/** The items of a type that this user may take, by name. One in the world stands in for a compendium's of its name. */
export async function entriesOfType(type: string): Promise<CatalogEntry[]> {
  const byName = new Map<string, CatalogEntry>();
  for (const entry of (await loadCatalog()).entries) {
    const key = entry.name.toLowerCase();
    if (entry.type === type && (entry.source === WORLD || !byName.has(key))) byName.set(key, entry);
  }
  return [...byName.values()];
}

export const entryNamed = (entries: readonly CatalogEntry[], name: string): CatalogEntry | undefined =>
  entries.find((entry) => lookupName(entry.name) === lookupName(name));

/** One thing that a click would take. */
export interface Offer {
  readonly id: string;
  readonly name: string;
  readonly label: string;
  readonly img: string;
  readonly uuid?: string;
  readonly blurb?: string;
  readonly tag?: string;
  readonly figures?: readonly object[];
  readonly against?: Reason;
}

const whyNot = (reason: Reason): string =>
  reason.key === "needs" ? sentence("build.needs", reason.slots) : reasonText(reason);

/** What the hero qualifies for comes first. The rest can be taken too, and each says what it lacks. */
export const offersView = (action: string, offers: readonly Offer[]): object => ({
  action,
  groups: [
    { offers: offers.filter(({ against }) => !against) },
    {
      unqualified: true,
      offers: offers.flatMap((offer) => (offer.against ? { ...offer, why: whyNot(offer.against) } : [])),
    },
  ].filter((group) => group.offers.length),
});
