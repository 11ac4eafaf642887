import { readOption } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure } from "../../engine/procedure.ts";
import { applyCheckResults } from "../../mechanics/challenges/benefits.ts";
import { type Approach, attempt, readApproach, readDc } from "../../mechanics/checks/attempt.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { applyToSenses } from "../../mechanics/senses/check-results.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { isUntrained, TRAIT_IDS, traitLabel, traitOf } from "../../model/checks/rollable.ts";

/** A GM asks several characters for the same check. Each row waits for its player's approach. */
export interface RequestIntent extends BaseIntent {
  readonly type: "request";
  readonly trait: string;
  readonly dc?: number;
  readonly secretDc?: boolean;
}

export const requestCheck: Procedure<RequestIntent> = {
  forGm: always,

  validate(_ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    return { ...intent, trait: readOption(intent.trait, "field.trait", TRAIT_IDS), dc: readDc(intent.dc) };
  },

  heading: (_ctx, { trait }) => ({ title: traitLabel(trait) }),

  target(ctx, { trait: id, dc, secretDc }, who) {
    const trait = traitOf(ctx.get(who), id);
    const untrained = isUntrained(trait) && !ctx.card.overruled;
    if (untrained || isDead(ctx.get(who))) {
      ctx.row.result = "unable";
      ctx.note(who, untrained ? "untrained" : "deadToRequest", { skill: trait.label });
      return;
    }
    const answer = ctx.ask("check", who) as Approach;
    const approach = readApproach(ctx, who, trait, answer);
    if (approach.challenges?.lipReading) refuse("blindRequest");
    const verdict = attempt(ctx, who, trait, approach, {
      dc,
      dcOf: secretDc ? GM_ONLY : undefined,
      reactive: true,
    });
    const made = { who, task: approach.task, taken: approach.challenges ?? {}, dc, ...verdict };
    applyToSenses(ctx, { ...made, trait: trait.id });
    applyCheckResults(ctx, made);
  },
};
