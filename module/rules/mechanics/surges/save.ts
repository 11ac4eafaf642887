import { type Part, total } from "../../core/parts.ts";
import { rememberThisRound } from "../../engine/history.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import type { Campaign } from "../../engine/snapshot.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { inRounds, isOwnTurn, turnAt } from "../../model/time/moment.ts";
import { rollSave } from "../checks/roll.ts";
import { DIED, LINGERING } from "../conditions/death.ts";
import { impose, isDead } from "../conditions/marks.ts";
import { start } from "../marks/ongoing.ts";
import { restartBleeding } from "./bleeding.ts";
import { canSurge, isShaken, isStressed, SURGE_STUN, triggerFact, TRIGGERS } from "./triggers.ts";

export const SURGE = "cause.surge";
export const SURGE_SAVE = "roll.surge";

const BASE_DC = 10;
const PSI_POWER_LEVEL = 6;
const PER_FURTHER_TRIGGER = 2;
const STUN_DEFENSE = -2;
const SAVED = "surgeSave";

export const declineChoice = (rowKey: string): string => `${rowKey}-decline`;

export function surgeDcParts({ build }: Character, campaign: Campaign): Part[] {
  const psi = campaign.restrictions && build.powers.some(({ descriptor }) => descriptor === "psi");
  return [
    ["part.base", BASE_DC],
    ["part.powerLevel", psi ? PSI_POWER_LEVEL : (build.powerLevel ?? campaign.powerLevel)],
  ];
}

/** The surge itself: the stun now, the surge points for the GM to spend, and fatigue a round after. */
export function surge(play: Play, who: string, dc: number): void {
  const character = play.get(who);
  const points = -play.count(who, "surgePoints", -character.counters.surgePoints) || 0;
  const nextRound = inRounds(character, 1);
  // A surge in mid-turn comes after the action, so the same point next round is that turn's end.
  const ends = isOwnTurn(character) ? turnAt(character, nextRound[0], "end") : nextRound;
  play.note(who, "surges");
  impose(play, who, "stunned", { cause: SURGE_STUN, ends });
  impose(play, who, "flatfooted", { cause: SURGE_STUN, ends });
  if (!isDead(character))
    start(play, who, { cause: SURGE_STUN, ends, boosts: [{ stat: "defense", value: STUN_DEFENSE }] });
  start(play, who, { cause: SURGE, ends: nextRound, surge: { dc, points }, toll: { fatigue: 1 } });
}

/** The causes that call for a save now, and then those that are only still in force. */
function causesOf(play: Play, who: string, facts: Readonly<Facts>): string[] {
  const character = play.get(who);
  const died = facts[DIED] ?? 0;
  const deathCounts = died >= LINGERING || (died > 0 && play.campaign.surgeAtAnyDeath);
  if (isDead(character) && !deathCounts) return [];
  const fresh = TRIGGERS.filter(
    (trigger) => facts[triggerFact(trigger)] && (trigger !== "stunned" || isShaken(character)),
  );
  const causes: string[] = deathCounts ? ["death", ...fresh] : fresh;
  const standing = [
    ...(isShaken(character) ? ["stunned"] : []),
    ...(isStressed(character) ? ["stress"] : []),
  ];
  return causes.length ? [...new Set([...causes, ...standing])] : [];
}

export const saveAgainstSurge: Step<[string, Readonly<Facts>]> = {
  name: "surges",
  run(play, who, facts) {
    const [first, ...further] = canSurge(play, who) ? causesOf(play, who, facts) : [];
    if (!first) return;
    const character = play.get(who);
    if (first !== "death" && timesThisRound(character, SAVED)) {
      play.secretNote(who, "surgeSavedAlready");
      return;
    }
    rememberThisRound(play, who, SAVED);
    play.note(who, "surgeThreatens", { trigger: `surgeTrigger.${first}` });
    const dcParts = [
      ...surgeDcParts(character, play.campaign),
      ...further.map((cause): Part => [`surgeTrigger.${cause}`, PER_FURTHER_TRIGGER]),
    ];
    const dc = total(dcParts);
    const penalty: Part = [
      "counter.surgePoints",
      play.campaign.surgePenalty ? -character.counters.surgePoints : 0,
    ];
    const declined = who === play.row.who && play.stage.choices[declineChoice(play.row.key)] === true;
    if (declined) play.note(who, "surgeDeclined");
    const terms = { name: "surge", label: SURGE_SAVE, dc, dcParts, dcOf: who, parts: [penalty] };
    if (declined || !rollSave(play, who, "will", terms).success) surge(play, who, dc);
    else {
      play.count(who, "surgePoints", 1);
      if (!character.counters.surgePoints) restartBleeding(play, who);
    }
  },
};
