import { readInteger, readOption } from "../../core/input.ts";
import { DAY, HOUR, ROUND, WEEK } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory } from "../../engine/history.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { checkCanAct } from "../../mechanics/actions/can-act.ts";
import { readDc } from "../../mechanics/checks/attempt.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { practise } from "../../mechanics/learning/practice.ts";
import { startEffect } from "../../mechanics/marks/ongoing.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { abilityModifier } from "../../model/characters/stats.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { levelFor, USUAL_TOP_LEVEL } from "../../model/powers/levels.ts";
import { isRanked, type Power } from "../../model/powers/power.ts";
import { levelInTraining } from "../../model/powers/training.ts";
import { inRounds } from "../../model/time/moment.ts";
import { assistedStat } from "../../powers/definition/prepared.ts";
import { powerOf } from "../../powers/use/preparation.ts";

export const STUDIES = ["train", "practise", "assist"] as const;

export interface StudyIntent extends ActorIntent {
  readonly type: "study";
  readonly study: (typeof STUDIES)[number];
  readonly item: string;
  /** The level being trained for. */
  readonly level?: number;
  readonly missedDays?: number;
  readonly mentor?: boolean;
  /** What an assistant, who is the target, rolls and against what. */
  readonly trait?: string;
  readonly dc?: number;
  readonly mindLink?: boolean;
}

const ASSISTANT_PENALTY = -2;
const SUPPLIES_DC = 10;

const trainedKey = (power: string, level: number): string => `trained:${power}:${level}`;

/** The level in training. Failing that, the first that has had none, from the one that the ranks reach. */
export function levelToTrain(user: Character, { id, ranks }: Power): number {
  const top = user.build.topLevel ?? USUAL_TOP_LEVEL;
  let level = Math.max(1, levelFor(ranks, top));
  while (level < top && historyOf(user, trainedKey(id, level)).length) level += 1;
  return levelInTraining(user, id) ?? level;
}

function train(ctx: RowContext, intent: StudyIntent): void {
  const { actor } = intent;
  const user = ctx.get(actor);
  const power = powerOf(ctx, intent);
  const { id, name, img } = power;
  const current = levelInTraining(user, id);
  if (!isRanked(power) || power.device) refuse("noTraining", { power: literalLabel(name) });
  if (current)
    refuse("alreadyTraining", {
      name: ctx.nameOf(actor),
      power: literalLabel(name),
      level: `level.${current}`,
    });
  const top = user.build.topLevel ?? USUAL_TOP_LEVEL;
  const level = readInteger(intent.level ?? levelToTrain(user, power), "field.level", 1, top);
  const missed = readInteger(intent.missedDays ?? 0, "field.missedDays", 0, 100);
  const dice = [
    { count: 2, faces: 10, times: 1 },
    { count: level, faces: 4, times: 1 },
    ...(missed ? [{ count: missed, faces: 3, times: 1 }] : []),
  ];
  const amount = { dice, flat: -abilityModifier(ctx.get(actor), "wis") };
  const days = Math.max(1, ctx.rollAmount("days", amount, { roller: actor, label: "roll.trainingDays" }));
  ctx.note(actor, "trains", { power: literalLabel(name), level: `level.${level}`, seconds: days * DAY });
  if (intent.mentor)
    ctx.note(actor, "mentorsFee", { weeks: Math.ceil((days * DAY) / WEEK), dc: 12 + 2 * level });
  addHistory(ctx, actor, { what: trainedKey(id, level) });
  startEffect(ctx, actor, {
    cause: "study.train",
    training: { power: id, name: literalLabel(name), level },
    img,
    ends: inRounds(ctx.get(actor), (days * DAY) / ROUND),
  });
}

export const study: Procedure<StudyIntent> = {
  validate(ctx, intent) {
    const kind = readOption(intent.study, "field.study", STUDIES);
    const targets = kind === "assist" ? intent.targets.filter((who) => who !== intent.actor).slice(0, 1) : [];
    if (kind === "assist" && !targets.length) refuse("noTarget");
    for (const who of [intent.actor, ...targets]) checkCanAct(ctx, who, { needs: ["mind"] });
    if (ctx.get(intent.actor).fight) ctx.forbid("underPressure", { manner: `study.${kind}` });
    return { ...intent, study: kind, targets };
  },

  heading: (ctx, intent) => ({ title: `study.${intent.study}`, img: powerOf(ctx, intent).img }),

  open(ctx, intent) {
    if (intent.study === "train") train(ctx, intent);
    if (intent.study !== "practise") return;
    practise(ctx, intent.actor, intent.item);
    ctx.note(intent.actor, "practises", {
      power: literalLabel(powerOf(ctx, intent).name),
      seconds: HOUR,
      dc: SUPPLIES_DC,
    });
  },

  // An assistant's skill stands in for the user's own for a day, and gives no ranks.
  target(ctx, intent, who) {
    const { actor, item, trait = "", dc, mindLink } = intent;
    const check = checkOf(who, traitOf(ctx.get(who), trait));
    check.parts.push(["study.assist", mindLink ? 0 : ASSISTANT_PENALTY]);
    if (!rollD20(ctx, { ...check, dc: readDc(dc) ?? refuse("noDc") }).success) return;
    startEffect(ctx, actor, {
      cause: "study.assist",
      ends: inRounds(ctx.get(actor), DAY / ROUND),
      boosts: [{ stat: assistedStat(item), value: 1 }],
    });
  },
};
