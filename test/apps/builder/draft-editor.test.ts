import { benchOf } from "./editor.ts";
import { expect, test } from "@jest/globals";
import { copyOf, insertAfter, move, remove } from "../../../module/apps/builder/edits.ts";
import { DraftEditor } from "../../../module/apps/builder/draft-editor.ts";

const [burn, trip] = [
  { kind: "damage", amount: "2d6" },
  { kind: "condition", condition: "prone" },
];

test.each([
  ["energy", "2 * (level", "formulaSyntax"],
  ["energy", "2 * levle", "formulaName"],
  ["energy", "1d6", "formulaDice"],
  ["range", "10 / (level - 3)", "formulaSize"],
  ["requires", "dc > 10", "formulaName"],
  // The DC is worked out before it has a name, which only the whole power shows.
  ["dc", "dc + 1", "formulaName"],
])("%s typed as %s is held back, and the rest is saved", async (name, typed, key) => {
  const { at, enter, item, mistakes } = benchOf();
  await enter(at(), name, typed);
  await enter(at(), "upkeep", " Level ");
  expect(mistakes()).toEqual([`${name}: ${key}`]);
  expect(item.system).toMatchObject({ [name]: "", upkeep: "Level" });
});

test("a formula that waits for a name is saved once the name exists", async () => {
  const { at, enter, add, item, mistakes } = benchOf();
  await enter(at(), "energy", "4 - whiteHot");
  await enter(await add(at(), "evolutions", "evolution"), "name", "White-hot");
  expect(mistakes()).toEqual([]);
  expect(item.system).toMatchObject({ energy: "4 - whiteHot", evolutions: [{ id: "whiteHot" }] });
});

test("a new id rewrites what read the old one, and nothing else", async () => {
  const { at, enter, item } = benchOf({
    energy: "Prone + has(prone)",
    choices: [{ id: "pose", picked: "prone", options: [{ id: "upright" }, { id: "prone" }] }],
    effects: [
      { kind: "tell", text: "prone for {2 * prone}" },
      { kind: "condition", condition: "prone", detail: "$pose", when: "using($pose) && pose" },
    ],
  });
  await enter(at("choices", 0, "options", 1), "id", "flat");
  await enter(at("choices", 0), "id", "stance");
  expect(item.system).toMatchObject({
    energy: "flat + has(prone)",
    choices: [{ id: "stance", picked: "flat" }],
    effects: [
      { text: "prone for {2 * flat}" },
      { condition: "prone", detail: "$stance", when: "using($stance) && stance" },
    ],
  });
});

test.each([
  ["Level", "idTaken"],
  ["HOT", "idTaken"],
  ["two words", "idShape"],
  ["d6", "idShape"],
  ["", "idShape"],
])('an evolution cannot be called "%s"', async (id, key) => {
  const { at, enter, item, mistakes } = benchOf({ evolutions: [{ id: "hot" }, { id: "cold" }] });
  await enter(at("evolutions", 1), "id", id);
  expect(mistakes()).toEqual([`id: ${key}`]);
  expect(item.writes).toBe(0);
});

test("a draft follows its effect when another user moves it, and is shown if they remove it", async () => {
  const { editor, at, enter, item, elsewhere } = benchOf({ effects: [burn, trip] });
  await enter(at("effects", 0), "amount", "3d");
  elsewhere({ effects: [{ kind: "damage", amount: "9" }, trip, burn] });
  expect([...editor.drafts.values()]).toMatchObject([{ key: at("effects", 2).key, typed: "3d" }]);
  elsewhere({ effects: [{ kind: "damage", amount: "9" }, trip] });
  await editor.saveValidDrafts();
  expect(editor.review().orphans).toMatchObject([{ typed: "3d" }]);
  expect(item.writes).toBe(0);
});

