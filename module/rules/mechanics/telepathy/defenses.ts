import { amountOf } from "../../core/formula.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { isSentient } from "../../model/telepathy/minds.ts";
import { fillPool, poolsOf } from "../harm/pools.ts";
import { collapsePool } from "../marks/ongoing.ts";

/** Whether a telepathic power fails to reach a mind: for want of one, or against a mental pool that covers its cost. */
export function blocksTelepathy(ctx: RowContext, { contact, target, scope, use }: EffectContext): boolean {
  if (!contact) return false;
  const character = ctx.get(target);
  if (
    isImmune(character, "telepathy") ||
    (scope.sentientonly && !isSentient(character)) ||
    (character.build.mind === "insect" && !scope.skilled)
  ) {
    ctx.secretNote(target, "noMindToReach");
    return true;
  }
  const mark = poolsOf(character).find(({ pool, points }) => pool?.layer === "mental" && points);
  if (!mark) return false;
  const rolled = ctx.rollAmount(ctx.uniqueName("wear"), amountOf(use?.wear ?? "", scope), {
    label: "field.wear",
  });
  const cost = Math.max(1, rolled || (scope.cost ?? 0));
  const { points = 0, pool, cause: power } = mark;
  fillPool(ctx, target, mark, -cost);
  ctx.note(target, cost <= points ? "mindShielded" : "mindBreached", { power });
  if (cost >= points && !pool?.stays && !mark.passive) collapsePool(ctx, target, mark);
  return cost <= points;
}
