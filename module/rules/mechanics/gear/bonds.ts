import { literalLabel } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { findGear } from "../../model/gear/gear.ts";
import { countOn } from "../../model/marks/counts.ts";
import { isOngoing, type OngoingEffect } from "../../model/marks/mark.ts";
import { endEffect } from "../marks/ongoing.ts";
import { dropItem } from "./dropping.ts";
import { updateGear } from "./updates.ts";

/** The count of imbued rounds that a weapon has left. */
export const SHOTS = "shots";

export const imbuedMarks = (holder: Character, weapon: string | undefined): OngoingEffect[] =>
  ongoingOf(holder).filter((mark) => mark.weapon !== undefined && mark.weapon === weapon);

/** Call it after the shot has landed or missed, since the last one ends the effect. */
export function spendImbuedRound(ctx: RowContext, who: string, weapon: string): void {
  for (const mark of imbuedMarks(ctx.get(who), weapon)) {
    if ((countOn(mark, SHOTS)?.value ?? 0) <= 1) endEffect(ctx, who, mark);
    else ctx.change(who, { t: "tally", id: mark.id, tally: "points", count: SHOTS, by: -1 });
  }
}

/** An item that was fused by itself falls off when the power ends, and needs repair. */
export const shedFusedItems: RuleStep<[string, OngoingEffect]> = {
  name: "fusion",
  run(ctx, who, { grants = [] }) {
    for (const { what, item } of grants) {
      const gear = what === "fused" ? findGear(ctx.state.character(who) ?? {}, item) : undefined;
      if (!gear) continue;
      dropItem(ctx, who, gear.id);
      updateGear(ctx, who, gear.id, { jammed: true });
      ctx.note(who, "comesOut", { item: literalLabel(gear.name) });
    }
  },
};

/** A character as a shot from one weapon finds them, with whatever is in its ammunition in force. */
export function withAmmunition(
  holder: Character | undefined,
  weapon: string | undefined,
): Character | undefined {
  if (!holder || !weapon || !imbuedMarks(holder, weapon).length) return holder;
  const marks = holder.marks.map((mark) =>
    isOngoing(mark) && mark.weapon === weapon ? { ...mark, weapon: undefined } : mark,
  );
  return { ...holder, marks };
}
