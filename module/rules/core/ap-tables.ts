/** The highest value in each column. Past the last, every 5 APs are one more. */
const TOPS = [0, 2, 4, 6, 8, 10, 12, 15, 18, 21, 24, 27, 30, 35, 40, 45, 50, 55, 60];
const LAST = TOPS.length - 1;
const WIDTH = 5;

const columnOf = (aps: number): number =>
  aps > topOf(LAST) ? LAST + Math.ceil((aps - topOf(LAST)) / WIDTH) : TOPS.findIndex((top) => aps <= top);

export const topOf = (column: number): number =>
  (TOPS[Math.min(LAST, column)] ?? 0) + WIDTH * Math.max(0, column - LAST);

/** The highest value of the column that lies some shifts to the right of a value's own. */
export const shiftedAps = (aps: number, shifts: number): number => topOf(columnOf(aps) + shifts);

/** Success numbers by how many columns OV is above AV, from 5 below. They go on in steps of 5. */
const LADDER = [3, 4, 5, 7, 9, 11, 13, 15, 18, 21, 24, 28, 32, 36, 40];
const EVEN = 5;
/** Column 0 alone does not follow the ladder. */
const UNOPPOSED = [6, 5, 4, 4, 3];
const LEAST_FOR_SHIFTS = 11;

export function successNumber(avColumn: number, ovColumn: number): number {
  if (!ovColumn) return UNOPPOSED[Math.min(avColumn, UNOPPOSED.length) - 1] ?? Infinity;
  const rung = Math.max(0, ovColumn - avColumn + EVEN);
  const past = Math.max(0, rung - LADDER.length + 1);
  return (LADDER[rung - past] ?? 0) + WIDTH * past;
}

/** A row for each EV column from 1, with the RAPs for each RV column from 1. The rest of a row has no effect. */
const RESULTS = `1
2 1
3 2 1
5 4 3 2
8 6 4 3 2
10 9 7 6 4 3
12 11 9 8 7 5 3
14 13 11 10 9 8 6 4
18 17 16 14 12 10 8 6 4
21 20 19 17 15 13 11 9 7 5
24 23 22 20 18 16 14 12 10 8 6
27 26 25 23 21 19 17 15 13 11 9 7
30 29 28 26 24 22 20 18 16 14 12 10 8
35 34 33 31 29 27 25 23 21 19 17 14 12 9
40 38 36 34 32 30 28 26 24 22 20 18 16 13 10
45 43 41 40 38 36 34 31 28 26 24 22 20 17 14 11
50 48 46 44 42 40 38 36 34 32 30 27 24 21 18 15 12
55 53 51 49 47 45 43 41 39 36 33 30 27 24 21 18 15 13`
  .split("\n")
  .map((row) => row.split(" ").map(Number));

/** Column 0 gives the whole EV, and each shift past it one more. Off the table, extra columns cancel in pairs. */
export function rapsAt(ev: number, rvColumn: number): number {
  if (rvColumn <= 0) return ev - rvColumn;
  const evColumn = columnOf(ev);
  if (rvColumn > evColumn) return 0;
  const listed = RESULTS[Math.min(LAST, evColumn) - 1]?.[Math.min(LAST, rvColumn) - 1] ?? 0;
  return listed + WIDTH * Math.max(0, evColumn - Math.max(LAST, rvColumn));
}

export interface Contest {
  readonly av: number;
  readonly ov: number;
  readonly ev: number;
  readonly rv: number;
  /** Columns to the right, which make it harder. */
  readonly ovShift?: number;
  readonly rvShift?: number;
}

/** The way through both tables. */
export interface Reading {
  readonly ovColumn: number;
  readonly needed: number;
  readonly success: boolean;
  readonly shifts: number;
  readonly rvColumn: number;
  readonly raps: number;
}

/** Double 1s, which fail outright. No other throw of 2d10 comes to this. */
export const FUMBLE = 2;

export function readTables({ av, ov, ev, rv, ovShift = 0, rvShift = 0 }: Contest, roll: number): Reading {
  const avColumn = columnOf(av);
  const ovColumn = Math.max(0, columnOf(ov) + ovShift);
  // The table has no row for an AV of 0.
  const needed = avColumn ? successNumber(avColumn, ovColumn) : Infinity;
  const success = roll >= needed;
  let shifts = 0;
  for (let column = ovColumn + 1; success && successNumber(avColumn, column) <= roll; column += 1)
    shifts += Number(successNumber(avColumn, column) >= LEAST_FOR_SHIFTS);
  const rvColumn = columnOf(rv) + rvShift - shifts;
  return { ovColumn, needed, success, shifts, rvColumn, raps: success ? rapsAt(ev, rvColumn) : 0 };
}
