import { readOption } from "../../core/input.ts";
import { ENCOUNTER, ROUND } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { clearHistory } from "../../engine/history.ts";
import { type ActorIntent, always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { dcOwnerOf } from "../../mechanics/conditions/recovery.ts";
import { type Effort, EXTRAORDINARY, levelsOf, makeEffort } from "../../mechanics/effort/effort.ts";
import { deferEffortCost } from "../../mechanics/effort/fatigue.ts";
import { removeMark, startEffect, startEffectForARound } from "../../mechanics/marks/ongoing.ts";
import { provokeSurge } from "../../mechanics/surges/triggers.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Boost } from "../../model/marks/boost.ts";
import { type ConditionMark, isCondition, type OngoingEffect } from "../../model/marks/mark.ts";
import { isRanked } from "../../model/powers/power.ts";
import { inRounds } from "../../model/time/moment.ts";
import { lentStat } from "../../powers/definition/prepared.ts";
import { powerOf } from "../../powers/use/preparation.ts";

/** What effort can buy apart from a check or a power's ranks, which their own dialogs offer. */
export const FEATS_OF_EFFORT = ["action", "speed", "carrying", "save", "powerFeat"] as const;
export type FeatOfEffort = (typeof FEATS_OF_EFFORT)[number];

export interface EffortIntent extends ActorIntent {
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

function saveAgain(ctx: RowContext, { actor, mark: id }: EffortIntent, tries: number): void {
  const mark =
    resistibleOn(ctx.get(actor)).find((held) => !id || held.id === id) ?? refuse("nothingToResist");
  for (let left = tries; left > 0; left -= 1) {
    if (!rollSave(ctx, actor, mark.save ?? "will", { dc: mark.dc, dcOf: dcOwnerOf(actor, mark) }).success)
      continue;
    removeMark(ctx, actor, mark);
    return;
  }
}

function loanOf(
  ctx: RowContext,
  { actor, loan }: EffortIntent,
): Pick<OngoingEffect, "cause" | "boosts"> | undefined {
  if (!loan) return undefined;
  const [item, id] = loan.split("|");
  const power = powerOf(ctx, { actor, item });
  const evolution =
    power.evolutions.find((one) => one.id === id && one.kind !== "limitation" && isRanked(power)) ??
    refuse("itemGone");
  return {
    cause: literalLabel(`${power.name}: ${evolution.name}`),
    boosts: [{ stat: lentStat(power.id, evolution.id), value: 1 }],
  };
}

export const exert: Procedure<EffortIntent> = {
  validate(_ctx, intent) {
    if (!levelsOf(intent.effort)) refuse("noEffort");
    return { ...intent, targets: [], benefit: readOption(intent.benefit, "field.benefit", FEATS_OF_EFFORT) };
  },

  heading: (_ctx, { benefit }) => ({ title: `effortUse.${benefit}` }),

  open(ctx, intent) {
    const { actor, benefit, effort, text } = intent;
    const levels = levelsOf(effort);
    if (benefit !== "save") takeAction(ctx, actor, { takes: "free", needs: [] });
    const toll = makeEffort(ctx, actor, effort);
    if (benefit === "save") saveAgain(ctx, intent, levels);
    else if (benefit === "powerFeat") {
      const cause = text?.trim() ? literalLabel(text.trim()) : "effortUse.powerFeat";
      startEffect(ctx, actor, {
        cause,
        ...loanOf(ctx, intent),
        ends: inRounds(ctx.get(actor), ENCOUNTER / ROUND),
      });
      provokeSurge(ctx, actor, "effort");
    } else {
      const { stat, value } = PER_LEVEL[benefit];
      startEffectForARound(ctx, actor, {
        cause: "cause.effort",
        boosts: [{ stat, value: value * levels }],
        toll,
      });
      return;
    }
    deferEffortCost(ctx, actor, toll);
  },
};

export interface AdventureIntent extends BaseIntent {
  readonly type: "adventure";
}

const STARTING_HERO_POINTS = 1;

export const newAdventure: Procedure<AdventureIntent> = {
  forGm: always,
  validate: (_ctx, intent) => (intent.targets.length ? intent : refuse("nobody")),
  heading: titled("title.adventure"),
  target(ctx, _intent, who) {
    ctx.changeCounter(who, "heroPoints", STARTING_HERO_POINTS - ctx.get(who).counters.heroPoints);
    clearHistory(ctx, who, EXTRAORDINARY);
    ctx.note(who, "freshStart", { points: STARTING_HERO_POINTS });
  },
};
