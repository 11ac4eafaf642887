import { describe, expect, test } from "@jest/globals";
import { turnLeftOf } from "../../../module/rules/mechanics/actions/turn-left.ts";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { asked, foe, hero, melee } from "../positions/melee.ts";
import { homebrew, power, refusal, type Sketch, spot, World } from "../world.ts";
import { bar, cross, go, height, raise } from "./moves.ts";

const alone = (more: Sketch = {}) => new World({ hero: { at: [0, 5], ...more } }).fight("hero");
const left = (world: World) => turnLeftOf(world.get("hero"));
const speeds = (more: object) => ({
  creature: { ...PLAIN_CREATURE, speeds: { ...PLAIN_CREATURE.speeds, ...more } },
});

function place(world: World, slug: string, x: number, y: number, radius: number) {
  const { name, system } = readSource(`packs/hazards/${slug}.yaml`);
  world.play({ type: "hazard", hazard: { name, ...system }, at: spot(x, y), radius, token: slug });
}

describe("ways of moving", () => {
  test.each([
    ["swim", { swim: 60 }, 60, 1],
    ["swim", { swim: 60 }, 65, 0],
    ["climb", { climb: 15 }, 15, 1],
    ["climb", { climb: 15 }, 20, 0],
    ["burrow", { burrow: 10 }, 20, 0],
    ["climb", {}, 15, 0],
  ] as const)("to %s with %j for %i feet leaves %i moves", (mode, own, feet, moves) => {
    const world = alone(speeds(own));
    const card = go(world, [[feet / 5, 5]], { mode });
    expect([left(world).moves, card.notes.includes("needsCheck")]).toEqual([moves, !(mode in own)]);
  });

  test("10 feet at a fast swim is no 5-foot step", () => {
    const world = alone(speeds({ swim: 60 }));
    go(world, [[2, 5]], { mode: "swim" });
    expect(left(world).moves).toBe(1);
  });

  test.each([
    ["Accelerated Acrobatics", "acrobatics", "walk", { acceleratedAcrobatics: 1 }, 40],
    ["Accelerated Climb, not taken", "climb", "climb", {}, 10],
    ["Accelerated Climb", "climb", "climb", { acceleratedClimb: 1 }, 20],
    ["Accelerated Climb, twice", "climb", "climb", { acceleratedClimb: 2 }, 40],
    ["Accelerated Swim", "swim", "swim", { acceleratedSwim: 2 }, 30],
  ] as const)(
    "%s: the check's move action covers its feet at speed 40",
    (_name, skill, mode, challenges, feet) => {
      const world = alone({ speed: 40, skills: { acrobatics: 1 } });
      world.check("hero", skill, { challenges, dc: 5 }, { d20: 19 });
      expect(go(world, [[feet / 5, 5]], { mode }).notes).toEqual([]);
      expect(left(world).standard).toBe(true);
      go(world, [[feet / 5 + 1, 5]], { mode });
      expect(left(world).standard).toBe(false);
    },
  );

  test("a climber who fails by 5, or is hurt and loses their grip, falls", () => {
    const [slips, struck] = [raise(alone(), 20), raise(alone(), 20)];
    expect(slips.check("hero", "climb", { dc: 15 }).hits[0].amount).toBe(6);
    struck.check("hero", "climb", { dc: 15 }, { d20: 15 });
    struck.harm("hero", 1);
    expect([height(slips), height(struck)]).toEqual([0, 0]);
  });
});

