import { diceOf } from "../../core/formula.ts";
import { HOUR } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { historyOf } from "../../model/characters/history.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { findGear, type Gear, hitPointsLeft, isWorking, ofType } from "../../model/gear/gear.ts";
import { SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import { RELIABILITIES, type Strain } from "../../model/gear/tables.ts";
import { tokensIn } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { rollD20, rollSave } from "../checks/roll.ts";
import { storedIn } from "../energy/converters.ts";
import { harm } from "../harm/harm.ts";
import { livingAmong } from "../map/bodies.ts";
import { endEffect, ongoingOn } from "../marks/ongoing.ts";
import { addStock, gearOf, updateGear } from "./updates.ts";

const BREAK_DC = 12;
const BURST = { dc: 12, feet: 5 };

/** The fact that a use goes through a device, and those that its rolls then leave. */
export const WITH_DEVICE = "device";

/** Ends what a device was keeping going for its holder. */
export function stopPowersOf(ctx: RowContext, who: string, device: string): void {
  for (const mark of ongoingOn(ctx, who))
    if (mark.power?.device === device && !mark.maker) endEffect(ctx, who, mark);
}

/** Rolls a break save, if the item's reliability calls for one. */
export function rollBreakSave(ctx: RowContext, who: string, id: string | undefined, cause: Strain): void {
  const gear = findGear(ctx.get(who), id);
  if (!gear || !isWorking(gear) || !["device", "engine", "fetish"].includes(gear.type)) return;
  const { reliability, specialEffect, name } = gear;
  const { save, rolls } = RELIABILITIES[reliability];
  const item = literalLabel(name);
  const checked = `checked:${gear.id}`;
  if (!rolls.some((one) => one === cause) || (cause === "hour" && historyOf(ctx.get(who), checked).length))
    return;
  if (cause === "hour") addHistory(ctx, who, { what: checked, until: ctx.get(who).now[0] + HOUR });
  ctx.note(who, `strained.${cause}`, { item });
  const parts = [
    [`reliability.${reliability}`, save] as const,
    [`specialEffect.${specialEffect}`, SPECIAL_EFFECT_RULES[specialEffect].breakSave ?? 0] as const,
  ];
  if (rollD20(ctx, { who, kind: "object", name: "break", label: "roll.break", parts, dc: BREAK_DC }).success)
    return;
  ctx.note(who, reliability === "masterwork" ? "misfires" : "jams", { item });
  if (reliability === "masterwork") return;
  updateGear(ctx, who, gear.id, { jammed: true });
  stopPowersOf(ctx, who, gear.id);
}

export const noteStrain: RuleStep<[Check, Verdict]> = {
  name: "devices",
  run(ctx, { who, withPower, name }, { success, natural }) {
    if (withPower && !success && name !== "confirm" && who === ctx.card.actor && ctx.fact(WITH_DEVICE))
      ctx.recordFact(natural === 1 ? "fumble" : "failure", 1);
  },
};

/** Those within reach of something that bursts in a character's hands. */
function caughtInBurst(ctx: RowContext, who: string): string[] {
  const { state } = ctx;
  const [centre] = state.tokensOf(who).map(centreOf);
  if (!state.map || !centre) return [who];
  // Half as far again takes in the diagonals.
  const area = { ...centre, direction: 0, shape: "circle", size: 1.5 * BURST.feet, spread: 0 } as const;
  return [...new Set([who, ...livingAmong(ctx, tokensIn(state.map, area))])];
}

/** A converter lets go of its energy, and a box of charges goes up in shards. */
export function burst(ctx: RowContext, who: string, gear: Gear): void {
  const { id, type, name, stored, count } = gear;
  const isLive =
    type === "converter" ? storedIn(gear, ctx.get(who).now[0]) > 0 : type === "charge" && count > 0;
  addStock(ctx, who, id, "stored", -stored);
  addStock(ctx, who, id, "count", -count);
  if (!isLive) return;
  const electric = type === "converter";
  const many = electric ? ctx.rollAmount(ctx.uniqueName("burstDice"), diceOf(1, 4)) : 1;
  ctx.note(who, "bursts", { item: literalLabel(name) });
  const amount = ctx.rollAmount(ctx.uniqueName("burst"), diceOf(many, electric ? 4 : 6), {
    label: "part.damage",
  });
  for (const victim of caughtInBurst(ctx, who)) {
    const { success } = rollSave(ctx, victim, electric ? "fortitude" : "reflex", {
      dc: BURST.dc,
      against: "damage",
    });
    const hit = {
      amount,
      lethal: true,
      area: true,
      cause: literalLabel(name),
      type: electric ? "electricity" : "piercing",
    };
    if (electric || !success) harm(ctx, victim, { ...hit, halved: success });
  }
}

function wear(ctx: RowContext, who: string, id: string, points: number): void {
  const gear = gearOf(ctx, who, id);
  const lost = Math.min(points, hitPointsLeft(gear));
  addStock(ctx, who, id, "damage", lost);
  if (!lost || lost < hitPointsLeft(gear)) return;
  ctx.note(who, "breaks", { item: literalLabel(gear.name) });
  stopPowersOf(ctx, who, id);
  burst(ctx, who, gear);
}

/** A hit on a piece of gear. One that gets past its DR also sets off a charge that is loaded in it. */
export function damageGear(ctx: RowContext, who: string, id: string, amount: number): void {
  const { dr, name } = gearOf(ctx, who, id);
  const dealt = Math.max(0, amount - dr);
  ctx.note(who, "gearHit", { item: literalLabel(name), amount, dealt });
  wear(ctx, who, id, dealt);
  const box = dealt
    ? ofType(ctx.get(who), "charge").find(({ joined, count }) => joined === id && count)
    : undefined;
  if (box) {
    ctx.note(who, "chargeRuptures", { item: literalLabel(name) });
    const released = ctx.rollAmount(ctx.uniqueName("rupture"), diceOf(1, 4), { label: "part.damage" });
    addStock(ctx, who, box.id, "count", -1);
    wear(ctx, who, id, released);
    harm(ctx, who, { amount: released, lethal: true, dr: "ignored", cause: literalLabel(box.name) });
  }
  rollBreakSave(ctx, who, id, "damage");
}
