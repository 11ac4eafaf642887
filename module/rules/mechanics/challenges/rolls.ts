import { boostsTo } from "../../model/characters/boosts.ts";
import { raiseDc, type Check } from "../../model/checks/check.ts";
import { keysOf } from "../../core/records.ts";
import { removeMark, runningOn } from "../marks/ongoing.ts";
import type { Step } from "../../engine/row-context.ts";
import { CHALLENGES, costOf } from "../../model/challenges/challenges.ts";

/** The stat that carries a Calculated Risk to the next check. */
export const RISK = "risk";

/** The stat that raises the DC of Acrobatics on a shaken surface. */
export const FOOTING = "footing";

export const applyChallenges: Step<[Check]> = {
  name: "challenges",
  run(play, check) {
    const { who, challenges = {}, spendsRisk, trait } = check;
    for (const id of keysOf(challenges)) {
      const cost = costOf(id, challenges[id]);
      if (CHALLENGES[id].on === "dc") raiseDc(check, [`challenge.${id}`, cost]);
      else check.parts.push([`challenge.${id}`, -cost]);
    }
    if (trait === "acrobatics") for (const part of boostsTo(play.get(who), FOOTING)) raiseDc(check, part);
    if (!spendsRisk) return;
    check.parts.push(...boostsTo(play.get(who), RISK));
    for (const mark of runningOn(play, who))
      if (mark.boosts?.some(({ stat }) => stat === RISK)) removeMark(play, who, mark);
  },
};
