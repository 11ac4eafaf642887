import { remembered } from "../../core/memo.ts";
import { coverFromWalls, COVERS } from "../../mechanics/map/cover.ts";
import { isOffMap, overlaps } from "../../mechanics/map/sliding.ts";
import { type BattleMap, centreOf, feetBetween, type MapToken, spacesOf } from "../../model/map/map.ts";
import { firstWall, hasClearLine } from "../../model/map/walls.ts";
import { cornerAt, type GridPlan, offsetAt, spacesAround } from "../grid.ts";
import { battleMapOf, type PlainMap } from "../scenario.ts";

/** A place where a token of one size can stand. */
export interface Spot {
  readonly token: MapToken;
  links?: readonly (readonly [to: Spot, feet: number])[];
  /** By the spot that it is seen from. */
  readonly views: Map<Spot, Sightline>;
  /** The search that has last reached it, and how. */
  search: number;
  feet: number;
  cost: number;
  rank: number;
  from: Spot | undefined;
}

/** What walls and distance make of the line from one spot to another. */
export interface Sightline {
  readonly feet: number;
  readonly clear: boolean;
  /** What cover adds to the Defense of whoever is at the far end. */
  cover?: number;
}

export interface Route {
  /** From the start to the end, a space at a time. */
  readonly spots: readonly Spot[];
  readonly end: Spot;
  readonly feet: number;
  readonly arrives: boolean;
}

export interface Errand {
  readonly isGoal: (spot: Spot) => boolean;
  /** A guess at the feet still to go. */
  readonly remaining: (spot: Spot) => number;
  readonly mostFeet: number;
  /** Where nobody can stop, and where nobody can even pass. */
  readonly taken: ReadonlySet<Spot>;
  readonly barred: ReadonlySet<Spot>;
  /** Where leaving would provoke. */
  readonly threatened: ReadonlyMap<Spot, number>;
}

const MOST_SPOTS_SEARCHED = 3000;

/** The detour that is worth making to avoid one attack of opportunity. */
const FEET_PER_PROVOCATION = 15;

/** The lie of the land, worked out as it is needed and kept for every fight. It knows walls, and no tokens. */
export class Terrain {
  readonly #map: BattleMap;
  readonly #grid: GridPlan;
  readonly #spots = new Map<string, Spot>();
  readonly #byToken = new WeakMap<MapToken, Spot>();
  readonly #footprints = new Map<Spot, Map<string, readonly Spot[]>>();
  #searches = 0;

  constructor(map: PlainMap) {
    this.#map = battleMapOf({ ...map, tokens: [] });
    this.#grid = map.grid;
  }

