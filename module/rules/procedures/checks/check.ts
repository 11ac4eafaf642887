import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isUnableToRoll } from "../../mechanics/actions/can-act.ts";
import { applyCheckResults, applyCheckToTarget } from "../../mechanics/challenges/benefits.ts";
import { apparentBonus, trueVerdict } from "../../mechanics/checks/apparent.ts";
import { type Approach, attempt, readApproach, readDc } from "../../mechanics/checks/attempt.ts";
import { traitTags } from "../../mechanics/checks/occasions.ts";
import { rollOpposed } from "../../mechanics/checks/opposed.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { noteTouch } from "../../mechanics/objects/contact.ts";
import { applyToSenses } from "../../mechanics/senses/check-results.ts";
import { checkLipsInSight } from "../../mechanics/senses/secrets.ts";
import { readChallenges } from "../../model/challenges/challenges.ts";
import { TASKS } from "../../model/challenges/tasks.ts";
import { againstTag } from "../../model/checks/occasion.ts";
import { checkOf, type Trait, traitOf } from "../../model/checks/rollable.ts";

export interface CheckIntent extends ActorIntent, Approach {
  readonly type: "check";
  readonly trait: string;
  readonly dc?: number;
  /** What each target rolls against it, in place of a DC. */
  readonly opposed?: string;
  /** The first of those that were targeted, for bonuses against that one alone. */
  readonly versus?: string;
  /** It takes a Concentration check in place of provoking. */
  readonly defensively?: boolean;
}

const traitIn = (ctx: RowContext, { actor, trait }: CheckIntent): Trait => traitOf(ctx.get(actor), trait);

function subjectsOf(ctx: RowContext, intent: CheckIntent, { task, challenges }: Approach): readonly string[] {
  const { actor, targets, opposed } = intent;
  if (task && TASKS[task].skill === "treatInjury") checkReach(ctx, actor, targets, "touch");
  const others =
    task === "stabilise" || task === "treatWounds" ? targets : targets.filter((who) => who !== actor);
  if (opposed && !others.length) refuse("noTarget");
  return (opposed ?? challenges?.perilousBalance ?? (task && TASKS[task].aimed)) ? others : [];
}

function isResisted(ctx: RowContext, intent: CheckIntent, who: string, opposed: string): boolean {
  const theirs = traitOf(ctx.get(who), opposed);
  const ours = { total: ctx.fact("total"), modifier: total(traitIn(ctx, intent).parts) };
  return (
    !isUnableToRoll(ctx, who, theirs) &&
    rollOpposed(ctx, { ...checkOf(who, theirs), tags: [againstTag(intent.trait)] }, ours).success
  );
}

export const makeCheck: Procedure<CheckIntent> = {
  blind: ({ challenges }) => Boolean(challenges?.lipReading),

  validate(ctx, intent) {
    const { type, actor, scene, overrule, opposed } = intent;
    const trait = traitIn(ctx, intent);
    const approach = readApproach(ctx, actor, trait, intent);
    const targets = subjectsOf(ctx, intent, approach);
    if (approach.task === "lips" && intent.targets[0]) checkLipsInSight(ctx, actor, intent.targets[0]);
    const extra = trait.skill?.base === "intimidate" && ctx.campaign.challenges ? targets.length - 1 : 0;
    const challenges =
      extra > 0
        ? readChallenges("intimidate", { ...approach.challenges, massIntimidation: extra })
        : approach.challenges;
    // What a parley must reach hangs on each target's attitude, which is secret.
    const task = approach.task === "parley" && targets.length ? undefined : approach.task;
    const dc = opposed ? undefined : (readDc(intent.dc) ?? (task && TASKS[task].dc));
    return {
      type,
      actor,
      scene,
      overrule,
      opposed,
      targets,
      versus: intent.targets[0],
      defensively: intent.defensively,
      trait: trait.id,
      dc,
      ...approach,
      challenges,
    };
  },

  doing: (actor, { trait, task }) => ({
    tags: ["check", ...traitTags(actor, trait), ...(task ? [task] : [])],
  }),
  heading: (ctx, intent) => ({ title: traitIn(ctx, intent).label }),

  open(ctx, intent) {
    const trait = traitIn(ctx, intent);
    const apparent = apparentBonus(ctx, intent.actor, intent.trait, intent.versus);
    const shown = attempt(ctx, intent.actor, trait, intent, {
      dc: intent.dc,
      versus: intent.versus,
      defensively: intent.defensively,
    });
    const verdict = apparent
      ? (trueVerdict(ctx, trait.label, apparent, intent.versus ?? "") ?? shown)
      : shown;
    ctx.recordFact("total", verdict.total);
    ctx.recordFact("margin", verdict.margin);
  },

  target(ctx, intent, who) {
    const { opposed, task, challenges: taken = {} } = intent;
    const won = !(opposed && isResisted(ctx, intent, who, opposed)) && ctx.fact("margin") >= 0;
    if (task === "stabilise") noteTouch(ctx, intent.actor, who);
    if (opposed) ctx.row.result = won ? "lost" : "won";
    if (won) applyCheckToTarget(ctx, { who: intent.actor, task, taken, total: ctx.fact("total") }, who);
    else ctx.recordFact("resisted", 1);
  },

  close(ctx, { trait, versus, opposed, targets, actor: who, task, challenges: taken = {}, dc }) {
    const total = ctx.fact("total");
    const margin = ctx.fact("margin");
    const success = margin >= 0 && !ctx.fact("resisted");
    applyToSenses(ctx, {
      who,
      trait,
      task,
      taken,
      total,
      dc,
      success,
      versus,
      rivals: opposed ? targets : undefined,
    });
    applyCheckResults(ctx, {
      who,
      task,
      taken,
      total,
      margin,
      dc,
      success,
    });
  },
};
