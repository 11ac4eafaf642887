import { type Scope, valueOf } from "../../core/formula.ts";
import { HOUR, ROUND } from "../../core/measures.ts";
import { remember } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import { cooling } from "../../mechanics/marks/ongoing.ts";
import type { Character } from "../../model/characters/character.ts";
import { deedsOf } from "../../model/characters/history.ts";
import type { Power } from "../../model/powers/power.ts";
import { hasCome, inRounds } from "../../model/time/moment.ts";

const used = ({ id }: Power): string => `used:${id}`;

function secondsLeft(character: Character, what: string): number {
  const waits = deedsOf(character, what).map(({ ready }) =>
    ready && !hasCome(ready, character) ? Math.max(ROUND, ready[0] - character.now[0]) : 0,
  );
  return Math.max(0, ...waits);
}

/** Seconds until the power has recovered from its last use. */
export const recoveryLeft = (character: Character, power: Power): number =>
  secondsLeft(character, used(power));

/** Seconds until a fallen pool can be raised again. */
export const cooldownLeft = (character: Character, power: Power): number =>
  secondsLeft(character, cooling(power.id));

export const usesInTheHour = (character: Character, power: Power): number =>
  deedsOf(character, used(power)).filter(({ time }) => character.now[0] - time < HOUR).length;

/** A power that says what happens when it is used too soon can be. */
export const allowsOveruse = ({ effects }: Power): boolean =>
  effects.some(({ kind, on }) => kind === "trigger" && on === "overuse");

export function startRecovery(play: Play, who: string, power: Power, scope: Scope): void {
  const rounds = valueOf(power.recovery, scope);
  if (rounds <= 0) return;
  const ready = inRounds(play.get(who), rounds);
  remember(play, who, { what: used(power), ready, until: ready[0] + HOUR });
}
