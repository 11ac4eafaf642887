import { gearIn } from "../../data/gear.ts";
import { SYSTEM } from "../../system.ts";
import { checkAlterable } from "../gear-items.ts";
import { update } from "../sheets/editing.ts";
import type { Sort, Stored } from "./blueprints.ts";
import { Workbench, type Unsaved } from "./workbench.ts";

/** Drafts are kept for as long as the browser's tab is, through closing the sheet and through a reload. */
const shelfOf = (item: Item.Implementation): string => `${SYSTEM}.drafts.${game.user.id}.${item.uuid}`;

export function benchFor(item: Item.Implementation, sort: Sort): Workbench {
  const unsaved = JSON.parse(sessionStorage.getItem(shelfOf(item)) ?? "null") as Unsaved | null;
  const store = {
    sort,
    read: () => item.toObject().system as Stored,
    write(system: Stored): Promise<unknown> {
      checkAlterable(gearIn(item));
      return update(item, { system: structuredClone(system) });
    },
  };
  return new Workbench(store, unsaved ?? undefined);
}

export function shelve(item: Item.Implementation, { unsaved }: Workbench): void {
  if (unsaved) sessionStorage.setItem(shelfOf(item), JSON.stringify(unsaved));
  else sessionStorage.removeItem(shelfOf(item));
}
