import { FUMBLE } from "../../core/ap-tables.ts";
import { sum } from "../../core/parts.ts";

/** Doubles are thrown again and added, up to this many throws. */
const MOST_THROWS = 10;
export const AP_DIE_FACES = 10;

export const goesOn = (first: number, second: number, throws: number, keeps: boolean): boolean =>
  first === second && first > 1 && !keeps && throws < MOST_THROWS;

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
      for (let first = 1; first <= AP_DIE_FACES; first += 1)
        for (let second = 1; second <= AP_DIE_FACES; second += 1)
          add(
            goesOn(first, second, throws, keeps) ? next : ends,
            thrownOf([before, first, second]),
            chance / AP_DIE_FACES ** 2,
          );
    open = next;
  }
  return new Map([...ends].sort(([a], [b]) => a - b));
}

const known: Chances[] = [];

/** The chance of each total, lowest first. */
export const chancesOfThrows = (keeps: boolean): ReadonlyMap<number, number> =>
  (known[Number(keeps)] ??= workOut(keeps));
