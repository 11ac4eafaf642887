import { type Label, type Part, total, withoutZeros } from "../../../core/parts.ts";
import { keysOf } from "../../../core/records.ts";
import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { whyCannotAct } from "../../../mechanics/actions/can-act.ts";
import { buildAttack, isConcealed } from "../../../mechanics/checks/attack.ts";
import { boostToAction } from "../../../mechanics/checks/occasions.ts";
import { rollD20 } from "../../../mechanics/checks/roll.ts";
import { dropWeapon, heldWeaponOf } from "../../../mechanics/gear/dropping.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import type { Character } from "../../../model/characters/character.ts";
import { classDefense } from "../../../model/characters/classes.ts";
import { abilityPart } from "../../../model/characters/stats.ts";
import { type Size, SIZES } from "../../../model/characters/traits.ts";
import type { Check } from "../../../model/checks/check.ts";
import { findGear } from "../../../model/gear/gear.ts";
import {
  isNatural,
  needsOfWeapon,
  sizesOver,
  UNARMED,
  type Weapon,
  weaponLabel,
} from "../../../model/gear/weapon.ts";
import { profileOfWeapon } from "../weapons/profile.ts";
import { checkOpponent, contest, type Contestant, situationPart, sizeAdvantage } from "./contest.ts";
import { inPlaceOfAttack, laterAttackPart } from "./in-place-of-attack.ts";
import { chosenWeapon, meleeBonusParts, weaponOption } from "./weapon-option.ts";

const TWO_HANDS = { melee: 4, ranged: 2 } as const;
const HELD_OBJECT = 10;

const isTwoHanded = (wielder: Character, weapon: Weapon): boolean =>
  weapon.longarm || sizesOver(wielder, weapon) > 0;

function sizeOfWeapon(wielder: Character, weapon: Weapon): Size {
  const sizes = keysOf(SIZES);
  return sizes[Math.max(0, sizes.indexOf(wielder.build.size) + sizesOver(wielder, weapon))] ?? "colossal";
}

/** A character, and what they disarm with or hold on to. */
type Armed = readonly [Character, Weapon];

function attackOf(
  ctx: RowContext,
  [{ id: who }, weapon]: Armed,
  target: string,
  more: readonly Part[],
): Check {
  const character = ctx.get(who);
  const profile = profileOfWeapon(character, weapon, [...boostsTo(character, "disarm"), ...more]);
  return buildAttack(ctx, { ...profile, who, target });
}

function winsDisarm(
  ctx: RowContext,
  name: string,
  ours: Armed,
  theirs: Armed,
  more: readonly Part[] = [],
): boolean {
  const side = (one: Armed, other: Armed, label: Label, own: readonly Part[]): Contestant => {
    const advantages = [
      sizeAdvantage(sizeOfWeapon(...one), sizeOfWeapon(...other), "part.largerWeapon"),
      sizeAdvantage(one[0].build.size, other[0].build.size, "part.largerCombatant"),
    ];
    return { who: one[0].id, label, parts: attackOf(ctx, one, other[0].id, [...advantages, ...own]).parts };
  };
  const grip: Part = ["part.twoHands", isTwoHanded(...theirs) ? TWO_HANDS.melee : 0];
  const sides = [
    side(ours, theirs, "roll.disarm", more),
    side(theirs, ours, "roll.keepWeapon", [grip]),
  ] as const;
  return contest(ctx, name, ...sides) !== undefined;
}

/** A ranged weapon cannot parry, so it is struck as any object in someone's hand is. */
function strikesWeapon(ctx: RowContext, ours: Armed, theirs: Armed, more: readonly Part[]): boolean {
  const [holder] = theirs;
  const dcParts = withoutZeros([
    ["part.heldObject", HELD_OBJECT],
    ["part.size", SIZES[sizeOfWeapon(...theirs)].modifier],
    abilityPart(holder, "dex"),
    ...classDefense(holder.build.classes),
    ["part.twoHands", isTwoHanded(...theirs) ? TWO_HANDS.ranged : 0],
  ]);
  const check = {
    ...attackOf(ctx, ours, holder.id, more),
    label: "roll.strikeWeapon",
    dc: total(dcParts),
    dcParts,
  };
  const hit = rollD20(ctx, check).success && !isConcealed(ctx, check.who, check.missChance);
  ctx.row.result = hit ? "hit" : "miss";
  return hit;
}

/** Bare hands end up holding it. Anything else knocks it to the ground. */
function takeAway(ctx: RowContext, [taker, used]: Armed, [loser, weapon]: Armed): void {
  if (used.id !== UNARMED || !findGear(loser, weapon.id)) {
    dropWeapon(ctx, loser.id, weapon);
    return;
  }
  ctx.change(loser.id, { t: "hand", item: weapon.id, from: loser.id, to: taker.id, as: ctx.card.newId() });
  ctx.note(taker.id, "takesWeapon", { item: weaponLabel(weapon) });
}

export const disarmFoe = inPlaceOfAttack({
  group: "attack",
  aims: "one",
  attacks: true,
  approach: (ctx, { actor }, from) => !provokeAttacks(ctx, actor, { from }).stopped,
  options: [weaponOption()],
  modifier: (actor) => [...meleeBonusParts(actor), ...boostsTo(actor, "disarm")],

  validate(ctx, intent) {
    const target = checkOpponent(ctx, intent);
    if (!heldWeaponOf(ctx.get(target))) refuse("holdsNoWeapon", { target: ctx.nameOf(target) });
    return intent;
  },

  target(ctx, intent, target) {
    const held = heldWeaponOf(ctx.get(target));
    if (!held) return;
    const ours: Armed = [ctx.get(intent.actor), chosenWeapon(ctx, intent)];
    const theirs: Armed = [ctx.get(target), held];
    const more = [situationPart(intent), laterAttackPart(intent)];
    const isMelee = held.handling === "melee";
    if (isMelee ? winsDisarm(ctx, "disarm", ours, theirs, more) : strikesWeapon(ctx, ours, theirs, more)) {
      takeAway(ctx, ours, theirs);
      return;
    }
    if (
      !isMelee ||
      boostToAction(ctx, intent.actor, "noCounter") > 0 ||
      ours[1].id === UNARMED ||
      isNatural(ours[1]) ||
      whyCannotAct(theirs[0], { needs: needsOfWeapon(held) })
    )
      return;
    ctx.note(target, "disarmsBack");
    if (winsDisarm(ctx, "counter", theirs, ours)) takeAway(ctx, theirs, ours);
  },
});
