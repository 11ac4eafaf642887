import { diceOf } from "../../core/formula.ts";
import type { Label } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { isGranted } from "../../model/characters/grants.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { creatureOf } from "../../model/creatures/creature.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { whyCannotAct } from "../actions/can-act.ts";
import { rollSave } from "../checks/roll.ts";
import { addCondition, isDead } from "../conditions/marks.ts";
import { moveToken } from "../map/sliding.ts";
import { harm } from "./harm.ts";

const FEET_PER_DIE = 10;
const MOST_DICE = 20;
const BASE_DC = 10;

/** Drops a character to the ground: prone, and 1d6 for each 10 feet, with a Reflex save for half. */
export function fall(ctx: RowContext, who: string, cause: Label): void {
  const [token] = ctx.state.tokensOf(who);
  if (!token || token.elevation <= 0) return;
  const dice = Math.floor(token.elevation / FEET_PER_DIE);
  moveToken(ctx, token, token, 0);
  ctx.note(who, "moved.drop", { feet: Math.round(token.elevation) });
  if (isDead(ctx.get(who))) return;
  addCondition(ctx, who, "prone", { cause });
  if (!dice) return;
  const saved = rollSave(ctx, who, "reflex", { dc: BASE_DC + dice, against: "damage" }).success;
  const amount = ctx.rollAmount(ctx.uniqueName("damage"), diceOf(Math.min(MOST_DICE, dice), 6), {
    label: "part.damage",
  });
  harm(ctx, who, { amount, lethal: true, cause, type: "falling", halved: saved });
}

/** Whatever gave it, the end of the last flight is a fall, unless the flier can glide down. */
export const fallWhenFlightEnds: RuleStep<[string, OngoingEffect]> = {
  name: "flight",
  run(ctx, who, { grants = [], cause }) {
    const flier = ctx.state.character(who);
    if (!flier || !grants.some(({ what }) => what === "flight") || isGranted(flier, "flight")) return;
    if (creatureOf(flier.build).speeds.fly && conditionSummary(flier).has("flying")) return;
    const glides =
      grants.some(({ what }) => what === "glide") && !whyCannotAct(flier, { needs: ["body", "movement"] });
    if (!glides) fall(ctx, who, cause);
    else if ((ctx.state.tokensOf(who)[0]?.elevation ?? 0) > 0) ctx.note(who, "glides");
  },
};
