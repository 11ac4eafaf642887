import { asData, records, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { slugify } from "../../common/utils.ts";
import { h } from "../dom.ts";
import { game, getDocumentClass } from "../state.ts";
import type { ClientDocument } from "./document.ts";

type Clearing = "Flags" | "Source" | "Sort" | "Folder" | "Ownership" | "State";
export type TransferOptions = Partial<Record<`clear${Clearing}` | "keepId", boolean>>;

/** Takes from a source what belongs to the place it came from. */
export function withoutPlace(source: Data, options: TransferOptions): Data {
  const { keepId, clearFlags, clearFolder } = options;
  const { clearSort = true, clearOwnership = true, clearState = true } = options;
  const cleared = [
    !keepId && "_id",
    clearFlags && "flags",
    clearFolder && "folder",
    clearOwnership && "ownership",
    clearState && "active",
    ...(clearSort ? ["sort", "navigation", "navOrder"] : []),
  ];
  return Object.fromEntries(Object.entries(source).filter(([key]) => !cleared.includes(key)));
}

export function toCompendium(document: ClientDocument, options: TransferOptions): Data {
  const data = withoutPlace(document.toObject(), options);
  const { compendiumSource, duplicateSource, ...stats } = asData(data._stats);
  return data._stats && options.clearSource !== false ? { ...data, _stats: stats } : data;
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export function readTextFromFile(file: File): Promise<string> {
  return file.text();
}

export function exportToJSON(document: ClientDocument, options: TransferOptions): void {
  const { documentName, name, id, uuid } = document;
  const data = document.toCompendium(null, options);
  const exportSource = {
    uuid,
    worldId: game.world.id,
    coreVersion: game.version,
    systemId: game.system.id,
    systemVersion: game.system.version,
  };
  const json = JSON.stringify({ ...data, _stats: { ...asData(data._stats), exportSource } }, null, 2);
  saveDataToFile(json, "text/json", `fvtt-${documentName}-${slugify(name)}-${id}.json`);
}

/** The document keeps its id, place and owners, and all else is replaced. */
export async function importFromJSON(document: ClientDocument, json: string): Promise<void> {
  const incoming = new (getDocumentClass(document.documentName))(asData(JSON.parse(json)));
  const data = withoutPlace(incoming.toObject(), { clearFolder: true });
  const own = Object.entries(data).filter(([key]) => !(key in document.collections));
  await document.update(Object.fromEntries(own), { diff: false, recursive: false, noHook: true });
  for (const [key, children] of Object.entries(document.collections)) {
    const ids = children.map(({ _id }) => text(_id));
    await document.deleteEmbeddedDocuments(key, ids, { noHook: true });
    await document.createEmbeddedDocuments(key, records(data[key]), { keepId: true, noHook: true });
  }
}
