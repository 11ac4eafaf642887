import { expect, test } from "@jest/globals";
import { updaterOfUnedited } from "../../module/migrations/copies/unedited.ts";

const options = (...ids: string[]) => ids.map((id) => ({ id, name: id }));

const zap = (changes = {}) => ({
  ...{ uuid: "zap", name: "Zap", img: "zap.svg", type: "power" },
  system: {
    ...{ description: "<p>It's a zap.</p>", energy: "2", ranks: 1 },
    choices: [
      { id: "sort", name: "Sort", when: "learn", style: "one", picked: "", options: options("hot", "cold") },
    ],
    evolutions: [{ id: "wide", name: "Wide", taken: 0 }],
    ...changes,
  },
});
const [sort] = zap().system.choices;
const carried = (id: string, changes = {}) => ({ id, name: id, img: "", ...zap(changes).system });
const gun = (changes = {}) => ({
  ...{ uuid: "gun", name: "Gun", img: "gun.svg", type: "device" },
  system: { description: "", price: 10, damage: 0, powers: [carried("first")], ...changes },
});

const update = (copy, ...current) =>
  updaterOfUnedited([zap(), gun()], new Map(current.map((entry) => [entry.uuid, entry])))(copy);

const learned = zap({
  ranks: 7,
  choices: [{ ...sort, picked: "cold" }],
  evolutions: [{ id: "wide", name: "Wide", taken: 2 }],
});

test("a copy keeps its ranks, choices and evolutions, under any name and wherever they now stand", () => {
  const evolutions = [
    { id: "far", name: "Far", taken: 0 },
    { id: "broad", name: "Wide", taken: 0 },
  ];
  expect(update({ ...learned, name: "Mine", img: "mine.png" }, zap({ energy: "3", evolutions }))).toEqual({
    ...learned.system,
    energy: "3",
    evolutions: [evolutions[0], { ...evolutions[1], taken: 2 }],
  });
});

test.each([
  ["an evolution", [zap({ energy: "3", evolutions: [] })]],
  ["a choice", [zap({ energy: "3", choices: [] })]],
  ["an option", [zap({ energy: "3", choices: [{ ...sort, options: options("hot") }] })]],
  ["the entry", []],
])("a copy stays as it is if the compendium has dropped %s that it uses", (_, current) => {
  expect(update(learned, ...current)).toEqual(learned.system);
});

test.each([
  ["<p>It&#39;s a zap.</p>\n", "<p>New.</p>"],
  ["<p>Mine is green.</p>", "<p>Mine is green.</p>"],
])("the description %p becomes %p", (description, expected) => {
  const system = update(zap({ description }), zap({ energy: "3", description: "<p>New.</p>" }));
  expect(system).toMatchObject({ energy: "3", description: expected });
});

test("a device gains and loses powers with its entry, and keeps its damage", () => {
  const now = gun({ price: 8, powers: [carried("second")] });
  expect(update(gun({ damage: 2 }), now)).toEqual({ ...now.system, damage: 2 });
});

test("homebrew gear with an entry's figures is no copy of it, though the power inside is", () => {
  const own = { ...gun({ powers: [carried("first", { ranks: 4 })] }), name: "Mine", img: "mine.png" };
  expect(update(own, gun({ price: 8 }), zap({ energy: "3" }))).toMatchObject({
    price: 10,
    powers: [{ id: "first", ranks: 4, energy: "3" }],
  });
});

test("an unedited class gains its talents, and keeps every skill, proficiency and level", () => {
  const open = { description: "", levels: 1, classSkills: [], startingFeats: [], lastLevel: 0, talents: [] };
  const fast = (changes = {}) => ({
    uuid: "fast",
    name: "Fast",
    img: "",
    type: "class",
    system: { ...open, ...changes },
  });
  const today = fast({
    classSkills: ["stealth"],
    startingFeats: ["Simple"],
    lastLevel: 10,
    talents: ["Evasion"],
  });
  const updated = updaterOfUnedited([fast()], new Map([["fast", today]]))(fast({ levels: 12 }));
  expect(updated).toMatchObject({ ...open, levels: 12, talents: ["Evasion"] });
});
