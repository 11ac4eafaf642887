import { damageRank } from "../../core/measures.ts";
import { total, withoutZeros } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Verdict } from "../../model/checks/check.ts";
import type { ConditionId } from "../../model/conditions/table.ts";
import type { Hit } from "../../model/harm/hit.ts";
import { rollSave } from "../checks/roll.ts";
import { die } from "../conditions/death.ts";
import { addCondition } from "../conditions/marks.ts";
import { isRegenerated } from "../creatures/healing.ts";
import { escapesDeath } from "../effort/hero-points.ts";

/** The results of failing by at least `by`. Stunned lasts a round. */
export const TOUGHNESS_LADDER: readonly {
  by: number;
  lethal: readonly ConditionId[];
  nonlethal: readonly ConditionId[];
}[] = [
  { by: 1, lethal: ["bruised"], nonlethal: ["bruised"] },
  { by: 5, lethal: ["bruised", "injured", "stunned"], nonlethal: ["bruised", "stunned"] },
  { by: 10, lethal: ["bruised", "wounded", "stunned"], nonlethal: ["bruised", "staggered", "stunned"] },
  { by: 15, lethal: ["unconscious", "dying"], nonlethal: ["unconscious"] },
];

const BASE_DC = 15;
const FINISHING_DC = 5;
const INSTANT_DEATH = 20;
const KILLING_DEGREES = 3;

export function rollToughness(
  ctx: RowContext,
  who: string,
  hit: Hit,
  points: number,
  lethal: boolean,
): Verdict {
  const dcParts = withoutZeros([
    ["part.base", BASE_DC],
    ["part.rank", damageRank(points)],
    ["style.finish", hit.finishing ? FINISHING_DC : 0],
  ]);
  const dc = total(dcParts);
  const verdict = rollSave(ctx, who, "toughness", { dc, dcParts, dcOf: who, against: "damage" });
  const { cause } = hit;
  if (isRegenerated(ctx.get(who), hit)) {
    if (!verdict.success) addCondition(ctx, who, "dazed", { cause, rounds: 1 });
    return verdict;
  }
  const fatal =
    (lethal && ctx.campaign.lethality && -verdict.margin >= INSTANT_DEATH) ||
    (hit.finishing === "kill" && -verdict.degrees >= KILLING_DEGREES);
  if (fatal && !escapesDeath(ctx, who)) {
    die(ctx, who, { cause });
    return verdict;
  }
  const rung = TOUGHNESS_LADDER.findLast(({ by }) => fatal || -verdict.margin >= by);
  for (const condition of rung?.[lethal || fatal ? "lethal" : "nonlethal"] ?? [])
    addCondition(
      ctx,
      who,
      condition,
      condition === "stunned" ? { cause, rounds: 1 } : { cause, save: "toughness", dc },
    );
  return verdict;
}
