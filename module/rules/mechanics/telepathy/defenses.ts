import { amountOf } from "../../core/formula.ts";
import type { Cast } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { isSentient } from "../../model/telepathy/minds.ts";
import { fillPool, poolsOf } from "../harm/pools.ts";
import { collapse } from "../marks/ongoing.ts";

/** Whether a telepathic power fails to reach a mind: for want of one, or against a mental pool that covers its cost. */
export function wardsOff(play: Play, { contact, target, scope, wear = "" }: Cast): boolean {
  if (!contact) return false;
  const character = play.get(target);
  if (
    isImmune(character, "telepathy") ||
    (scope.sentientonly && !isSentient(character)) ||
    (character.build.mind === "insect" && !scope.skilled)
  ) {
    play.note(target, "noMindToReach");
    return true;
  }
  const mark = poolsOf(character).find(({ pool, points }) => pool?.layer === "mental" && points);
  if (!mark) return false;
  const rolled = play.rollAmount(play.unique("wear"), amountOf(wear, scope), { label: "field.wear" });
  const cost = Math.max(1, rolled || (scope.cost ?? 0));
  const { points = 0, pool, cause: power } = mark;
  fillPool(play, target, mark, -cost);
  play.note(target, cost <= points ? "mindShielded" : "mindBreached", { power });
  if (cost >= points && !pool?.stays && !mark.passive) collapse(play, target, mark);
  return cost <= points;
}
