import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { asRolled } from "../../mechanics/conditions/rolls.ts";
import { ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { initiativeParts } from "../../model/characters/stats.ts";

export interface InitiativeIntent extends BaseIntent {
  readonly type: "initiative";
  /** The combatants that each target is in the tracker as. */
  readonly combatants: readonly (readonly string[])[];
}

export const initiativeBonus = (stats: StatSource): number => total(asRolled(stats, initiativeParts(stats)));

export const initiativeProcedure: Procedure<InitiativeIntent> = {
  heading: titled("stat.initiative"),

  target(ctx, { targets, combatants }, who) {
    const parts = initiativeParts(ctx.get(who));
    const modifier = total(parts);
    const verdict = rollD20(ctx, {
      who,
      kind: "initiative",
      name: "initiative",
      label: "stat.initiative",
      parts,
    });
    // The roll already counts what a waiting shift would add.
    for (const mark of ongoingOn(ctx, who)) if (mark.initiativeShift) removeMark(ctx, who, mark);
    // The hundredths hand a tie to the higher modifier.
    const to = (verdict.total * 100 + modifier) / 100;
    for (const dial of combatants[targets.indexOf(who)] ?? []) {
      const from = ctx.state.initiativeOf(dial);
      ctx.change(who, { t: "dial", dial, from: from === undefined ? refuse("gone") : from, to });
    }
  },
};
