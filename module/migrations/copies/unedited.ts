import { deepEqual } from "../../rules/core/records.ts";
import type { StoredSystem } from "../step.ts";
import { designOf, isPowerType, originAmong, type StoredItem } from "./design.ts";
import { mergeCopy, updateWithPowers } from "./merging.ts";

/** An entry of one of the system's compendia, as some release had it. */
export interface ReleasedEntry extends StoredItem {
  readonly uuid: string;
}

/** Foundry's server tidies the markup of a description as it stores one, so only the words are compared. */
const wordsOf = ({ description }: StoredSystem): string =>
  String(description).replace(/<(?!img)[^>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, "");

/**
 * Makes the function that brings an item up to date, if it is as some release had it. `released` must have been read
 * through today's data models, as the copies have: whatever a migration step does to one, it then does to the other.
 */
export function updaterOfUnedited(
  released: readonly ReleasedEntry[],
  current: ReadonlyMap<string, StoredItem>,
): (copy: StoredItem) => StoredSystem {
  const designs = released.map((entry) => ({ ...entry, design: designOf(entry) }));

  function baseOf(copy: StoredItem): ReleasedEntry | undefined {
    const design = designOf(copy);
    const same = designs.filter((entry) => entry.type === copy.type && deepEqual(design, entry.design));
    // Homebrew gear may have an entry's few figures by chance. A power cannot.
    return originAmong(copy, same) ?? (isPowerType(copy.type) ? same[0] : undefined);
  }

  const hasOwnDescription = (copy: StoredItem, { uuid }: ReleasedEntry): boolean =>
    !released.some((entry) => entry.uuid === uuid && wordsOf(entry.system) === wordsOf(copy.system));

  return (item) => {
    const { system } = updateWithPowers(item, (copy) => {
      const base = baseOf(copy);
      const entry = base && current.get(base.uuid);
      if (!base || entry?.type !== copy.type) return undefined;
      const merged = mergeCopy(copy, entry.system, base.system);
      // Nothing that was bought or chosen is dropped unasked.
      if (merged.lost.length) return undefined;
      const { description } = hasOwnDescription(copy, base) ? copy.system : entry.system;
      // A class with none of these has every skill, proficiency and level, and its hero was built on that footing.
      const { classSkills, startingFeats, lastLevel } = copy.system;
      const kept = copy.type === "class" && { classSkills, startingFeats, lastLevel };
      return { ...merged, system: { ...merged.system, description, ...kept } };
    });
    return system;
  };
}
