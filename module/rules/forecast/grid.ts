import type { BattleMap, Point } from "../model/map/map.ts";

/** A scene's grid as plain data, since a worker has no Foundry to measure with. */
export interface GridPlan {
  /** `rows` and `columns` are of hexagons. */
  readonly shape: "squares" | "rows" | "columns" | "none";
  /** The top left corner of some space. */
  readonly origin: Point;
  readonly space: number;
  /** Feet across one space. */
  readonly feet: number;
  /** Feet along each number of diagonal steps, from none. */
  readonly diagonals: readonly number[];
}

export type GridOffset = readonly [column: number, row: number];

const DIAGONALS_READ = 64;
const ROW_HEIGHT = Math.sqrt(3) / 2;

/** Finds out what a map's grid is by asking its own ruler. */
export function gridPlanOf({ snap, measure, space, blur, gridless, pixelsPerFoot }: BattleMap): GridPlan {
  const origin = snap({ x: 2 * space, y: 2 * space });
  const beside = snap({ x: origin.x + space, y: origin.y });
  const along = (steps: number): Point => ({
    x: origin.x + (steps + 0.5) * space,
    y: origin.y + (steps + 0.5) * space,
  });
  const hexagons = beside.y === origin.y ? "rows" : "columns";
  return {
    shape: blur ? hexagons : gridless ? "none" : "squares",
    origin,
    space,
    feet: space / pixelsPerFoot,
    diagonals: Array.from({ length: DIAGONALS_READ + 1 }, (_, steps) => measure(along(0), along(steps))),
  };
}

const isHexagonal = ({ shape }: GridPlan): boolean => shape === "rows" || shape === "columns";

/** The space whose top left corner is nearest. Hexagons are counted along two of their three axes. */
export function offsetAt(grid: GridPlan, x: number, y: number): GridOffset {
  const across = (x - grid.origin.x) / grid.space;
  const down = (y - grid.origin.y) / grid.space;
  if (!isHexagonal(grid)) return [Math.round(across), Math.round(down)];
  const row = (grid.shape === "rows" ? down : across) / ROW_HEIGHT;
  const column = (grid.shape === "rows" ? across : down) - row / 2;
  const q = Math.round(column);
  const r = Math.round(row);
  const dq = column - q;
  const dr = row - r;
  return Math.abs(dq) >= Math.abs(dr) ? [q + Math.round(dq + dr / 2), r] : [q, r + Math.round(dr + dq / 2)];
}

export function cornerAt(grid: GridPlan, [column, row]: GridOffset): Point {
  const [along, aside] = isHexagonal(grid) ? [column + row / 2, row * ROW_HEIGHT] : [column, row];
  const [across, down] = grid.shape === "columns" ? [aside, along] : [along, aside];
  return {
    x: Math.round(grid.origin.x + across * grid.space),
    y: Math.round(grid.origin.y + down * grid.space),
  };
}

// prettier-ignore
const NEIGHBOURS: readonly GridOffset[] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, -1], [-1, 1], [1, 1], [-1, -1]];

/** The spaces around one, with the average feet of a step to each. */
export function spacesAround(grid: GridPlan, { x, y }: Point): [corner: Point, feet: number][] {
  const [column, row] = offsetAt(grid, x, y);
  const diagonal = isHexagonal(grid) ? grid.feet : (grid.diagonals[2] ?? 0) / 2;
  return NEIGHBOURS.slice(0, isHexagonal(grid) ? 6 : 8).map(([across, down]) => [
    cornerAt(grid, [column + across, row + down]),
    across && down ? diagonal : grid.feet,
  ]);
}

export function rulerOf(grid: GridPlan): Pick<BattleMap, "measure" | "snap"> {
  const { shape, space, feet, diagonals } = grid;
  if (shape === "none")
    return {
      snap: ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }),
      measure: (a, b) => (Math.hypot(a.x - b.x, a.y - b.y) * feet) / space,
    };
  const half = space / 2;
  const perDiagonal = (diagonals.at(-1) ?? 0) / (diagonals.length - 1);
  return {
    snap: ({ x, y }) => cornerAt(grid, offsetAt(grid, x, y)),
    measure(a, b) {
      const from = offsetAt(grid, a.x - half, a.y - half);
      const to = offsetAt(grid, b.x - half, b.y - half);
      const across = to[0] - from[0];
      const down = to[1] - from[1];
      if (shape !== "squares")
        return (feet * (Math.abs(across) + Math.abs(down) + Math.abs(across + down))) / 2;
      const slanting = Math.min(Math.abs(across), Math.abs(down));
      const straight = Math.abs(Math.abs(across) - Math.abs(down));
      return straight * feet + (diagonals[slanting] ?? slanting * perDiagonal);
    },
  };
}
