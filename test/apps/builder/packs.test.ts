import { benchOf } from "./bench.ts";
import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { blueprintOf, isPower } from "../../../module/apps/builder/blueprints.ts";
import { blank, insert } from "../../../module/apps/builder/edits.ts";
import { pieceOf, valuesOf, type Piece } from "../../../module/apps/builder/pieces.ts";

const sources = JSON.parse(readFileSync("system.json", "utf8"))
  .packs.filter(({ type }) => type === "Item")
  .flatMap(({ name }) => readdirSync(`packs/${name}`).map((file) => `packs/${name}/${file}`))
  .map((file) => parse(readFileSync(file, "utf8"), { maxAliasCount: 1000 }))
  .filter(({ system }) => system?.effects || system?.evolutions);

/** What a piece does: its fields with their defaults, and its lists. */
const meaning = (piece: Piece) => ({
  kind: blueprintOf(piece).owner,
  ...Object.fromEntries(Object.entries(valuesOf(piece)).map(([name, value]) => [name, String(value)])),
  ...Object.fromEntries(
    Object.keys(blueprintOf(piece).lists).map((name) => [name, (piece.lists[name] ?? []).map(meaning)]),
  ),
});

test("the packs hold powers to rebuild", () => {
  expect(sources.filter(({ type }) => isPower(type)).length).toBeGreaterThan(68);
});

test.each(sources.map((source) => [source.name, source]))(
  "%s can be built from a blank item with the builder's edits alone",
  async (_, { type, system }) => {
    const model = benchOf(system, type);
    const { bench, mistakes } = benchOf({}, type);
    const drafts = [];
    const copy = (from: Piece, to: Piece, root: Piece) => {
      for (const [name, value] of Object.entries(valuesOf(from)))
        drafts.push({ key: to.key, name, typed: typeof value === "boolean" ? value : String(value) });
      for (const [list, pieces] of Object.entries(from.lists))
        for (const piece of pieces) {
          const made = pieceOf(
            piece.sort,
            blank(piece.sort, piece.sort === "effect" ? { kind: piece.values.kind } : {}),
          );
          insert(to.key, list, made)(root);
          copy(piece, made, root);
        }
    };
    await bench.edit((root) => copy(model.bench.saved, root, root));
    // The ids are typed first, as a user would.
    for (const isId of [true, false]) {
      for (const draft of drafts) if ((draft.name === "id") === isId) bench.type(draft);
      await bench.settle(true);
    }
    expect([...model.mistakes(), ...mistakes()]).toEqual([]);
    expect(meaning(bench.saved)).toEqual(meaning(model.bench.saved));
  },
);
