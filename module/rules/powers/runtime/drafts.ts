import { diceFormula } from "../../core/fields.ts";
import { amountOf, isBlank } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { patched } from "../../engine/apply.ts";
import type { Cast, Draft } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { dissolve, runningOn } from "../../mechanics/marks/ongoing.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { type RunningMark, UNSEEN } from "../../model/marks/mark.ts";
import { isTransformation } from "../../model/ratings/ratings.ts";
import { ratedFormulas } from "../../model/ratings/rescaling.ts";
import { inRounds, nextTurnTime } from "../../model/time/moment.ts";
import { keptFor } from "./variables.ts";

/** For the effects that last. Left empty, they last as long as their power does. */
export const ROUNDS = { rounds: diceFormula() };

export function rollRounds(play: Play, rounds: string, { scope, user, target }: Cast): number {
  const rolled = play.rollAmount(play.unique("rounds"), amountOf(rounds, scope), { label: "field.rounds" });
  const source = user === target ? undefined : play.stage.table.character(user);
  return Math.max(1, rolled + (source ? total(boostsTo(source, "longer")) : 0));
}

/** The mark that this cast is leaving on its target. Effects that name the same `rounds` share one mark and one roll. */
export function lastingOn(play: Play, cast: Cast, rounds = ""): Draft {
  const { target: bearer, user, cause, stamp, duration = "", scope, wake } = cast;
  const key = `${bearer}|${rounds}`;
  const known = wake.drafts.get(key);
  if (known) return known.mark;
  const own = !isBlank(rounds);
  const length = own ? rounds : duration;
  const { dice, flat } = amountOf(length, scope);
  const ends =
    own || dice.length || flat > 0 ? inRounds(play.get(bearer), rollRounds(play, length, cast)) : undefined;
  // What has a length of its own outlives the power, zone or mark that it came from.
  const tie = own ? { anchor: undefined, inside: undefined } : {};
  const mark = {
    id: play.stage.newId(),
    cause,
    ...stamp,
    ...tie,
    ends,
    scope,
    maker: user === bearer ? undefined : user,
  };
  wake.drafts.set(key, { bearer, mark: cause === UNSEEN ? { ...mark, img: undefined } : mark });
  return lastingOn(play, cast, rounds);
}

/** Rounds between the turns on which a mark's triggers come. */
export const tickOf = ({ triggers = [] }: RunningMark): number | undefined => {
  const trigger = triggers.find(({ on }) => on === "round");
  return trigger && (trigger.every ?? 1);
};

export function settled(play: Play, bearer: string, draft: Draft): RunningMark {
  const { triggers, zone, scope = {} } = draft;
  const every = tickOf(draft) ?? draft.returns;
  const clock = play.get(bearer);
  // A drain must outlast the start of its victim's next turn, or its first point would never be felt.
  const early = draft.returns && clock.fight ? 0 : 1;
  const rated = ratedFormulas(draft);
  return patched(draft, {
    rated: rated.length ? keptFor(rated, scope, {}) : undefined,
    scope: (triggers ?? zone) && keptFor([triggers, zone?.effects], scope),
    prompt: (tickOf(draft) && draft.ends && nextTurnTime(clock, "start") === clock.now[0]) || undefined,
    since: triggers || isTransformation(draft) ? clock.now[0] : undefined,
    tick: every && nextTurnTime(clock, "start") + (every - early) * ROUND,
  });
}

const isKeptUp = (mark: RunningMark): boolean =>
  Boolean(
    mark.power?.unranked ??
    mark.pool ??
    mark.next ??
    mark.concentration ??
    mark.zone ??
    mark.bearers ??
    mark.grants?.some(({ what }) => what === "flight"),
  );

/** Puts the drafted marks on their bearers. Unless several may run, raising a shield or a kept-up power again renews it. */
export function leaveMarks(play: Play, { wake, scope, mark: parent }: Cast): void {
  const fresh = new Set([...wake.drafts.values()].map(({ mark }) => mark.id));
  for (const { bearer, mark } of wake.drafts.values()) {
    const renews = mark.power && !parent && !mark.anchor && !mark.inside && !scope.several && isKeptUp(mark);
    for (const old of renews ? runningOn(play, bearer) : [])
      if (old.power?.id === mark.power?.id && old.maker === mark.maker && !fresh.has(old.id) && isKeptUp(old))
        dissolve(play, bearer, old);
    play.change(bearer, { t: "mark", mark: settled(play, bearer, mark), by: 1 });
  }
  wake.drafts.clear();
}
