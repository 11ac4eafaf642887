import { checkFormulas, type Effect, readFields } from "../../core/fields.ts";
import {
  amountOf,
  isBlank,
  notation,
  type Scope,
  SHARED,
  sumOfAmounts,
  valueOf,
} from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { MINUTE } from "../../core/measures.ts";
import { memoized } from "../../core/memo.ts";
import { total } from "../../core/parts.ts";
import { type Reason, reasonAgainst, Refusal } from "../../core/refusal.ts";
import { type Action, quickened, type TaskTime } from "../../model/actions/action.ts";
import { boostsTo, drainedFrom } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { Outline } from "../../model/map/area.ts";
import { isMet } from "../../model/powers/choices.ts";
import { everyEffect, listsIn } from "../../model/powers/effect-lists.ts";
import { LEVEL_RANKS, type PowerStrength, USUAL_TOP_LEVEL } from "../../model/powers/levels.ts";
import { AP_FIELDS, EVOLUTION_FIELDS, isRanked, type Power, POWER_FIELDS } from "../../model/powers/power.ts";
import { trainedLevel } from "../../model/powers/training.ts";
import { DAMAGE_FIELDS } from "../effects/damage.ts";
import { applies, checkEffects } from "../runtime/run-effects.ts";
import { DEFAULT_VARIABLES } from "../runtime/variables.ts";
import { derivedFromPower, expanded, expansionOf } from "./expansion.ts";
import { apsBought, type PreparedPower, preparePower, requisiteScope } from "./prepared.ts";
import { userNames } from "./user-variables.ts";

/** A power's figures at one level; null where it has none, and for a duration that is rolled. */
export interface PowerStats {
  readonly level: number;
  readonly energy: number | null;
  readonly upkeep: number | null;
  readonly dc: number | null;
  readonly damage: string | null;
  readonly rangeFt: number | null;
  readonly radiusFt: number | null;
  readonly durationRounds: number | null;
}

const DEFAULT_SPREAD = { circle: 0, cone: 90, line: 5, spot: 0, squares: 0 } as const;

/** The ranks bought in a power, or in the skill that it is a use of. */
export function ranksBought(user: StatSource | undefined, power: Power): number {
  const skill = findId(power.ranksFrom, SKILL_IDS);
  return skill && user ? Math.floor(user.build.skills[skill].ranks) : apsBought(user, power);
}

/** Whole ranks, less any that are Weakened or drained away. */
export function ranksOf(user: StatSource | undefined, power: Power): number {
  const lost = user
    ? conditionSummary(user).stacks("weakened", power.id) - total(boostsTo(user, power.id))
    : 0;
  const drained = user ? drainedFrom(user, findId(power.ranksFrom, SKILL_IDS) ?? "") : 0;
  return Math.max(0, ranksBought(user, power) - lost - drained);
}

/** The highest level that the ranks reach, that is not in training and whose requisites are met; 0 if there is none. */
export function levelOpen(user: StatSource | undefined, power: Power, ranks: number): number {
  let level = trainedLevel(user, power.id, ranks, isRanked(power) ? user?.build.topLevel : 1);
  if (isBlank(power.requires)) return level;
  const scope = requisiteScope(user, power, { [SHARED]: userNames(user) });
  while (
    level > 0 &&
    user &&
    !isMet(expanded(power).requires, { ...scope, ranks: ranksBought(user, power), level })
  )
    level -= 1;
  return level;
}

function strengthWith(user: StatSource | undefined, power: Power, extraRanks: number): PowerStrength {
  const ranks = ranksOf(user, power) + extraRanks;
  return { ranks, level: Math.max(1, levelOpen(user, power, ranks)) };
}

const strengths = derivedFromStats((user) => memoized((power: Power) => strengthWith(user, power, 0)));

export const fullStrength = (user: StatSource | undefined, power: Power, extraRanks = 0): PowerStrength =>
  user && !extraRanks ? strengths(user)(power) : strengthWith(user, power, extraRanks);

export const actionOf = (power: Power, scope: Scope): Action =>
  quickened(power.action, valueOf(power.quicker, scope));

export const timeOf = memoized(({ power, scope }: PreparedPower): TaskTime =>
  power.specialEffect === "alchemical"
    ? "move"
    : valueOf(power.minutes, scope) * MINUTE || actionOf(power, scope),
);

