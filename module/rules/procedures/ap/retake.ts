import { whole } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { end, runningOn } from "../../mechanics/marks/ongoing.ts";
import { Play, type Step } from "../../engine/row-context.ts";
import { type Acting, type Procedure, titled } from "../../engine/procedure.ts";
import type { Given } from "../../model/ap/gift.ts";

/** A bestower takes back some or all of a gift. */
export interface RetakeIntent extends Acting {
  readonly type: "retake";
  readonly mark: string;
  /** All that is left, unless given. */
  readonly aps?: number;
}

/** The part of the refund that belongs to the APs still out. It rounds up, so that parts never add up to more. */
const stillOwed = ({ refund, aps }: Given, left: number): number => Math.ceil((refund * left) / aps);

export function checkRetakeable(play: Play, who: string, { given, bearers = [] }: RunningMark): void {
  const present = bearers.filter((bearer) => play.stage.table.character(bearer));
  if (given && present.length) checkReach(play, who, present, given.range, true);
}

/** What a bestowed power keeps going stops when the gift goes or shrinks. */
function stopGifted(play: Play, who: string, gift: string): void {
  for (const mark of runningOn(play, who)) if (mark.power?.id === gift) end(play, who, mark);
}

export const refundAtEnd: Step<[string, RunningMark]> = {
  name: "gifts",
  run(play, who, { id, gift, given, points = 0 }) {
    if (given) play.count(who, "apPoints", stillOwed(given, points));
    if (gift) stopGifted(play, who, id);
  },
};

const giftOf = (play: Play, { actor, mark }: RetakeIntent): RunningMark =>
  runningOn(play, actor).find(({ id, given }) => id === mark && given) ?? refuse("markGone");

export const retake: Procedure<RetakeIntent> = {
  settle(play, intent) {
    const mark = giftOf(play, intent);
    checkRetakeable(play, intent.actor, mark);
    return {
      ...intent,
      aps: whole(intent.aps ?? mark.points, "field.aps", 1, mark.points ?? 1),
      targets: [],
    };
  },
  heading: titled("title.retake"),
  open(play, intent) {
    const { actor, aps = 1 } = intent;
    const mark = giftOf(play, intent);
    const { id, given, cause, bearers = [], points = 0 } = mark;
    play.secretNote(actor, "retakes", { power: given?.what ?? cause, aps });
    if (!given || aps >= points) {
      end(play, actor, mark);
      return;
    }
    play.change(actor, { t: "tally", id, tally: "points", by: -aps });
    play.count(actor, "apPoints", stillOwed(given, points) - stillOwed(given, points - aps));
    for (const who of bearers) {
      const held = play.stage.table.character(who)?.marks.find(({ anchor }) => anchor === id);
      if (!held) continue;
      play.change(who, { t: "tally", id: held.id, tally: "points", by: -aps });
      stopGifted(play, who, held.id);
    }
  },
};
