import { ROUND } from "../../core/measures.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { advanceCharacter, takeTimeBack } from "./advance.ts";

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

  afterUndo: (state, { elapsed = 0 }, who) => takeTimeBack(state, who, Math.max(ROUND, elapsed)),
};
