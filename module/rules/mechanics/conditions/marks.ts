import { findId, readOption } from "../../core/input.ts";
import { withFields } from "../../engine/apply.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character, StatSource } from "../../model/characters/character.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { TRAIT_IDS } from "../../model/checks/rollable.ts";
import { conditionSummary, SENSES, tierOf } from "../../model/conditions/summary.ts";
import {
  CONDITION_IDS,
  conditionOf,
  type Tree,
  TREES,
  USUALLY_WEAKENED,
  withParts,
} from "../../model/conditions/table.ts";
import { firstRecoveryTime, isRecoveredFrom } from "../../model/conditions/timing.ts";
import { type ConditionMark, isCondition } from "../../model/marks/mark.ts";
import { inRounds, nextTurnTime } from "../../model/time/moment.ts";
import { removeMark } from "../marks/ongoing.ts";
import { recordHold } from "../minds/holds.ts";

export interface ConditionTerms extends Pick<
  ConditionMark,
  | "cause"
  | "ends"
  | "detail"
  | "save"
  | "dc"
  | "tree"
  | "held"
  | "firm"
  | "stacks"
  | "anchor"
  | "partner"
  | "sneak"
  | "noticedBy"
  | "scene"
  | "order"
> {
  readonly rounds?: number;
  /** Whose power or weapon imposes it. */
  readonly by?: string;
}

/** What a condition set by hand is recovered against. */
const BY_HAND = { save: "fortitude", dc: 15 } as const;

/** Out of the fight: gone, dead, unconscious or broken. */
export const isDown = (character: Character | undefined): boolean =>
  !character ||
  isDead(character) ||
  conditionSummary(character).has("unconscious") ||
  (character.build.construct === true && !character.counters.health);

export const isDead = (stats: StatSource): boolean => conditionSummary(stats).has("dead");

export const conditionMarksOn = (ctx: RowContext, who: string): ConditionMark[] =>
  ctx.get(who).marks.filter(isCondition);

/** Wounded or worse: the marks under which the character is slipping toward death. */
const isWound = (mark: ConditionMark): boolean =>
  withParts(conditionOf(mark)).some((id) => TREES.injury.slice(1).some((wound) => wound === id));

export const woundsOf = ({ marks }: StatSource): ConditionMark[] => marks.filter(isCondition).filter(isWound);

/** Every wound carries the count of failures, so it stands until the last of them is gone. */
export const failuresOf = (stats: StatSource): number =>
  Math.max(0, ...woundsOf(stats).map(({ failures = 0 }) => failures));

/** One of the table's conditions, or one of the GM's by its id or name. */
export function findCondition(ctx: RowContext, typed: string): Pick<ConditionMark, "condition" | "complex"> {
  const complex = ctx.campaign.complexConditions.find(({ id, name }) => findId(typed, [id, name]));
  return complex && !findId(typed, CONDITION_IDS)
    ? { condition: complex.id, complex }
    : { condition: readOption(typed, "field.condition", CONDITION_IDS) };
}

/** The traits that Weakened can take ranks from, besides a character's own skills and powers. */
export const WEAKENABLE = [...TRAIT_IDS, "defense", "attack", "initiative"] as const;

function detailOf({ build }: StatSource, condition: string, typed: string): string | undefined {
  if (condition === "unaware") return typed ? readOption(typed, "field.sense", SENSES) : undefined;
  if (condition !== "weakened") return typed || undefined;
  const own = [...build.ownSkills, ...build.powers].find(({ id, name }) => findId(typed, [id, name]));
  // A trait that this target lacks, such as another's power, is simply nothing for it to lose.
  return findId(typed, WEAKENABLE) ?? own?.id ?? (typed || USUALLY_WEAKENED);
}

