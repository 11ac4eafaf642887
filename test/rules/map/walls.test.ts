import { expect, test } from "@jest/globals";
import { feetIn } from "../../../module/rules/core/units.ts";
import { power, refusal, spot, World } from "../world.ts";

const RAIL = { stopsSight: false };
const CURTAIN = { stopsMovement: false };
const TERRAIN = { stopsSight: "terrain" } as const;

/** Walls run from north to south, between an archer in the west and a target in the east. */
const across = (...kinds: object[]) =>
  new World(
    {
      west: {
        at: [1, 5],
        health: 500,
        powers: [power("bolt", 4), power("blast", 10), power("knockback", 10)],
      },
      east: { at: [5, 5], health: 500, powers: [power("bolt", 4)] },
    },
    { walls: kinds.map((kind, index) => [3 + index, 0, 3 + index, 20, kind] as const) },
  );

function shot(world: World, from = "west", to = "east") {
  let attack;
  const refused = refusal(() => (attack = world.use(from, "bolt", { targets: [to] }).roll("attack")));
  return refused ?? { defense: attack.dc, missChance: attack.missChance ?? 0 };
}

const CLEAR = { defense: 10, missChance: 0 };

test.each([
  ["a wall that stops movement and sight", [{}], "behindWall"],
  ["a rail", [RAIL], CLEAR],
  ["a curtain", [CURTAIN], { defense: 10, missChance: 50 }],
  ["one terrain wall", [TERRAIN], CLEAR],
  ["two terrain walls", [TERRAIN, TERRAIN], "behindWall"],
  ["a rail and a terrain wall", [RAIL, TERRAIN], CLEAR],
])("a shot across %s", (_, kinds, expected) => {
  expect(shot(across(...kinds))).toEqual(expected);
});

test("a one-way wall counts from its own side", () => {
  // Walking south, the left hand is to the east.
  const world = across({ side: "left" });
  expect([shot(world), shot(world, "east", "west")]).toEqual([CLEAR, "behindWall"]);
});

test("a wall on another level does not count", () => {
  const [upstairs, downstairs] = [across({ levels: ["cellar"] }), across({ levels: ["deck"] })];
  for (const { pieces } of [upstairs, downstairs])
    pieces.set("west", { ...pieces.get("west")!, level: "deck" });
  expect([shot(upstairs), shot(downstairs)]).toEqual([CLEAR, "behindWall"]);
});

test("a barrier on another level does not count", () => {
  const past = (level: string) => {
    const world = across();
    const west = { ...world.pieces.get("west")!, level: "deck" };
    world.pieces.set("west", west);
    world.characters.set("wall", { ...world.characters.get("east")!, id: "wall" });
    world.pieces.set("wall", { ...west, id: "wall", who: "wall", x: 3 * west.width, level, blocks: true });
    return shot(world);
  };
  expect(["cellar", "deck"].map(past)).toEqual([CLEAR, "behindWall"]);
});

test("an area passes a rail and a curtain, and not a wall", () => {
  const caught = (kind: object) =>
    across({ ...RAIL, ...CURTAIN }, kind)
      .use("west", "blast", { area: spot(3, 5) })
      .card.intent.targets.includes("east");
  expect([RAIL, CURTAIN, {}].map(caught)).toEqual([true, true, false]);
});

test("a rail stops a push, and a curtain does not", () => {
  const column = (kind: object) => {
    const none = { ...RAIL, ...CURTAIN };
    const world = across(none, none, none, kind);
    world.use("west", "knockback", { targets: ["east"] }, ({ count, faces, roller }) =>
      Array(count).fill(faces === 20 && roller === "east" ? 2 : faces - 1),
    );
    return world.square("east")[0];
  };
  expect(column(RAIL)).toBe(5);
  expect(column(CURTAIN)).toBeGreaterThan(5);
});

test.each(["m", "M.", "mètres", "Metros", "metri", "mts", "м", "Meter", " metrów ", "米"])(
  "1.5 %s is 5 feet",
  (unit) => {
    expect(1.5 * feetIn(unit)!).toBeCloseTo(5);
  },
);

test("feet are read in other languages, and an unknown unit is not guessed", () => {
  expect(["ft.", "Feet", "pieds", "Fuß", "pés", "фт", "leagues"].map(feetIn)).toEqual([
    1,
    1,
    1,
    1,
    1,
    1,
    undefined,
  ]);
});
