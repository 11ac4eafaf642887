import { describe, expect, test } from "@jest/globals";
import type { BattleMap, Point } from "../../../module/rules/model/map/map.ts";
import { type Sketch, World } from "../world.ts";
import { asked, foe, hero, nextRound } from "./melee.ts";

const ROW = 50 * Math.sqrt(3);

/** A hexagon by its axial coordinates, in rows, on whole pixels as tokens are. */
const hex = (q: number, r: number): Point => ({ x: Math.round(100 * (q + r / 2)), y: Math.round(ROW * r) });

function axial({ x, y }: Point) {
  const near = [Math.floor(y / ROW), Math.ceil(y / ROW)].map((r) => [Math.round(x / 100 - r / 2), r]);
  const off = ([q, r]: number[]) => Math.hypot(hex(q, r).x - x, hex(q, r).y - y);
  return near.sort((a, b) => off(a) - off(b))[0];
}

const HEXES: Partial<BattleMap> = {
  blur: 2,
  snap: (corner) => hex(axial(corner)[0], axial(corner)[1]),
  measure(...ends) {
    const [[q1, r1], [q2, r2]] = ends.map(({ x, y }) => axial({ x: x - 50, y: y - 50 }));
    return 5 * Math.max(Math.abs(q1 - q2), Math.abs(r1 - r2), Math.abs(q1 + r1 - q2 - r2));
  },
};

const GRIDLESS: Partial<BattleMap> = {
  gridless: true,
  snap: ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }),
  measure: (a, b) => Math.hypot(a.x - b.x, a.y - b.y) / 20,
};

/** Who is offered an attack when the hero takes a way past a foe. */
function provoked(grid: Partial<BattleMap>, at: Point, way: Point[], more: Sketch = {}) {
  class Mapped extends World {
    override get map() {
      return { ...super.map!, ...grid };
    }
  }
  const world = new Mapped({ hero: hero(0, 0), foe: foe(0, 0, more) }).fight("hero", "foe");
  nextRound(world);
  world.pieces.set("foe", { ...world.pieces.get("foe")!, ...at });
  world.pieces.set("hero", { ...world.pieces.get("hero")!, ...way.at(-1) });
  return (
    asked(
      world.play({ type: "move", actor: "hero", way: way.map((place) => ({ ...place, elevation: 0 })) }),
    ) === "foe"
  );
}

describe("attacks of opportunity on hexagons", () => {
  const AROUND = [
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ];
  const from = (...steps: number[][]) => steps.map(([q, r]) => hex(10 + q, 10 + r));

  test.each(AROUND)("leaving the neighbour at %i, %i provokes, and one step from it does not", (q, r) => {
    expect(provoked(HEXES, hex(10, 10), from([q, r], [3 * q, 3 * r]))).toBe(true);
    expect(provoked(HEXES, hex(10, 10), from([q, r], [2 * q, 2 * r]))).toBe(false);
  });

  test("passing by provokes at one hexagon, and at two only from a long reach", () => {
    const passing = (row: number, more?: Sketch) =>
      provoked(HEXES, hex(10, 10), from([-5, row], [4, row]), more);
    expect([passing(1), passing(2), passing(2, { size: "large" }), passing(3, { size: "large" })]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test("no hexagon is skipped on a way that runs between the rows", () => {
    expect(provoked(HEXES, hex(10, 10), from([-3, -4], [5, 4]))).toBe(true);
  });
});

describe("attacks of opportunity with no grid", () => {
  const feet = (x: number, y: number) => ({ x: 1000 + 20 * x, y: 1000 + 20 * y });

  test("a step of 5 feet in any direction provokes nothing, and a longer move does", () => {
    const away = (length: number) =>
      provoked(GRIDLESS, feet(0, 0), [feet(4, 3), feet(4 + 0.8 * length, 3 + 0.6 * length)]);
    expect([away(5), away(10)]).toEqual([false, true]);
  });

  test.each([0, 1, 2, 3, 4])(
    "passing at 7 feet provokes wherever the move began (%i), and at 8 does not",
    (offset) => {
      const passing = (gap: number) =>
        provoked(GRIDLESS, feet(0, 0), [feet(offset - 20, gap), feet(offset + 20, gap)]);
      expect([passing(7), passing(8)]).toEqual([true, false]);
    },
  );

  test.each([0, 1, 2, 3, 4])("a diagonal move skips no threatened place (%i)", (offset) => {
    const at = (along: number) => feet((along + 7) / Math.SQRT2, (along - 7) / Math.SQRT2);
    expect(provoked(GRIDLESS, feet(0, 0), [at(offset - 21), at(offset + 21)])).toBe(true);
  });
});
