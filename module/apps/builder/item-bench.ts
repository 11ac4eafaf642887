import { gearIn } from "../../data/gear.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { SYSTEM } from "../../system.ts";
import { checkAlterable } from "../gear-items.ts";
import { inTurn, update } from "../sheets/editing.ts";
import type { Sort, Stored } from "./blueprints.ts";
import { type Unsaved, Workbench } from "./workbench.ts";

/** Drafts are kept for as long as the browser's tab is, through closing the sheet and through a reload. */
const shelfOf = (item: Item.Implementation): string => `${SYSTEM}.drafts.${game.user.id}.${item.uuid}`;

export function benchFor(item: Item.Implementation, sort: Sort): Workbench {
  const unsaved = JSON.parse(sessionStorage.getItem(shelfOf(item)) ?? "null") as Unsaved | null;
  const store = {
    sort,
    read: () => item.toObject().system as Stored,
    async write(system: Stored): Promise<void> {
      checkAlterable(gearIn(item));
      if (!(await fromUuid(item.uuid))) refuse("itemGone");
      // Foundry gives no answer to an update that changed nothing, or to one that a module vetoed.
      if (await inTurn(() => update(item, { system: structuredClone(system) }))) return;
      if (Object.keys(foundry.utils.diffObject(item.toObject().system as Stored, system)).length)
        refuse("notStored");
    },
  };
  return new Workbench(store, unsaved ?? undefined);
}

export function shelve(item: Item.Implementation, { unsaved }: Workbench): void {
  if (unsaved) sessionStorage.setItem(shelfOf(item), JSON.stringify(unsaved));
  else sessionStorage.removeItem(shelfOf(item));
}
