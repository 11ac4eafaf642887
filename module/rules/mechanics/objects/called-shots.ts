import { findId, readOption } from "../../core/input.ts";
import { DAY } from "../../core/measures.ts";
import type { Part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { SIZES } from "../../model/characters/traits.ts";
import { AIMS, type CalledShot, WEAK_POINTS } from "../../model/checks/called-shots.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { defenseOfHeld, exposedGear, sizeOfItem } from "../../model/gear/holdings.ts";
import type { Hit } from "../../model/harm/hit.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { damageToObject } from "../../model/objects/materials.ts";
import { rollD20 } from "../checks/roll.ts";
import { damageGear } from "../gear/breakage.ts";
import { harm, type HarmResult } from "../harm/harm.ts";
import { barriersBetween, breakThrough } from "./barriers.ts";

const CALLED_SHOT = 4;

const armorOn = (character: Character): OngoingEffect | undefined =>
  ongoingOf(character).find(({ pool }) => pool?.layer === "armor");

const aimedGear = (holder: Character, item?: string): Gear | undefined =>
  exposedGear(holder).find(({ id, name }) => findId(item, [id, name]));

/** Refuses an aim that a target gives no chance for. */
export function readCalledShot(
  ctx: RowContext,
  who: string,
  targets: readonly string[],
  asked: Circumstances,
): Circumstances {
  const aimAt = asked.aimItem ? "item" : asked.aimAt && readOption(asked.aimAt, "field.aimAt", AIMS);
  if (!aimAt) return {};
  for (const target of targets) {
    const character = ctx.get(target);
    const slots = { target: ctx.nameOf(target) };
    if (aimAt === "item" && !aimedGear(character, asked.aimItem)) refuse("notInView", slots);
    if (aimAt === "armor" && !armorOn(character)) refuse("noArmorPower", slots);
    if (aimAt === "weakPoint" && !armorOn(character)?.pool?.weakPoint) refuse("noArmorPower", slots);
    if (aimAt === "through" && !barriersBetween(ctx, who, target)) ctx.forbid("behindWall", slots);
  }
  // What has to be broken is no cover as well.
  return { aimAt, aimItem: asked.aimItem, ...(aimAt === "through" && { cover: asked.cover ?? 0 }) };
}

/** The Defense of what an attack is aimed at, given that of its target. */
export function defenseOfAim(
  target: Character,
  whole: Part[],
  { aimAt, aimItem }: Circumstances = {},
): Part[] {
  const gear = aimAt === "item" && aimedGear(target, aimItem);
  if (gear) return defenseOfHeld(target, sizeOfItem(target, gear));
  if (!aimAt || aimAt === "through") return whole;
  const size = aimAt === "weakPoint" ? armorOn(target)?.pool?.weakPoint : undefined;
  return [...whole, ["part.calledShot", CALLED_SHOT], ["aimAt.weakPoint", size ? SIZES[size].modifier : 0]];
}

/** One Notice check finds a weak point for as long as that armor stands. */
function findsWeakPoint(ctx: RowContext, who: string, target: string): boolean {
  const { id, pool } = armorOn(ctx.get(target)) ?? {};
  if (!pool?.weakPoint) return false;
  const what = `weakPoint:${id ?? ""}`;
  const dc = WEAK_POINTS[pool.weakPoint];
  if (!dc || historyOf(ctx.get(who), what).length) return true;
  const check = checkOf(who, traitOf(ctx.get(who), "notice"));
  const { success } = rollD20(ctx, { ...check, name: "weakPoint", dc, dcOf: target });
  if (success) addHistory(ctx, who, { what, until: ctx.get(who).now[0] + DAY });
  else ctx.note(who, "noWeakPoint");
  return success;
}

/** Where an attack that has hit lands, if not simply on its target. */
export function calledShotOf(
  ctx: RowContext,
  who: string,
  target: string,
  { aimAt: at, aimItem }: Circumstances = {},
): CalledShot | undefined {
  if (!at || (at === "weakPoint" && !findsWeakPoint(ctx, who, target))) return undefined;
  if (at === "through" && !barriersBetween(ctx, who, target)?.length) return undefined;
  if (at !== "item" && at !== "through") ctx.note(target, "calledShot", { part: `aimAt.${at}` });
  return { at, target, item: aimedGear(ctx.get(target), aimItem)?.id };
}

/** Whether something other than the target's body takes the hit first. */
export const isIntercepted = (shot: CalledShot | undefined): boolean =>
  shot !== undefined && ["item", "through", "armor"].includes(shot.at);

/** Sends a hit to whatever it was aimed at, and on down the harm path if it gets that far. */
export function harmAsAimed(ctx: RowContext, who: string, from: string, given: Hit): HarmResult {
  const { called } = given;
  const hit = called ? { ...given, called: undefined } : given;
  if (called?.target !== who) return harm(ctx, who, hit);
  const stopped = { blocked: true, dealt: 0 };
  if (called.at === "through") {
    const amount = breakThrough(ctx, barriersBetween(ctx, from, who) ?? [], hit);
    if (!amount) ctx.note(who, "barrierHolds");
    return amount ? harm(ctx, who, { ...hit, amount }) : stopped;
  }
  if (called.at !== "item") return harm(ctx, who, given);
  const amount = damageToObject({ ...hit, amount: Math.floor(hit.amount / (hit.halved ? 2 : 1)) });
  if (called.item && !hit.probing) damageGear(ctx, who, called.item, amount);
  return stopped;
}
