import { conclude } from "../../mechanics/challenges/benefits.ts";
import { oneOf } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type Intended, type Procedure } from "../../engine/procedure.ts";
import { attempt, readApproach, readDc, type Approach } from "../../mechanics/checks/attempt.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { TRAIT_IDS, traitLabel, traitOf } from "../../model/checks/rollable.ts";

/** A GM asks several characters for the same check. Each row waits for its player's approach. */
export interface RequestIntent extends Intended {
  readonly type: "request";
  readonly trait: string;
  readonly dc?: number;
  readonly secretDc?: boolean;
}

export const requestCheck: Procedure<RequestIntent> = {
  forGm: always,

  settle(_play, intent) {
    if (!intent.targets.length) refuse("nobody");
    return { ...intent, trait: oneOf(intent.trait, "field.trait", TRAIT_IDS), dc: readDc(intent.dc) };
  },

  heading: (_play, { trait }) => ({ title: traitLabel(trait) }),

  target(play, { trait: id, dc, secretDc }, who) {
    const trait = traitOf(play.get(who), id);
    const answer = play.ask("check", who) as Approach;
    const approach = readApproach(play, who, trait, answer);
    if (approach.challenges?.lipReading) refuse("blindRequest");
    const verdict = attempt(play, who, trait, approach, {
      dc,
      dcOf: secretDc ? GM_ONLY : undefined,
      reactive: true,
    });
    conclude(play, { who, task: approach.task, taken: approach.challenges ?? {}, dc, ...verdict });
  },
};
