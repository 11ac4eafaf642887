import type { Label } from "../../core/parts.ts";

/** From slowest to quickest. */
export const ACTIONS = ["full", "standard", "move", "free"] as const;
export type Action = (typeof ACTIONS)[number];

/** What a task takes: an action, or a number of seconds. */
export type TaskTime = Action | number;

export const quickened = (action: Action, steps: number): Action =>
  ACTIONS[Math.max(0, ACTIONS.indexOf(action) + steps)] ?? "free";

/** What doing something asks of a character, and conditions can take away. */
export type Need =
  | "body"
  | "hands"
  | "speech"
  | "movement"
  | "acuteSense"
  | "rangedSense"
  | "sight"
  | "hearing"
  /** A mind that is awake and not stunned. */
  | "mind"
  /** Not to be concentrating on anything else. */
  | "attention"
  /** Not to be Stunned or Disabled. */
  | "focus"
  /** Room enough to aim an attack power. */
  | "freedom"
  /** Powers that have not been neutralized. */
  | "powers";

export const isPhysicalNeed = (need: Need): boolean =>
  need === "body" || need === "hands" || need === "movement";

/** The cause of the mark that total defense leaves. It takes all of its bearer's attention. */
export const TOTAL_DEFENSE = "combatAction.totalDefense";

/** Anything that a character does. With no action and no needs, it takes only being alive. */
export interface Activity {
  readonly takes?: TaskTime;
  readonly needs?: readonly Need[];
  /** The power that it uses or directs. Concentrating on that power does not bar it. */
  readonly power?: { readonly id: string; readonly label: Label };
  /** The tightest hold in which it can still be done. */
  readonly inGrapple?: "held" | "pinned";
  /** Out of turn, an action must be left to spend. In turn, spending too many is only noted. */
  readonly reaction?: boolean;
  /** It is an attack, which an order may forbid. */
  readonly attacks?: boolean;
  readonly targets?: readonly string[];
  /** The controller who picks it. */
  readonly orderedBy?: string;
}
