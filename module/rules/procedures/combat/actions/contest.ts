import { clamp, type Label, type Part, total } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { type EffectContext, emptyResults } from "../../../engine/effect-context.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { isUnableToRoll } from "../../../mechanics/actions/can-act.ts";
import { apparentBonus } from "../../../mechanics/checks/apparent.ts";
import { type Opposition, rollOpposed } from "../../../mechanics/checks/opposed.ts";
import { rollD20 } from "../../../mechanics/checks/roll.ts";
import { isDead } from "../../../mechanics/conditions/marks.ts";
import { isOutOfPhase } from "../../../mechanics/harm/phase.ts";
import { checkReach } from "../../../mechanics/map/reach.ts";
import { moveToken } from "../../../mechanics/map/sliding.ts";
import { noteTouch } from "../../../mechanics/objects/contact.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import type { StatSource } from "../../../model/characters/character.ts";
import { isImmune } from "../../../model/characters/grants.ts";
import { abilityPart, baseAttackParts } from "../../../model/characters/stats.ts";
import { type Size, sizesLarger } from "../../../model/characters/traits.ts";
import type { Check } from "../../../model/checks/check.ts";
import { traitOf } from "../../../model/checks/rollable.ts";
import type { ConditionId } from "../../../model/conditions/table.ts";
import { centreOf } from "../../../model/map/map.ts";
import { firstWall } from "../../../model/map/walls.ts";
import { resolveAgainstTarget } from "../../../powers/runtime/against-target.ts";
import { causeFor } from "../../../powers/runtime/effect-kind.ts";
import { targetVariables } from "../../../powers/runtime/target-variables.ts";
import { profileOfWeapon, weaponScope } from "../weapons/profile.ts";
import { checkWeaponReach } from "../weapons/strike.ts";
import type { CombatActionIntent } from "./combat-action.ts";
import { laterAttackPart } from "./in-place-of-attack.ts";
import { chosenWeapon } from "./weapon-option.ts";

const PER_SIZE = 4;

/** The larger of two gets +4 for each category between them. */
export const sizeAdvantage = (ours: Size, theirs: Size, label: Label = "part.size"): Part => [
  label,
  PER_SIZE * Math.max(0, sizesLarger(ours, theirs)),
];

export const grappleParts = (stats: StatSource): Part[] => [
  ...baseAttackParts(stats),
  abilityPart(stats, "str"),
  ["part.size", PER_SIZE * sizesLarger(stats.build.size, "medium")],
  ...boostsTo(stats, "grapple"),
];

export const situationPart = ({ bonus = 0 }: CombatActionIntent): Part => ["part.situation", bonus];

interface OpponentLimits {
  /** By how many sizes the target may be the larger. */
  readonly largest?: number;
  /** In place of the reach of the chosen weapon. */
  readonly range?: number | "touch";
}

/** Returns the target, unless they are dead, too large or cannot be touched. */
export function checkOpponent(
  ctx: RowContext,
  intent: CombatActionIntent,
  { largest = Infinity, range }: OpponentLimits = {},
): string {
  const {
    actor,
    action,
    targets: [target = refuse("noTarget")],
  } = intent;
  const slots = { target: ctx.nameOf(target), name: ctx.nameOf(actor), action: `combatAction.${action}` };
  if (isDead(ctx.get(target))) refuse("targetDead", slots);
  if (sizesLarger(ctx.get(target).build.size, ctx.get(actor).build.size) > largest)
    ctx.forbid("tooLarge", slots);
  if (isOutOfPhase(ctx, target, { from: actor, sorts: () => [] })) ctx.forbid("outOfPhase", slots);
  if (range === undefined) checkWeaponReach(ctx, actor, chosenWeapon(ctx, intent), target);
  else checkReach(ctx, actor, [target], range);
  return target;
}

/** Whether a target who has lost is immune all the same. Only the attempt finds that out, and only the GM is told why. */
export function shrugsOff(ctx: RowContext, target: string, condition: ConditionId): boolean {
  if (!isImmune(ctx.get(target), condition)) return false;
  ctx.secretNote(target, "immune", { to: `condition.${condition}` });
  ctx.row.result = "won";
  return true;
}

