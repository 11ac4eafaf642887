import { expect, test } from "@jest/globals";
import { facing } from "./creatures.ts";
import { total } from "../../module/rules/core/parts.ts";
import { scoreParts } from "../../module/rules/model/characters/stats.ts";
import { act } from "../rules/combat/acting.ts";
import { refusal } from "../rules/world.ts";

const damages = ({ lines }) =>
  lines
    .filter(({ t, label }) => t === "dice" && label === "part.damage")
    .map(({ formula }) => formula.replaceAll(" ", ""));
const score = (world, ability) => total(scoreParts(world.get("hero"), ability));
const HIT = { attack: 15 };

test("a troll rends when both claws hit, and an undo takes it back", () => {
  const world = facing("Troll");
  const before = world.state;
  const played = world.attack("it", "hero", { item: "Claw", full: true }, HIT);
  expect(damages(played)).toEqual(["1d6+6", "1d6+6", "2d6+9", "1d6+3"]);
  played.undo();
  expect(world.state).toEqual(before);
  const oneClaw = world.attack("it", "hero", { item: "Claw", full: true }, { ...HIT, "t0-attack": 1 });
  expect(damages(oneClaw)).toEqual(["1d6+6", "1d6+3"]);
});

test("a troll regenerates 5 a round, but not what fire took", () => {
  const healthAfter = (damageType) => {
    const world = facing("Troll");
    world.harm("it", 12, { damageType }, { d20: 20 });
    world.rounds(1);
    return world.counters("it").health;
  };
  expect([healthAfter("slashing"), healthAfter("fire")]).toEqual([56, 51]);
});

test("a spider's poison takes Strength at once, and again a minute after the spider has gone", () => {
  const world = facing("Large Monstrous Spider");
  const played = world.attack("it", "hero", { item: "Bite" }, { ...HIT, fortitude: 16, d6: 4 });
  expect([played.roll("fortitude").dc, score(world, "str")]).toEqual([17, 6]);
  world.combat = undefined;
  world.remove("it");
  world.skip(60, { fortitude: 16, d6: 2 });
  expect(score(world, "str")).toBe(4);
});

test("a spider's web holds until its victim breaks out", () => {
  const world = facing("Monstrous Spider", { str: 14 }, 2);
  expect(world.use("it", "Webs", { targets: ["hero"] }, HIT).roll("attack").modifier).toBe(4 - 2);
  expect(world.conditions("hero")).toEqual(["immobile", "restrained"]);
  world.turn();
  expect(world.direct("hero", "Break out", undefined, { d20: 5 }).rolls[0].dc).toBe(22);
});

test("a wolf's bite trips, and a foe who keeps their feet cannot trip it back", () => {
  const prone = (trip, tripResisted) => {
    const world = facing("Wolf");
    world.attack(
      "it",
      "hero",
      { item: "Bite" },
      { ...HIT, trip, tripResisted, counter: 20, counterResisted: 1 },
    );
    return [world.has("hero", "prone"), world.has("it", "prone")];
  };
  expect([prone(15, 5), prone(2, 19)]).toEqual([
    [true, false],
    [false, false],
  ]);
});

test("a constrictor bites, holds and crushes, round after round", () => {
  const world = facing("Constrictor Snake");
  const wins = { ...HIT, grapple: 15, grappleResisted: 5 };
  expect(damages(world.attack("it", "hero", { item: "Bite" }, wins))).toEqual(["1d6+4", "1d6+4"]);
  expect([world.has("hero", "grappled"), world.square("hero")]).toEqual([true, [5, 5]]);
  world.rounds(1);
  expect(damages(act(world, "it", "grappleDamage", [], {}, wins))).toEqual(["1d6+4", "1d6+4"]);
  world.remove("it");
  expect(world.has("hero", "grappled")).toBe(false);
});

test("a tiger's pounce is a full attack and a rake, each at +2 for the charge", () => {
  const played = act(
    facing("Tiger", {}, 4),
    "it",
    "charge",
    "hero",
    { weapon: "Claw" },
    { ...HIT, grapple: 1, grappleResisted: 20 },
  );
  expect(played.rollsOf("attack").map(({ modifier }) => modifier)).toEqual([11, 11, 6, 11, 11]);
  expect(damages(played)).toEqual(["1d8+6", "1d8+6", "2d6+3", "1d8+3", "1d8+3"]);
});

test("a minotaur's charge deals 4d6+6", () => {
  expect(damages(act(facing("Minotaur", {}, 5), "it", "charge", "hero", { weapon: "Gore" }, HIT))).toEqual([
    "4d6+6",
  ]);
});

test("a wyrm breathes 10d10 against DC 25, and then waits 1d4 rounds", () => {
  const world = facing("Wyrm", {}, 6);
  const breathe = () => world.use("it", "Breath Weapon", { targets: ["hero"] }, { d4: 3, d10: 1 });
  const played = breathe();
  expect([damages(played), played.roll("reflex").dc]).toEqual([["10d10"], 25]);
  world.rounds(2);
  expect(refusal(breathe)).toBe("recovering");
  world.rounds(1);
  expect(refusal(breathe)).toBeUndefined();
});
