import { diceOf } from "../../core/formula.ts";
import { DAY } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { historyOf } from "../../model/characters/history.ts";
import { stabilise } from "../conditions/injury.ts";
import { addCondition, conditionMarksOn, isDead } from "../conditions/marks.ts";
import { removeMark } from "../marks/ongoing.ts";
import { restoreLife } from "./restoring.ts";
import { settleVitals } from "./vitals.ts";

export const isTreatment = (task: string | undefined): task is "treatWounds" | "surgery" =>
  task === "treatWounds" || task === "surgery";

/** First aid heals 1d4, and surgery 1d6 for each of the patient's levels. Each helps a patient once a day. */
export function treat(ctx: RowContext, healer: string, who: string, task: "treatWounds" | "surgery"): void {
  const patient = ctx.get(who);
  if (isDead(patient) || historyOf(patient, task).length) {
    ctx.note(who, isDead(patient) ? "alreadyDead" : "treatedToday");
    return;
  }
  const dice = task === "surgery" ? diceOf(characterLevel(patient.build.classes), 6) : diceOf(1, 4);
  const flat = total(boostsTo(ctx.get(healer), "healing"));
  const points = ctx.rollAmount(ctx.uniqueName("healing"), { ...dice, flat }, { label: "stat.healing" });
  restoreLife(ctx, who, "health", points - restoreLife(ctx, who, "hitPoints", points));
  settleVitals(ctx, who);
  addHistory(ctx, who, { what: task, until: patient.now[0] + DAY });
  if (task === "surgery") addCondition(ctx, who, "fatigued", { cause: "task.surgery", held: "night" });
}

/** Brings the dead back as they were when they died, but stable. */
export function undoDeath(ctx: RowContext, who: string): void {
  if (!isDead(ctx.get(who))) return;
  for (const mark of conditionMarksOn(ctx, who)) if (mark.condition === "dead") removeMark(ctx, who, mark);
  settleVitals(ctx, who);
  stabilise(ctx, who);
}
