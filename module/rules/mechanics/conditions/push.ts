import { atRank, POINTS_PER_RANK, rankOf } from "../../core/measures.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { massRank } from "../../model/characters/movement.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { rollD20 } from "../checks/roll.ts";
import { harm, type HarmResult } from "../harm/harm.ts";
import { slide } from "../map/sliding.ts";
import { removeMark } from "../marks/ongoing.ts";

const CAUSE = "condition.pushed";
const DC_BY_HAND = 15;
const LONGEST_CHAIN = 20;

export interface Push {
  /** Points by which the target failed to resist. */
  readonly failedBy: number;
  readonly attackRank: number;
  /** Degrees, clockwise from east. */
  readonly direction: number;
}

/** An Immobile character is moved only by a check that also breaks the hold. */
export function breaksHold(ctx: RowContext, who: string, pusher: string, rank: number): boolean {
  // What a power holds aloft or in place is pushed along with its hold.
  const holds = conditionSummary(ctx.get(who))
    .causes("immobile")
    .filter(({ anchor }) => !anchor);
  if (!holds.length) return true;
  const dc = Math.max(...holds.map((mark) => mark.dc ?? DC_BY_HAND));
  const parts = [["part.ranks", rank] as const];
  const check = {
    who: pusher,
    kind: "power",
    name: "dislodge",
    label: "roll.dislodge",
    parts,
    dc,
    dcOf: who,
  } as const;
  if (holds.some(({ pinned }) => pinned) || !rollD20(ctx, check).success) return false;
  for (const mark of holds) removeMark(ctx, who, mark);
  return true;
}

function travel(ctx: RowContext, who: string, direction: number, rank: number, chain: number): void {
  const feet = atRank("distance", rank);
  const { feet: gone, struck } = slide(ctx, who, direction, feet);
  ctx.note(who, struck ? "collides" : "pushed", { feet: Math.round(gone) });
  if (!struck) return;

  const remaining = rankOf("distance", feet - gone);
  const hurt = (victim: string): HarmResult =>
    remaining > 0
      ? harm(ctx, victim, {
          amount: remaining * POINTS_PER_RANK,
          lethal: true,
          cause: CAUSE,
          type: "bludgeoning",
        })
      : { blocked: false, dealt: 0 };
  hurt(who);
  if (struck === "wall" || (hurt(struck.who).toughness?.degrees ?? 0) > -2 || chain >= LONGEST_CHAIN) return;
  const onward = Math.max(0, remaining - massRank(ctx.get(struck.who)));
  if (!breaksHold(ctx, struck.who, who, onward)) return;
  travel(ctx, struck.who, direction, onward, chain + 1);
  slide(ctx, who, direction, atRank("distance", onward));
}

export function push(
  ctx: RowContext,
  who: string,
  pusher: string,
  { failedBy, attackRank, direction }: Push,
): void {
  const rank = Math.min(failedBy - 3, attackRank - massRank(ctx.get(who)));
  if (breaksHold(ctx, who, pusher, attackRank)) travel(ctx, who, direction, rank, 0);
  else ctx.note(who, "holdsFast");
}
