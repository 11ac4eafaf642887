import { gridPlanOf, rulerOf } from "../../../module/rules/forecast/grid.ts";
import { Hexagons } from "../../../sandbox/client/canvas/hexagons.ts";
import { gridOf } from "../grid.ts";

const OFFSETS = Array.from({ length: 49 }, (_, index) => ({
  i: 1 + 2 * (index % 7) + (index % 2),
  j: 1 + Math.floor(index / 7),
}));

test.each([2, 3, 4, 5])("the copy of a grid of hexagons of type %i measures and snaps as it does", (type) => {
  const hexagons = new Hexagons(type, 100);
  const measure = (a, b) => 5 * hexagons.steps(hexagons.offset(a), hexagons.offset(b));
  const snap = ({ x, y }) => {
    const centre = hexagons.centre(hexagons.offset({ x: x + 50, y: y + 50 }));
    return { x: Math.round(centre.x - 50), y: Math.round(centre.y - 50) };
  };
  const copy = rulerOf(gridPlanOf({ ...gridOf([], []), blur: 2, measure, snap }));
  const centres = OFFSETS.map((offset) => hexagons.centre(offset));
  for (const a of centres) {
    const near = { x: a.x - 20, y: a.y - 75 };
    expect(Math.hypot(copy.snap(near).x - snap(near).x, copy.snap(near).y - snap(near).y)).toBeLessThan(2);
    expect(centres.map((b) => copy.measure(a, b))).toEqual(centres.map((b) => measure(a, b)));
  }
});

test("the copy of a square grid keeps its rule for diagonals", () => {
  const measure = (a, b) => {
    const [long, short] = [Math.abs(a.x - b.x) / 100, Math.abs(a.y - b.y) / 100].sort((p, q) => q - p);
    return 5 * (long + Math.floor(short / 2));
  };
  const copy = rulerOf(gridPlanOf({ ...gridOf([], []), measure }));
  expect(
    [
      [150, 150],
      [250, 250],
      [750, 350],
    ].map(([x, y]) => copy.measure({ x: 50, y: 50 }, { x, y })),
  ).toEqual([5, 15, 40]);
});
