import { type Scope, valueOf } from "../../core/formula.ts";
import { HOUR, ROUND } from "../../core/measures.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { cooldownKey } from "../../mechanics/marks/ongoing.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import type { Power } from "../../model/powers/power.ts";
import { hasArrived, inRounds } from "../../model/time/moment.ts";

const used = ({ id }: Power): string => `used:${id}`;

function secondsLeft(character: Character, what: string): number {
  return historyOf(character, what).reduce(
    (most, { ready }) =>
      ready && !hasArrived(ready, character) ? Math.max(most, ROUND, ready[0] - character.now[0]) : most,
    0,
  );
}

/** Seconds until the power has recovered from its last use. */
export const recoveryLeft = (character: Character, power: Power): number =>
  secondsLeft(character, used(power));

/** Seconds until a fallen pool can be raised again. */
export const cooldownLeft = (character: Character, power: Power): number =>
  secondsLeft(character, cooldownKey(power.id));

export const usesInTheHour = (character: Character, power: Power): number =>
  historyOf(character, used(power)).filter(({ time }) => character.now[0] - time < HOUR).length;

/** A power that says what happens when it is used too soon can be. */
export const allowsOveruse = ({ effects }: Power): boolean =>
  effects.some((effect) => effect.kind === "trigger" && effect.on === "overuse");

export function startRecovery(ctx: RowContext, who: string, power: Power, scope: Scope): void {
  const rounds = valueOf(power.recovery, scope);
  if (rounds <= 0) return;
  const ready = inRounds(ctx.get(who), rounds);
  addHistory(ctx, who, { what: used(power), ready, until: ready[0] + HOUR });
}
