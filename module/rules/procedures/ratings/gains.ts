import { readInteger } from "../../core/input.ts";
import { DAY, ROUND } from "../../core/measures.ts";
import { sum } from "../../core/parts.ts";
import { addHistory } from "../../engine/history.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { RowContext, type RuleStep } from "../../engine/row-context.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { loyaltyOf } from "../../mechanics/minds/sides.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import {
  baseRating,
  DEFAULT_RATING_PROFILE,
  isRated,
  isTransformation,
  type Rating,
  RATING_COUNTERS,
  RATING_IDS,
  timesFrom,
} from "../../model/ratings/ratings.ts";

/** What a fight has added to the ratings of those who were in it. */
export interface GainsIntent extends BaseIntent {
  readonly type: "gains";
  /** When it began, before each fighter's own offset, and how long it went on. */
  readonly from: number;
  readonly offsets?: readonly number[];
  readonly rounds: number;
  /** Everyone who took part, whether or not they gain. */
  readonly fighters?: readonly string[];
  readonly fallen?: readonly FallenFighter[];
}

/** One who was beaten, and whose token was deleted before the fight ended. */
export interface FallenFighter {
  readonly who: string;
  /** Its token's disposition. */
  readonly side: number;
  /** Its total rating, as it fought. */
  readonly rating: number;
}

/** When a fight began, in one fighter's own time, and how long it went on. */
type FightSpan = Pick<GainsIntent, "from" | "rounds">;

/** A multiplier counts once it has been held for this share of a fight's rounds. */
const SIGNIFICANT = 1 / 3;
const MOST_ROUNDS = 10_000;

const held = (rating: Rating): string => `transformed:${rating}:`;

/** Keeps a transformation in mind for a day, since the fight may outlast it. */
export const rememberTransformation: RuleStep<[string, OngoingEffect]> = {
  name: "gains",
  run(ctx, who, mark) {
    if (!isTransformation(mark)) return;
    const [now] = ctx.get(who).now;
    const time = mark.since ?? now;
    for (const rating of RATING_IDS) {
      const times = timesFrom(mark, rating);
      if (times !== 1)
        addHistory(ctx, who, { what: `${held(rating)}${times}`, time, points: now - time, until: now + DAY });
    }
  },
};

const spanFor = ({ from, rounds, offsets, fighters = [] }: GainsIntent, who: string): FightSpan => ({
  from: from + (offsets?.[fighters.indexOf(who)] ?? 0),
  rounds,
});

function multiplierFoughtAt(character: Character, rating: Rating, { from, rounds }: FightSpan): number {
  const spans = [
    ...effectsInForce(character).map((mark) => ({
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
  // The rounds in which it began and ended both count. One that ends as another begins does not multiply it.
  const inRound = (_: unknown, round: number): number => {
    const at = from + round * ROUND;
    const touching = spans.filter(({ time, points }) => time <= at && at <= time + points);
    const atStart = touching.filter(({ time }) => time < at);
    const atEnd = touching.filter(({ time, points }) => at < time + points);
    const brief = touching.filter(({ points }) => !points).map((span) => [span]);
    const held = [atStart, atEnd, ...brief].filter((together) => together.length);
    return held.length
      ? Math.max(...held.map((together) => together.reduce((all, { times }) => all * times, 1)))
      : 1;
  };
  return (
    Array.from({ length: rounds }, inRound).sort((a, b) => b - a)[Math.ceil(rounds * SIGNIFICANT) - 1] ?? 1
  );
}

export const ratingFoughtAt = (fighter: Character, span: FightSpan): number =>
  sum(
    RATING_IDS.map((rating) => {
      const base = baseRating(fighter.build, rating);
      return base && base * multiplierFoughtAt(fighter, rating, span);
    }),
  );

const fallenFoesOf = (ctx: RowContext, { fallen = [] }: GainsIntent, who: string): FallenFighter[] =>
  fallen.filter(({ side }) => Math.sign(side) !== loyaltyOf(ctx, who));

/** The total rating of a character's opponents, as they fought. */
function oppositionTo(ctx: RowContext, intent: GainsIntent, who: string): number {
  const foes = (intent.fighters ?? [])
    .flatMap((one) => ctx.state.character(one) ?? [])
    .filter(({ id }) => loyaltyOf(ctx, id) !== loyaltyOf(ctx, who));
  const standing = foes.map((foe) => ratingFoughtAt(foe, spanFor(intent, foe.id)));
  return Math.round(sum([...standing, ...fallenFoesOf(ctx, intent, who).map(({ rating }) => rating)]));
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
  validate(ctx, asked) {
    const fighters = asked.targets.filter((who) => isRated(ctx.get(who)));
    const rounds = readInteger(asked.rounds, "field.rounds", 1, MOST_ROUNDS);
    const gains = (who: string): boolean =>
      !isDead(ctx.get(who)) &&
      (fighters.some((foe) => loyaltyOf(ctx, foe) !== loyaltyOf(ctx, who)) ||
        fallenFoesOf(ctx, asked, who).length > 0);
    const offsets = fighters.map((who) => asked.offsets?.[asked.targets.indexOf(who)] ?? 0);
    return { ...asked, rounds, fighters, offsets, targets: fighters.filter(gains) };
  },
  heading: titled("title.gains"),
  target(ctx, intent, who) {
    const character = ctx.get(who);
    const { ratings, gainsTo, gainPercent, gainCap } = character.build.wielder ?? DEFAULT_RATING_PROFILE;
    const opposition = oppositionTo(ctx, intent, who);
    const raw = Math.floor((opposition * gainPercent) / 100);
    ctx.secretNote(who, "rawGain", { raw, percent: gainPercent, opposition });

    const shares = shareOut(
      raw,
      RATING_IDS.map((rating) => (gainsTo ? Number(rating === gainsTo) : ratings[rating])),
    );
    const divided = RATING_IDS.map((rating, index) => {
      const share = shares[index] ?? 0;
      // Powering down earns nothing extra.
      const divisor = Math.max(1, multiplierFoughtAt(character, rating, spanFor(intent, who)));
      const left = Math.floor(share / divisor);
      if (share && divisor > 1)
        ctx.secretNote(who, "gainDivided", { rating: `counter.${rating}Rating`, share, divisor, left });
      return left;
    });

    const cap = Math.floor((sum(Object.values(ratings)) * gainCap) / 100);
    ctx.secretNote(who, sum(divided) > cap ? "gainCapped" : "gainWithinCap", { cap, percent: gainCap });
    const gained = sum(divided) > cap ? shareOut(cap, divided) : divided;
    RATING_COUNTERS.forEach((counter, index) => ctx.changeCounter(who, counter, gained[index] ?? 0));
  },
};
