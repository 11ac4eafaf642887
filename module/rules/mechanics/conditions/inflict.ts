import { remember } from "../../engine/history.ts";
import type { Verdict } from "../../model/checks/check.ts";
import { findId } from "../../core/input.ts";
import { named } from "../../core/parts.ts";
import { dropped, isDropped } from "../../model/gear/weapon.ts";
import type { Play } from "../../engine/row-context.ts";
import { impose, imposeTree, type Affliction } from "./marks.ts";
import { push } from "./push.ts";
import { CONDITION_IDS, TREE_IDS } from "../../model/conditions/table.ts";

/** All that an attack can impose: a condition by name, or a whole tree. */
export const IMPOSABLE = [...CONDITION_IDS, ...TREE_IDS] as const;

export interface Assault extends Affliction {
  readonly by?: string;
  /** The failed Resistance check. Without one, a tree gives its first tier and a push its full force. */
  readonly verdict?: Verdict;
  readonly attackRank?: number;
  readonly direction?: number;
}

function disarm(play: Play, who: string): void {
  const character = play.get(who);
  const weapon = character.build.weapons.find(({ id }) => !isDropped(character, id));
  if (weapon) remember(play, who, { what: dropped(weapon.id) });
  play.note(who, "disarmed", { item: weapon ? named(weapon.name) : "part.heldItem" });
}

export function afflict(play: Play, who: string, what: string, assault: Assault = {}): void {
  const { by = who, verdict, attackRank = 0, direction = 0, ...terms } = assault;
  const tree = findId(what, TREE_IDS);
  const condition = findId(what, CONDITION_IDS);
  if (tree) imposeTree(play, who, tree, Math.min(4, -(verdict?.degrees ?? -1)), terms);
  else if (condition === "disarmed") disarm(play, who);
  else if (condition === "pushed")
    push(play, who, by, { failedBy: -(verdict?.margin ?? -Infinity), attackRank, direction });
  else impose(play, who, what, terms);
}
