import { isBlank } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import type { ExtraAttack } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { isDead, isDown } from "../../mechanics/conditions/marks.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { hasOpportunity, spendOpportunity } from "../../mechanics/positions/opportunity.ts";
import type { Character } from "../../model/characters/character.ts";
import { grapplePartners } from "../../model/conditions/grapple.ts";
import { FISTS, isNatural, needsOfWeapon, type Weapon } from "../../model/gear/weapon.ts";
import { grab, latchOn } from "./actions/grab.ts";
import { attemptTrip, whyNotTripped } from "./actions/trip.ts";
import { meleeWeaponsOf } from "./actions/weapon-option.ts";
import { fullAttackOf } from "./weapons/full-attack.ts";
import { chooseNewTarget, targetsInReach } from "./weapons/retarget.ts";
import { type StrikeTerms, strikeWith, weaponOf, weaponReaches } from "./weapons/strike.ts";

function targetsOf(ctx: RowContext, { who, target, at }: ExtraAttack, weapon: Weapon): string[] {
  if (at === "target") return target !== who && weaponReaches(ctx, who, weapon, target) ? [target] : [];
  const isBeside = (other: string): boolean =>
    gapBetween(ctx, who, other)?.close === true && !isDown(ctx.state.character(other));
  if (at === "adjacent") return targetsInReach(ctx, who, weapon, [], isBeside);
  const chosen = chooseNewTarget(ctx, who, weapon, [], (other) => other !== target && isBeside(other));
  return chosen ? [chosen] : [];
}

function weaponFor(user: Character, { what, wielded, weapon: name, instead }: ExtraAttack): Weapon {
  if (what === "trip") return FISTS;
  const held = meleeWeaponsOf(user);
  const weapon =
    held.find((one) => findId(name, [one.name])) ??
    held.find(({ id }) => id === wielded?.item) ??
    held[0] ??
    FISTS;
  return isBlank(instead) ? weapon : { ...weapon, damage: instead, strength: "none" };
}

type Play = (ctx: RowContext, extra: ExtraAttack, weapon: Weapon) => void;

function strikeOnce(ctx: RowContext, extra: ExtraAttack, weapon: Weapon, terms: StrikeTerms): void {
  if (!ctx.rules.fireEvent(ctx, extra.who, "attacking"))
    strikeWith(ctx, extra.who, weapon, extra.target, terms);
}

const tripAtOnce: Play = (ctx, { who, target, what }) => {
  const intent = { type: "combatAction", action: "trip", actor: who, targets: [target] } as const;
  if (!whyNotTripped(ctx, who, target)) attemptTrip(ctx, intent, target, what === "topple");
};

const PLAYS: Readonly<Record<ExtraAttack["what"], Play>> = {
  attack(ctx, extra, weapon) {
    const isSame = weapon.id === extra.wielded?.item || !isBlank(extra.weapon);
    strikeOnce(ctx, extra, weapon, (isSame && extra.wielded) || {});
  },
  fullAttack(ctx, extra, first) {
    const { who, target, wielded } = extra;
    for (const strike of fullAttackOf(ctx.get(who), first)) {
      const weapon = weaponOf(ctx.get(who), strike.item);
      const modifiers = [...(strike.modifiers ?? []), ...(wielded?.modifiers ?? [])];
      if (canStrike(ctx, who, weapon, target) && weaponReaches(ctx, who, weapon, target))
        strikeOnce(ctx, extra, weapon, { ...strike, modifiers });
    }
  },
  trip: tripAtOnce,
  topple: tripAtOnce,
  grab: (ctx, { who, target }) => grab(ctx, who, target),
  latch: (ctx, { who, target }) => latchOn(ctx, who, target),
};

function canStrike(ctx: RowContext, who: string, weapon: Weapon, target: string): boolean {
  const theirs = ctx.state.character(target);
  const inGrapple = isNatural(weapon) && grapplePartners(ctx.get(who)).includes(target) ? "held" : undefined;
  return (
    theirs !== undefined &&
    !isDead(theirs) &&
    !whyCannotAct(ctx.get(who), { needs: needsOfWeapon(weapon), inGrapple })
  );
}

/** Plays an attack that a feat or power has earned. It takes no action, and stays on the row that led to it. */
export function makeExtraAttack(ctx: RowContext, extra: ExtraAttack): void {
  const { who, what, cause, opportunity } = extra;
  const weapon = weaponFor(ctx.get(who), extra);
  const { result } = ctx.row;
  for (const target of targetsOf(ctx, extra, weapon)) {
    if (!canStrike(ctx, who, weapon, target) || (opportunity && !hasOpportunity(ctx, who, target))) continue;
    const takesHold = what === "grab" || what === "latch";
    if (takesHold && grapplePartners(ctx.get(who)).includes(target)) continue;
    if (opportunity) spendOpportunity(ctx, who, target);
    ctx.note(who, takesHold ? "triesToHold" : "extraAttack", { power: cause, name: ctx.nameOf(target) });
    const tags = [what === "topple" ? "trip" : what, ...(opportunity ? ["opportunity"] : [])];
    ctx.during(who, { tags }, () => PLAYS[what](ctx, { ...extra, target }, weapon));
  }
  ctx.row.result = result;
}
