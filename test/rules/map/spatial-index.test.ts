import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { firstWall, solidWall } from "../../../module/rules/model/map/walls.ts";
import { corner, gridOf } from "../grid.ts";

const point = fc.tuple(fc.nat(30), fc.nat(30)).map(([x, y]) => corner(x, y));

test("a line is stopped among many walls where the nearest of them would stop it alone", () => {
  const walls = fc.array(fc.tuple(point, point), { minLength: 20, maxLength: 80 });
  fc.assert(
    fc.property(walls, point, point, (ends, from, to) => {
      const all = ends.map(([a, b]) => solidWall(a, b));
      const alone = all.map((wall) => firstWall(gridOf([], [wall]), from, to, "attack"));
      expect(firstWall(gridOf([], all), from, to, "attack")).toBe(Math.min(...alone));
    }),
    { seed: 1 },
  );
});

test("a line reads only the walls that are near it", () => {
  const read = new Set<number>();
  const walls = Array.from({ length: 3000 }, (_, x) => ({
    ...solidWall(corner(x, 0), corner(x, 10)),
    get stopsMovement() {
      return Boolean(read.add(x));
    },
  }));
  expect(firstWall(gridOf([], walls), corner(6.5, 5), corner(8.5, 5), "movement")).toBe(0.25);
  expect([...read]).toEqual([7, 8]);
});
