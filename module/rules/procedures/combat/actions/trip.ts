import type { Part } from "../../../core/parts.ts";
import { type Reason, Refusal } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { whyCannotAct } from "../../../mechanics/actions/can-act.ts";
import { boostToAction } from "../../../mechanics/checks/occasions.ts";
import { addCondition } from "../../../mechanics/conditions/marks.ts";
import { dropWeapon } from "../../../mechanics/gear/dropping.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { provokesUnarmed } from "../../../mechanics/positions/threat.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import type { Character, StatSource } from "../../../model/characters/character.ts";
import { abilityModifier, abilityPart } from "../../../model/characters/stats.ts";
import { sizesLarger } from "../../../model/characters/traits.ts";
import { conditionSummary } from "../../../model/conditions/summary.ts";
import { FISTS, isNatural, needsOfWeapon, UNARMED } from "../../../model/gear/weapon.ts";
import type { CombatActionIntent, CombatActionOption } from "./combat-action.ts";
import { checkOpponent, contest, shrugsOff, situationPart, sizeAdvantage, touches } from "./contest.ts";
import { inPlaceOfAttack } from "./in-place-of-attack.ts";
import { chosenWeapon, weaponOption } from "./weapon-option.ts";

const STABILITY = 4;
/** By how many sizes the one who is tripped may be the larger. */
const LARGEST = 1;

/** For a target with more than two legs, or otherwise hard to shift. */
export const STABLE: CombatActionOption = { name: "stable", type: "flag" };

export function stabilityOf(target: Character, { options }: CombatActionIntent): Part[] {
  const own = boostsTo(target, "stability");
  return own.length ? own : [["stat.stability", options?.stable ? STABILITY : 0]];
}

export const tripParts = (stats: StatSource): Part[] => [
  abilityPart(stats, "str"),
  ...boostsTo(stats, "trip"),
];

/** Strength against the better of Strength and Dexterity. */
function winsTrip(
  ctx: RowContext,
  name: string,
  [who, target]: readonly [string, string],
  more: { readonly ours: Part[]; readonly theirs: Part[] },
): boolean {
  const ours = ctx.get(who);
  const theirs = ctx.get(target);
  const trait = abilityModifier(theirs, "dex") > abilityModifier(theirs, "str") ? "dex" : "str";
  const margin = contest(
    ctx,
    name,
    {
      ...{ who, label: "roll.trip", trait: "str" },
      parts: [...tripParts(ours), sizeAdvantage(ours.build.size, theirs.build.size), ...more.ours],
    },
    {
      ...{ who: target, label: "roll.keepFooting", trait },
      parts: [
        abilityPart(theirs, trait),
        ...boostsTo(theirs, "trip"),
        sizeAdvantage(theirs.build.size, ours.build.size),
        ...more.theirs,
      ],
    },
  );
  return margin !== undefined;
}

function knockDown(ctx: RowContext, who: string, by: string): void {
  if (!conditionSummary(ctx.get(who)).has("prone"))
    addCondition(ctx, who, "prone", { cause: "combatAction.trip", by });
}

/**
 * A trip from the touch attack on. A target who wins loses nothing by trying to trip back, and so always does. One that
 * follows a hit needs no touch, and cannot be turned back.
 */
export function attemptTrip(
  ctx: RowContext,
  intent: CombatActionIntent,
  target: string,
  followsHit = false,
): "tripped" | "countered" | "failed" {
  const { actor } = intent;
  if (!followsHit && !touches(ctx, intent, target)) return "failed";
  const more = { ours: [situationPart(intent)], theirs: stabilityOf(ctx.get(target), intent) };
  if (winsTrip(ctx, "trip", [actor, target], more)) {
    if (shrugsOff(ctx, target, "prone")) return "failed";
    knockDown(ctx, target, actor);
    return "tripped";
  }
  const isTooLarge = sizesLarger(ctx.get(actor).build.size, ctx.get(target).build.size) > LARGEST;
  if (
    followsHit ||
    isTooLarge ||
    boostToAction(ctx, actor, "noCounter") > 0 ||
    whyCannotAct(ctx.get(target), { needs: needsOfWeapon(FISTS) })
  )
    return "failed";
  ctx.note(target, "tripsBack");
  const back = { ours: [], theirs: boostsTo(ctx.get(actor), "stability") };
  if (!winsTrip(ctx, "counter", [target, actor], back)) return "failed";
  const weapon = chosenWeapon(ctx, intent);
  // Letting go of a tripping weapon spares its wielder the fall.
  if (weapon.id === UNARMED || isNatural(weapon)) knockDown(ctx, actor, target);
  else dropWeapon(ctx, actor, weapon);
  return "countered";
}

/** Why a trip could do nothing to a target. */
export function whyNotTripped(ctx: RowContext, who: string, target: string): Reason | undefined {
  const theirs = ctx.get(target);
  const slots = {
    target: ctx.nameOf(target),
    name: ctx.nameOf(who),
    condition: "condition.prone",
    action: "combatAction.trip",
  };
  if (conditionSummary(theirs).has("prone")) return { key: "targetIsAlready", slots };
  const isTooLarge = sizesLarger(theirs.build.size, ctx.get(who).build.size) > LARGEST;
  return isTooLarge && !ctx.card.overruled ? { key: "tooLarge", slots } : undefined;
}

export const trip = inPlaceOfAttack({
  group: "attack",
  aims: "one",
  attacks: true,
  approach: (ctx, intent, from) =>
    !provokesUnarmed(ctx.get(intent.actor), chosenWeapon(ctx, intent)) ||
    !provokeAttacks(ctx, intent.actor, { from }).stopped,
  options: [weaponOption(({ trips }) => trips), STABLE],
  modifier: tripParts,

  validate(ctx, intent) {
    const target = checkOpponent(ctx, intent, { largest: LARGEST });
    const reason = whyNotTripped(ctx, intent.actor, target);
    if (reason) throw new Refusal(reason);
    return intent;
  },

  target(ctx, intent, who) {
    attemptTrip(ctx, intent, who);
  },
});
