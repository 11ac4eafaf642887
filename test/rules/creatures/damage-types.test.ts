import { describe, expect, test } from "@jest/globals";
import { HOUR } from "../../../module/rules/core/measures.ts";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import { damageTypesIn } from "../../../module/rules/model/harm/damage-types.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { homebrew, weapon, World } from "../world.ts";

const beast = (creature, sketch = {}) => ({ ...sketch, creature: { ...PLAIN_CREATURE, ...creature } });
const resisting = (kind, against, amount = 0) => ({ resistances: [{ kind, against, amount }] });
const lost = (world) => 100 - world.counters("it").health;
const [FAIL, PASS] = [{ d20: 1 }, { d20: 20 }];

/** A character who has used a power with these effects on themselves. */
function guarded(effect) {
  const world = new World({
    it: { powers: [homebrew("ward", { effects: [{ rounds: "9999", ...effect }] })] },
  });
  world.use("it", "ward", { targets: ["it"] });
  return world;
}

function struck(creature, fields) {
  const world = new World({
    it: beast(creature),
    foe: { weapons: [weapon("knife", { damage: "20", ...fields })] },
  });
  world.attack("foe", "it", { item: "knife" }, { attack: 15 });
  return lost(world);
}

test.each([
  ["Slashing/Piercing", ["slashing", "piercing"]],
  ["sonic/concussion", ["sonic"]],
  ["points of  Fire damage.", ["fire"]],
  ["acid\uff0cfire & cold", ["acid", "fire", "cold"]],
  ["fire cold", ["fire", "cold"]],
  ["Cold  Iron, +1", ["cold iron", "+1"]],
  ["ability damage", ["ability damage"]],
  [" ", []],
])("%j names %j", (typed, types) => expect(damageTypesIn(typed)).toEqual(types));

test.each(["Slashing or Piercing", "slashing/piercing", "Blunt", "piercing damage"])(
  "a weapon that deals %j is physical, so DR 15 leaves 5 of 20",
  (damageType) => expect(struck({ dr: 15 }, { damageType })).toBe(5),
);

test.each(["none", "—", "--"])("no enhancement passes DR 15/%s", (drPassedBy) => {
  expect(struck({ dr: 15, drPassedBy }, { material: "+3" })).toBe(5);
});

test("a +1 weapon is magic", () => {
  expect(struck(resisting("double", "magic"), { material: "+1" })).toBe(40);
});

test.each([
  [{ kind: "grant", what: "immunity", name: "Lightning" }, "lightning"],
  [{ kind: "pool", layer: "field", points: "50", only: "sonic" }, "concussion"],
  [{ kind: "pool", layer: "field", points: "50", only: "Lightning" }, "electricity"],
  [{ kind: "pool", layer: "field", points: "50", only: "physical" }, undefined],
])("%j stops damage of the type %j", (effect, damageType) => {
  const world = guarded(effect);
  world.harm("it", 15, { damageType });
  expect(lost(world)).toBe(0);
});

test.each(["starvation", "thirst", "drowning"])(
  "%s is not energy, and no force field stops it",
  (damageType) => {
    const worlds = [
      guarded({ kind: "pool", layer: "field", points: "50" }),
      new World({ it: beast(resisting("immune", "energy")) }),
      new World({ it: beast(resisting("resistant", "energy, physical", 10)) }),
    ];
    for (const world of worlds) world.harm("it", 6, { damageType });
    expect(worlds.map(lost)).toEqual([6, 6, 6]);
  },
);

test.each([
  [{ type: "undead" }, "mystical", 10],
  [{ type: "undead" }, "mental", 0],
  [resisting("resistant", "energy", 10), "mental", 10],
])("%j, dealt 10 %s damage, loses %d", (creature, sphere, points) => {
  const powers = [homebrew("hex", { effects: [{ kind: "damage", amount: "10", sphere }] })];
  const world = new World({ it: beast(creature), foe: { powers } });
  world.use("foe", "hex", { targets: ["it"] });
  expect(lost(world)).toBe(points);
});

describe("damage from heat, cold, thirst and starvation", () => {
  function exposed(slug, hours, sketch = {}) {
    const { name, system } = readSource(`packs/hazards/${slug}.yaml`);
    const world = new World({ it: sketch });
    world.play({ type: "hazard", hazard: { name, ...system }, targets: ["it"] });
    world.skip(hours * HOUR, FAIL);
    return world;
  }

  function relieve(world) {
    for (const { id } of world.running("it").filter(({ triggers }) => triggers))
      world.play({ type: "set", targets: ["it"], setting: { op: "end", mark: id }, overrule: true });
  }

  // A d4 shows 2 and a d6 shows 3.
  test.each([
    ["heat", 1, 2],
    ["cold", 2, 4],
    ["thirst", 35, 3],
    ["starvation", 96, 3],
  ])("%s after %d hours keeps its %d points until it is over", (slug, hours, points) => {
    const world = exposed(slug, hours);
    world.harm("it", 1);
    world.rest("it", "minute", {}, PASS);
    world.rest("it", "minute", {}, PASS);
    expect(lost(world)).toBe(points);
    relieve(world);
    world.rest("it", "night", {}, PASS);
    expect([lost(world), world.get("it").deeds]).toEqual([0, []]);
  });

  test("neither a power nor fast healing mends it", () => {
    const powers = [homebrew("mend", { effects: [{ kind: "resource", resource: "health", amount: "20" }] })];
    const world = exposed("cold", 1, beast({ fastHealing: 5 }, { powers }));
    world.use("it", "mend", { targets: ["it"] });
    world.skip(60);
    expect(lost(world)).toBe(2);
    relieve(world);
    world.skip(60);
    expect(lost(world)).toBe(0);
  });

  test("resistance to cold still helps against the weather", () => {
    expect(lost(exposed("cold", 1, beast(resisting("resistant", "cold", 5))))).toBe(0);
  });
});

test.each([
  ["slashing", false],
  ["fire", true],
])("with points only, a killing blow of %s ends a troll: %j", (damageType, dead) => {
  const it = beast({ regeneration: 5, regenerationPassedBy: "fire" });
  const foe = { weapons: [weapon("knife", { damage: "20", damageType })] };
  const world = new World({ it, foe }, { harmModel: "points" });
  world.harm("it", 110);
  world.attack("foe", "it", { item: "knife", style: "kill" }, { attack: 15 });
  expect(world.has("it", "dead")).toBe(dead);
});
