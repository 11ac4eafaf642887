import { keysOf } from "../../core/records.ts";
import type { RuleStep } from "../../engine/row-context.ts";
import { challengeCost, CHALLENGES } from "../../model/challenges/challenges.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { type Check, raiseDc } from "../../model/checks/check.ts";
import { ongoingOn, removeMark } from "../marks/ongoing.ts";

/** The stat that carries a Calculated Risk to the next check. */
export const RISK = "risk";

/** The stat that raises the DC of Acrobatics on a shaken surface. */
export const FOOTING = "footing";

export const applyChallenges: RuleStep<[Check]> = {
  name: "challenges",
  run(ctx, check) {
    const { who, challenges = {}, spendsRisk, trait } = check;
    for (const id of keysOf(challenges)) {
      const cost = challengeCost(id, challenges[id]);
      if (CHALLENGES[id].on === "dc") raiseDc(check, [`challenge.${id}`, cost]);
      else check.parts.push([`challenge.${id}`, -cost]);
    }
    if (trait === "acrobatics") for (const part of boostsTo(ctx.get(who), FOOTING)) raiseDc(check, part);
    if (!spendsRisk) return;
    check.parts.push(...boostsTo(ctx.get(who), RISK));
    for (const mark of ongoingOn(ctx, who))
      if (mark.boosts?.some(({ stat }) => stat === RISK)) removeMark(ctx, who, mark);
  },
};
