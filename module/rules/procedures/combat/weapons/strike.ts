import type { Part } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { type EffectContext, emptyResults } from "../../../engine/effect-context.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import type { Campaign } from "../../../engine/snapshot.ts";
import type { Attack, AttackHit } from "../../../mechanics/checks/attack.ts";
import { spendImbuedRound } from "../../../mechanics/gear/bonds.ts";
import { checkReach, type Gap, gapBetween } from "../../../mechanics/map/reach.ts";
import { isTooClose, isWithinReach } from "../../../mechanics/positions/threat.ts";
import type { StatSource } from "../../../model/characters/character.ts";
import { reachWith } from "../../../model/characters/reach.ts";
import type { Circumstances } from "../../../model/checks/circumstances.ts";
import { creatureOf } from "../../../model/creatures/creature.ts";
import { FISTS, isNatural, UNARMED, type Weapon, weaponLabel } from "../../../model/gear/weapon.ts";
import type { BattleMap } from "../../../model/map/map.ts";
import { countScope } from "../../../powers/definition/expansion.ts";
import { resolveAgainstTarget } from "../../../powers/runtime/against-target.ts";
import { applyDrafts } from "../../../powers/runtime/drafts.ts";
import { causeFor } from "../../../powers/runtime/effect-kind.ts";
import { targetVariables } from "../../../powers/runtime/target-variables.ts";
import { isLethal, profileOfWeapon, weaponDamage, weaponRange, weaponScope } from "./profile.ts";

const UNWIELDY = -4;

export const weaponOf = ({ build }: StatSource, item: string): Weapon =>
  item === UNARMED ? FISTS : (build.weapons.find(({ id }) => id === item) ?? refuse("itemGone"));

/** Even the smallest attacker may strike at the next space. */
const isInMeleeReach = (map: BattleMap, { close, feet }: Gap, user: StatSource, weapon: Weapon): boolean =>
  close || isWithinReach(map, feet, reachWith(user, weapon));

/** Whether a weapon can get at a target. Off the map, that is for the GM to judge. */
export function weaponReaches(ctx: RowContext, who: string, weapon: Weapon, target: string): boolean {
  const user = ctx.get(who);
  const { map } = ctx.state;
  const gap = gapBetween(ctx, who, target);
  if (!map || !gap) return true;
  if (weapon.handling !== "melee") return gap.clear && gap.feet <= weaponRange(user, weapon);
  return gap.clear && isInMeleeReach(map, gap, user, weapon) && !isTooClose(map, gap.feet, user, weapon);
}

/** Refuses a target that a weapon cannot get at, and says why. */
export function checkWeaponReach(
  ctx: RowContext,
  who: string,
  weapon: Weapon,
  target: string,
  { aimAt }: Circumstances = {},
): void {
  const user = ctx.get(who);
  const { map } = ctx.state;
  const melee = weapon.handling === "melee";
  const gap = melee && target !== who ? gapBetween(ctx, who, target) : undefined;
  if (map && gap) {
    const slots = { target: ctx.nameOf(target), feet: gap.feet, item: weaponLabel(weapon) };
    if (!isInMeleeReach(map, gap, user, weapon)) ctx.forbid("outOfReach", slots);
    if (isTooClose(map, gap.feet, user, weapon)) ctx.forbid("tooClose", slots);
  }
  checkReach(ctx, who, [target], melee ? Infinity : weaponRange(user, weapon), aimAt === "through");
}

/** A creature's natural weapons count as whatever passes its own DR. */
function materialOf({ build }: StatSource, weapon: Weapon): string {
  const { dr, drPassedBy } = creatureOf(build);
  return dr && isNatural(weapon) ? `${weapon.material}, ${drPassedBy}` : weapon.material;
}

/** Where a weapon's effects run. */
export function weaponContext(ctx: RowContext, user: string, weapon: Weapon, target: string): EffectContext {
  return {
    user,
    target,
    cause: causeFor(ctx, user, target, weaponLabel(weapon)),
    scope: {
      ...weaponScope(ctx.get(user)),
      ...countScope(weapon.effects),
      ...targetVariables(ctx, user, target),
    },
    duration: "1",
    use: { material: materialOf(ctx.get(user), weapon) },
    results: emptyResults(),
  };
}

export interface StrikeTerms {
  readonly circumstances?: Circumstances;
  /** The choice that Strike gives an unarmed attacker. */
  readonly lethal?: boolean;
  readonly offHand?: boolean;
  /** Such as the -5 on a second attack. */
  readonly modifiers?: readonly Part[];
  /** Points added to its damage. */
  readonly damage?: number;
  readonly tags?: readonly string[];
}

/** What `using(name)` finds of one attack, besides its weapon. */
export const tagsOfStrike = (
  user: StatSource,
  weapon: Weapon,
  campaign: Campaign,
  { lethal, offHand, tags = [] }: StrikeTerms = {},
): string[] => [
  ...tags,
  ...(offHand ? ["offHand"] : []),
  ...(isLethal(user, weapon, campaign, lethal) ? ["lethal"] : []),
];

/** The attack roll that a weapon makes on one target. */
export function weaponAttack(
  ctx: RowContext,
  who: string,
  weapon: Weapon,
  target: string,
  terms: StrikeTerms,
): Attack {
  const { circumstances, modifiers = [] } = terms;
  const crowded = weapon.longarm && gapBetween(ctx, who, target)?.close === true;
  const more: Part[] = [...modifiers, ["part.longarm", crowded ? UNWIELDY : 0]];
  const profile = profileOfWeapon(
    ctx.get(who),
    weapon,
    more,
    tagsOfStrike(ctx.get(who), weapon, ctx.campaign, terms),
  );
  return { ...profile, who, target, circumstances };
}

/** One attack with a weapon, from the roll to its effects. The action and any ammunition are the caller's to spend. */
export function strikeWith(
  ctx: RowContext,
  who: string,
  weapon: Weapon,
  target: string,
  terms: StrikeTerms & {
    /** The roll has been made already, and hit. */
    readonly hit?: AttackHit;
  } = {},
): void {
  const user = ctx.get(who);
  const { hit, offHand } = terms;
  const lethal = isLethal(user, weapon, ctx.campaign, terms.lethal);
  const damage = weaponDamage(user, weapon, {
    lethal,
    offHand,
    feet: gapBetween(ctx, who, target)?.feet,
    bonus: terms.damage,
  });
  const base = weaponContext(ctx, who, weapon, target);
  const wielded = { item: weapon.id, modifiers: terms.modifiers, lethal, offHand };
  const effectCtx = { ...base, use: { ...base.use, wielded } };
  const attack = hit
    ? { who, melee: false, trick: 0, roll: () => hit }
    : weaponAttack(ctx, who, weapon, target, terms);
  resolveAgainstTarget(ctx, effectCtx, { effects: [damage, ...weapon.effects] }, attack);
  applyDrafts(ctx, effectCtx);
  spendImbuedRound(ctx, who, weapon.id);
}
