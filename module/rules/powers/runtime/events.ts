import { SHARED, using, valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { ROUND } from "../../core/measures.ts";
import { type Label, named } from "../../core/parts.ts";
import { type Cast, freshWake, type Occasion, type Wake } from "../../engine/effect-context.ts";
import { remember } from "../../engine/history.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { forbidden, hasActionLeft, takeAction } from "../../mechanics/actions/limits.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import { sourcesOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { deedsOf } from "../../model/characters/history.ts";
import { skillOf } from "../../model/characters/stats.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import type { ConditionMark, RunningMark } from "../../model/marks/mark.ts";
import type { PowerEvent, Trigger } from "../../model/marks/triggers.ts";
import { ratingScope } from "../../model/ratings/ratings.ts";
import { hasCome } from "../../model/time/moment.ts";
import { leaveMarks } from "./drafts.ts";
import { aboutTarget, BEFORE_PLAY } from "./variables.ts";

export interface Waiter {
  readonly bearer: string;
  readonly mark: RunningMark;
  readonly trigger: Trigger;
}

export const triggerLabel = ({ mark, trigger }: Omit<Waiter, "bearer">): Label =>
  trigger.name ? named(trigger.name) : mark.cause;

export function castFor(
  play: Play,
  { bearer, mark }: Omit<Waiter, "trigger">,
  { target = bearer, other, incoming, damage, found, contact: met = {} }: Occasion,
): Cast {
  const { id, cause, img, power, maker = bearer, since = 0, points = 0 } = mark;
  const user = play.stage.table.character(maker) ? maker : bearer;
  const rounds = Math.round((play.get(bearer).now[0] - since) / ROUND);
  const scope = {
    ...BEFORE_PLAY,
    [SHARED]: ratingScope(play.get(user)),
    ...mark.scope,
    ...aboutTarget(play, bearer, target),
    rounds,
    pool: points,
    frommaker: Number(other === maker),
  };
  // A passive power has no mark for its effects to hang on.
  const anchor =
    target === bearer && !mark.passive && play.get(bearer).marks.some((held) => held.id === id)
      ? id
      : undefined;
  const contact = power?.telepathic ? met : undefined;
  return {
    user,
    target,
    bearer,
    other,
    incoming,
    damage,
    mark,
    cause,
    contact,
    scope,
    stamp: { img, power, anchor },
    wake: freshWake({ ...found }),
  };
}

const scopeIn = ({ scope, wake }: Cast): Cast["scope"] => ({ ...scope, ...wake.found });

/** A construct's maker pays for what it does. */
export const payerOf = (play: Play, cast: Cast, bearer: string): string =>
  play.get(bearer).build.construct ? cast.user : bearer;

export const costOf = ({ energy = "" }: Trigger, cast: Cast): number =>
  Math.max(0, valueOf(energy, scopeIn(cast)));

const limitOf = ({ mark, trigger }: Waiter): string => `fired:${mark.id}:${trigger.on}${trigger.name ?? ""}`;

export function isReady(play: Play, waiter: Waiter, cast: Cast): boolean {
  const { bearer, trigger } = waiter;
  const character = play.get(bearer);
  const resting = trigger.on !== "round" && deedsOf(character, limitOf(waiter)).length > 0;
  return !resting && valueOf(trigger.provided ?? "1", scopeIn(cast)) !== 0;
}

/** Pays for a trigger and runs its effects. */
export function spring(play: Play, waiter: Waiter, cast: Cast): void {
  const { bearer, trigger } = waiter;
  const { every, on, effects } = trigger;
  if (play.depth >= LIMITS.chain) {
    if (play.isFirst("chain")) play.note(bearer, "chainStops", { max: LIMITS.chain });
    return;
  }
  payFor(play, payerOf(play, cast, bearer), waiter.mark, costOf(trigger, cast));
  if (every && on !== "round")
    remember(play, bearer, { what: limitOf(waiter), until: play.get(bearer).now[0] + every * ROUND });
  play.depth += 1;
  play.stage.rules.runEffects(play, effects, cast);
  leaveMarks(play, cast);
  play.depth -= 1;
}

/** A reaction is offered only to one who can act and pay. */
function isOpen(play: Play, waiter: Waiter, cast: Cast): boolean {
  const { bearer, trigger } = waiter;
  const able = !trigger.asks || !forbidden(play.get(bearer), { takes: trigger.action ?? "free", needs: [] });
  const hasAction = !trigger.action || hasActionLeft(play.get(bearer), trigger.action);
  return (
    able &&
    hasAction &&
    isReady(play, waiter, cast) &&
    supplyFor(play.get(payerOf(play, cast, bearer)), waiter.mark, costOf(trigger, cast)) !== undefined
  );
}

/** Runs the triggers that wait for an event, after the bearer has picked among any that ask. Returns what they negated. */
export function fire(play: Play, bearer: string, on: PowerEvent, occasion: Occasion = {}): Wake["negated"] {
  const character = play.stage.table.character(bearer);
  if (!character || isDead(character)) return undefined;
  const waiters = (occasion.marks ?? sourcesOf(character)).flatMap((mark) =>
    (mark.triggers ?? [])
      .filter((trigger) => trigger.on === on)
      .map((trigger): Waiter => ({ bearer, mark, trigger })),
  );
  const open = (waiter: Waiter): boolean => isOpen(play, waiter, castFor(play, waiter, occasion));
  const offered = waiters.filter((waiter) => waiter.trigger.asks && open(waiter));
  const picked = offered.length
    ? offered[Number(play.ask("reaction", bearer, { offers: offered.map(triggerLabel) }))]
    : undefined;
  if (picked) {
    play.note(bearer, "reacts", { name: triggerLabel(picked) });
    takeAction(play, bearer, { takes: picked.trigger.action ?? "free", needs: [] });
  }
  let negated: Wake["negated"];
  for (const waiter of waiters) {
    if (waiter !== picked && (waiter.trigger.asks || !open(waiter))) continue;
    const cast = castFor(play, waiter, occasion);
    spring(play, waiter, cast);
    negated = cast.wake.negated ?? negated;
  }
  return negated;
}

export const fireExpiry: Step<[string, RunningMark]> = {
  name: "expiry",
  run(play, who, mark) {
    if (mark.triggers)
      fire(play, who, "expiry", {
        marks: [mark],
        found: {
          broken: Number(mark.pool !== undefined && !mark.points),
          early: Number(!mark.ends || !hasCome(mark.ends, play.get(who))),
        },
      });
  },
};

export const fireAfflicted: Step<[Character, ConditionMark]> = {
  name: "triggers",
  run(play, before) {
    const [was, is] = [afflictionsOf(before), afflictionsOf(play.get(before.id))];
    const found = { dazing: is.tier("dazing"), impairment: is.tier("impairment") };
    if (found.dazing > was.tier("dazing") || found.impairment > was.tier("impairment"))
      fire(play, before.id, "afflicted", { found });
  },
};

export const fireAfterRoll: Step<[Check, Verdict]> = {
  name: "triggers",
  run(play, { who, kind, versus, trait }, { success }) {
    if (trait && (kind === "skill" || kind === "ability") && !play.depth)
      fire(play, who, "checked", { found: using(trait, skillOf(play.get(who).build, trait)?.ability) });
    if (!versus || versus === who) return;
    if (kind === "save" && success) fire(play, who, "saved", { other: versus });
    const swaying = sourcesOf(play.get(who)).filter(({ boosts }) =>
      boosts?.some((boost) => boost.versus === versus && boost.stat === trait),
    );
    if (kind === "skill") fire(play, who, "swayed", { marks: swaying, target: versus, other: versus });
  },
};
