import { ROUND, SCENE } from "../../core/measures.ts";
import { refuse } from "../../core/refusal.ts";
import { type ActorIntent, always, type Procedure } from "../../engine/procedure.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { endEffect, ongoingOn, startEffect } from "../../mechanics/marks/ongoing.ts";
import { reputationParts } from "../../model/advancement/reputation.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { inRounds } from "../../model/time/moment.ts";

export interface RecognitionIntent extends ActorIntent {
  readonly type: "recognize";
  /** The targets think ill of what they have heard. */
  readonly infamous?: boolean;
}

const DC = 25;
const WORTH = 4;
const SKILLS_SWAYED = ["bluff", "diplomacy", "gatherInformation", "intimidate", "perform"];
const [FAMOUS, INFAMOUS] = ["background.famous", "background.infamous"];

/** Each target rolls to know of a character, which helps or hinders that one in dealing with them for a scene. */
export const recognize: Procedure<RecognitionIntent> = {
  forGm: always,

  validate(_ctx, intent) {
    const targets = intent.targets.filter((who) => who !== intent.actor);
    return targets.length ? { ...intent, targets } : refuse("noTarget");
  },

  heading: () => ({ title: "stat.reputation" }),

  target(ctx, { actor, infamous }, who) {
    const check = checkOf(who, traitOf(ctx.get(who), "int"));
    check.parts.push(...reputationParts(ctx.get(actor)));
    const { success } = rollD20(ctx, { ...check, dc: DC });
    ctx.note(who, success ? "recognizes" : "recognizesNot", { name: ctx.nameOf(actor) });
    if (!success) return;
    for (const mark of ongoingOn(ctx, actor))
      if ([FAMOUS, INFAMOUS].includes(mark.cause) && mark.boosts?.[0]?.versus === who)
        endEffect(ctx, actor, mark);
    startEffect(ctx, actor, {
      cause: infamous ? INFAMOUS : FAMOUS,
      boosts: SKILLS_SWAYED.map((stat) => ({ stat, value: infamous ? -WORTH : WORTH, versus: who })),
      ends: inRounds(ctx.get(actor), SCENE / ROUND),
    });
  },
};
