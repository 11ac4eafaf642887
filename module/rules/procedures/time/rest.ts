import { recoverInRest } from "../ap/recovery.ts";
import { restNeeded } from "../../mechanics/ap/recovery-delay.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { remember } from "../../engine/history.ts";
import { modifierOf } from "../../model/characters/traits.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { conditionsOn, isDead } from "../../mechanics/conditions/marks.ts";
import { oneOf } from "../../core/input.ts";
import { HOUR, MINUTE, shifted } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { keysOf } from "../../core/records.ts";
import { easeFatigue, exertionOf } from "../../mechanics/effort/fatigue.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { isCondition, stacksOf } from "../../model/marks/mark.ts";
import { end, removeMark, runningOn } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Intended, Procedure } from "../../engine/procedure.ts";
import { CLOCK } from "../../engine/snapshot.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { hasAnythingDue } from "../../mechanics/time/due.ts";
import type { Moment } from "../../model/time/moment.ts";
import { liveUntil } from "./passing.ts";

export const RESTS = { minute: MINUTE, hour: HOUR, night: 8 * HOUR } as const;
export type Rest = keyof typeof RESTS;

export interface RestIntent extends Intended {
  readonly type: "rest";
  readonly length: Rest;
  /** Moves the world clock. Without it, the time passes for those who rest and nobody else. */
  readonly clock?: boolean;
  /** Those who do not rest, but for whom the clock moves too. */
  readonly others?: readonly string[];
  /** When the rest began. */
  readonly from?: number;
}

function recuperate(play: Play, who: string, length: Rest, share: number): void {
  const character = play.get(who);
  const crippled = afflictionsOf(character).stacks("crippled");
  const times = (interval: number): number => Math.floor(RESTS[length] / shifted("time", interval, crippled));
  const level = characterLevel(character.build.classes);
  const perMinute = Math.max(1, level + modifierOf(character.build.abilities.con.score));
  const slept = times(RESTS.night) > 0;
  play.count(who, "health", slept ? Infinity : Math.floor(share * perMinute * times(MINUTE)));
  if (slept) play.count(who, "hitPoints", level);

  let fading = times(MINUTE);
  for (const mark of conditionsOn(play, who).filter(({ pinned }) => !pinned)) {
    if (mark.held === "night" && slept) removeMark(play, who, mark);
    if (mark.condition !== "bruised" || fading < 1) continue;
    removeMark(play, who, mark, fading);
    fading -= stacksOf(mark);
  }
  for (let hours = times(HOUR); hours > 0; hours -= 1) {
    const [worst] = exertionOf(play.get(who));
    if (worst) easeFatigue(play, who, worst);
  }
  settleVitals(play, who);
}

/** Brings what is still to come nearer, for a character who has lived through time that the clock has not. */
function catchUp(play: Play, who: string, seconds: number): void {
  for (const mark of play.get(who).marks) {
    const deathCheck = isCondition(mark) ? mark.deathCheck : undefined;
    const earlier = {
      ...(mark.ends && { ends: [mark.ends[0] - seconds, mark.ends[1]] as const }),
      ...(mark.next !== undefined && { next: mark.next - seconds }),
      ...(!isCondition(mark) && mark.tick !== undefined && { tick: mark.tick - seconds }),
      ...(deathCheck !== undefined && { deathCheck: deathCheck - seconds }),
    };
    if (Object.keys(earlier).length) play.edit(who, mark, earlier);
  }
  for (const deed of play.get(who).deeds) {
    const { time, ready, until } = deed;
    if (!ready || until === undefined) continue;
    play.change(who, { t: "deed", deed, by: -1 });
    const earlier = { time: time - seconds, ready: [ready[0] - seconds, ready[1]] as const };
    remember(play, who, { ...deed, ...earlier, until: until - seconds });
  }
}

export const rest: Procedure<RestIntent> = {
  forGm: ({ clock }) => clock === true,

  settle(play, intent) {
    if (!intent.targets.length) refuse("nobody");
    for (const who of intent.targets)
      if (play.get(who).fight) refuse("restInCombat", { name: play.nameOf(who) });
    const length = oneOf(intent.length, "field.rest", keysOf(RESTS));
    const from = play.stage.table.dial(CLOCK) ?? 0;
    const clock = intent.clock === true;
    const others = (clock ? (intent.others ?? []) : []).filter((who) => {
      const { now, fight, ...character } = play.get(who);
      const later: Moment = [now[0] + RESTS[length], now[1]];
      return (
        !fight && !intent.targets.includes(who) && hasAnythingDue({ ...character, now: later }, play.campaign)
      );
    });
    return { ...intent, length, from, clock, others, targets: [...intent.targets, ...others] };
  },

  heading: (_play, { length }) => ({ title: `rest.${length}` }),

  // The clock has a row of its own, so that it moves once, whoever has to wait.
  open(play, { length, clock, from = 0 }) {
    if (clock) play.change(play.row.who, { t: "dial", dial: CLOCK, from, to: from + RESTS[length] });
  },

  target(play, { length, clock, others = [], from = 0 }, who) {
    const resting = !others.includes(who);
    for (const mark of resting ? runningOn(play, who) : [])
      if (mark.upkeep ?? mark.concentration) end(play, who, mark);
    const { now } = play.get(who);
    // Holding an altered shape costs some or all of the Health that a short rest gives.
    const share = length === "minute" ? Math.max(0, 1 - total(boostsTo(play.get(who), "restLoss")) / 100) : 1;
    const waited = restNeeded({ ...play.get(who), now: [clock ? from : now[0], now[1]] });
    liveUntil(play, who, [(clock ? from : now[0]) + RESTS[length], now[1]]);
    if (clock) {
      bleed(play, who, from);
      remindOfPractice(play, who, from);
    }
    if (resting && !isDead(play.get(who))) {
      recuperate(play, who, length, share);
      recoverInRest(play, who, Math.floor(RESTS[length] / HOUR), waited);
      play.note(who, "rested");
    }
    if (!clock) catchUp(play, who, RESTS[length]);
  },
};
