import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { entriesThisRound, timesThisRound } from "../../model/characters/history.ts";
import type { MapToken } from "../../model/map/map.ts";
import { passes } from "../harm/concentration.ts";
import { obstaclesTo, overlaps } from "../map/sliding.ts";
import { areEnemies } from "../minds/sides.ts";
import { isUnseenFoe } from "../senses/perception.ts";
import { canPassThrough } from "./passing.ts";
import type { Step } from "./way.ts";

/** The history entry of one who means to tumble when they next pass a foe. */
export const TUMBLING = "tumbling";
/** The entry for the turn's one check. Its points are the feet into the turn at which the tumble ends. */
export const TUMBLED = "tumbled";

const PAST_DC = 15;
const THROUGH_DC = 25;
const FURTHEST = 20;

export const meansToTumble = (character: Character): boolean =>
  timesThisRound(character, TUMBLING) > 0 && !timesThisRound(character, TUMBLED);

/** The feet into this turn's movement up to which a character is safe. */
export const tumblesUntil = (character: Character): number =>
  entriesThisRound(character, TUMBLED)[0]?.points ?? 0;

/** Rolls for a tumble that begins with the first of some steps, whose feet count from the start of the turn. */
export function rollTumble(ctx: RowContext, token: MapToken, steps: readonly Step[], startsAt: number): void {
  const { who } = token;
  const until = startsAt + FURTHEST;
  const foes = obstaclesTo(ctx, token).filter(
    (other) =>
      !other.hidden &&
      areEnemies(ctx, token, other) &&
      !isUnseenFoe(ctx, other.who) &&
      !canPassThrough(ctx, token, other),
  );
  const through = steps.some(
    ({ to, feet }) => feet <= until && foes.some((foe) => overlaps({ ...token, ...to }, foe)),
  );
  const made = passes(ctx, who, "acrobatics", through ? THROUGH_DC : PAST_DC);
  ctx.note(who, made ? "tumbles" : "tumbleFails", { feet: FURTHEST });
  countThisRound(ctx, who, TUMBLED, { points: made ? until : 0 });
}
