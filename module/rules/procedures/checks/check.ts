import { unmetNeed } from "../../mechanics/actions/limits.ts";
import { affect, conclude } from "../../mechanics/challenges/benefits.ts";
import { readChallenges } from "../../model/challenges/challenges.ts";
import { TASKS } from "../../model/challenges/tasks.ts";
import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { attempt, readApproach, readDc, type Approach } from "../../mechanics/checks/attempt.ts";
import { roll } from "../../mechanics/checks/roll.ts";
import { checkOf, traitOf, type Trait } from "../../model/checks/rollable.ts";

export interface CheckIntent extends Acting, Approach {
  readonly type: "check";
  readonly trait: string;
  readonly dc?: number;
  /** What each target rolls against it, in place of a DC. */
  readonly opposed?: string;
  /** The first of those that were targeted, for bonuses against that one alone. */
  readonly versus?: string;
}

const traitIn = (play: Play, { actor, trait }: CheckIntent): Trait => traitOf(play.get(actor), trait);

function subjectsOf(play: Play, intent: CheckIntent, { task, challenges }: Approach): readonly string[] {
  const { actor, targets, opposed } = intent;
  if (task === "stabilise") checkReach(play, actor, targets, "touch");
  const others = task === "stabilise" ? targets : targets.filter((who) => who !== actor);
  if (opposed && !others.length) refuse("noTarget");
  return (opposed ?? challenges?.perilousBalance ?? (task && TASKS[task].aimed)) ? others : [];
}

/** The opponent needs to match the total; a tie goes to the higher modifier, and then to the opponent. */
function isResisted(play: Play, intent: CheckIntent, who: string, opposed: string): boolean {
  const theirs = traitOf(play.get(who), opposed);
  const dc = play.fact("total") + Number(total(traitIn(play, intent).parts) > total(theirs.parts));
  const unmet = unmetNeed(play.get(who), theirs.needs);
  if (unmet) play.note(who, "unable", unmet.slots);
  return !unmet && roll(play, { ...checkOf(who, theirs), dc, opposed: true }).success;
}

export const makeCheck: Procedure<CheckIntent> = {
  blind: ({ challenges }) => Boolean(challenges?.lipReading),

  settle(play, intent) {
    const { type, actor, scene, overrule, opposed } = intent;
    const trait = traitIn(play, intent);
    const approach = readApproach(play, actor, trait, intent);
    const targets = subjectsOf(play, intent, approach);
    const extra = trait.skill?.base === "intimidate" && play.campaign.challenges ? targets.length - 1 : 0;
    const challenges =
      extra > 0
        ? readChallenges("intimidate", { ...approach.challenges, massIntimidation: extra })
        : approach.challenges;
    const dc = opposed ? undefined : (readDc(intent.dc) ?? (approach.task && TASKS[approach.task].dc));
    return {
      type,
      actor,
      scene,
      overrule,
      opposed,
      targets,
      versus: intent.targets[0],
      trait: trait.id,
      dc,
      ...approach,
      challenges,
    };
  },

  heading: (play, intent) => ({ title: traitIn(play, intent).label }),

  open(play, intent) {
    const verdict = attempt(play, intent.actor, traitIn(play, intent), intent, {
      dc: intent.dc,
      versus: intent.versus,
    });
    play.record("total", verdict.total);
    play.record("margin", verdict.margin);
  },

  target(play, intent, who) {
    const { opposed, task, challenges: taken = {} } = intent;
    const won = !(opposed && isResisted(play, intent, who, opposed)) && play.fact("margin") >= 0;
    if (opposed) play.row.result = won ? "lost" : "won";
    if (won) affect(play, { task, taken }, who);
    else play.record("resisted", 1);
  },

  close(play, { actor: who, task, challenges: taken = {}, dc }) {
    const [total, margin] = [play.fact("total"), play.fact("margin")];
    conclude(play, { who, task, taken, total, margin, dc, success: margin >= 0 && !play.fact("resisted") });
  },
};
