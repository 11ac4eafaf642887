import type { Figure } from "../../model/characters/character.ts";
import { initiativeParts } from "../../model/characters/stats.ts";
import { checkPenalties } from "../../mechanics/conditions/rolls.ts";
import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { titled, type Intended, type Procedure } from "../../engine/procedure.ts";
import { roll } from "../../mechanics/checks/roll.ts";

export interface InitiativeIntent extends Intended {
  readonly type: "initiative";
  /** The dials of the combatants that each target is in the tracker as. */
  readonly combatants: readonly (readonly string[])[];
}

export const initiativeBonus = (figure: Figure): number =>
  total([...initiativeParts(figure), ...checkPenalties(figure)]);

export const rollInitiative: Procedure<InitiativeIntent> = {
  heading: titled("stat.initiative"),

  target(play, { targets, combatants }, who) {
    const parts = initiativeParts(play.get(who));
    const modifier = total(parts);
    const verdict = roll(play, {
      who,
      kind: "initiative",
      name: "initiative",
      label: "stat.initiative",
      parts,
    });
    // The hundredths hand a tie to the higher modifier.
    const to = (verdict.total * 100 + modifier) / 100;
    for (const dial of combatants[targets.indexOf(who)] ?? []) {
      const from = play.stage.table.dial(dial);
      play.change(who, { t: "dial", dial, from: from === undefined ? refuse("gone") : from, to });
    }
  },
};
