import { findId } from "../../../core/input.ts";
import { clamp, type Part, sum } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { whyCannotAct } from "../../../mechanics/actions/can-act.ts";
import { beginGrapple } from "../../../mechanics/conditions/grapple.ts";
import { isDead } from "../../../mechanics/conditions/marks.ts";
import { opportunitiesAgainst, provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import type { Character } from "../../../model/characters/character.ts";
import { grantsOf } from "../../../model/characters/grants.ts";
import { sizesLarger } from "../../../model/characters/traits.ts";
import { grapplePartners, isGrappled } from "../../../model/conditions/grapple.ts";
import { FISTS, isNatural, type Weapon } from "../../../model/gear/weapon.ts";
import { applyDrafts } from "../../../powers/runtime/drafts.ts";
import { isLethal, weaponDamage } from "../weapons/profile.ts";
import type { CombatActionIntent } from "./combat-action.ts";
import {
  bodilyContext,
  checkOpponent,
  contest,
  type Contestant,
  enterSpaceOf,
  grappleParts,
  shrugsOff,
  situationPart,
  touches,
} from "./contest.ts";
import { inPlaceOfAttack, laterAttackPart } from "./in-place-of-attack.ts";

const ROOM_FOR_GRAPPLERS = 4;

/** How many of the four places around an opponent a grappler takes up. */
function placesTaken(grappler: Character, opponent: Character): number {
  return 2 ** clamp(sizesLarger(grappler.build.size, opponent.build.size), -1, 2);
}

export const grappleCheckOf = (character: Character, more: Part[] = []): Contestant => ({
  who: character.id,
  label: "roll.grapple",
  parts: [...grappleParts(character), ...more],
});

export const ownGrappleCheck = (ctx: RowContext, intent: CombatActionIntent): Contestant =>
  grappleCheckOf(ctx.get(intent.actor), [situationPart(intent), laterAttackPart(intent)]);

export const winsGrappleCheck = (ctx: RowContext, intent: CombatActionIntent, target: string): boolean =>
  contest(ctx, "grapple", ownGrappleCheck(ctx, intent), grappleCheckOf(ctx.get(target))) !== undefined;

/** A creature that grabs with a natural weapon does its harm with that. Anyone else uses bare hands. */
function gripOf(character: Character): Weapon {
  const grip = grantsOf(character).find(({ what }) => what === "grip");
  const natural = grip ? character.build.weapons.filter(isNatural) : [];
  return natural.find(({ name }) => findId(grip?.name, [name])) ?? natural[0] ?? FISTS;
}

export function dealGrappleDamage(ctx: RowContext, intent: CombatActionIntent, target: string): void {
  const effectCtx = { ...bodilyContext(ctx, intent, target), hit: { melee: true } };
  const user = ctx.get(intent.actor);
  const weapon = gripOf(user);
  const damage = weaponDamage(user, weapon, { lethal: isLethal(user, weapon, ctx.campaign) });
  ctx.rules.runEffects(ctx, [damage], effectCtx);
  applyDrafts(ctx, effectCtx);
}

/** Moving into the target's space provokes every enemy but the target. */
const survivesMovingIn = (ctx: RowContext, who: string, target: string): boolean =>
  opportunitiesAgainst(ctx, who).every(
    ({ attacker }) => attacker === target || !provokeAttacks(ctx, who, { from: attacker }).stopped,
  );

export const grapple = inPlaceOfAttack(
  {
    group: "attack",
    aims: "one",
    attacks: true,
    modifier: grappleParts,

    approach(ctx, { actor }, from) {
      const { stopped, damaged } = provokeAttacks(ctx, actor, { from });
      if (damaged && !stopped) ctx.note(actor, "spoiledByDamage");
      return !stopped && !damaged;
    },

    validate(ctx, intent) {
      const target = checkOpponent(ctx, intent, { largest: 1 });
      const theirs = ctx.get(target);
      const slots = { target: ctx.nameOf(target), condition: "condition.grappled" };

      const partners = grapplePartners(theirs);
      if (partners.includes(intent.actor)) refuse("targetIsAlready", slots);
      const grapplers = [intent.actor, ...partners].flatMap((who) => ctx.state.character(who) ?? []);
      if (sum(grapplers.map((one) => placesTaken(one, theirs))) > ROOM_FOR_GRAPPLERS)
        ctx.forbid("grappleFull", slots);
      return intent;
    },

    target(ctx, intent, target) {
      const { actor } = intent;
      // Whoever is grappling already cannot avoid a grab.
      if (!isGrappled(ctx.get(target)) && !touches(ctx, intent, target)) return;
      if (!winsGrappleCheck(ctx, intent, target) || shrugsOff(ctx, target, "grappled")) return;
      dealGrappleDamage(ctx, intent, target);
      if (whyCannotAct(ctx.get(actor), { needs: ["body"] }) || isDead(ctx.get(target))) return;
      const canMove = ctx.card.overruled || !whyCannotAct(ctx.get(actor), { needs: ["movement"] });
      if (canMove && survivesMovingIn(ctx, actor, target) && enterSpaceOf(ctx, actor, target))
        beginGrapple(ctx, actor, target);
      else ctx.note(actor, "cannotKeepHold");
    },
  },
  { needs: ["body", "hands", "attention"] },
);
