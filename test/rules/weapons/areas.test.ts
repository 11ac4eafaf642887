import { expect, test } from "@jest/globals";
import { refused } from "../gear/kit.ts";
import { feat, type Faces, type Setup, type Sketch, spot, World } from "../world.ts";
import { armed, held, lost } from "./arms.ts";

/** The attacker stands in column 10 and faces up the map. Everyone else is named by their square. */
function field(a: Sketch, squares: [number, number][], setup: Setup = {}) {
  const others = Object.fromEntries(squares.map((at) => [at.join(","), { at }]));
  const world = new World({ a: { at: [10, 20], ...a }, ...others }, setup);
  const losses = () =>
    Object.fromEntries(
      Object.keys(others).flatMap((who) => (lost(world, who) ? [[who, lost(world, who)]] : [])),
    );
  const attack = (terms: object, faces: Faces = {}) =>
    world.play({ type: "attack", actor: "a", item: a.weapons![0].id, ...terms }, faces);
  return { world, losses, attack };
}

const CORNER = { x: 1100, y: 1100, elevation: 0, direction: 0 };

test("autofire spends 10 rounds on a 10-foot square with Defense 10, and a Reflex save at DC 15 avoids it", () => {
  const { world, losses, attack } = field(armed(["assault-rifle"]), [
    [10, 10],
    [11, 11],
    [12, 11],
  ]);
  const before = world.state;
  const played = attack({ autofire: true, area: CORNER }, { attack: 14, "t0-reflex": 14, "t1-reflex": 15 });
  expect(played.roll("attack")).toMatchObject({ dc: 10, modifier: -4, success: true });
  expect(played.rollsOf("reflex").map(({ dc }) => dc)).toEqual([15, 15]);
  expect([losses(), held(world, "assault-rifle").spent]).toEqual([{ "10,10": 8 }, 10]);
  played.undo();
  expect(world.state).toEqual(before);
});

test("autofire that misses hurts nobody, and training lifts its penalty", () => {
  const { world, attack } = field(
    {
      ...armed(["assault-rifle"]),
      feats: ["personal", "advanced"].map((kind) => feat(`${kind}-firearms-proficiency`)),
    },
    [[10, 10]],
  );
  const played = attack({ autofire: true, area: CORNER }, { attack: 9 });
  expect(played.rolls).toMatchObject([{ modifier: 0, success: false }]);
  expect(held(world, "assault-rifle").spent).toBe(10);
});

test("autofire needs the setting and 10 rounds, and a machine gun has no other", () => {
  const short = field(armed(["assault-rifle", "pistol"], [], { spent: 21 }), [[10, 10]]);
  refused(short.world, "tooFewRounds", () => short.attack({ autofire: true, area: CORNER }));
  refused(short.world, "noAutofire", () => short.attack({ item: "pistol", autofire: true, area: CORNER }));
  const { world, losses, attack } = field(armed(["machine-gun"]), [
    [10, 10],
    [9, 9],
    [11, 11],
  ]);
  attack({ targets: ["10,10", "9,9"] }, { attack: 18 });
  expect([losses(), held(world, "machine-gun").spent]).toEqual([{ "10,10": 10, "9,9": 10 }, 10]);
});

test("within one increment an explosive needs no roll, and a d4 picks its corner", () => {
  const { losses, attack } = field({ ...armed(["dynamite"]), str: 18 }, [
    [9, 17],
    [10, 18],
    [11, 17],
    [11, 19],
  ]);
  const played = attack({ area: spot(10, 18) }, { scatter: 2, reflex: 14, "t1-reflex": 15 });
  expect(played.rollsOf("attack")).toEqual([]);
  expect(played.rollsOf("reflex").map(({ dc }) => dc)).toEqual([15, 15]);
  expect(Object.keys(losses()).sort()).toEqual(["10,18", "11,17"]);
  expect(Object.values(losses()).sort()).toEqual([3, 6]);
});

