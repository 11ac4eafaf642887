import { refuse } from "../../core/refusal.ts";
import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { DODGING, isDefenseless } from "../../model/characters/defense.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { whyCannotAct } from "../actions/can-act.ts";
import { startEffectForARound } from "../marks/ongoing.ts";

/** Pays one hero point for a benefit, which can be bought once a round. */
export function spendHeroPoint(ctx: RowContext, who: string, use: string): void {
  const slots = { name: ctx.nameOf(who), use: `heroUse.${use}` };
  const reason = whyCannotAct(ctx.get(who), {});
  if (reason) refuse(reason.key, { ...reason.slots, ...slots });
  if (ctx.get(who).counters.heroPoints < 1) refuse("noHeroPoints", slots);
  if (timesThisRound(ctx.get(who), `hero:${use}`)) refuse("heroPointOnce", slots);
  countThisRound(ctx, who, `hero:${use}`);
  ctx.changeCounter(who, "heroPoints", -1);
  ctx.note(who, "heroPoint", { use: slots.use });
}

/** Holds the row for the player's choice when there is a point to spend. True when it was spent. */
export function escapesDeath(ctx: RowContext, who: string): boolean {
  if (ctx.get(who).counters.heroPoints < 1 || ctx.ask("death", who) !== "spend") return false;
  ctx.changeCounter(who, "heroPoints", -1);
  ctx.note(who, "heroPoint", { use: "heroUse.escapeDeath" });
  return true;
}

export function dodge(ctx: RowContext, who: string): void {
  if (isDefenseless(ctx.get(who))) refuse("nothingToBuy", { name: ctx.nameOf(who), use: "heroUse.dodge" });
  spendHeroPoint(ctx, who, "dodge");
  startEffectForARound(ctx, who, { cause: "heroUse.dodge", boosts: [{ stat: DODGING, value: 1 }] });
}