export function outlineOf({ shape, size, spread, hollow }: Power, scope: Scope): Outline | undefined {
  if (shape === "none") return undefined;
  const middle = valueOf(hollow, scope);
  return {
    shape,
    size: valueOf(size, scope),
    spread: valueOf(spread, scope) || DEFAULT_SPREAD[shape],
    ...(middle > 0 && { hollow: middle }),
  };
}

const isHeadline = (effect: Effect): boolean => effect.kind === "damage" && effect.headline === true;

/** The damage that a list deals directly or, if it deals none so, the first `headline` damage that is nested in it. */
export function damageOf(effects: readonly Effect[], scope: Scope, isNested = false): string | null {
  const active = effects.filter((effect) => applies(effect, scope));
  const amounts = active
    .filter((effect) => (isNested ? isHeadline(effect) : effect.kind === "damage") && effect.to !== "user")
    .map((effect) => amountOf(readFields(DAMAGE_FIELDS, effect).amount, scope))
    .filter(({ dice, flat }) => dice.length > 0 || flat > 0);
  if (amounts.length) return notation(sumOfAmounts(amounts));
  const nested = active
    .filter((effect) => effect.kind === "if" || everyEffect([effect]).some(isHeadline))
    .flatMap((effect) =>
      listsIn(effect).map((list) => damageOf(list, scope, isNested || effect.kind !== "if")),
    );
  return nested.find(Boolean) ?? null;
}

export function statsOf({ power, scope }: PreparedPower): PowerStats {
  const figure = (formula: string): number | null => Math.max(0, valueOf(formula, scope)) || null;
  const lasts = amountOf(power.duration, scope);
  return {
    level: scope.level ?? 1,
    energy: figure(power.energy),
    upkeep: figure(power.upkeep),
    dc: power.save === "none" && isBlank(power.dc) ? null : (scope.dc ?? null),
    damage: damageOf(power.effects, scope),
    rangeFt:
      power.reach === "ranged"
        ? (figure(power.range) ?? (["cone", "line"].includes(power.shape) ? figure(power.size) : null))
        : null,
    radiusFt: power.shape === "circle" ? figure(power.size) : null,
    durationRounds: lasts.dice.length || lasts.flat < 1 ? null : lasts.flat,
  };
}

const sound = new WeakSet<PreparedPower>();

/** Refuses a power whose data cannot be played. */
export function checkPower(prepared: PreparedPower): void {
  if (!sound.has(prepared)) checkFields(prepared);
  sound.add(prepared);
}

function checkFields({ power, scope }: PreparedPower): void {
  checkFormulas(POWER_FIELDS, { ...power }, scope);
  checkEffects(power.effects, scope);
  if (!power.ap) return;
  checkFormulas(AP_FIELDS, power.ap, scope);
  for (const cost of power.evolutions.flatMap(({ base, factor }) => [base, factor])) valueOf(cost, scope);
}

function checkAtEveryLevel(written: Power): void {
  const power = expansionOf(written);
  if (power instanceof Refusal) throw power;
  const evolved = {
    ...power,
    evolutions: power.evolutions.map((evolution) => ({ ...evolution, taken: 1 })),
  };
  for (const [index, ranks] of LEVEL_RANKS.slice(0, USUAL_TOP_LEVEL).entries())
    checkPower(preparePower(undefined, power, { ranks, level: index + 1 }));
  // These two are read before there is a use to read them in.
  valueOf(power.mostRanks, DEFAULT_VARIABLES);
  valueOf(power.requires, { [SHARED]: userNames(undefined), ranks: 1, level: 1 });
  if (!power.evolutions.length) return;
  const whole = preparePower(undefined, evolved, { ranks: 10, level: USUAL_TOP_LEVEL });
  checkPower(whole);
  for (const evolution of power.evolutions) checkFormulas(EVOLUTION_FIELDS, { ...evolution }, whole.scope);
}

const checkedPower = derivedFromPower((version) => ({
  error: reasonAgainst(() => checkAtEveryLevel({ ...version, ranks: 1 })),
}));

/** The first thing wrong with a power's data, at any level and with every evolution. */
export function powerError(written: Power): Reason | undefined {
  return checkedPower(written).error;
}

/** The same in one user's hands, where a formula may also divide by a modifier of 0. */
export const powerErrorFor = (user: StatSource | undefined, power: Power): Reason | undefined =>
  powerError(power) ??
  (user && reasonAgainst(() => checkPower(preparePower(user, power, fullStrength(user, power)))));
