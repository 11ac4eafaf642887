import { RELEASED_PATH, SYSTEM } from "../../system.ts";
import type { StoredSystem } from "../step.ts";
import type { StoredItem } from "./design.ts";
import { type ReleasedEntry, updaterOfUnedited } from "./unedited.ts";

interface ItemSource extends Omit<StoredItem, "img"> {
  readonly img: string | null;
  readonly _stats: { readonly compendiumSource?: string | null };
}

export function storedItemOf(item: Item.Implementation): StoredItem {
  const data: object = item.toObject();
  const { name, img, type, system, _stats: stats } = data as ItemSource;
  return { name, img: img ?? "", type, system, source: stats.compendiumSource ?? undefined };
}

async function readCurrent(): Promise<Map<string, StoredItem>> {
  const packs = game.packs.filter(
    ({ documentName, collection }) => documentName === "Item" && collection.startsWith(`${SYSTEM}.`),
  );
  const loaded: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return new Map((loaded.flat() as Item.Implementation[]).map((item) => [item.uuid, storedItemOf(item)]));
}

async function readReleased(): Promise<ReleasedEntry[]> {
  const response = await fetch(RELEASED_PATH, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${RELEASED_PATH} could not be read (${response.status})`);
  return ((await response.json()) as ReleasedEntry[]).map(({ uuid, name, img, type, system }) => {
    const data: object = { name, img, type, system };
    return { ...storedItemOf(new Item.implementation(data as Item.CreateData)), uuid };
  });
}

/** Gives the function that brings an unedited copy of one of the system's items up to date. */
export async function loadUpdater(): Promise<(copy: StoredItem) => StoredSystem> {
  const [released, current] = await Promise.all([readReleased(), readCurrent()]);
  return updaterOfUnedited(released, current);
}
