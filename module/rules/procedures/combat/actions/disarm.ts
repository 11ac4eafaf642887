import { type Label, type Part, total, withoutZeros } from "../../../core/parts.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { whyCannotAct } from "../../../mechanics/actions/can-act.ts";
import { buildAttack, isConcealed } from "../../../mechanics/checks/attack.ts";
import { boostToAction } from "../../../mechanics/checks/occasions.ts";
import { rollD20 } from "../../../mechanics/checks/roll.ts";
import { dropWeapon, seize } from "../../../mechanics/gear/dropping.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import type { Character } from "../../../model/characters/character.ts";
import type { Check } from "../../../model/checks/check.ts";
import { defenseOfHeld, holdingsOf, markBehind, sizeOfHeld } from "../../../model/gear/holdings.ts";
import { needsOfWeapon, sizesOver, UNARMED, type Weapon, weaponLabel } from "../../../model/gear/weapon.ts";
import { strengthOfMark } from "../../../powers/definition/strength.ts";
import { profileOfWeapon } from "../weapons/profile.ts";
import { checkOpponent, contest, type Contestant, situationPart, sizeAdvantage } from "./contest.ts";
import { inPlaceOfAttack, laterAttackPart } from "./in-place-of-attack.ts";
import { chosenWeapon, meleeBonusParts, pickedItem, weaponOption } from "./weapon-option.ts";

const TWO_HANDS = { melee: 4, ranged: 2 } as const;

const isTwoHanded = (wielder: Character, weapon: Weapon): boolean =>
  weapon.longarm || sizesOver(wielder, weapon) > 0;

/** A character, and what they disarm with or hold on to. */
type Armed = readonly [Character, Weapon];

function attackOf(
  ctx: RowContext,
  [{ id: who }, weapon]: Armed,
  target: string,
  more: readonly Part[],
): Check {
  const character = ctx.get(who);
  const profile = profileOfWeapon(character, weapon, more);
  // A weapon made of a power parries with that power's ranks, as it strikes.
  const mark = markBehind(character, weapon);
  const base = mark?.power ? [["part.ranks", strengthOfMark(character, mark).ranks] as const] : profile.base;
  return buildAttack(ctx, { ...profile, base, who, target });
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
      sizeAdvantage(sizeOfHeld(...one), sizeOfHeld(...other), "part.largerWeapon"),
      sizeAdvantage(one[0].build.size, other[0].build.size, "part.largerCombatant"),
      ...boostsTo(one[0], "attack", other[0].id),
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
    ...defenseOfHeld(holder, sizeOfHeld(...theirs)),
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

/** A free hand ends up holding it. Otherwise it is knocked to the ground. */
function takeAway(ctx: RowContext, [taker, used]: Armed, [loser, weapon]: Armed, grabs = false): void {
  if (used.id === UNARMED || grabs) seize(ctx, taker.id, loser.id, weapon);
  else dropWeapon(ctx, loser.id, weapon);
}

export const disarmFoe = inPlaceOfAttack({
  group: "attack",
  aims: "one",
  attacks: true,
  approach: (ctx, { actor }, from) => !provokeAttacks(ctx, actor, { from }).stopped,
  options: [
    weaponOption(),
    { name: "item", type: "item", items: holdingsOf },
    { name: "grabs", type: "flag" },
  ],
  modifier: (actor) => meleeBonusParts(actor),

  validate(ctx, intent) {
    const target = checkOpponent(ctx, intent);
    const { id } = pickedItem(ctx, intent, holdingsOf(ctx.get(target)), "holdsNoWeapon");
    const used = chosenWeapon(ctx, intent);
    if (intent.options?.grabs && isTwoHanded(ctx.get(intent.actor), used))
      ctx.forbid("takesBothHands", { item: weaponLabel(used) });
    return { ...intent, options: { ...intent.options, item: id } };
  },

  target(ctx, intent, target) {
    const held = holdingsOf(ctx.get(target)).find(({ id }) => id === (intent.options?.item ?? id));
    if (!held) return;
    const ours: Armed = [ctx.get(intent.actor), chosenWeapon(ctx, intent)];
    const theirs: Armed = [ctx.get(target), held];
    const more = [situationPart(intent), laterAttackPart(intent)];
    const isMelee = held.handling === "melee";
    if (isMelee ? winsDisarm(ctx, "disarm", ours, theirs, more) : strikesWeapon(ctx, ours, theirs, more)) {
      takeAway(ctx, ours, theirs, intent.options?.grabs === true);
      return;
    }
    if (
      !isMelee ||
      boostToAction(ctx, intent.actor, "noCounter") > 0 ||
      !holdingsOf(ours[0]).some(({ id }) => id === ours[1].id) ||
      whyCannotAct(theirs[0], { needs: needsOfWeapon(held) })
    )
      return;
    ctx.note(target, "disarmsBack");
    if (winsDisarm(ctx, "counter", theirs, ours)) takeAway(ctx, theirs, ours);
  },
});
