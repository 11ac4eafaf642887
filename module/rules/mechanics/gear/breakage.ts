import { diceOf } from "../../core/formula.ts";
import { HOUR } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { remember } from "../../engine/history.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { deedsOf } from "../../model/characters/history.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { findGear, type Gear, hitPointsLeft, isWorking, ofType } from "../../model/gear/gear.ts";
import { NATURES } from "../../model/gear/special-effects.ts";
import { RELIABILITIES, type Strain } from "../../model/gear/tables.ts";
import { piecesIn } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { roll, rollSave } from "../checks/roll.ts";
import { storedIn } from "../energy/converters.ts";
import { harm } from "../harm/harm.ts";
import { end, runningOn } from "../marks/ongoing.ts";
import { addStock, gearOf, tune } from "./updates.ts";

const BREAK_DC = 12;
const BURST = { dc: 12, feet: 5 };

/** The fact that a use goes through a device, and those that its rolls then leave. */
export const WITH_DEVICE = "device";

/** Ends what a device was keeping going for its holder. */
export function stopPowersOf(play: Play, who: string, device: string): void {
  for (const mark of runningOn(play, who))
    if (mark.power?.device === device && !mark.maker) end(play, who, mark);
}

/** Rolls a break save, if the item's reliability calls for one. */
export function strain(play: Play, who: string, id: string | undefined, cause: Strain): void {
  const gear = findGear(play.get(who), id);
  if (!gear || !isWorking(gear) || !["device", "engine", "fetish"].includes(gear.type)) return;
  const { reliability, specialEffect, name } = gear;
  const { save, rolls } = RELIABILITIES[reliability];
  const [item, checked] = [named(name), `checked:${gear.id}`];
  if (!rolls.some((one) => one === cause) || (cause === "hour" && deedsOf(play.get(who), checked).length))
    return;
  if (cause === "hour") remember(play, who, { what: checked, until: play.get(who).now[0] + HOUR });
  play.note(who, `strained.${cause}`, { item });
  const parts = [
    [`reliability.${reliability}`, save] as const,
    [`specialEffect.${specialEffect}`, NATURES[specialEffect].breakSave ?? 0] as const,
  ];
  if (roll(play, { who, kind: "object", name: "break", label: "roll.break", parts, dc: BREAK_DC }).success)
    return;
  play.note(who, reliability === "masterwork" ? "misfires" : "jams", { item });
  if (reliability === "masterwork") return;
  tune(play, who, gear.id, { jammed: true });
  stopPowersOf(play, who, gear.id);
}

export const noteStrain: Step<[Check, Verdict]> = {
  name: "devices",
  run(play, { who, withPower, name }, { success, natural }) {
    if (withPower && !success && name !== "confirm" && who === play.stage.actor && play.fact(WITH_DEVICE))
      play.record(natural === 1 ? "fumble" : "failure", 1);
  },
};

/** Those within reach of something that bursts in a character's hands. */
function caughtInBurst(play: Play, who: string): string[] {
  const { table } = play.stage;
  const [centre] = table.piecesOf(who).map(centreOf);
  if (!table.map || !centre) return [who];
  // Half as far again takes in the diagonals.
  const area = { ...centre, direction: 0, shape: "circle", size: 1.5 * BURST.feet, spread: 0 } as const;
  return [...new Set([who, ...piecesIn(table.map, area).map((piece) => piece.who)])];
}

/** A converter lets go of its energy, and a box of charges goes up in shards. */
export function burst(play: Play, who: string, gear: Gear): void {
  const { id, type, name, stored, count } = gear;
  const isLive =
    type === "converter" ? storedIn(gear, play.get(who).now[0]) > 0 : type === "charge" && count > 0;
  addStock(play, who, id, "stored", -stored);
  addStock(play, who, id, "count", -count);
  if (!isLive) return;
  const electric = type === "converter";
  const many = electric ? play.rollAmount(play.unique("burstDice"), diceOf(1, 4)) : 1;
  play.note(who, "bursts", { item: named(name) });
  const amount = play.rollAmount(play.unique("burst"), diceOf(many, electric ? 4 : 6), {
    label: "part.damage",
  });
  for (const victim of caughtInBurst(play, who)) {
    const { success } = rollSave(play, victim, electric ? "fortitude" : "reflex", {
      dc: BURST.dc,
      against: "damage",
    });
    const hit = {
      amount,
      lethal: true,
      area: true,
      cause: named(name),
      type: electric ? "electricity" : "piercing",
    };
    if (electric || !success) harm(play, victim, { ...hit, halved: success });
  }
}

function wear(play: Play, who: string, id: string, points: number): void {
  const gear = gearOf(play, who, id);
  const lost = Math.min(points, hitPointsLeft(gear));
  addStock(play, who, id, "damage", lost);
  if (!lost || lost < hitPointsLeft(gear)) return;
  play.note(who, "breaks", { item: named(gear.name) });
  stopPowersOf(play, who, id);
  burst(play, who, gear);
}

/** A hit on a piece of gear. One that gets past its DR also sets off a charge that is loaded in it. */
export function damageGear(play: Play, who: string, id: string, amount: number): void {
  const { dr, name } = gearOf(play, who, id);
  const dealt = Math.max(0, amount - dr);
  play.note(who, "gearHit", { item: named(name), amount, dealt });
  wear(play, who, id, dealt);
  const box = dealt
    ? ofType(play.get(who), "charge").find(({ joined, count }) => joined === id && count)
    : undefined;
  if (box) {
    play.note(who, "chargeRuptures", { item: named(name) });
    const released = play.rollAmount(play.unique("rupture"), diceOf(1, 4), { label: "part.damage" });
    addStock(play, who, box.id, "count", -1);
    wear(play, who, id, released);
    harm(play, who, { amount: released, lethal: true, dr: "ignored", cause: named(box.name) });
  }
  strain(play, who, id, "damage");
}
