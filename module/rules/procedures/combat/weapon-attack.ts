import { isBlank } from "../../core/formula.ts";
import { orRefusal, Refusal, refuse } from "../../core/refusal.ts";
import { targetIndex } from "../../engine/outcome.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { pauseMoveToAttack } from "../../mechanics/actions/move-and-attack.ts";
import { readCircumstances } from "../../mechanics/checks/attack.ts";
import { pinnedBy } from "../../mechanics/conditions/grapple.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { whyBroken } from "../../mechanics/energy/sources.ts";
import { spendRounds, whyNotLoaded } from "../../mechanics/gear/ammunition.ts";
import { provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import { provokesUnarmed } from "../../mechanics/positions/threat.ts";
import type { Character } from "../../model/characters/character.ts";
import { boostWith } from "../../model/characters/conditional-boosts.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import { roundsReady } from "../../model/gear/ammunition.ts";
import { findGear } from "../../model/gear/gear.ts";
import { weaponTags } from "../../model/gear/weapon-tags.ts";
import {
  isDropped,
  isNatural,
  isSplash,
  needsOfWeapon,
  sizesOver,
  UNARMED,
  type Weapon,
  weaponLabel,
} from "../../model/gear/weapon.ts";
import type { Placement } from "../../model/map/area.ts";
import { aimAreaAttack, type AreaAttack, AUTOFIRE } from "./weapons/area-aim.ts";
import { catchInArea, openAreaAttack, wasCaught } from "./weapons/area-attack.ts";
import { fullAttackOf, type Strike, strikesSingly, whyNotPaired } from "./weapons/full-attack.ts";
import { checkWeapon } from "./weapons/profile.ts";
import { chooseNewTarget } from "./weapons/retarget.ts";
import { checkWeaponReach, strikeWith, weaponOf } from "./weapons/strike.ts";

/** In a full attack, `targets` are those of each attack in turn, and the last takes all that are left. */
export interface AttackIntent extends ActorIntent, Circumstances {
  readonly type: "attack";
  /** A weapon's id, or `unarmed`. */
  readonly item: string;
  /** The choice that Strike gives an unarmed attacker. */
  readonly lethal?: boolean;
  readonly full?: boolean;
  /** A second weapon, which makes it a full attack. */
  readonly offHand?: string;
  readonly autofire?: boolean;
  /** A melee weapon is thrown. */
  readonly thrown?: boolean;
  readonly area?: Placement;
  /** Set by the rules: the attacks of a full attack, one to each of `targets`. */
  readonly strikes?: readonly Strike[];
  /** Set by the rules: whom a splash weapon was thrown at. */
  readonly direct?: string;
}

export const canBeThrown = (weapon: Weapon): boolean =>
  weapon.handling === "melee" && !isNatural(weapon) && !isBlank(weapon.increment);

/** One of the attacker's weapons, as this attack uses it. */
function weaponAsUsed(user: Character, item: string, thrown = false): Weapon {
  const weapon = weaponOf(user, item);
  if (!thrown || weapon.handling === "thrown") return weapon;
  return canBeThrown(weapon)
    ? { ...weapon, handling: "thrown" }
    : refuse("notThrown", { item: weaponLabel(weapon) });
}

const weaponFor = (
  ctx: RowContext,
  { actor, item, thrown }: AttackIntent,
  strike: Strike = { item },
): Weapon => weaponAsUsed(ctx.get(actor), strike.item, thrown);

/** The rounds that one attack takes. */
const roundsFor = (ctx: RowContext, { actor, autofire }: AttackIntent, weapon: Weapon): number =>
  autofire
    ? AUTOFIRE.rounds
    : 1 + Math.max(0, boostWith(ctx.get(actor), "ammunition", weaponTags(ctx.get(actor), weapon)));

function areaAttackOf(ctx: RowContext, intent: AttackIntent): AreaAttack | undefined {
  const { actor, targets, area, direct, autofire = false } = intent;
  const weapon = weaponFor(ctx, intent);
  return autofire || !strikesSingly(weapon)
    ? { actor, weapon, autofire, area, direct, targets, circumstances: intent }
    : undefined;
}

function checkReady(ctx: RowContext, intent: AttackIntent, weapon: Weapon): void {
  const user = ctx.get(intent.actor);
  checkWeapon(user, weapon);
  if (isDropped(user, weapon.id)) ctx.forbid("dropped", { item: weaponLabel(weapon) });
  const gear = findGear(user, weapon.id);
  const broken = gear && whyBroken({ ...gear, dropped: false });
  if (broken) throw new Refusal(broken);
  const empty = whyNotLoaded(user, weapon, roundsFor(ctx, intent, weapon));
  if (empty) throw new Refusal(empty);
}

function checkTargetCount({ targets }: AttackIntent, weapon: Weapon, most: number): void {
  if (targets.length > most)
    refuse("tooManyTargets", { power: weaponLabel(weapon), most, given: targets.length });
}

function aimFullAttack(ctx: RowContext, intent: AttackIntent, weapon: Weapon): AttackIntent {
  const { actor, offHand, targets } = intent;
  const user = ctx.get(actor);
  const second = offHand ? weaponFor(ctx, intent, { item: offHand }) : undefined;
  const mismatch = second && whyNotPaired(user, weapon, second);
  if (mismatch) throw new Refusal(mismatch);
  const strikes = fullAttackOf(user, weapon, second);
  checkTargetCount(intent, weapon, strikes.length);
  const aimed = strikes.map((strike, index) => {
    const used = weaponFor(ctx, intent, strike);
    const target = targets[index] ?? targets.at(-1) ?? refuse("noTarget");
    checkReady(ctx, intent, used);
    checkWeaponReach(ctx, actor, used, target, intent);
    return target;
  });
  return { ...intent, strikes, targets: aimed };
}

function aim(ctx: RowContext, asked: AttackIntent): AttackIntent {
  const weapon = weaponFor(ctx, asked);
  const item = weaponLabel(weapon);
  if (asked.autofire && weapon.autofire === "no") refuse("noAutofire", { item });
  const autofire = Boolean(asked.autofire) || weapon.autofire === "only";
  const full = Boolean(asked.full) || Boolean(asked.offHand);
  const intent: AttackIntent = {
    ...asked,
    ...{ autofire: autofire || undefined, full: full || undefined, strikes: undefined, direct: undefined },
    targets: full ? asked.targets : [...new Set(asked.targets)],
  };
  checkReady(ctx, intent, weapon);
  const onArea = areaAttackOf(ctx, intent);
  if (onArea && full) refuse("noFullAttack", { item });
  if (full) return aimFullAttack(ctx, { ...intent, area: undefined }, weapon);
  if (!onArea || (isSplash(weapon) && !autofire && !intent.area)) checkTargetCount(intent, weapon, 1);
  if (onArea)
    return {
      ...intent,
      ...aimAreaAttack(ctx, onArea),
      aimAt: undefined,
      aimItem: undefined,
      style: undefined,
    };
  checkWeaponReach(ctx, intent.actor, weapon, intent.targets[0] ?? refuse("noTarget"), intent);
  return { ...intent, area: undefined };
}

/** A natural weapon, or one light one, can be used in a grapple, except while pinning someone. A fist has a grapple action of its own. */
const suitsGrapple = (ctx: RowContext, { actor, offHand }: AttackIntent, weapon: Weapon): boolean =>
  weapon.id !== UNARMED &&
  !offHand &&
  (isNatural(weapon) || sizesOver(ctx.get(actor), weapon) < 0) &&
  !pinnedBy(ctx, actor).length;

/** A shot provokes every enemy who threatens the shooter, and a fist the one that it is aimed at. */
function isStoppedByProvoking(
  ctx: RowContext,
  { actor, aimItem, targets: [target] }: AttackIntent,
  weapon: Weapon,
): boolean {
  if (weapon.handling !== "melee")
    return provokeAttacks(ctx, actor, { needs: needsOfWeapon(weapon) }).stopped;
  return (
    (aimItem !== undefined || provokesUnarmed(ctx.get(actor), weapon)) &&
    provokeAttacks(ctx, actor, { from: target }).stopped
  );
}

/** Whom an attack after the first goes at, with its round spent. The first one's is spent with the action. */
function beginLaterAttack(
  ctx: RowContext,
  intent: AttackIntent,
  weapon: Weapon,
  aimed: string,
): string | undefined {
  const { actor, targets } = intent;
  const rounds = roundsFor(ctx, intent, weapon);
  if (roundsReady(ctx.get(actor), weapon) < rounds) {
    ctx.note(actor, "runsDry", { item: weaponLabel(weapon) });
    return undefined;
  }
  const target = isDead(ctx.get(aimed)) ? chooseNewTarget(ctx, actor, weapon, targets) : aimed;
  if (!target) {
    ctx.note(actor, "notMade");
    return undefined;
  }
  if (target !== aimed) ctx.note(actor, "turnsOn", { name: ctx.nameOf(target) });
  spendRounds(ctx, actor, weapon, rounds);
  return target;
}

/** An earlier blow may have brought something down on the attacker, such as the lash of a force field. */
function isCutShort(ctx: RowContext, who: string): boolean {
  const reason = ctx.card.overruled ? undefined : whyCannotAct(ctx.get(who), { needs: ["body"] });
  if (reason) ctx.note(who, "unable", { need: "need.act", ...reason.slots });
  return reason !== undefined;
}

export const attack: Procedure<AttackIntent> = {
  confirmable: true,
  repeatsTargets: true,

  validate(ctx, asked) {
    const intent = aim(ctx, asked);
    return { ...intent, ...readCircumstances(ctx, intent.actor, intent.targets, intent) };
  },

  doing: (actor, { item, thrown, full, offHand, autofire, aimItem }) => {
    const found = orRefusal(() => weaponAsUsed(actor, item, thrown));
    const weapon = found instanceof Refusal ? undefined : found;
    const isSpray = Boolean(autofire) || weapon?.autofire === "only";
    return {
      weapon,
      tags: [
        "attack",
        ...(aimItem ? ["sunder"] : []),
        ...((full ?? offHand) ? ["fullAttack"] : []),
        ...(isSpray ? ["autofire"] : []),
      ],
    };
  },
  heading(ctx, intent) {
    const weapon = weaponFor(ctx, intent);
    const isMixed = isNatural(weapon) && intent.strikes?.some(({ item }) => item !== weapon.id);
    return { title: isMixed ? "combatAction.fullAttack" : weaponLabel(weapon), img: weapon.img || undefined };
  },

  open(ctx, intent) {
    const { actor, full, strikes } = intent;
    const weapon = weaponFor(ctx, intent, strikes?.[0]);
    takeAction(ctx, actor, {
      takes: full ? "full" : "standard",
      attacks: true,
      needs: needsOfWeapon(weapon),
      inGrapple: suitsGrapple(ctx, intent, weapon) ? "held" : undefined,
    });
    if (!full) pauseMoveToAttack(ctx, actor, weapon, intent.targets[0]);
    if (isStoppedByProvoking(ctx, intent, weapon) || ctx.rules.fireEvent(ctx, actor, "attacking")) {
      ctx.recordFact("stopped", 1);
      return;
    }
    spendRounds(ctx, actor, weapon, roundsFor(ctx, intent, weapon));
    const onArea = areaAttackOf(ctx, intent);
    if (onArea) openAreaAttack(ctx, onArea);
  },

  spares: ({ area }, fact, index) => area !== undefined && !wasCaught(fact, index),

  target(ctx, intent, target) {
    if (ctx.fact("stopped")) return;
    const { actor, strikes, lethal } = intent;
    const index = targetIndex(ctx.row);
    const onArea = areaAttackOf(ctx, intent);
    if (onArea) {
      if (wasCaught((name) => ctx.fact(name), index)) catchInArea(ctx, onArea, target);
      return;
    }
    if (index && isCutShort(ctx, actor)) return;
    const strike = strikes?.[index];
    const weapon = weaponFor(ctx, intent, strike);
    if (strikes)
      ctx.note(actor, "nthAttack", { item: weaponLabel(weapon), nth: index + 1, of: strikes.length });
    const struck = index ? beginLaterAttack(ctx, intent, weapon, target) : target;
    if (struck) strikeWith(ctx, actor, weapon, struck, { ...strike, lethal, circumstances: intent });
    // The row bears the name of the one first aimed at, so another's hit or miss is not its result.
    if (struck !== target) ctx.row.result = undefined;
  },
};
