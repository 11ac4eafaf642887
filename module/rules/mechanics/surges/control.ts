import { ROUND } from "../../core/measures.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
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

export const tireAfterSurge: RuleStep<[string, OngoingEffect]> = {
  name: "surges",
  run(ctx, who, { wild }) {
    if (wild) startEffectForARound(ctx, who, { cause: SURGE, toll: { fatigue: 1 } });
  },
};
