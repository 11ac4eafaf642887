import type { Label, Part } from "../../../core/parts.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { breaksHold } from "../../../mechanics/conditions/push.ts";
import { slide } from "../../../mechanics/map/sliding.ts";
import { endLooseEnds } from "../../../mechanics/marks/life-cycle.ts";
import type { Activity } from "../../../model/actions/action.ts";
import type { Character } from "../../../model/characters/character.ts";
import { speedOf } from "../../../model/characters/movement.ts";
import { abilityModifier } from "../../../model/characters/stats.ts";
import { grapplePartners } from "../../../model/conditions/grapple.ts";
import { bearing } from "../../../model/map/area.ts";
import { centreOf } from "../../../model/map/map.ts";
import type { CombatAction, CombatActionIntent } from "./combat-action.ts";
import { checkOpponent, contest, type Contestant, situationPart, sizeAdvantage } from "./contest.ts";
import { stabilityOf, STABLE, strengthParts } from "./trip.ts";

const SPACE = 5;
const RUSH: Activity = { takes: "standard", needs: ["body", "movement", "attention"] };

/** The direction from one character to another. It is east for two who share a space, or are off the map. */
function directionTo({ state }: RowContext, who: string, target: string): number {
  const [from, to] = [who, target].map((one) => state.tokensOf(one).map(centreOf)[0]);
  return from && to ? bearing(from, to) : 0;
}

function pushBack(
  ctx: RowContext,
  { actor, options }: CombatActionIntent,
  target: string,
  margin: number,
): void {
  const further = options?.follows ? SPACE * Math.floor(margin / 5) : 0;
  const feet = Math.max(SPACE, Math.min(SPACE + further, speedOf(ctx.get(actor))));
  if (!breaksHold(ctx, target, actor, abilityModifier(ctx.get(actor), "str"))) {
    ctx.note(target, "holdsFast");
    return;
  }
  const direction = directionTo(ctx, actor, target);
  // A diagonal space may measure more than 5 feet, and the first space is always won.
  const { feet: gone } = slide(ctx, target, direction, feet === SPACE ? 1.5 * SPACE : feet);
  ctx.note(target, gone ? "pushed" : "nowhereToGo", { feet: Math.round(gone) });
  if (gone) slide(ctx, actor, direction, gone);
  for (const who of [target, ...grapplePartners(ctx.get(target))]) endLooseEnds(ctx, who);
}

export const bullRush: CombatAction = {
  group: "attack",
  aims: "one",
  attacks: true,
  activity: () => RUSH,
  options: [{ name: "follows", type: "flag", initial: true }, STABLE],
  modifier: (actor) => strengthParts(actor, "bullRush"),

  validate(ctx, intent) {
    checkOpponent(ctx, intent, 1);
    return intent;
  },

  target(ctx, intent, target) {
    const [ours, theirs] = [ctx.get(intent.actor), ctx.get(target)];
    const side = (one: Character, other: Character, label: Label, more: Part[]): Contestant => ({
      ...{ who: one.id, label, trait: "str" },
      parts: [...strengthParts(one, "bullRush"), sizeAdvantage(one.build.size, other.build.size), ...more],
    });
    const margin = contest(
      ctx,
      "bullRush",
      side(ours, theirs, "roll.bullRush", [situationPart(intent)]),
      side(theirs, ours, "roll.holdGround", stabilityOf(theirs, intent)),
    );
    if (margin !== undefined) pushBack(ctx, intent, target, margin);
  },
};
