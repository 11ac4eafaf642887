import type { Label } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";

/** What the system notices about an attack, with the label of its modifier. The user can switch each one off. */
export const SITUATIONS = {
  flanking: "part.flanking",
  higherGround: "part.higherGround",
  intoMelee: "part.intoMelee",
  prone: "condition.prone",
  targetProne: "part.targetProne",
  unseen: "part.unseenAttacker",
} as const satisfies Record<string, Label>;
export type Situation = keyof typeof SITUATIONS;
export const SITUATION_IDS = keysOf(SITUATIONS);
