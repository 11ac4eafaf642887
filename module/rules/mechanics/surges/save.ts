import { type Part, total } from "../../core/parts.ts";
import { countThisRound } from "../../engine/history.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Campaign } from "../../engine/snapshot.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { inRounds, isOwnTurn, turnAt } from "../../model/time/moment.ts";
import { rollSave } from "../checks/roll.ts";
import { DIED, LINGERING } from "../conditions/death.ts";
import { addCondition, isDead } from "../conditions/marks.ts";
import { startEffect } from "../marks/ongoing.ts";
import { restartBleeding } from "./bleeding.ts";
import { canSurge, isShaken, isStressed, SURGE_STUN, SURGE_TRIGGERS, triggerFact } from "./triggers.ts";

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
export function surge(ctx: RowContext, who: string, dc: number): void {
  const character = ctx.get(who);
  const points = -ctx.changeCounter(who, "surgePoints", -character.counters.surgePoints) || 0;
  const nextRound = inRounds(character, 1);
  // A surge in mid-turn comes after the action, so the same point next round is that turn's end.
  const ends = isOwnTurn(character) ? turnAt(character, nextRound[0], "end") : nextRound;
  ctx.note(who, "surges");
  addCondition(ctx, who, "stunned", { cause: SURGE_STUN, ends });
  addCondition(ctx, who, "flatfooted", { cause: SURGE_STUN, ends });
  if (!isDead(character))
    startEffect(ctx, who, { cause: SURGE_STUN, ends, boosts: [{ stat: "defense", value: STUN_DEFENSE }] });
  startEffect(ctx, who, { cause: SURGE, ends: nextRound, surge: { dc, points }, toll: { fatigue: 1 } });
}

/** The causes that call for a save now, and then those that are only still in force. */
function causesOf(ctx: RowContext, who: string, facts: Readonly<Facts>): string[] {
  const character = ctx.get(who);
  const died = facts[DIED] ?? 0;
  const deathCounts = died >= LINGERING || (died > 0 && ctx.campaign.surgeAtAnyDeath);
  if (isDead(character) && !deathCounts) return [];
  const fresh = SURGE_TRIGGERS.filter(
    (trigger) => facts[triggerFact(trigger)] && (trigger !== "stunned" || isShaken(character)),
  );
  const causes: string[] = deathCounts ? ["death", ...fresh] : fresh;
  const standing = [
    ...(isShaken(character) ? ["stunned"] : []),
    ...(isStressed(character) ? ["stress"] : []),
  ];
  return causes.length ? [...new Set([...causes, ...standing])] : [];
}

export const saveAgainstSurge: RuleStep<[string, Readonly<Facts>]> = {
  name: "surges",
  run(ctx, who, facts) {
    const [first, ...further] = canSurge(ctx, who) ? causesOf(ctx, who, facts) : [];
    if (!first) return;
    const character = ctx.get(who);
    if (first !== "death" && timesThisRound(character, SAVED)) {
      ctx.secretNote(who, "surgeSavedAlready");
      return;
    }
    countThisRound(ctx, who, SAVED);
    ctx.note(who, "surgeThreatens", { trigger: `surgeTrigger.${first}` });
    const dcParts = [
      ...surgeDcParts(character, ctx.campaign),
      ...further.map((cause): Part => [`surgeTrigger.${cause}`, PER_FURTHER_TRIGGER]),
    ];
    const dc = total(dcParts);
    const penalty: Part = [
      "counter.surgePoints",
      ctx.campaign.surgePenalty ? -character.counters.surgePoints : 0,
    ];
    const declined = who === ctx.row.who && ctx.card.choices[declineChoice(ctx.row.key)] === true;
    if (declined) ctx.note(who, "surgeDeclined");
    const terms = { name: "surge", label: SURGE_SAVE, dc, dcParts, dcOf: who, parts: [penalty] };
    if (declined || !rollSave(ctx, who, "will", terms).success) surge(ctx, who, dc);
    else {
      ctx.changeCounter(who, "surgePoints", 1);
      if (!character.counters.surgePoints) restartBleeding(ctx, who);
    }
  },
};
