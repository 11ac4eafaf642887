import { normalizeTyped, readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { HOUR, MINUTE, ROUND } from "../../core/measures.ts";
import { type Label, literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure } from "../../engine/procedure.ts";
import { addCondition, findCondition } from "../../mechanics/conditions/marks.ts";
import { startEffect } from "../../mechanics/marks/ongoing.ts";
import { STATS } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { ABILITIES, SAVES } from "../../model/characters/traits.ts";
import { statLabel } from "../../model/checks/rollable.ts";
import type { Boost } from "../../model/marks/boost.ts";
import { inRounds, type Moment, nextTurnTime, startOfNextTurn, turnAt } from "../../model/time/moment.ts";

export const QUICK_DURATIONS = [
  "nextTurn",
  "endOfNextTurn",
  "rounds",
  "minutes",
  "hours",
  "untilEnded",
] as const;
export type QuickDuration = (typeof QUICK_DURATIONS)[number];

/** The stats that a quick effect offers, the likeliest first. */
export const QUICK_STATS = [
  ...["attack", "defense", "damage", "checks", "saves", "skills", "initiative", "speedFeet", "dr"],
  ...SAVES,
  ...ABILITIES,
  ...SKILL_IDS,
] as const;

/** Modifiers and conditions under one name, which a GM makes up on the spot. */
export interface QuickEffectIntent extends BaseIntent {
  readonly type: "quickEffect";
  readonly name?: string;
  readonly modifiers?: readonly { readonly stat: string; readonly value: number }[];
  readonly conditions?: readonly string[];
  readonly lasts?: QuickDuration;
  /** How many rounds, minutes or hours. */
  readonly count?: number;
}

/** These happen once, and do not end with an effect. */
export const UNTIMED_CONDITIONS: readonly string[] = ["dead", "pushed", "disarmed", "bruised"];

const MOST_CHARACTERS = 60;
const MOST_UNITS = 1000;
const UNIT_SECONDS = { rounds: ROUND, minutes: MINUTE, hours: HOUR } as const;

function endOf(
  character: Character,
  { lasts = "nextTurn", count = 1 }: QuickEffectIntent,
): Moment | undefined {
  if (lasts === "untilEnded") return undefined;
  if (lasts === "nextTurn" || (lasts === "endOfNextTurn" && !character.fight))
    return startOfNextTurn(character);
  if (lasts === "endOfNextTurn") return turnAt(character, nextTurnTime(character, "start"), "end");
  return inRounds(character, (count * UNIT_SECONDS[lasts]) / ROUND);
}

/** Two modifiers to one stat add up, where two boosts from one cause would not. */
function readModifiers(modifiers: QuickEffectIntent["modifiers"] = []): Boost[] {
  const totals = new Map<string, number>();
  for (const { stat: typed, value } of modifiers) {
    const stat = readOption(typed, "field.stat", STATS);
    totals.set(
      stat,
      (totals.get(stat) ?? 0) + readInteger(value, statLabel(stat), -LIMITS.bonus, LIMITS.bonus),
    );
  }
  return [...totals].flatMap(([stat, value]) => (value ? { stat, value } : []));
}

const nameOfEffect = ({ name }: QuickEffectIntent): Label => (name ? literalLabel(name) : "tool.quickEffect");

export const giveQuickEffect: Procedure<QuickEffectIntent> = {
  forGm: always,

  validate(ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    const name = normalizeTyped(intent.name ?? "") && intent.name?.trim();
    const modifiers = readModifiers(intent.modifiers);
    const conditions = [...new Set(intent.conditions?.map((typed) => findCondition(ctx, typed).condition))];
    if (!name && !modifiers.length && !conditions.length) refuse("emptyEffect");
    if (name && name.length > MOST_CHARACTERS) refuse("longName", { max: MOST_CHARACTERS });
    const instant = conditions.find((id) => UNTIMED_CONDITIONS.includes(id));
    if (instant) refuse("notTimed", { condition: `condition.${instant}` });
    return {
      ...{ ...intent, name, modifiers, conditions },
      lasts: readOption(intent.lasts ?? "nextTurn", "field.lasts", QUICK_DURATIONS),
      count: readInteger(intent.count ?? 1, "field.howLong", 1, MOST_UNITS),
    };
  },

  heading: (_ctx, intent) => ({ title: nameOfEffect(intent) }),

  target(ctx, intent, who) {
    const { name, modifiers = [], conditions = [] } = intent;
    // Effects of one name do not add up, but two with no name are not the same effect.
    const boosts = modifiers.map((boost): Boost => (name ? boost : { ...boost, type: "stacking" }));
    const cause = nameOfEffect(intent);
    const ends = endOf(ctx.get(who), intent);
    const { id: anchor } = startEffect(ctx, who, { cause, boosts, ends, improvised: true });
    for (const { stat, value } of boosts)
      ctx.note(who, value > 0 ? "quickBonus" : "quickPenalty", {
        stat: statLabel(stat),
        amount: Math.abs(value),
      });
    for (const condition of conditions) addCondition(ctx, who, condition, { cause, anchor });
  },
};
