import "./host.ts";
import { blankData, insert } from "../../../module/apps/builder/edits.ts";
import { nodeOf, type BuilderNode } from "../../../module/apps/builder/nodes.ts";
import { DraftEditor } from "../../../module/apps/builder/draft-editor.ts";
import { ITEM_MODELS } from "../../../module/data/items.ts";

/** An editor over an item that is stored as its data model would store it. */
export function benchOf(given: object = {}, type = "power") {
  const clean = (system: object) =>
    new ITEM_MODELS[type](structuredClone(system), { strict: true }).toObject();
  const item = { system: clean(given), writes: 0, offline: false };
  const store = {
    sort: type === "fetish" ? "device" : type,
    read: () => structuredClone(item.system),
    async write(changes: object) {
      if (item.offline) throw new Error("offline");
      item.system = clean({ ...item.system, ...changes });
      item.writes += 1;
    },
  };
  const editor = new DraftEditor(store);
  return {
    ...{ editor, item, store },
    at: (...path: (string | number)[]): BuilderNode =>
      path.reduce(
        (found, step) => (typeof step === "string" ? found.lists[step] : found[step]),
        editor.saved,
      ),
    enter({ key }: BuilderNode, name: string, typed: string | boolean) {
      editor.type({ key, name, typed, done: true });
      return editor.saveValidDrafts();
    },
    async add({ key }: BuilderNode, list: string, sort: string, values = {}) {
      const piece = nodeOf(sort, blankData(sort, values));
      await editor.edit(insert(key, list, piece));
      return piece;
    },
    /** Another user's update. */
    elsewhere(changes: object) {
      item.system = clean({ ...item.system, ...changes });
      editor.sync();
    },
    mistakes: () => [...editor.review().errors].map(([slot, { key }]) => `${slot.split("-")[1]}: ${key}`),
  };
}