test("drafts are taken up again by a later workbench", async () => {
  const { editor, store, at, enter, elsewhere } = benchOf({ effects: [burn, trip] });
  await enter(at("effects", 0), "amount", "3d");
  const kept = JSON.stringify(editor.unsaved);
  elsewhere({ effects: [trip, burn] });
  const { typed } = new DraftEditor(store, JSON.parse(kept)).review();
  expect(typed.lists.effects[1].values).toEqual({ kind: "damage", amount: "3d" });
});

test("quick edits all land, a twin is edited apart from its original, and each is undone", async () => {
  const { editor, at, enter, item } = benchOf({ effects: [burn, trip] });
  const [first, twin] = [at("effects", 0), copyOf(at("effects", 0))];
  await Promise.all([
    editor.edit(insertAfter(first.key, twin)),
    enter(first, "amount", "1d6"),
    editor.edit(move(twin.key, 1)),
  ]);
  // A default is not stored.
  expect(item.system.effects).toEqual([{ kind: "damage" }, trip, burn]);
  await editor.edit(remove(first.key));
  expect(item.system.effects).toEqual([trip, burn]);
  while (editor.canUndo) await editor.undo();
  expect(item.system.effects).toEqual([burn, trip]);
});

test("undo never takes back another user's change", async () => {
  const { editor, at, enter, elsewhere } = benchOf();
  await enter(at(), "energy", "1");
  expect(editor.canUndo).toBe(true);
  elsewhere({ energy: "5" });
  expect(editor.canUndo).toBe(false);
});

test("a write that fails leaves what was typed in its field", async () => {
  const { editor, at, enter, item, mistakes } = benchOf();
  item.offline = true;
  await expect(enter(at(), "energy", "7")).rejects.toThrow("offline");
  expect(mistakes()).toEqual(["energy: notStored"]);
  item.offline = false;
  await editor.saveValidDrafts();
  expect(item.system.energy).toBe("7");
});

test("a broken power shows every mistake, and is mended one at a time", async () => {
  const { at, enter, item, mistakes } = benchOf({
    energy: "oops",
    effects: [{ kind: "dammage" }, { kind: "damage", harm: "$gone" }, { kind: "tell", text: "{nope}" }],
  });
  const others = ["kind: unknownValue", "harm: noSuchChoice", "text: formulaName"];
  expect(mistakes()).toEqual(["energy: formulaName", ...others]);
  await enter(at(), "energy", "2");
  expect(mistakes()).toEqual(others);
  expect(item.system.energy).toBe("2");
});

test("a duplicated evolution has its own id, which its own effects read, and is not bought", async () => {
  const { editor, at, item } = benchOf({
    evolutions: [{ id: "moreDice", taken: 1, effects: [{ kind: "damage", amount: "moreDice" }] }],
  });
  await editor.edit(insertAfter(at("evolutions", 0).key, copyOf(at("evolutions", 0))));
  expect(item.system.evolutions).toMatchObject([
    { id: "moreDice", taken: 1, effects: [{ amount: "moreDice" }] },
    { id: "moreDice2", taken: 0, effects: [{ amount: "moreDice2" }] },
  ]);
});

test("effects cannot be nested past the limit of 8", async () => {
  const { at, add, mistakes } = benchOf();
  let holder = at();
  for (let depth = 0; depth < 8; depth += 1)
    holder = await add(holder, "effects", "effect", { kind: "group" });
  await expect(add(holder, "effects", "effect", { kind: "group" })).rejects.toThrow("effectNesting");
  expect(mistakes()).toEqual([]);
});

test("a quoted choice is marked if any of its options does not fit the field", async () => {
  const { at, enter, mistakes } = benchOf({
    choices: [{ id: "pose", options: [{ id: "prone" }, { id: "upright" }] }],
    effects: [{ kind: "condition", condition: "$pose" }],
  });
  expect(mistakes()).toEqual(["condition: oddOption"]);
  await enter(at("choices", 0, "options", 1), "id", "dazed");
  expect(mistakes()).toEqual([]);
});
