/** From slowest to quickest. */
export const ACTIONS = ["full", "standard", "move", "free"] as const;
export type Action = (typeof ACTIONS)[number];

/** What a task takes: an action, or a number of seconds. */
export type TaskTime = Action | number;

export const quickened = (action: Action, steps: number): Action =>
  ACTIONS[Math.max(0, ACTIONS.indexOf(action) + steps)] ?? "free";

/** What an action asks of the body and senses, which conditions can take away. */
export type Need =
  "body" | "hands" | "speech" | "movement" | "acuteSense" | "rangedSense" | "sight" | "hearing";
