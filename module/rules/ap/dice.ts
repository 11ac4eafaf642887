import { sum } from "../core/parts.ts";
import { Play } from "../outcome/play.ts";
import { FUMBLE } from "./tables.ts";

/** Doubles are thrown again and added, up to this many throws. */
const MOST_THROWS = 10;
const FACES = 10;

const goesOn = (first: number, second: number, throws: number, keeps: boolean): boolean =>
  first === second && first > 1 && !keeps && throws < MOST_THROWS;

/** Every face thrown, in pairs. One who `keeps` stands on the first double, and so never risks double 1s after it. */
export function throwDice(play: Play, die: string, roller: string, keeps: boolean): number[] {
  const faces: number[] = [];
  for (let throws = 1; ; throws += 1) {
    const name = throws > 1 ? `${die}-${throws}` : die;
    const [first = 1, second = 1] = play.dice({ name, count: 2, faces: FACES, roller });
    faces.push(first, second);
    if (!goesOn(first, second, throws, keeps)) return faces;
  }
}

/** Double 1s wipe out the throws before them. */
export const thrownOf = (faces: readonly number[]): number =>
  sum(faces.slice(-2)) === FUMBLE ? FUMBLE : sum(faces);

type Chances = Map<number, number>;

function workOut(keeps: boolean): Chances {
  const add = (to: Chances, thrown: number, chance: number): unknown =>
    to.set(thrown, (to.get(thrown) ?? 0) + chance);
  const ends: Chances = new Map();
  let open: Chances = new Map([[0, 1]]);
  for (let throws = 1; open.size; throws += 1) {
    const next: Chances = new Map();
    for (const [before, chance] of open)
      for (let first = 1; first <= FACES; first += 1)
        for (let second = 1; second <= FACES; second += 1)
          add(
            goesOn(first, second, throws, keeps) ? next : ends,
            thrownOf([before, first, second]),
            chance / FACES ** 2,
          );
    open = next;
  }
  return new Map([...ends].sort(([a], [b]) => a - b));
}

const known: Chances[] = [];

/** The chance of each total, lowest first. */
export const chancesOfThrows = (keeps: boolean): ReadonlyMap<number, number> =>
  (known[Number(keeps)] ??= workOut(keeps));