describe("jumps", () => {
  const jump = (world: World, task: "longJump" | "highJump" = "longJump", dc?: number) =>
    world.check("hero", "jump", { task, dc }, { d20: 16 });

  test("a check is its feet along or a quarter of them up, and half without a 20-foot run", () => {
    const world = alone();
    expect(jump(world).note("longJump")).toEqual({ feet: 8 });
    go(world, [[4, 5]]);
    expect([jump(world).note("longJump"), jump(world, "highJump").note("highJump")]).toEqual([
      { feet: 16 },
      { feet: 4 },
    ]);
  });

  test.each([
    [20, -6],
    [50, 8],
  ])("speed %i gives %i", (speed, modifier) => {
    expect(jump(alone({ speed })).roll().modifier).toBe(modifier);
  });

  test("the untrained land prone unless they beat the DC by 5, and a near miss may catch the edge", () => {
    const prone = [11, 12].map((dc) => {
      const world = alone();
      jump(world, "longJump", dc);
      return world.has("hero", "prone");
    });
    expect([prone, jump(alone(), "longJump", 20).roll("reflex").dc]).toEqual([[false, true], 15]);
  });

  test("Jump: +5 and 10 feet less run-up a level", () => {
    const world = alone({ powers: [power("jump", 1)] });
    world.use("hero", "jump");
    go(world, [[2, 5]]);
    expect(jump(world).note("longJump")).toEqual({ feet: 21 });
    expect(go(world, [[6, 5]], { mode: "jump" }).notes).toEqual([]);
    expect(left(world).standard).toBe(true);
  });

  test("Sprint: turns of 45 degrees at most, over one drag or two", () => {
    const world = alone({ powers: [power("sprint", 1)] });
    world.use("hero", "sprint");
    expect([
      bar(world, [
        [2, 5],
        [4, 7],
      ]),
      bar(world, [
        [2, 5],
        [2, 7],
      ]),
    ]).toEqual([undefined, "turnTooSharp"]);
    go(world, [[2, 5]]);
    expect(bar(world, [[2, 7]])).toBe("turnTooSharp");
  });
});

describe("barriers", () => {
  const shielded = () => {
    const world = new World({
      hero: { at: [0, 5], powers: [power("barrier", 10, { taken: { personalShield: 1 } })] },
      foe: foe(20, 5),
    }).fight("hero");
    world.use("hero", "barrier", { picks: { build: "shield" } });
    world.turn();
    return world;
  };
  const defense = (world: World) =>
    world
      .rehearse({ type: "attack", actor: "foe", targets: ["hero"], item: "sword", overrule: true })
      .roll("attack").dc;

  test("Barrier: Personal Shield is half cover at a walk, none at a hustle, and three quarters only when still", () => {
    const [walker, croucher] = [shielded(), shielded()];
    go(walker, [[6, 5]]);
    expect([defense(walker), refusal(() => walker.direct("hero", "Crouch"))]).toEqual([14, "notNow"]);
    go(walker, [[7, 5]]);
    expect(defense(walker)).toBe(10);
    croucher.direct("hero", "Crouch");
    expect(defense(croucher)).toBe(17);
    go(croucher, [[1, 5]]);
    expect(defense(croucher)).toBe(14);
  });

  const walled = (taken = {}, more: Sketch = {}) => {
    const world = new World({
      hero: { at: [0, 5], ...more },
      maker: { at: [2, 3], powers: [power("barrier", 10, { taken })] },
    });
    world.use("maker", "barrier", { area: spot(2, 5) });
    return world.fight("hero");
  };

  test("Barrier: Gel Barrier is passed in a full round, and stops anyone who has not that long", () => {
    const [world, late] = [walled({ gel: 1 }), walled({ gel: 1 })];
    late.check("hero", "climb");
    expect([walled(), world, late].map((one) => bar(one, [[5, 5]]))).toEqual([
      "barrier",
      undefined,
      "barrierTakesRound",
    ]);
    go(world, [[5, 5]]);
    expect(left(world)).toMatchObject({ standard: false, moves: 0 });
  });

  test("Desolid: an energy barrier stops it", () => {
    const world = walled({}, { powers: [power("desolid", 1)] });
    world.use("hero", "desolid");
    expect(bar(world, [[5, 5]])).toBe("barrier");
  });
});

