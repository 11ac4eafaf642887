import { describe, expect, test } from "@jest/globals";
import { literalText, shownLabel } from "../../../module/rules/core/parts.ts";
import { GM_ONLY } from "../../../module/rules/model/checks/check.ts";
import { BRIGHT, DARK } from "../../../module/rules/model/senses/lighting.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { homebrew, power, spot } from "../world.ts";
import { FOE, LitWorld } from "./scene.ts";

const UNSEEN = "cause.unseen";
const WEAKEN = { kind: "modifier", stat: "defense", amount: "-2", rounds: "5" };
const curse = (id: string) => homebrew(id, { range: "60", effects: [WEAKEN] });

function ambush(ambient: typeof DARK | typeof BRIGHT = DARK) {
  const powers = [
    power("shock", 1),
    curse("hex"),
    curse("jinx"),
    homebrew("mire", {
      range: "60",
      shape: "circle",
      size: "5",
      duration: "10",
      effects: [{ kind: "zone", effects: [WEAKEN] }],
    }),
    homebrew("glare", {
      ...{ reach: "self", duration: "10" },
      effects: [{ kind: "trigger", on: "action", name: "Stare", range: "60", effects: [WEAKEN] }],
    }),
  ];
  const world = new LitWorld({
    hero: { at: [0, 0] },
    foe: { ...FOE, at: [4, 0], powers, senses: { darkvision: 60 } },
  });
  world.lighting = { ambient, sources: [] };
  return world;
}

const shown = (world: LitWorld) => [
  ...new Set(world.get("hero").marks.map(({ cause }) => shownLabel(cause!))),
];

describe.each([
  ["a condition", "Shock", (world) => world.use("foe", "shock", { targets: ["hero"] }, { fortitude: 2 })],
  ["a modifier", "hex", (world) => world.use("foe", "hex", { targets: ["hero"] })],
  [
    "a zone's mark",
    "mire",
    (world) => [world.use("foe", "mire", { area: spot(0, 4) }), world.walk("hero", 0, 4)],
  ],
  [
    "a running power's action",
    "glare",
    (world) => [world.use("foe", "glare"), world.direct("foe", "Stare", "hero")],
  ],
] as [string, string, (world: LitWorld) => unknown][])("%s", (_, name, act) => {
  test("does not name the power of a foe whom no hero senses", () => {
    const world = ambush();
    act(world);
    expect(shown(world)).toEqual([UNSEEN]);
    expect(literalText(world.get("hero").marks[0].cause!)).toBe(name);
  });

  test("names that of a foe in plain sight", () => {
    const world = ambush(BRIGHT);
    act(world);
    expect(shown(world)).toEqual([`=${name}`]);
  });
});

test("the DC of its Recovery check is the GM's to know", () => {
  const world = ambush();
  world.pieces.set("foe", { ...world.pieces.get("foe")!, hidden: true });
  world.characters.set("hero", {
    ...world.characters.get("hero")!,
    marks: [{ id: "m", condition: "dazed", cause: `${UNSEEN}=hex`, save: "will", dc: 30, next: 6 }],
  });
  world.fight("hero", "foe");
  expect(world.rounds(2).flatMap(({ rolls }) => rolls)[0].dcOf).toBe(GM_ONLY);
});

test("two unseen powers add up, and one power does not add to itself once its user is seen", () => {
  const world = ambush();
  const before = world.defense("hero");
  for (const id of ["hex", "jinx"]) world.use("foe", id, { targets: ["hero"] });
  expect(world.defense("hero")).toBe(before - 4);
  world.lighting = { ambient: BRIGHT, sources: [] };
  world.use("foe", "hex", { targets: ["hero"] });
  expect(world.defense("hero")).toBe(before - 4);
});

test("a hazard in the dark is named to one who walks into it", () => {
  const world = ambush();
  const { name, system } = readSource("packs/hazards/difficult-ground.yaml");
  world.play({ type: "hazard", hazard: { name, ...system }, at: spot(0, 6), radius: 10, token: "bog" });
  world.walk("hero", 0, 4);
  expect(shown(world)).toEqual(["=Difficult Ground"]);
});
