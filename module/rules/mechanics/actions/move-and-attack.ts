import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostWith } from "../../model/characters/conditional-boosts.ts";
import { isHeavilyLaden } from "../../model/gear/burden.ts";
import { weaponTags } from "../../model/gear/weapon-tags.ts";
import type { Weapon } from "../../model/gear/weapon.ts";
import { forfeitMove } from "./walking.ts";

/** The history entry for an enemy who has had their chance at this turn's movement. */
export const leftKey = (attacker: string): string => `left:${attacker}`;

/** An attack ends the move that came before it. One who can split a move goes on, and their target cannot hinder them. */
export function pauseMoveToAttack(ctx: RowContext, who: string, weapon: Weapon, target?: string): void {
  const mover = ctx.get(who);
  const tags = [...weaponTags(mover, weapon), ...(isHeavilyLaden(mover.build.burden) ? ["laden"] : [])];
  if (boostWith(mover, "splitMove", tags) <= 0) forfeitMove(ctx, who);
  else if (target && weapon.handling === "melee") countThisRound(ctx, who, leftKey(target));
}