/** One side of an opposed check. */
export type Contestant = Pick<Check, "who" | "label" | "parts"> & Partial<Pick<Check, "kind" | "trait">>;

/** Rolls the check of whoever starts a contest. Undefined if it fails whatever the other rolls. */
export function rollChallenge(
  ctx: RowContext,
  name: string,
  side: Contestant,
  versus?: string,
): Opposition | undefined {
  const verdict = rollD20(ctx, { kind: "ability", name, versus, ...side, parts: [...side.parts] });
  const apparent = apparentBonus(ctx, side.who, side.trait, versus);
  return verdict.success ? { total: verdict.total - apparent, modifier: total(side.parts) } : undefined;
}

/** By how much a check beats the one who resists it; undefined if it does not. One who cannot resist counts as 0. */
export function marginOver(
  ctx: RowContext,
  ours: Opposition,
  name: string,
  side: Contestant,
  versus: string,
): number | undefined {
  const trait = traitOf(ctx.get(side.who), side.trait ?? "str");
  if (side.kind !== "skill") noteTouch(ctx, versus, side.who);
  if (isUnableToRoll(ctx, side.who, trait)) return Math.max(0, ours.total);
  const theirs = rollOpposed(ctx, { kind: "ability", name, versus, ...side, parts: [...side.parts] }, ours);
  return theirs.success ? undefined : Math.max(0, ours.total - theirs.total);
}

/**
 * An opposed check: the margin by which the first side wins, or undefined if it loses. The first side's die is called
 * `name`. A contest against the row's own character gives the row its result.
 */
export function contest(
  ctx: RowContext,
  name: string,
  ours: Contestant,
  theirs: Contestant,
): number | undefined {
  const challenge = rollChallenge(ctx, name, ours, theirs.who);
  const margin = challenge && marginOver(ctx, challenge, `${name}Resisted`, theirs, ours.who);
  if (theirs.who === ctx.row.who) ctx.row.result = margin === undefined ? "won" : "lost";
  return margin;
}

/** What effects need when they come from a character's own body. */
export function bodilyContext(
  ctx: RowContext,
  { actor, action }: CombatActionIntent,
  target: string,
): EffectContext {
  return {
    user: actor,
    target,
    cause: causeFor(ctx, actor, target, `combatAction.${action}`),
    scope: { ...weaponScope(ctx.get(actor)), ...targetVariables(ctx, actor, target) },
    results: emptyResults(),
  };
}

/** A melee touch attack that does no harm. The target's reactions and auras answer it as they would a blow. */
export function touches(ctx: RowContext, intent: CombatActionIntent, target: string): boolean {
  const { actor: who, cover, concealment } = intent;
  const profile = profileOfWeapon(ctx.get(who), chosenWeapon(ctx, intent), [laterAttackPart(intent)]);
  const attack = { ...profile, touch: true, harmless: true };
  return resolveAgainstTarget(
    ctx,
    bodilyContext(ctx, intent, target),
    { effects: [] },
    { ...attack, who, circumstances: { cover, concealment } },
  );
}

/** Moves a token into the nearest part of another's space. False if a wall is in the way. */
export function enterSpaceOf(ctx: RowContext, who: string, target: string): boolean {
  const { map } = ctx.state;
  const [ours] = ctx.state.tokensOf(who);
  const [theirs] = ctx.state.tokensOf(target);
  if (!map || !ours || !theirs) return true;
  const nearest = (at: number, start: number, slack: number): number =>
    clamp(at, start + Math.min(0, slack), start + Math.max(0, slack));
  const to = {
    x: nearest(ours.x, theirs.x, theirs.width - ours.width),
    y: nearest(ours.y, theirs.y, theirs.height - ours.height),
  };
  if (firstWall(map, centreOf(ours), centreOf({ ...ours, ...to }), "movement") <= 1) return false;
  moveToken(ctx, ours, to, theirs.elevation);
  return true;
}
