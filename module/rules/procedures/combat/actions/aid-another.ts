import { total } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { rollAttackOnPlace } from "../../../mechanics/checks/attack.ts";
import { isDead } from "../../../mechanics/conditions/marks.ts";
import { gapBetween } from "../../../mechanics/map/reach.ts";
import { startEffect } from "../../../mechanics/marks/ongoing.ts";
import { areAllies } from "../../../mechanics/minds/sides.ts";
import { situationParts } from "../../../mechanics/positions/situations.ts";
import { isWithinReach } from "../../../mechanics/positions/threat.ts";
import { isUnseenFoe } from "../../../mechanics/senses/perception.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import type { Character } from "../../../model/characters/character.ts";
import { reachWith } from "../../../model/characters/reach.ts";
import { SITUATIONS } from "../../../model/checks/situations.ts";
import { needsOfWeapon } from "../../../model/gear/weapon.ts";
import { compareMoments, inRounds, type Moment, nextTurnTime, turnAt } from "../../../model/time/moment.ts";
import { profileOfWeapon } from "../weapons/profile.ts";
import type { CombatAction, CombatActionIntent } from "./combat-action.ts";
import { checkOpponent } from "./contest.ts";
import { chosenWeapon, meleeBonusParts, weaponIn, weaponOption } from "./weapon-option.ts";

const AID = "combatAction.aidAnother";

const BONUS = 2;
const AIDS = ["attack", "defense"] as const;

const isAdjacentTo = (ctx: RowContext, who: string, other: string): boolean =>
  gapBetween(ctx, who, other)?.close ?? true;

/** The friend and the foe. One who is not targeted is read from the map, if only one could be meant. */
function partiesOf(ctx: RowContext, intent: CombatActionIntent): [friend: string, foe: string] {
  const { actor, targets } = intent;
  const canStrike = (who: string): boolean => {
    const { map } = ctx.state;
    const gap = gapBetween(ctx, actor, who);
    const reach = reachWith(ctx.get(actor), chosenWeapon(ctx, intent));
    return !map || !gap || gap.close || isWithinReach(map, gap.feet, reach);
  };
  const isFriend = (who: string): boolean => areAllies(ctx, who, actor);
  const [first = refuse("aidTargets")] = targets;
  const engaged = (ctx.state.map?.tokens ?? [])
    .filter(({ who, hidden }) => !hidden && who !== actor && isFriend(who) !== isFriend(first))
    .map(({ who }) => who)
    .filter((who) => gapBetween(ctx, who, first)?.close && !isDead(ctx.get(who)) && !isUnseenFoe(ctx, who))
    .filter((who) => isFriend(who) || canStrike(who));
  const both = targets.length > 1 ? targets : [first, ...new Set(engaged)];
  const friend = both.find(isFriend);
  const foe = both.find((who) => !isFriend(who));
  return both.length === 2 && friend && foe ? [friend, foe] : refuse("aidTargets");
}

/** Through the friend's next turn. A bonus to Defense also lasts until the foe has had a turn against it. */
function endOfAid(aider: Character, friend: Character, stat: string): Moment {
  const round = inRounds(friend, 1);
  const theirTurn = friend.fight ? turnAt(friend, nextTurnTime(friend, "start"), "end") : round;
  return stat === "defense" && aider.fight && compareMoments(round, theirTurn) > 0 ? round : theirTurn;
}

export const aidAnother: CombatAction = {
  group: "defense",
  aims: "some",
  activity: (actor, options) => ({ takes: "standard", needs: needsOfWeapon(weaponIn(actor, options)) }),
  options: [
    { name: "aid", type: "choice", choices: () => AIDS.map((aid) => [aid, `aid.${aid}`]) },
    weaponOption(),
  ],
  modifier: (actor) => meleeBonusParts(actor),

  validate(ctx, intent) {
    const [friend, foe] = partiesOf(ctx, intent);
    checkOpponent(ctx, { ...intent, targets: [foe] });
    if (isDead(ctx.get(friend))) refuse("targetDead", { target: ctx.nameOf(friend) });
    if (!isAdjacentTo(ctx, friend, foe))
      ctx.forbid("notEngaged", { name: ctx.nameOf(friend), target: ctx.nameOf(foe) });
    return { ...intent, targets: [friend], options: { ...intent.options, foe } };
  },

  open(ctx, intent) {
    const { actor: who } = intent;
    // The roll is against a fixed Defense, so only the aider's own posture counts.
    const posture = situationParts(ctx, { who, target: String(intent.options?.foe), melee: true }).filter(
      ([label]) => label === SITUATIONS.prone,
    );
    const profile = profileOfWeapon(ctx.get(who), chosenWeapon(ctx, intent), posture);
    if (rollAttackOnPlace(ctx, { ...profile, who, circumstances: intent })) ctx.recordFact("aids", 1);
  },

  target(ctx, { actor, options = {} }, friend) {
    const stat = String(options.aid);
    const versus = String(options.foe);
    if (!ctx.fact("aids") || !ctx.state.character(versus)) return;
    const boosts = [
      { stat, value: BONUS + total(boostsTo(ctx.get(actor), "aid")), type: "stacking", versus },
    ];
    startEffect(ctx, friend, { cause: AID, boosts, ends: endOfAid(ctx.get(actor), ctx.get(friend), stat) });
    ctx.note(friend, stat === "attack" ? "aidedToAttack" : "aidedToDefend", { target: ctx.nameOf(versus) });
  },
};
