import { readOption } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import { type EnergySource, SOURCE_KINDS } from "../../model/gear/energy-source.ts";
import { findGear } from "../../model/gear/gear.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import { rollSave } from "../checks/roll.ts";
import { drawOn } from "../gear/engines.ts";
import { addStock, gearOf, updateGear } from "../gear/updates.ts";
import { fillPool } from "../harm/pools.ts";
import { settleVitals } from "../harm/vitals.ts";
import { drawFrom, hasUrge, storeEnergy } from "./converters.ts";
import { drainCreature, drainItem } from "./sorcery.ts";
import {
  type EnergyUser,
  feeds,
  HEALTH,
  isCostly,
  lastSourceKey,
  needsDonor,
  orNextBox,
  priceOf,
  reservesOf,
  sourceKey,
  sourcesFor,
  usualSource,
  whyCannotPay,
} from "./sources.ts";

const URGE_DC = 15;

/** A source as a dialog or a macro named it. With no item named, it is the first of its kind that is ready. */
export function readSource(user: Character, power: EnergyUser, asked: EnergySource): EnergySource {
  const kind = readOption(asked.kind, "field.source", SOURCE_KINDS);
  const alike = sourcesFor(user, power).filter(
    (one) => one.kind === kind && (asked.item ?? one.item) === one.item,
  );
  const known = alike.find((one) => !whyCannotPay(user, power, one, 0)) ?? alike[0];
  const source =
    known ??
    (kind === "creature" || kind === "health" || kind === "life"
      ? { kind }
      : refuse("noSuchSource", { source: `source.${kind}` }));
  if (!needsDonor(source)) return source;
  return {
    ...source,
    donor: asked.donor ?? refuse("noDonor"),
    ...(asked.forced === true && kind !== "creature" && { forced: true }),
  };
}

function payHealth(ctx: RowContext, who: string, energy: number): void {
  let owed = energy;
  for (const reserve of reservesOf(ctx.get(who))) {
    const { points = 0, cause } = reserve;
    const paid = Math.min(owed, points);
    if (!paid) continue;
    fillPool(ctx, who, reserve, -paid);
    ctx.secretNote(who, "paidFromReserve", { power: cause, points: paid });
    owed -= paid;
  }
  ctx.changeCounter(who, "health", -owed);
}

/** Takes energy from a source that is known to have it, and that needs nobody's leave. */
function take(ctx: RowContext, who: string, source: EnergySource, energy: number, isUpkeep = false): void {
  const { kind, item = "" } = source;
  if (kind === "health") payHealth(ctx, who, energy);
  else if (kind === "life") {
    ctx.changeCounter(who, "hitPoints", -priceOf(source, energy));
    settleVitals(ctx, who);
  } else {
    const gear = gearOf(ctx, who, item);
    if (kind === "engine") drawOn(ctx, who, gear, energy, isUpkeep);
    else if (kind === "stored") storeEnergy(ctx, who, item, -energy);
    else addStock(ctx, who, item, "count", -1);
    if (kind === "fetish") updateGear(ctx, who, item, { since: ctx.get(who).now[0] });
    ctx.secretNote(who, `paid.${kind}`, { item: literalLabel(gear.name), energy });
    if (kind === "charge" && gear.energy > energy)
      ctx.secretNote(who, "wasted", { energy: gear.energy - energy });
  }
}

function rememberSource(
  ctx: RowContext,
  who: string,
  { id, device }: EnergyUser,
  source: EnergySource,
): void {
  const what = lastSourceKey(id) + sourceKey(source);
  const earlier = ctx.get(who).deeds.filter((entry) => entry.what.startsWith(lastSourceKey(id)));
  if (isCostly(source) || source.kind === "fetish" || earlier.some((entry) => entry.what === what)) return;
  for (const entry of earlier) clearHistory(ctx, who, entry.what);
  if (device || source.kind !== "health") addHistory(ctx, who, { what });
}

/** One who has the urge must save to use anything else, while a converter could serve. */
function shuns(ctx: RowContext, who: string, power: EnergyUser, source: EnergySource): boolean {
  const user = ctx.get(who);
  const tempted =
    hasUrge(user) &&
    !source.kind.startsWith("donor") &&
    source.kind !== "stored" &&
    sourcesFor(user, power).some((one) => one.kind === "donorLife" && !whyCannotPay(user, power, one, 0));
  return tempted && !rollSave(ctx, who, "will", { name: "urge", label: "cause.urge", dc: URGE_DC }).success;
}

/** Pays for a use. False when the energy does not come, because a donor refuses or resists. */
export function pay(
  ctx: RowContext,
  who: string,
  power: EnergyUser,
  source: EnergySource,
  energy: number,
  { ranks, level }: PowerStrength,
): boolean {
  const { kind, item = "", donor = "", forced } = source;
  if (!energy && kind !== "fetish") return true;
  if (shuns(ctx, who, power, source)) return false;
  rememberSource(ctx, who, power, source);
  if (kind === "creature") return drainCreature(ctx, who, donor, energy);
  if (kind === "item") return drainItem(ctx, who, gearOf(ctx, who, item), energy);
  if (!needsDonor(source)) {
    take(ctx, who, source, energy);
    return true;
  }
  const parts = [["part.ranks", ranks] as const, ["field.level", level] as const];
  const force: Check = { who, kind: "power", name: "force", label: "roll.power", parts };
  const drawn = drawFrom(ctx, who, {
    donor,
    energy,
    life: kind === "donorLife",
    force: forced ? force : undefined,
  });
  if (drawn > energy) storeEnergy(ctx, who, item, drawn - energy);
  return drawn > 0;
}

/** What keeps a power going once it has been paid for. No wound is ever repeated unasked. */
export function lastingSource(source: EnergySource): EnergySource | undefined {
  if (source.kind.startsWith("donor")) return { kind: "stored", item: source.item };
  return isCostly(source) || source.kind === "health" ? undefined : source;
}

/** The source that a running power's upkeep or trigger would take energy from, if it has that much. */
export function supplyFor(
  payer: Character,
  { power, maker, passive }: OngoingEffect,
  energy: number,
): EnergySource | undefined {
  const isMaker = (maker ?? payer.id) === payer.id;
  const known =
    isMaker && (power?.device ?? power?.source)
      ? payer.build.powers.find(({ id }) => id === power.id)
      : undefined;
  const fuelled: EnergyUser = known ?? {
    id: "",
    name: "",
    group: "attack",
    specialEffect: "psionic",
    device: isMaker ? power?.device : undefined,
  };
  const last = known ? (passive ? usualSource(payer, known, energy) : (power?.source ?? HEALTH)) : HEALTH;
  const source = orNextBox(payer, fuelled, last, energy);
  const fetish = source.kind === "fetish" ? findGear(payer, source.item) : undefined;
  if (fetish) return feeds(fetish, payer.now[0]) ? source : undefined;
  return energy && whyCannotPay(payer, fuelled, source, energy) ? undefined : source;
}

export function payFor(
  ctx: RowContext,
  who: string,
  mark: OngoingEffect,
  energy: number,
  isUpkeep = false,
): void {
  const source = energy ? supplyFor(ctx.get(who), mark, energy) : undefined;
  if (source && source.kind !== "fetish") take(ctx, who, source, energy, isUpkeep);
}
