import { sourcesOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { remember } from "../../engine/history.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { whole } from "../../core/input.ts";
import { DAY, ROUND } from "../../core/measures.ts";
import { sum } from "../../core/parts.ts";
import { areAllies } from "../../powers/runtime/variables.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { Play, type Step } from "../../engine/row-context.ts";
import { always, type Intended, type Procedure, titled } from "../../engine/procedure.ts";
import {
  baseRating,
  isRated,
  isTransformation,
  type Rating,
  RATING_COUNTERS,
  RATING_IDS,
  timesFrom,
  USUAL_WIELDER,
} from "../../model/ratings/ratings.ts";

/** What a fight has added to the ratings of those who were in it. */
export interface GainsIntent extends Intended {
  readonly type: "gains";
  /** When it began, and how long it went on. */
  readonly from: number;
  readonly rounds: number;
  /** Everyone who took part, whether or not they gain. */
  readonly fighters?: readonly string[];
}

/** A multiplier counts once it has been held for this share of a fight's rounds. */
const SIGNIFICANT = 1 / 3;
const MOST_ROUNDS = 10_000;

const held = (rating: Rating): string => `transformed:${rating}:`;

/** Keeps a transformation in mind for a day, since the fight may outlast it. */
export const rememberTransformation: Step<[string, RunningMark]> = {
  name: "gains",
  run(play, who, mark) {
    if (!isTransformation(mark)) return;
    const [now] = play.get(who).now;
    const time = mark.since ?? now;
    for (const rating of RATING_IDS) {
      const times = timesFrom(mark, rating);
      if (times !== 1)
        remember(play, who, { what: `${held(rating)}${times}`, time, points: now - time, until: now + DAY });
    }
  },
};

function multiplierFoughtAt(character: Character, rating: Rating, { from, rounds }: GainsIntent): number {
  const spans = [
    ...sourcesOf(character).map((mark) => ({
      times: timesFrom(mark, rating),
      time: mark.since ?? from,
      points: Infinity,
    })),
    ...character.deeds
      .filter(({ what }) => what.startsWith(held(rating)))
      .map(({ what, time, points = 0 }) => ({
        times: Number(what.slice(held(rating).length)),
        time,
        points,
      })),
  ].filter(({ times }) => times !== 1);
  const inRound = (_: unknown, round: number): number =>
    spans
      .filter(({ time, points }) => time <= from + round * ROUND && from + round * ROUND < time + points)
      .reduce((all, { times }) => all * times, 1);
  return (
    Array.from({ length: rounds }, inRound).sort((a, b) => b - a)[Math.ceil(rounds * SIGNIFICANT) - 1] ?? 1
  );
}

/** The total rating of a character's opponents, as they fought. */
function oppositionTo(play: Play, intent: GainsIntent, who: string): number {
  const foes = (intent.fighters ?? [])
    .flatMap((one) => play.stage.table.character(one) ?? [])
    .filter(({ id }) => !areAllies(play, who, id));
  const foughtAt = (foe: Character, rating: Rating): number =>
    baseRating(foe.build, rating) && baseRating(foe.build, rating) * multiplierFoughtAt(foe, rating, intent);
  return Math.round(sum(foes.flatMap((foe) => RATING_IDS.map((rating) => foughtAt(foe, rating)))));
}

/** Whole shares that add up to `points`. */
function shareOut(points: number, weights: readonly number[]): number[] {
  const upTo = (index: number): number =>
    Math.round((points * sum(weights.slice(0, index))) / (sum(weights) || 1));
  return weights.map((_, index) => upTo(index + 1) - upTo(index));
}

export const awardGains: Procedure<GainsIntent> = {
  forGm: always,
  quiet: true,
  confirmable: true,
  settle(play, asked) {
    const fighters = asked.targets.filter((who) => isRated(play.get(who)));
    const rounds = whole(asked.rounds, "field.rounds", 1, MOST_ROUNDS);
    const gains = (who: string): boolean =>
      !isDead(play.get(who)) && fighters.some((foe) => !areAllies(play, who, foe));
    return { ...asked, rounds, fighters, targets: fighters.filter(gains) };
  },
  heading: titled("title.gains"),
  target(play, intent, who) {
    const character = play.get(who);
    const { ratings, gainsTo, gainPercent, gainCap } = character.build.wielder ?? USUAL_WIELDER;
    const opposition = oppositionTo(play, intent, who);
    const raw = Math.floor((opposition * gainPercent) / 100);
    play.secretNote(who, "rawGain", { raw, percent: gainPercent, opposition });

    const shares = shareOut(
      raw,
      RATING_IDS.map((rating) => (gainsTo ? Number(rating === gainsTo) : ratings[rating])),
    );
    const divided = RATING_IDS.map((rating, index) => {
      const share = shares[index] ?? 0;
      // Powering down earns nothing extra.
      const divisor = Math.max(1, multiplierFoughtAt(character, rating, intent));
      const left = Math.floor(share / divisor);
      if (share && divisor > 1)
        play.secretNote(who, "gainDivided", { rating: `counter.${rating}Rating`, share, divisor, left });
      return left;
    });

    const cap = Math.floor((sum(Object.values(ratings)) * gainCap) / 100);
    play.secretNote(who, sum(divided) > cap ? "gainCapped" : "gainWithinCap", { cap, percent: gainCap });
    const gained = sum(divided) > cap ? shareOut(cap, divided) : divided;
    RATING_COUNTERS.forEach((counter, index) => play.count(who, counter, gained[index] ?? 0));
  },
};
