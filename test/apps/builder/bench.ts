import "./host.ts";
import { blank, insert } from "../../../module/apps/builder/edits.ts";
import { pieceOf, type Piece } from "../../../module/apps/builder/pieces.ts";
import { Workbench } from "../../../module/apps/builder/workbench.ts";
import { ITEM_MODELS } from "../../../module/data/items.ts";

/** A workbench over an item that is stored as its data model would store it. */
export function benchOf(given: object = {}, type = "power") {
  const clean = (system: object) =>
    new ITEM_MODELS[type](structuredClone(system), { strict: true }).toObject();
  const item = { system: clean(given), writes: 0, offline: false };
  const store = {
    sort: type,
    read: () => structuredClone(item.system),
    async write(changes: object) {
      if (item.offline) throw new Error("offline");
      item.system = clean({ ...item.system, ...changes });
      item.writes += 1;
    },
  };
  const bench = new Workbench(store);
  return {
    ...{ bench, item, store },
    at: (...path: (string | number)[]): Piece =>
      path.reduce((found, step) => (typeof step === "string" ? found.lists[step] : found[step]), bench.saved),
    enter({ key }: Piece, name: string, typed: string | boolean) {
      bench.type({ key, name, typed, done: true });
      return bench.settle();
    },
    async add({ key }: Piece, list: string, sort: string, values = {}) {
      const piece = pieceOf(sort, blank(sort, values));
      await bench.edit(insert(key, list, piece));
      return piece;
    },
    /** Another user's update. */
    elsewhere(changes: object) {
      item.system = clean({ ...item.system, ...changes });
      bench.sync();
    },
    mistakes: () => [...bench.review().mistakes].map(([slot, { key }]) => `${slot.split("-")[1]}: ${key}`),
  };
}