test("a miss within three increments scatters by a d8, and a further one by a d12", () => {
  // A 1 is the upper right corner of the square beyond, or of the second square beyond.
  const near = field(armed(["dynamite"]), [
    [10, 14],
    [10, 13],
    [11, 12],
    [10, 11],
  ]);
  const played = near.attack({ area: spot(10, 14) }, { attack: 15, d8: 1 });
  expect(played.roll("attack")).toMatchObject({ dc: 10, modifier: -6, success: false });
  expect(near.losses()).toEqual({ "10,13": 6, "11,12": 6 });
  const far = field(armed(["dynamite"]), [
    [10, 12],
    [10, 11],
    [10, 10],
    [11, 9],
  ]);
  far.attack({ area: spot(10, 12) }, { attack: 2, d12: 1 });
  expect(far.losses()).toEqual({ "10,10": 6, "11,9": 6 });
  refused(far.world, "outOfRange", () => far.attack({ area: spot(10, 9) }));
});

test("beyond is away from the thrower, and a wall stops the scatter", () => {
  const squares: [number, number][] = [
    [14, 20],
    [15, 20],
    [16, 21],
  ];
  const open = field(armed(["dynamite"]), squares);
  open.attack({ area: spot(14, 20) }, { attack: 2, d8: 1 });
  expect(open.losses()).toEqual({ "15,20": 6, "16,21": 6 });
  const walled = field(armed(["dynamite"]), squares, { walls: [[15, 0, 15, 40]] });
  walled.attack({ area: spot(14, 20) }, { attack: 2, d8: 1 });
  expect(walled.losses()).toEqual({ "14,20": 6 });
});

test("a reroll moves the blast, and uses one stick", () => {
  const { world, losses, attack } = field({ ...armed(["dynamite"]), heroPoints: 1 }, [
    [10, 16],
    [11, 14],
  ]);
  const played = attack({ area: spot(10, 16) }, { attack: 2, d8: 1 });
  expect(losses()).toEqual({ "11,14": 6 });
  played.reroll("attack", 19);
  expect([losses(), held(world, "dynamite").spent]).toEqual([{ "10,16": 6 }, 1]);
});

test("with no GM online, only those who were caught wait for one", () => {
  const { world, attack } = field(armed(["dynamite"]), [
    [10, 16],
    [11, 14],
  ]);
  world.mayWrite = (who) => who === "a";
  const { rows } = attack({ area: spot(10, 16) }, { attack: 19 }).card;
  expect(rows.filter(({ state }) => state === "pending").map(({ who }) => who)).toEqual(["10,16"]);
});

test("a splash weapon hits by touch, and splashes those within 5 feet", () => {
  const { world, losses, attack } = field(armed(["acid-flask"]), [
    [10, 17],
    [9, 16],
    [10, 15],
  ]);
  const played = attack({ targets: ["10,17"] }, { attack: 12 });
  expect(played.rolls).toMatchObject([{ label: "roll.touchAttack", success: true }]);
  expect(losses()).toEqual({ "10,17": 3, "9,16": 1 });
  played.undo();
  expect(held(world, "acid-flask").spent).toBe(0);
});

test("a splash weapon that misses, or is thrown at a square, deals only its splash", () => {
  const missed = field(armed(["acid-flask"]), [
    [10, 17],
    [10, 15],
  ]);
  missed.attack({ targets: ["10,17"] }, { attack: 2, d8: 1 });
  expect(missed.losses()).toEqual({ "10,15": 1 });
  const placed = field(armed(["acid-flask"]), [[10, 17]]);
  placed.attack({ area: spot(10, 17) }, { attack: 19 });
  expect(placed.losses()).toEqual({ "10,17": 1 });
});

test("a firebomb's direct hit burns for 1d6 more in the next round, once", () => {
  const { world, losses, attack } = field(armed(["firebomb"]), [
    [10, 17],
    [9, 16],
  ]);
  world.fight("a", "10,17", "9,16");
  attack({ targets: ["10,17"] }, { attack: 18 });
  world.rounds(3);
  expect(losses()).toEqual({ "10,17": 6, "9,16": 1 });
});

test("with no map, an explosive catches the chosen targets", () => {
  const world = new World({ a: armed(["fragmentation-grenade"]), b: {}, c: {} });
  world.play({ type: "attack", actor: "a", item: "fragmentation-grenade", targets: ["b", "c"] });
  expect([lost(world, "b"), lost(world, "c")]).toEqual([12, 12]);
});
