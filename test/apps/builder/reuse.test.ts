import { benchOf } from "./editor.ts";
import { dependenciesOf, insertWithDependencies } from "../../../module/apps/builder/dependencies.ts";
import { copyOf } from "../../../module/apps/builder/edits.ts";
import { misspellings, NO_NAMES } from "../../../module/apps/builder/misspellings.ts";

const BURNING = {
  energy: "heat",
  values: [
    { id: "heat", formula: "2 * base" },
    { id: "base", formula: "level" },
    { id: "spare", formula: "1" },
  ],
  blocks: [{ id: "burn", effects: [{ kind: "tell", text: "The heat is {heat}." }] }],
  effects: [{ kind: "trigger", effects: [{ kind: "block", name: "burn" }] }],
};

test("renaming a value or a block rewrites what uses it", async () => {
  const { at, enter, item, mistakes } = benchOf(BURNING);
  await enter(at("values", 0), "id", "warmth");
  await enter(at("blocks", 0), "id", "scorch");
  expect(mistakes()).toEqual([]);
  expect(item.system).toMatchObject({
    energy: "warmth",
    blocks: [{ id: "scorch", effects: [{ text: "The heat is {warmth}." }] }],
    effects: [{ effects: [{ name: "scorch" }] }],
  });
});

test.each([
  [["values", 1], "formula", "heat + 1", "circularValue"],
  [["values", 2], "formula", "levle", "formulaName"],
  [["values", 2], "id", "level", "idTaken"],
  [["effects", 0, "effects", 0], "name", "other", "noSuchBlock"],
  [[], "size", "-30", "negativeField"],
  [[], "range", "-heat", "negativeField"],
])("%j with %s typed as %s is held back", async (path, name, typed, key) => {
  const { at, enter, item, mistakes } = benchOf(BURNING);
  await enter(at(...path), name, typed);
  expect([mistakes(), item.writes]).toEqual([expect.arrayContaining([`${name}: ${key}`]), 0]);
});

test("a test that a passive can never pass is held back, whichever is typed last", async () => {
  const { at, enter, item, mistakes } = benchOf({
    effects: [
      { kind: "modifier", passive: true },
      { kind: "grant", when: "distance < 30" },
    ],
  });
  await enter(at("effects", 0), "when", "health < 10");
  await enter(at("effects", 1), "passive", true);
  expect([mistakes(), item.writes]).toEqual([["when: passiveReads", "passive: passiveReads"], 0]);
});

test("a power that came with a warning can still be edited", async () => {
  const { at, enter, item } = benchOf({ size: "-30" });
  await enter(at(), "energy", "2");
  expect(item.system.energy).toBe("2");
});

test("an unknown name is saved, and marked until something is called that", async () => {
  const { at, enter, item, editor } = benchOf({ effects: [{ kind: "damage" }, { kind: "grant" }] });
  const marked = () => [...misspellings(editor.saved, NO_NAMES).values()].map(({ key }) => key);
  await enter(at("effects", 0), "when", "has(soaked)");
  expect([marked(), item.system.effects[0].when]).toEqual([["unknownState"], "has(soaked)"]);
  await enter(at("effects", 1), "name", "Soaked");
  expect(marked()).toEqual([]);
});

test("a part pasted into another power brings the blocks and values that it lacks", async () => {
  const from = benchOf(BURNING);
  const { at, editor, item, mistakes } = benchOf({ values: [{ id: "base", formula: "7" }] });
  const needs = dependenciesOf(from.editor.saved, from.at("effects", 0));
  await editor.edit(insertWithDependencies(at().key, "effects", copyOf(from.at("effects", 0)), needs));
  expect(mistakes()).toEqual([]);
  expect(item.system).toMatchObject({
    blocks: BURNING.blocks,
    values: [{ formula: "7" }, BURNING.values[0]],
  });
});
