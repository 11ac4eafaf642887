import { FIXED_FACE, type Manner } from "../checks/attempt.ts";
import { roll } from "../checks/roll.ts";
import { HOUR } from "../../core/measures.ts";
import { total, type Part } from "../../core/parts.ts";
import type { Play } from "../../engine/row-context.ts";

const BEYOND_THE_BROKE = 10;
const DEAR = 15;

/** Makes a Wealth check and takes the loss. Returns whether the thing was bought. */
export function purchase(play: Play, who: string, dcParts: Part[], manner: Manner = "roll"): boolean {
  const [dc, { wealth }] = [total(dcParts), play.get(who).counters];
  if (!wealth && dc >= BEYOND_THE_BROKE) play.forbid("broke", { name: play.nameOf(who), dc });
  if (!wealth && manner !== "roll") play.forbid("brokeManner", { name: play.nameOf(who) });
  const check = {
    who,
    kind: "wealth",
    name: "wealth",
    label: "counter.wealth",
    dc,
    dcParts,
    fixed: FIXED_FACE[manner],
  } as const;
  if (wealth >= dc) play.note(who, "withinMeans", { dc });
  else if (!roll(play, { ...check, parts: [["counter.wealth", wealth]] }).success) {
    play.note(who, "cannotAfford", { seconds: dc * HOUR });
    return false;
  }
  const over = dc - wealth;
  const dice = over > 10 ? [{ count: over > 15 ? 2 : 1, faces: 6, times: 1 }] : [];
  const flat = Number(over > 0 && over <= 10) + Number(dc >= DEAR);
  play.count(
    who,
    "wealth",
    -play.rollAmount(play.unique("loss"), { dice, flat }, { roller: who, label: "roll.wealthLost" }),
  );
  return true;
}
