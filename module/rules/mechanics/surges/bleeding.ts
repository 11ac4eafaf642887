import { WEEK } from "../../core/measures.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { hasTrait } from "../../model/characters/special-traits.ts";
import { isOngoing, type OngoingEffect } from "../../model/marks/mark.ts";

const QUIET = "quiet";

/** When the present stretch without powers began. */
const quietSince = (character: Character): number | undefined => historyOf(character, QUIET)[0]?.time;

/** Any use of a power starts the week over. */
export function restartBleeding(ctx: RowContext, who: string, time = ctx.get(who).now[0]): void {
  const character = ctx.get(who);
  if (!hasTrait(character, "surges") || quietSince(character) === time) return;
  clearHistory(ctx, who, QUIET);
  addHistory(ctx, who, { what: QUIET, time });
}

const isOwnPower = ({ build }: Character, { power, maker }: OngoingEffect): boolean =>
  !maker && !power?.innate && !power?.device && build.powers.some(({ id }) => id === power?.id);

const keepsPowerOn = (character: Character): boolean =>
  character.marks.some((mark) => isOngoing(mark) && isOwnPower(character, mark));

/** A power is in use for as long as it is on. */
export const quietAfterPower: RuleStep<[string, OngoingEffect]> = {
  name: "surges",
  run(ctx, who, mark) {
    if (isOwnPower(ctx.get(who), mark)) restartBleeding(ctx, who);
  },
};

export const nextBleedingTime = (character: Character): number =>
  hasTrait(character, "surges") && character.counters.surgePoints > 0
    ? (quietSince(character) ?? -Infinity) + WEEK
    : Infinity;

export const bleedingIsDue = (character: Character): boolean =>
  character.now[0] >= nextBleedingTime(character);

/** A surge point goes for each full week with no power used or left on. `from` is when the time began to pass. */
export function bleed(ctx: RowContext, who: string, from: number): void {
  const character = ctx.get(who);
  if (!ctx.campaign.surges || !bleedingIsDue(character)) return;
  const since = keepsPowerOn(character) ? character.now[0] : (quietSince(character) ?? from);
  const weeks = Math.floor((character.now[0] - since) / WEEK);
  const points = -ctx.changeCounter(who, "surgePoints", -weeks);
  if (points) ctx.secretNote(who, "bledOff", { points });
  restartBleeding(ctx, who, since + weeks * WEEK);
}
