import { clamp, total, withoutZeros } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { rollD20 } from "../../../mechanics/checks/roll.ts";
import { checkCanPickUp } from "../../../mechanics/gear/dropped-places.ts";
import { seize } from "../../../mechanics/gear/dropping.ts";
import { gearOf } from "../../../mechanics/gear/updates.ts";
import { gapBetween, positionsOf } from "../../../mechanics/map/reach.ts";
import { distanceTo, moveToken, spacesBeside } from "../../../mechanics/map/sliding.ts";
import { destroy } from "../../../mechanics/marks/constructs.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import type { Character } from "../../../model/characters/character.ts";
import { loadParts } from "../../../model/characters/movement.ts";
import { abilityPart } from "../../../model/characters/stats.ts";
import { sizesLarger } from "../../../model/characters/traits.ts";
import { checkOf, traitOf } from "../../../model/checks/rollable.ts";
import type { Gear } from "../../../model/gear/gear.ts";
import { FISTS, type Weapon } from "../../../model/gear/weapon.ts";
import { isFragile, sturdinessOf } from "../../../model/objects/materials.ts";
import { checkWeaponReach, strikeWith } from "../weapons/strike.ts";
import type { CombatAction } from "./combat-action.ts";
import { checkOpponent, situationPart } from "./contest.ts";
import { pickedItem } from "./weapon-option.ts";

const WEAKENED_DC = -2;

export const breakObject: CombatAction = {
  group: "attack",
  aims: "one",
  doors: true,
  activity: () => ({ takes: "standard", needs: ["body", "attention"] }),
  modifier: (actor) => [abilityPart(actor, "str")],
  validate(ctx, intent) {
    const target = checkOpponent(ctx, intent, { range: "touch" });
    const { build, counters } = ctx.get(target);
    if (!sturdinessOf(build)?.breakDc || !counters.health)
      refuse("noBreakDc", { target: ctx.nameOf(target) });
    return intent;
  },
  target(ctx, intent, target) {
    const { actor } = intent;
    const { build, counters } = ctx.get(target);
    const { breakDc = 0, hitPoints = 0 } = sturdinessOf(build) ?? {};
    const dcParts = withoutZeros([
      ["door.breakDc", breakDc],
      ["part.halfBroken", counters.health <= hitPoints / 2 ? WEAKENED_DC : 0],
    ]);
    const check = checkOf(actor, traitOf(ctx.get(actor), "str"));
    const parts = [...check.parts, situationPart(intent)];
    if (!rollD20(ctx, { ...check, parts, dc: total(dcParts), dcParts, dcOf: target }).success) return;
    ctx.changeCounter(target, "health", -counters.health);
    destroy(ctx, target);
  },
};

/** By size, from Tiny. */
const THROWN_DAMAGE = ["1d4", "1d6", "2d6", "3d6"];

function asThrown({ name, build }: Character): Weapon {
  const damage = THROWN_DAMAGE[clamp(sizesLarger(build.size, "tiny"), 0, THROWN_DAMAGE.length - 1)] ?? "";
  return {
    ...{ ...FISTS, id: "thrown", name, handling: "thrown", increment: "10", unfamiliar: true },
    ...{ damage, damageType: "bludgeoning" },
  };
}

/** A thrown object may weigh a third of the thrower's maximum load, which is a light one. */
const THROWN_SHARE = 3;

export const throwObject: CombatAction = {
  group: "attack",
  aims: "some",
  attacks: true,
  activity: () => ({ takes: "full", needs: ["body", "hands", "attention"] }),
  approach: (ctx, { actor }) => !provokeAttacks(ctx, actor, { needs: ["hands"] }).stopped,
  validate(ctx, intent) {
    const { actor, targets } = intent;
    const isLoose = (who: string): boolean => {
      const gap = gapBetween(ctx, actor, who);
      const isFixed = ctx.state.tokensOf(who).some(({ blocks }) => blocks);
      return ctx.get(who).build.object !== undefined && !isFixed && (!gap || (gap.close && gap.clear));
    };
    const object = targets.find(isLoose);
    const target = targets.find((who) => who !== object);
    if (!object || !target || targets.length > 2) return refuse("throwTargets");
    const most = Math.floor(total(loadParts(ctx.get(actor))) / THROWN_SHARE);
    if (ctx.get(object).build.weight > most)
      ctx.forbid("tooHeavyToThrow", { target: ctx.nameOf(object), most });
    checkWeaponReach(ctx, actor, asThrown(ctx.get(object)), target);
    return { ...intent, targets: [target], options: { object } };
  },
  target(ctx, intent, target) {
    const object = String(intent.options?.object);
    const thrown = ctx.get(object);
    const [token] = ctx.state.tokensOf(object);
    const [at] = ctx.state.tokensOf(target);
    const [from] = positionsOf(ctx, intent.actor);
    const landing =
      token &&
      at &&
      from &&
      spacesBeside(ctx, token, at).sort((a, b) => distanceTo(from)(a) - distanceTo(from)(b))[0];
    strikeWith(ctx, intent.actor, asThrown(thrown), target, { circumstances: intent });
    if (landing) moveToken(ctx, token, landing, 0);
    if (!isFragile(thrown.build)) return;
    ctx.changeCounter(object, "health", -thrown.counters.health);
    destroy(ctx, object);
  },
};

const droppedBy = (character: Character): Gear[] => (character.gear ?? []).filter(({ dropped }) => dropped);

export const grabDropped: CombatAction = {
  group: "movement",
  aims: "one",
  activity: () => ({ takes: "move", needs: ["hands"] }),
  approach: (ctx, { actor }) => !provokeAttacks(ctx, actor, { needs: ["hands"] }).stopped,
  options: [{ name: "item", type: "item", items: droppedBy }],
  validate(ctx, intent) {
    const [target = ""] = intent.targets;
    const item = pickedItem(ctx, intent, droppedBy(ctx.get(target)), "nothingDropped");
    checkCanPickUp(ctx, intent.actor, target, item.id);
    return { ...intent, options: { item: item.id } };
  },
  target(ctx, { actor, options }, target) {
    const { id, name } = gearOf(ctx, target, String(options?.item));
    seize(ctx, actor, target, { ...FISTS, id, name });
  },
};