  spotOf(token: MapToken): Spot {
    const known = this.#byToken.get(token);
    if (known) return known;
    const { x, y, width, height, elevation, level } = token;
    const spot = remembered(this.#spots, `${x} ${y} ${kindOfPlace(token)}`, () => ({
      token: { id: "", who: "", name: "", hidden: false, x, y, width, height, elevation, level },
      ...{ views: new Map<Spot, Sightline>(), search: 0, feet: 0, cost: 0, rank: 0, from: undefined },
    }));
    this.#byToken.set(token, spot);
    return spot;
  }

  linksOf(spot: Spot): NonNullable<Spot["links"]> {
    return (spot.links ??= spacesAround(this.#grid, spot.token).flatMap(([corner, feet]) => {
      const there = { ...spot.token, ...corner };
      const isOpen =
        !isOffMap(this.#map, there) &&
        firstWall(this.#map, centreOf(spot.token), centreOf(there), "movement") > 1;
      return isOpen ? [[this.spotOf(there), feet] as const] : [];
    }));
  }

  view(from: Spot, to: Spot): Sightline {
    let line = to.views.get(from);
    if (!line) {
      const ours = spacesOf(this.#map, from.token);
      const theirs = spacesOf(this.#map, to.token);
      line = { feet: feetBetween(this.#map, ours, theirs), clear: hasClearLine(this.#map, ours, theirs) };
      to.views.set(from, line);
    }
    return line;
  }

  cover(from: Spot, to: Spot): number {
    return (this.view(from, to).cover ??=
      COVERS[coverFromWalls(this.#map, spacesOf(this.#map, from.token), to.token)]?.defense ?? 0);
  }

  /** The spots at which a token like `mover` would overlap another. */
  footprint(other: MapToken, mover: MapToken): readonly Spot[] {
    const known = remembered(this.#footprints, this.spotOf(other), () => new Map<string, readonly Spot[]>());
    return remembered(known, kindOfPlace(mover), () => {
      const [column, row] = offsetAt(this.#grid, other.x, other.y);
      const span = Math.ceil(
        Math.max(other.width, other.height, mover.width, mover.height) / this.#grid.space,
      );
      const steps = Array.from({ length: 2 * span + 1 }, (_, step) => step - span);
      return steps
        .flatMap((across) =>
          steps.map((down) => ({ ...mover, ...cornerAt(this.#grid, [column + across, row + down]) })),
        )
        .filter((place) => place.level === other.level && overlaps(place, other))
        .map((place) => this.spotOf(place));
    });
  }

  /** The best way to a goal, by A*. If there is none, it is the way to wherever seems nearest. */
  route(start: Spot, { isGoal, remaining, mostFeet, taken, barred, threatened }: Errand): Route {
    const search = (this.#searches += 1);
    Object.assign(start, { search, feet: 0, cost: 0, rank: remaining(start), from: undefined });
    const open = [start];
    let nearest = start;
    for (let left = MOST_SPOTS_SEARCHED, spot = open.pop(); spot && left; spot = open.pop(), left -= 1) {
      if (spot === start || !taken.has(spot)) {
        if (isGoal(spot)) return this.#routeTo(spot, true);
        if (spot.rank - spot.cost < nearest.rank - nearest.cost) nearest = spot;
      }
      const toll = threatened.has(spot) ? FEET_PER_PROVOCATION : 0;
      for (const [next, step] of this.linksOf(spot)) {
        const feet = spot.feet + step;
        const cost = spot.cost + step + toll;
        if (
          (next.search === search && next.cost <= cost) ||
          this.#counted(feet) > mostFeet ||
          barred.has(next)
        )
          continue;
        const listed = next.search === search ? open.indexOf(next) : -1;
        if (listed >= 0) open.splice(listed, 1);
        next.search = search;
        next.feet = feet;
        next.cost = cost;
        next.from = spot;
        next.rank = cost + remaining(next);
        open.splice(open.findLastIndex(({ rank }) => rank >= next.rank) + 1, 0, next);
      }
    }
    return this.#routeTo(nearest, false);
  }

  /** As much of the last route found as is within some feet, and ends where a token can stop. */
  cutShort({ spots, end }: Pick<Route, "spots" | "end">, mostFeet: number, taken: ReadonlySet<Spot>): Route {
    const last = spots.findLast(
      (spot) => this.#counted(spot.feet) <= mostFeet && (!spot.feet || !taken.has(spot)),
    );
    return this.#routeTo(last ?? end, false);
  }

  /** A grid counts whole spaces, so an odd diagonal comes free. */
  #counted(feet: number): number {
    const { shape, feet: space, diagonals } = this.#grid;
    return shape === "squares" && diagonals[1] === space
      ? Math.floor(feet / space) * space
      : Math.round(feet);
  }

  #routeTo(end: Spot, arrives: boolean): Route {
    const spots: Spot[] = [];
    for (let spot: Spot | undefined = end; spot; spot = spot.from) spots.unshift(spot);
    return { spots, end, arrives, feet: Math.round(this.#counted(end.feet)) };
  }
}

const kindOfPlace = ({ width, height, elevation, level = "" }: MapToken): string =>
  `${width} ${height} ${elevation} ${level}`;
