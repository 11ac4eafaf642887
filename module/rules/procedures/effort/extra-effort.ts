import { takeAction } from "../../mechanics/actions/limits.ts";
import type { Character } from "../../model/characters/character.ts";
import { forget } from "../../engine/history.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { keeperOfDc } from "../../mechanics/conditions/recovery.ts";
import { oneOf } from "../../core/input.ts";
import { ENCOUNTER, ROUND } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { type Boost, type ConditionMark, isCondition, type RunningMark } from "../../model/marks/mark.ts";
import { removeMark, start, startForARound } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { type Acting, always, type Intended, type Procedure, titled } from "../../engine/procedure.ts";
import { isRanked } from "../../model/powers/power.ts";
import { powerOf } from "../../powers/use/preparation.ts";
import { lent } from "../../powers/definition/prepared.ts";
import { provokeSurge } from "../../mechanics/surges/triggers.ts";
import { inRounds } from "../../model/time/moment.ts";
import { type Effort, EXTRAORDINARY, levelsOf, makeEffort } from "../../mechanics/effort/effort.ts";
import { oweToll } from "../../mechanics/effort/fatigue.ts";

/** What effort can buy apart from a check or a power's ranks, which their own dialogs offer. */
export const FEATS_OF_EFFORT = ["action", "speed", "carrying", "save", "powerFeat"] as const;
export type FeatOfEffort = (typeof FEATS_OF_EFFORT)[number];

export interface EffortIntent extends Acting {
  readonly type: "effort";
  readonly benefit: FeatOfEffort;
  readonly effort: Effort;
  /** The condition to save against again. */
  readonly mark?: string;
  /** The evolution or mutation that a power feat lends, as `power|evolution`. */
  readonly loan?: string;
  /** The name of any other power feat. */
  readonly text?: string;
}

const PER_LEVEL: Readonly<Record<"action" | "speed" | "carrying", Boost>> = {
  action: { stat: "actions", value: 1 },
  speed: { stat: "speed", value: 1 },
  carrying: { stat: "carrying", value: 5 },
};

/** The lasting effects that a save let in, and that a new one could throw off. */
export const resistibleOn = ({ marks }: Character): ConditionMark[] =>
  marks
    .filter(isCondition)
    .filter((mark) => mark.dc !== undefined && mark.save && mark.save !== "toughness" && !mark.pinned);

function saveAgain(play: Play, { actor, mark: id }: EffortIntent, tries: number): void {
  const mark =
    resistibleOn(play.get(actor)).find((held) => !id || held.id === id) ?? refuse("nothingToResist");
  for (let left = tries; left > 0; left -= 1) {
    if (!rollSave(play, actor, mark.save ?? "will", { dc: mark.dc, dcOf: keeperOfDc(actor, mark) }).success)
      continue;
    removeMark(play, actor, mark);
    return;
  }
}

function loanOf(
  play: Play,
  { actor, loan }: EffortIntent,
): Pick<RunningMark, "cause" | "boosts"> | undefined {
  if (!loan) return undefined;
  const [item, id] = loan.split("|");
  const power = powerOf(play, { actor, item });
  const evolution =
    power.evolutions.find((one) => one.id === id && one.kind !== "limitation" && isRanked(power)) ??
    refuse("itemGone");
  return {
    cause: named(`${power.name}: ${evolution.name}`),
    boosts: [{ stat: lent(power.id, evolution.id), value: 1 }],
  };
}

export const exert: Procedure<EffortIntent> = {
  settle(_play, intent) {
    if (!levelsOf(intent.effort)) refuse("noEffort");
    return { ...intent, targets: [], benefit: oneOf(intent.benefit, "field.benefit", FEATS_OF_EFFORT) };
  },

  heading: (_play, { benefit }) => ({ title: `effortUse.${benefit}` }),

  open(play, intent) {
    const { actor, benefit, effort, text } = intent;
    const levels = levelsOf(effort);
    if (benefit !== "save") takeAction(play, actor, { takes: "free", needs: [] });
    const toll = makeEffort(play, actor, effort);
    if (benefit === "save") saveAgain(play, intent, levels);
    else if (benefit === "powerFeat") {
      const cause = text?.trim() ? named(text.trim()) : "effortUse.powerFeat";
      start(play, actor, {
        cause,
        ...loanOf(play, intent),
        ends: inRounds(play.get(actor), ENCOUNTER / ROUND),
      });
      provokeSurge(play, actor, "effort");
    } else {
      const { stat, value } = PER_LEVEL[benefit];
      startForARound(play, actor, { cause: "cause.effort", boosts: [{ stat, value: value * levels }], toll });
      return;
    }
    oweToll(play, actor, toll);
  },
};

export interface AdventureIntent extends Intended {
  readonly type: "adventure";
}

const STARTING_HERO_POINTS = 1;

export const newAdventure: Procedure<AdventureIntent> = {
  forGm: always,
  settle: (_play, intent) => (intent.targets.length ? intent : refuse("nobody")),
  heading: titled("title.adventure"),
  target(play, _intent, who) {
    play.count(who, "heroPoints", STARTING_HERO_POINTS - play.get(who).counters.heroPoints);
    forget(play, who, EXTRAORDINARY);
    play.note(who, "freshStart", { points: STARTING_HERO_POINTS });
  },
};
