import { DAY, ROUND } from "../../core/measures.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { hasArrived } from "../../model/time/moment.ts";
import { rollSave } from "../checks/roll.ts";
import { endEffect, startEffectForARound } from "../marks/ongoing.ts";
import { SURGE } from "./save.ts";

/** Each round's save against a surge that goes on, at +1 for every round. It earns no surge point. */
export function rollForControl(ctx: RowContext, who: string, mark: OngoingEffect): void {
  const { dc = 0, since = 0 } = mark.wild ?? {};
  const rounds = Math.max(1, Math.round((ctx.get(who).now[0] - since) / ROUND));
  const terms = { name: "control", label: "roll.control", dc, dcOf: who };
  if (rollSave(ctx, who, "will", { ...terms, parts: [["part.roundsSurging", rounds]] }).success)
    endEffect(ctx, who, mark);
  else ctx.note(who, "surgeContinues", { power: mark.cause });
}

export const missedSurgeKey = (mark: string): string => `missedSurge:${mark}`;

/** Whether a surge still waits for the GM. One whose round has gone by, as with no GM online, can be played for a day. */
export const isSurgeUnplayed = (character: Character, id: string): boolean =>
  ongoingOf(character).some((mark) => mark.id === id && mark.surge) ||
  historyOf(character, missedSurgeKey(id)).length > 0;

export const tireAfterSurge: RuleStep<[string, OngoingEffect]> = {
  name: "surges",
  run(ctx, who, { id, wild, surge, ends }) {
    if (wild) startEffectForARound(ctx, who, { cause: SURGE, toll: { fatigue: 1 } });
    if (surge && ends && hasArrived(ends, ctx.get(who)))
      addHistory(ctx, who, { what: missedSurgeKey(id), until: ends[0] + DAY });
  },
};
