import { ROUND } from "../../core/measures.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { dueEvents } from "../../mechanics/time/due.ts";
import { advanceCharacter } from "./advance.ts";

/** Everything that has fallen due, for all the characters concerned. */
export interface TimeIntent extends BaseIntent {
  readonly type: "time";
  /** Seconds by which the clock has just moved. */
  readonly elapsed?: number;
}

export const passTime: Procedure<TimeIntent> = {
  forGm: always,
  heading: titled("title.time"),

  target(ctx, { elapsed = 0 }, who) {
    const character = ctx.state.character(who);
    if (character) advanceCharacter(ctx, who, { now: character.now, fight: character.fight }, elapsed);
  },

  // The clock stays where it is, so the time is taken back from the character, or it would all fall due again.
  afterUndo(state, { elapsed = 0 }, who) {
    const character = state.character(who);
    if (character && dueEvents(character).length)
      state.apply(who, { t: "time", by: -Math.max(ROUND, elapsed) });
  },
};
