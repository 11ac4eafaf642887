import { ROUND } from "../../core/measures.ts";
import { targetIndex } from "../../engine/outcome.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { advanceCharacter, takeTimeBack } from "./advance.ts";

export interface CombatRound {
  readonly combat: string;
  readonly number: number;
}

/** What a row of a round's card keeps of the turn that it came from. */
export interface RoundEntry {
  readonly elapsed?: number;
  /** The server's time, which the rows of one turn share. */
  readonly at: number;
  /** The message that was then the newest. The rows that began the card have none. */
  readonly after?: string;
  /** On a card of its own, it would have been whispered to the GMs. */
  readonly gmOnly?: boolean;
}

/** Everything that has fallen due, for all the characters concerned. */
export interface TimeIntent extends BaseIntent {
  readonly type: "time";
  /** Seconds by which the clock has just moved. */
  readonly elapsed?: number;
  /** On a card that gathers the turns of a round, with an entry for each target. */
  readonly round?: CombatRound & { readonly entries: readonly RoundEntry[] };
}

export const passTime: Procedure<TimeIntent> = {
  forGm: always,
  heading: titled("title.time"),

  target(ctx, intent, who) {
    const { elapsed = 0 } = intent.round?.entries[targetIndex(ctx.row)] ?? intent;
    const character = ctx.state.character(who);
    if (character) advanceCharacter(ctx, who, { now: character.now, fight: character.fight }, elapsed);
  },

  afterUndo: (state, { elapsed = 0 }, who) => takeTimeBack(state, who, Math.max(ROUND, elapsed)),
};
