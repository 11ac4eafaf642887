import { benchOf } from "./editor.ts";
import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { readPack } from "../../../tools/pack-files.ts";
import { nodeSchemaOf, isPower } from "../../../module/apps/builder/schemas.ts";
import { blankData, insert, remove } from "../../../module/apps/builder/edits.ts";
import { nodeOf, valuesOf, type BuilderNode } from "../../../module/apps/builder/nodes.ts";

const items = JSON.parse(readFileSync("system.json", "utf8"))
  .packs.filter(({ type }) => type === "Item")
  .flatMap(({ name }) => [...readPack(name).values()]);
const sources = items.filter(({ system }) => system?.effects || system?.evolutions);

/** What a piece does: its fields with their defaults, and its lists. */
const meaning = (piece: BuilderNode) => ({
  kind: nodeSchemaOf(piece).owner,
  ...Object.fromEntries(Object.entries(valuesOf(piece)).map(([name, value]) => [name, String(value)])),
  ...Object.fromEntries(
    Object.keys(nodeSchemaOf(piece).lists).map((name) => [name, (piece.lists[name] ?? []).map(meaning)]),
  ),
});

test("the packs hold powers to rebuild", () => {
  expect(sources.filter(({ type }) => isPower(type)).length).toBeGreaterThan(68);
});

test.each(sources.map((source) => [source.name, source]))(
  "%s can be built from a blank item with the builder's edits alone",
  async (_, { type, system }) => {
    const model = benchOf(system, type);
    const { editor, mistakes } = benchOf({}, type);
    const drafts = [];
    const copy = (from: BuilderNode, to: BuilderNode, root: BuilderNode) => {
      for (const [name, value] of Object.entries(valuesOf(from)))
        drafts.push({ key: to.key, name, typed: typeof value === "boolean" ? value : String(value) });
      for (const [list, pieces] of Object.entries(from.lists))
        for (const piece of pieces) {
          const made = nodeOf(
            piece.sort,
            blankData(piece.sort, piece.sort === "effect" ? { kind: piece.values.kind } : {}),
          );
          insert(to.key, list, made)(root);
          copy(piece, made, root);
        }
    };
    await editor.edit((root) => copy(model.editor.saved, root, root));
    // The ids are typed first, as a user would.
    for (const isId of [true, false]) {
      for (const draft of drafts) if ((draft.name === "id") === isId) editor.type(draft);
      await editor.saveValidDrafts(true);
    }
    expect([...model.mistakes(), ...mistakes()]).toEqual([]);
    expect(meaning(editor.saved)).toEqual(meaning(model.editor.saved));
  },
);

const BUILT = [
  "power",
  "apPower",
  "transformation",
  "feat",
  "hazard",
  "weapon",
  "equipment",
  "device",
  "fetish",
];

test.each(items.filter(({ type }) => BUILT.includes(type)).map((item) => [item.name, item]))(
  "%s is unchanged when the builder stores each of its lists whole",
  async (_, source) => {
    const { editor, item, add } = benchOf(source.system, source.type);
    const before = structuredClone(item.system);
    const lists = Object.entries(nodeSchemaOf(editor.saved).lists);
    for (const [list, sort] of lists) {
      const { key } = await add(
        editor.saved,
        list,
        sort,
        sort === "effect" ? { kind: "damage" } : { name: "New" },
      );
      await editor.edit(remove(key));
    }
    expect([item.writes, item.system]).toEqual([2 * lists.length, before]);
  },
);
