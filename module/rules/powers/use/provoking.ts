import type { RowContext } from "../../engine/row-context.ts";
import { survivesProvoking } from "../../mechanics/positions/distraction.ts";
import type { Power } from "../../model/powers/power.ts";
import type { PowerIntent } from "./preparation.ts";

/** Plays the attacks that using or charging a power provokes. True if they spoil it. */
export const isSpoiledByFoes = (
  ctx: RowContext,
  { actor, defensively }: Pick<PowerIntent, "actor" | "defensively">,
  { provokes, mental }: Power,
): boolean => provokes && !survivesProvoking(ctx, actor, { needs: [mental ? "mind" : "body"], defensively });