describe("zones along the way", () => {
  const webbed = () => {
    const world = new World({
      hero: { at: [0, 5] },
      maker: { at: [5, 0], powers: [power("entanglement", 1)] },
    });
    world.use("maker", "entanglement", { area: spot(5, 5) });
    return world;
  };
  const [WINS, LOSES] = [
    { check: [1], check2: [20] },
    { check: [20], check2: [1] },
  ];

  test("Entanglement: a failed check stops the token in the first square, from which it can only go back", () => {
    const world = webbed();
    const card = cross(world, "hero", [[10, 5]], LOSES);
    expect([world.square("hero"), card.notes.at(-1)]).toEqual([[3, 5], "stoppedHere"]);
    cross(world, "hero", [[10, 5]], WINS);
    expect(world.square("hero")).toEqual([3, 5]);
    cross(world, "hero", [[1, 5]]);
    expect([world.square("hero"), world.running("hero")]).toEqual([[1, 5], []]);
  });

  test("Entanglement: each square torn is cleared, and the next takes a check of its own", () => {
    const world = webbed();
    const squares = world.constructs.length;
    const card = cross(world, "hero", [[10, 5]], { ...WINS, check3: 20, check4: 1 });
    expect([world.square("hero"), squares - world.constructs.length]).toEqual([[4, 5], 1]);
    card.undo();
    expect([world.square("hero"), world.constructs.length]).toEqual([[10, 5], squares]);
  });

  test("Entanglement: clearing a square provokes", () => {
    const world = melee({ hero: hero(0, 5), foe: foe(2, 4, { powers: [power("entanglement", 1)] }) });
    world.use("foe", "entanglement", { area: spot(4, 5), picks: { narrower: 1 } });
    cross(world, "hero", [[3, 5]], LOSES);
    expect(asked(world.direct("hero", "Clear the square"))).toBe("foe");
  });

  test("a token dragged clean through acid is burned, and ends where it was put", () => {
    const world = new World({ hero: { at: [0, 5] } });
    place(world, "acid-immersion", 5, 5, 5);
    expect([cross(world, "hero", [[10, 5]]).hits.length, world.square("hero")]).toEqual([1, [10, 5]]);
  });

  const charge = (world: World, faces = {}) =>
    world.play({ type: "combatAction", action: "charge", actor: "hero", targets: ["foe"] }, faces);

  test("a charge through acid is burned on the way, on its own card, and still strikes", () => {
    const world = melee({ hero: hero(0, 5), foe: foe(11, 5) });
    place(world, "acid-immersion", 5, 5, 5);
    const before = world.state;
    const card = charge(world);
    expect(card.row("open").lines.filter(({ t }) => t === "harm")).toHaveLength(1);
    expect([world.square("hero"), card.rollsOf("attack").length]).toEqual([[10, 5], 1]);
    card.undo();
    expect(world.state).toEqual(before);
  });

  test("a zone that fells a charger ends the charge in its first square, with no attack", () => {
    const zone = { kind: "zone", effects: [{ kind: "condition", condition: "prone" }] };
    const ice = homebrew("ice", { range: "60", shape: "circle", size: "5", duration: "10", effects: [zone] });
    const world = melee({ hero: hero(0, 5), foe: foe(11, 5, { powers: [ice] }) });
    world.use("foe", "ice", { area: spot(5, 5) });
    const card = charge(world);
    expect([world.square("hero"), card.rollsOf("attack")]).toEqual([[4, 5], []]);
  });

  const shove = homebrew("shove", { range: "60", effects: [{ kind: "move", how: "push", feet: "40" }] });

  test("one who is pushed clean through acid is burned", () => {
    const world = new World({ hero: hero(0, 5, { powers: [shove] }), foe: foe(1, 5) });
    place(world, "acid-immersion", 5, 5, 5);
    const card = world.use("hero", "shove", { targets: ["foe"] });
    expect([card.hits.length, world.square("foe"), world.running("foe")]).toEqual([1, [9, 5], []]);
  });

  test("a charger stays inside the zone that follows them", () => {
    const zone = { kind: "zone", follows: "user", effects: [{ kind: "damage", amount: "1" }] };
    const aura = homebrew("aura", {
      reach: "self",
      shape: "circle",
      size: "5",
      duration: "10",
      action: "free",
      effects: [zone],
    });
    const world = melee({ hero: hero(0, 5, { powers: [aura] }), foe: foe(11, 5) });
    world.use("hero", "aura");
    world.walk("hero", 0, 5);
    const marks = world.running("hero");
    expect(marks.some(({ inside }) => inside)).toBe(true);
    charge(world, { attack: 1 });
    expect(world.running("hero")).toEqual(expect.arrayContaining(marks));
  });

  test.each([
    [{ walk: 2 }, undefined],
    [{ walk: 3 }, "chargeTooFar"],
    [{ walk: 3, bottom: 10 }, undefined],
  ])("50 feet of charge, 10 of them in a region of %j, meets %s", (terms, key) => {
    const world = melee({ hero: hero(0, 5), foe: foe(11, 5) });
    const rings = [[400, 0, 600, 0, 600, 900, 400, 900]];
    const terrain = [{ rings, bottom: -Infinity, top: Infinity, fly: 1, ...terms }];
    Object.defineProperty(world, "map", { value: { ...world.map, terrain } });
    expect(refusal(() => charge(world))).toBe(key);
  });

  test("difficult ground costs double, and allows no 5-foot step", () => {
    const [through, into] = [alone(), alone()];
    for (const world of [through, into]) place(world, "difficult-ground", 2, 5, 5);
    go(through, [[5, 5]]);
    go(into, [[1, 5]]);
    expect([left(through).feetMoved, left(into).moves]).toEqual([25 + 15, 1]);
  });
});

