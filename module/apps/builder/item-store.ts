import { gearIn } from "../../data/gear.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { SYSTEM } from "../../system.ts";
import { checkAlterable } from "../gear-items.ts";
import { queueSave, update } from "../sheets/editing.ts";
import type { NodeType, StoredData } from "./schemas.ts";
import { type UnsavedState, DraftEditor } from "./draft-editor.ts";

/** Drafts are kept for as long as the browser's tab is, through closing the sheet and through a reload. */
const storageKey = (item: Item.Implementation): string => `${SYSTEM}.drafts.${game.user.id}.${item.uuid}`;

export function editorFor(item: Item.Implementation, sort: NodeType): DraftEditor {
  const unsaved = JSON.parse(sessionStorage.getItem(storageKey(item)) ?? "null") as UnsavedState | null;
  const store = {
    sort,
    read: () => item.toObject().system as StoredData,
    async write(system: StoredData): Promise<void> {
      checkAlterable(gearIn(item));
      if (!(await fromUuid(item.uuid))) refuse("itemGone");
      // Foundry gives no answer to an update that changed nothing, or to one that a module vetoed.
      if (await queueSave(() => update(item, { system: structuredClone(system) }))) return;
      if (Object.keys(foundry.utils.diffObject(item.toObject().system as StoredData, system)).length)
        refuse("notStored");
    },
  };
  return new DraftEditor(store, unsaved ?? undefined);
}

export function storeDrafts(item: Item.Implementation, { unsaved }: DraftEditor): void {
  if (unsaved) sessionStorage.setItem(storageKey(item), JSON.stringify(unsaved));
  else sessionStorage.removeItem(storageKey(item));
}