function markFor(
  ctx: RowContext,
  who: string,
  typed: string,
  { rounds, stacks, ...terms }: ConditionTerms,
): ConditionMark {
  const character = ctx.get(who);
  const base: ConditionMark = { id: ctx.card.newId(), ...findCondition(ctx, typed) };
  // Bruises are all alike, so they share one mark.
  if (base.condition === "bruised") return base;
  const detail = detailOf(character, base.condition, terms.detail?.trim() ?? "");
  const mark = withFields(base, {
    ...terms,
    detail,
    ends: rounds ? inRounds(character, rounds) : terms.ends,
  });
  const afflicted = { ...character, marks: [...character.marks, mark] };
  const recovery = isRecoveredFrom(mark)
    ? { save: mark.save ?? BY_HAND.save, dc: mark.dc ?? BY_HAND.dc, next: firstRecoveryTime(afflicted, mark) }
    : {};
  const wound = isWound(mark) && {
    deathCheck: nextTurnTime(character, "start"),
    failures: failuresOf(character) || null,
  };
  return withFields(mark, { ...recovery, ...wound });
}

const stacksWith = (a: ConditionMark, b: ConditionMark): boolean =>
  conditionOf(a).family === "stacking" &&
  !(a.ends ?? b.ends ?? a.anchor ?? b.anchor) &&
  (["condition", "detail", "cause", "save", "dc", "held", "pinned"] as const).every(
    (key) => a[key] === b[key],
  );

/** Gives a condition by name, as a mark of its own. */
export function addCondition(
  ctx: RowContext,
  who: string,
  condition: string,
  { by, ...terms }: ConditionTerms = {},
): void {
  const before = ctx.get(who);
  if (isDead(before)) return;
  const fresh = markFor(ctx, who, condition, terms);
  const imposer = by ? "effect" : fresh.cause ? "rule" : "hand";
  if ([fresh.condition, ...(fresh.complex?.parts ?? [])].some((id) => isImmune(before, id, imposer))) {
    ctx.secretNote(who, "immune", { to: conditionOf(fresh).label });
    return;
  }
  const controller = by !== who && conditionOf(fresh).tree === "influence" ? by : undefined;
  const mark = controller
    ? { ...fresh, controller, since: before.now[0] }
    : (conditionMarksOn(ctx, who).find((held) => stacksWith(held, fresh)) ?? fresh);
  if (controller) recordHold(ctx, controller, who);
  ctx.change(who, {
    t: "mark",
    mark,
    by: conditionOf(mark).family === "stacking" ? (terms.stacks ?? 1) : 1,
  });
  for (const step of ctx.rules.onCondition) step.run(ctx, before, mark);
}

/** Gives the tier equal to the degrees of failure, or the next one up if the target is already at it. */
export function addConditionTier(
  ctx: RowContext,
  who: string,
  tree: Tree,
  degrees: number,
  terms: ConditionTerms,
): void {
  const tier = Math.min(4, degrees + Number(conditionSummary(ctx.get(who)).tier(tree) === degrees));
  addCondition(ctx, who, TREES[tree][tier - 1] ?? TREES[tree][0], { ...terms, tree: true });
}

/** Turns a mark into another condition. It keeps its cause, end, save and DC, and its checks follow its new tier. */
export function changeCondition(
  ctx: RowContext,
  who: string,
  mark: ConditionMark,
  to: Pick<ConditionMark, "condition" | "complex">,
): void {
  const before = ctx.get(who);
  const changed = { ...mark, ...to };
  const eased = tierOf(changed) < tierOf(mark);
  const patch: { next?: number; deathCheck?: number | null } = {};
  if (mark.next !== undefined && tierOf(changed) !== tierOf(mark)) {
    const marks = before.marks.map((held) => (held.id === mark.id ? changed : held));
    const next = firstRecoveryTime({ ...before, marks }, changed);
    patch.next = eased ? Math.min(mark.next, next) : next;
  }
  if (isWound(changed) !== isWound(mark)) {
    patch.deathCheck = isWound(changed) ? nextTurnTime(before, "start") : null;
    const failures = isWound(changed) ? failuresOf(before) : 0;
    ctx.change(who, { t: "tally", id: mark.id, tally: "failures", by: failures - (mark.failures ?? 0) });
  }
  ctx.editMark(who, mark, { ...to, ...patch });
  if (!eased || to.complex) for (const step of ctx.rules.onCondition) step.run(ctx, before, changed);
}

/** Moves a mark down its tree to `tier`; below tier 1 it is gone. */
export function lowerTo(ctx: RowContext, who: string, mark: ConditionMark, tree: Tree, tier: number): void {
  const condition = TREES[tree][tier - 1];
  if (condition) changeCondition(ctx, who, mark, { condition });
  else removeMark(ctx, who, mark);
}