describe("phasing", () => {
  test("Desolid: ending inside a wall throws its user clear, for 2d6 hit points on a failed save, and stuns", () => {
    const ending = (x: number) => {
      const world = new World(
        { hero: { at: [x, 5], powers: [power("desolid", 1)] } },
        { walls: [[3.5, 0, 3.5, 10]] },
      );
      world.use("hero", "desolid");
      world.fight("hero").set("hero", { health: 0 }).turn({ toughness: 20 });
      return [world.square("hero")[0] === x, world.counters("hero").hitPoints, world.has("hero", "stunned")];
    };
    expect([ending(3), ending(2)]).toEqual([
      [false, 4, true],
      [true, 10, false],
    ]);
  });

  test("Desolid: Defensive Desolidify is not offered against the weakness", () => {
    const offered = (damageType: string) => {
      const taken = { affectSolid: 1, partial: 1, defensive: 1 };
      const blade = { ...foe(1, 5).weapons![0], damageType };
      const world = melee({
        foe: foe(1, 5, { weapons: [blade] }),
        hero: hero(0, 5, { powers: [power("desolid", 10, { taken })] }),
      });
      return asked(world.attack("foe", "hero", { item: "sword" }, { attack: 15 }));
    };
    expect([offered("slashing"), offered("fire")]).toEqual(["hero", undefined]);
  });

  test("Point: Ghost Point is steered through a wall only once it has phased", () => {
    const world = new World(
      { hero: { at: [0, 5], powers: [power("point", 10, { taken: { ghost: 1 } })] }, foe: foe(8, 5) },
      { walls: [[4, 0, 4, 10]] },
    );
    world.use("hero", "point", { area: spot(2, 5) });
    const [point] = world.constructs;
    expect(refusal(() => world.direct(point, "Steer", "foe"))).toBe("behindWall");
    world.direct(point, "Phase");
    world.direct(point, "Steer", "foe");
    expect(world.square(point)).toEqual([7, 5]);
  });
});
