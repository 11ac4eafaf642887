import { readInteger } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { type ActorIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { RowContext, type RuleStep } from "../../engine/row-context.ts";
import { checkCanAct } from "../../mechanics/actions/can-act.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { endEffect, ongoingOn } from "../../mechanics/marks/ongoing.ts";
import type { Given } from "../../model/ap/gift.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";

/** A bestower takes back some or all of a gift. */
export interface RetakeIntent extends ActorIntent {
  readonly type: "retake";
  readonly mark: string;
  /** All that is left, unless given. */
  readonly aps?: number;
}

/** The part of the refund that belongs to the APs still out. It rounds up, so that parts never add up to more. */
const stillOwed = ({ refund, aps }: Given, left: number): number => Math.ceil((refund * left) / aps);

export function checkRetakeable(ctx: RowContext, who: string, { given, bearers = [] }: OngoingEffect): void {
  const present = bearers.filter((bearer) => ctx.state.character(bearer));
  if (given && present.length) checkReach(ctx, who, present, given.range, true);
}

/** What a bestowed power keeps going stops when the gift goes or shrinks. */
function stopGifted(ctx: RowContext, who: string, gift: string): void {
  for (const mark of ongoingOn(ctx, who)) if (mark.power?.id === gift) endEffect(ctx, who, mark);
}

export const refundAtEnd: RuleStep<[string, OngoingEffect]> = {
  name: "gifts",
  run(ctx, who, { id, gift, given, points = 0 }) {
    if (given) ctx.changeCounter(who, "apPoints", stillOwed(given, points));
    if (gift) stopGifted(ctx, who, id);
  },
};

const giftOf = (ctx: RowContext, { actor, mark }: RetakeIntent): OngoingEffect =>
  ongoingOn(ctx, actor).find(({ id, given }) => id === mark && given) ?? refuse("markGone");

export const retake: Procedure<RetakeIntent> = {
  validate(ctx, intent) {
    const mark = giftOf(ctx, intent);
    checkCanAct(ctx, intent.actor, { takes: "free" });
    checkRetakeable(ctx, intent.actor, mark);
    return {
      ...intent,
      aps: readInteger(intent.aps ?? mark.points, "field.aps", 1, mark.points ?? 1),
      targets: [],
    };
  },
  heading: titled("title.retake"),
  open(ctx, intent) {
    const { actor, aps = 1 } = intent;
    const mark = giftOf(ctx, intent);
    const { id, given, cause, bearers = [], points = 0 } = mark;
    ctx.secretNote(actor, "retakes", { power: given?.what ?? cause, aps });
    if (!given || aps >= points) {
      endEffect(ctx, actor, mark);
      return;
    }
    ctx.change(actor, { t: "tally", id, tally: "points", by: -aps });
    ctx.changeCounter(actor, "apPoints", stillOwed(given, points) - stillOwed(given, points - aps));
    for (const who of bearers) {
      const held = ctx.state.character(who)?.marks.find(({ anchor }) => anchor === id);
      if (!held) continue;
      ctx.change(who, { t: "tally", id: held.id, tally: "points", by: -aps });
      stopGifted(ctx, who, held.id);
    }
  },
};
