import type { Facts } from "../../engine/outcome.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { end, runningOn } from "./ongoing.ts";

/** The fact that a construct's token is to go, once the row has no more need of it. */
const DISMISSED = "dismissed";

/** Ends the mark that keeps a construct in being. One placed by hand has none, and stays where it fell. */
export function destroy(play: Play, who: string): void {
  play.note(who, "destroyed");
  for (const mark of runningOn(play, who)) if (mark.holder) end(play, who, mark);
}

export const dismissWithMark: Step<[string, RunningMark]> = {
  name: "summons",
  run(play, who, { holder, anchor }) {
    if (!holder) return;
    play.defer(who, DISMISSED);
    const held =
      play.stage.table.character(holder) && runningOn(play, holder).find(({ id }) => id === anchor);
    const stands = (one: string): boolean =>
      play.stage.table.character(one)?.marks.some((mark) => "holder" in mark) ?? false;
    if (held && !held.bearers?.some(stands)) end(play, holder, held);
  },
};

export const removeDismissed: Step<[string, Readonly<Facts>]> = {
  name: "summons",
  run(play, who, facts) {
    const construct = facts[DISMISSED] ? play.stage.table.character(who)?.build.summoned : undefined;
    if (construct) play.change(play.row.who, { t: "summon", construct, by: -1 });
  },
};
