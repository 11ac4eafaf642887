import { WEEK } from "../../core/measures.ts";
import { forget, remember } from "../../engine/history.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { deedsOf } from "../../model/characters/history.ts";
import { isRunning, type RunningMark } from "../../model/marks/mark.ts";

const QUIET = "quiet";

/** When the present stretch without powers began. */
const quietSince = (character: Character): number | undefined => deedsOf(character, QUIET)[0]?.time;

/** Any use of a power starts the week over. */
export function restartBleeding(play: Play, who: string, time = play.get(who).now[0]): void {
  const character = play.get(who);
  if (!character.build.traits.surges || quietSince(character) === time) return;
  forget(play, who, QUIET);
  remember(play, who, { what: QUIET, time });
}

const isOwnPower = ({ build }: Character, { power, maker }: RunningMark): boolean =>
  !maker && !power?.innate && !power?.device && build.powers.some(({ id }) => id === power?.id);

const keepsPowerOn = (character: Character): boolean =>
  character.marks.some((mark) => isRunning(mark) && isOwnPower(character, mark));

/** A power is in use for as long as it is on. */
export const quietAfterPower: Step<[string, RunningMark]> = {
  name: "surges",
  run(play, who, mark) {
    if (isOwnPower(play.get(who), mark)) restartBleeding(play, who);
  },
};

export function bleedingIsDue(character: Character): boolean {
  const { build, counters, now } = character;
  return (
    build.traits.surges && counters.surgePoints > 0 && now[0] - (quietSince(character) ?? -Infinity) >= WEEK
  );
}

/** A surge point goes for each full week with no power used or left on. `from` is when the time began to pass. */
export function bleed(play: Play, who: string, from: number): void {
  const character = play.get(who);
  if (!play.campaign.surges || !bleedingIsDue(character)) return;
  const since = keepsPowerOn(character) ? character.now[0] : (quietSince(character) ?? from);
  const weeks = Math.floor((character.now[0] - since) / WEEK);
  const points = -play.count(who, "surgePoints", -weeks);
  if (points) play.secretNote(who, "bledOff", { points });
  restartBleeding(play, who, since + weeks * WEEK);
}
