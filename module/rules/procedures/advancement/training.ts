import { abilityModifier } from "../../model/characters/stats.ts";
import { readDc } from "../../mechanics/checks/attempt.ts";
import { roll } from "../../mechanics/checks/roll.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { oneOf, whole } from "../../core/input.ts";
import { DAY, HOUR, ROUND, WEEK } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { start } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { LEVEL_RANKS } from "../../model/powers/levels.ts";
import { powerOf } from "../../powers/use/preparation.ts";
import { assisted } from "../../powers/definition/prepared.ts";
import { inRounds } from "../../model/time/moment.ts";
import { practise } from "../../mechanics/learning/practice.ts";

export const STUDIES = ["train", "practise", "assist"] as const;

export interface StudyIntent extends Acting {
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

function train(play: Play, intent: StudyIntent): void {
  const { actor } = intent;
  const { name, img } = powerOf(play, intent);
  const level = whole(intent.level ?? 1, "field.level", 1, LEVEL_RANKS.length);
  const missed = whole(intent.missedDays ?? 0, "field.missedDays", 0, 100);
  const dice = [
    { count: 2, faces: 10, times: 1 },
    { count: level, faces: 4, times: 1 },
    ...(missed ? [{ count: missed, faces: 3, times: 1 }] : []),
  ];
  const amount = { dice, flat: -abilityModifier(play.get(actor), "wis") };
  const days = Math.max(1, play.rollAmount("days", amount, { roller: actor, label: "roll.trainingDays" }));
  play.note(actor, "trains", { power: named(name), level: `level.${level}`, seconds: days * DAY });
  if (intent.mentor)
    play.note(actor, "mentorsFee", { weeks: Math.ceil((days * DAY) / WEEK), dc: 12 + 2 * level });
  start(play, actor, { cause: "study.train", img, ends: inRounds(play.get(actor), (days * DAY) / ROUND) });
}

export const study: Procedure<StudyIntent> = {
  settle(play, intent) {
    const kind = oneOf(intent.study, "field.study", STUDIES);
    const targets = kind === "assist" ? intent.targets.filter((who) => who !== intent.actor).slice(0, 1) : [];
    if (kind === "assist" && !targets.length) refuse("noTarget");
    if (play.get(intent.actor).fight) play.forbid("underPressure", { manner: `study.${kind}` });
    return { ...intent, study: kind, targets };
  },

  heading: (play, intent) => ({ title: `study.${intent.study}`, img: powerOf(play, intent).img }),

  open(play, intent) {
    if (intent.study === "train") train(play, intent);
    if (intent.study !== "practise") return;
    practise(play, intent.actor, intent.item);
    play.note(intent.actor, "practises", {
      power: named(powerOf(play, intent).name),
      seconds: HOUR,
      dc: SUPPLIES_DC,
    });
  },

  // An assistant's skill stands in for the user's own for a day, and gives no ranks.
  target(play, intent, who) {
    const { actor, item, trait = "", dc, mindLink } = intent;
    const check = checkOf(who, traitOf(play.get(who), trait));
    check.parts.push(["study.assist", mindLink ? 0 : ASSISTANT_PENALTY]);
    if (!roll(play, { ...check, dc: readDc(dc) ?? refuse("noDc") }).success) return;
    start(play, actor, {
      cause: "study.assist",
      ends: inRounds(play.get(actor), DAY / ROUND),
      boosts: [{ stat: assisted(item), value: 1 }],
    });
  },
};
