import { storedItemOf } from "../../migrations/copies/compendia.ts";
import { asPowerItem, entriesAt, originAmong, type StoredItem } from "../../migrations/copies/design.ts";
import { SYSTEM } from "../../system.ts";

interface IndexEntry {
  readonly uuid: string;
  readonly type: string;
  readonly name: string;
  readonly img: string;
}

/** The UUID of the entry that a copy goes back to. Only its stored source can lead to another package's compendium. */
export function originUuidOf(copy: StoredItem): string | undefined {
  const entries = game.packs
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .flatMap(({ collection, index }) => {
      const listed: object[] = index.contents;
      return (listed as IndexEntry[]).filter(
        ({ uuid }) => collection.startsWith(`${SYSTEM}.`) || uuid === copy.source,
      );
    });
  return originAmong(copy, entries)?.uuid;
}

/** The origins of an item and of the powers that are built into it. */
export const originsIn = (copy: StoredItem): string[] =>
  [copy, ...entriesAt(copy.system, "powers").map(asPowerItem)].flatMap((one) => originUuidOf(one) ?? []);

/** Whether an item is a copy of a compendium entry, or carries a power that is. */
export function isCopy(item: Item.Implementation): boolean {
  const origins = originsIn(storedItemOf(item));
  return origins.length > 0 && !origins.includes(item.uuid);
}
