import type { Label } from "../../core/parts.ts";
import type { Play } from "../../engine/row-context.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { impose } from "./marks.ts";

/** The fact that a death leaves for the aftermath: 1 for a sudden one, 2 for one that was felt coming. */
export const DIED = "died";
export const LINGERING = 2;

export function die(
  play: Play,
  who: string,
  { cause, lingering }: { cause?: Label; lingering?: boolean },
): void {
  const aware = lingering && !afflictionsOf(play.get(who)).has("unconscious");
  impose(play, who, "dead", { cause });
  play.defer(who, DIED, aware ? LINGERING : 1);
}
