import { MINUTE } from "../../core/measures.ts";
import { literalLabel, sum } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { type EnergySource, SOURCE_KINDS, type SourceKind } from "../../model/gear/energy-source.ts";
import { findGear, type Gear, type GearType, hitPointsLeft, ofType } from "../../model/gear/gear.ts";
import { isFused } from "../../model/gear/holdings.ts";
import { mismatch, SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import type { Power } from "../../model/powers/power.ts";
import { whyStalled } from "../gear/engines.ts";
import { ENERGY_PER_HIT_POINT, HEALTH_PER_ENERGY, storedIn } from "./converters.ts";
import { POINTS_PER_ENERGY } from "./sorcery.ts";

export type EnergyUser = Pick<Power, "id" | "name" | "group" | "specialEffect" | "device">;

export const HEALTH: EnergySource = { kind: "health" };

/** These wound someone or wear something out, so they are used only when asked for by name. */
export const isCostly = ({ kind }: EnergySource): boolean =>
  SOURCE_KINDS.indexOf(kind) >= SOURCE_KINDS.indexOf("life");

export const needsDonor = ({ kind }: EnergySource): boolean =>
  ["donorHealth", "donorLife", "creature"].includes(kind);

const ENERGY_PER_OWN_HIT_POINT = 2.5;

/** What an amount of energy takes from a source, in that source's own points. */
export function priceOf({ kind }: EnergySource, energy: number): number {
  if (kind === "life") return Math.ceil(energy / ENERGY_PER_OWN_HIT_POINT);
  if (kind === "donorLife") return Math.ceil(energy / ENERGY_PER_HIT_POINT);
  if (kind === "donorHealth") return energy * HEALTH_PER_ENERGY;
  return kind === "creature" || kind === "item" ? energy * POINTS_PER_ENERGY : energy;
}

/** Everything that a character might try to pay for a power with, whether or not it is allowed. */
export function sourcesFor(user: Character, { device, specialEffect }: EnergyUser): EnergySource[] {
  if (findGear(user, device)?.type === "fetish") return [{ kind: "fetish", item: device }];
  const sources: EnergySource[] = [];
  const add = (kind: SourceKind, type: GearType, suits = (_: Gear): boolean => true): void => {
    for (const held of ofType(user, type)) if (suits(held)) sources.push({ kind, item: held.id });
  };
  add("engine", "engine");
  add("charge", "charge");
  sources.push(HEALTH);
  add("stored", "converter");
  sources.push({ kind: "life" });
  add("donorHealth", "converter");
  add("donorLife", "converter");
  if (!SPECIAL_EFFECT_RULES[specialEffect].sorcery) return sources;
  sources.push({ kind: "creature" });
  add("item", "device", (held) => held.specialEffect === "arcane" && held.id !== device);
  return sources;
}

export function whyBroken(gear: Gear): Reason | undefined {
  const slots = { item: literalLabel(gear.name) };
  if (gear.planned) return { key: "onlyPlanned", slots };
  if (!hitPointsLeft(gear)) return { key: "broken", slots };
  if (gear.dropped) return { key: "dropped", slots };
  return gear.jammed ? { key: "jammed", slots } : undefined;
}

/** Why a power's special effect rules a source out, however much energy it has. */
function whyBarred(
  user: Character,
  power: EnergyUser,
  { kind }: EnergySource,
  supply: Gear | undefined,
): Reason | undefined {
  const device = findGear(user, power.device);
  const { innate, sorcery, needsItem } = SPECIAL_EFFECT_RULES[power.specialEffect];
  const slots = {
    power: literalLabel(power.name),
    effect: `specialEffect.${power.specialEffect}`,
    item: literalLabel(supply?.name ?? ""),
  };
  const isImplanted = device !== undefined && (device.grafted || isFused(user, device.id));
  if (needsItem && !device) return { key: "needsDevice", slots };
  if ((kind === "fetish") !== (device?.type === "fetish")) return { key: "fetishOnly", slots };
  if (kind === "fetish") return undefined;
  if (supply && (kind === "engine" || kind === "charge")) {
    if (!device) return { key: "onlyThroughDevice", slots };
    const joined = kind === "engine" ? device.joined === supply.id : supply.joined === device.id;
    if (!mismatch(device, supply) && !joined)
      return {
        key: kind === "engine" ? "notConnected" : "notLoaded",
        slots: { ...slots, device: literalLabel(device.name) },
      };
    const suits = kind === "engine" || supply.suits === "any" || supply.suits === power.group;
    return (
      mismatch(device, supply) ??
      (suits ? undefined : { key: "wrongCharge", slots: { ...slots, group: `group.${supply.suits}` } })
    );
  }
  if (!innate && !isImplanted) return { key: "neverInnate", slots };
  if ((kind === "creature" || kind === "item") && !sorcery) return { key: "noSorcery", slots };
  const fitted = isImplanted || ofType(user, "converter").some((one) => !whyBroken(one));
  return innate === "fitted" && !fitted ? { key: "needsConverter", slots } : undefined;
}

export const reservesOf = (character: Character): OngoingEffect[] =>
  ongoingOf(character).filter(({ pool }) => pool?.layer === "reserve");

function whyShort(
  user: Character,
  power: EnergyUser,
  source: EnergySource,
  energy: number,
  gear: Gear | undefined,
): Reason | undefined {
  const { counters, now } = user;
  const slots = {
    name: literalLabel(user.name),
    power: literalLabel(power.name),
    item: literalLabel(gear?.name ?? ""),
    energy,
    points: priceOf(source, energy),
  };
  const short = (key: string, left: number): Reason | undefined =>
    slots.points > left ? { key, slots: { ...slots, left, health: left } } : undefined;
  if (source.kind === "health")
    return short("tooLittleHealth", counters.health + sum(reservesOf(user).map(({ points = 0 }) => points)));
  if (source.kind === "life") return short("tooLittleLife", counters.hitPoints);
  if (!gear) return undefined;
  if (source.kind === "engine") return whyStalled(user, gear, energy);
  if (source.kind === "stored") return short("tooLittleStored", storedIn(gear, now[0]));
  if (source.kind === "item") return short("tooLittleInItem", hitPointsLeft(gear));
  if (source.kind === "charge")
    return gear.count ? short("weakCharge", gear.energy) : { key: "boxEmpty", slots };
  if (source.kind !== "fetish") return undefined;
  if (!gear.count) return { key: "usedUp", slots };
  return gear.expires !== null && gear.expires <= now[0] ? { key: "inert", slots } : undefined;
}

/** Why a source cannot pay for a power. What a donor has to give is found out only on trying. */
export function whyCannotPay(
  user: Character,
  power: EnergyUser,
  source: EnergySource,
  energy: number,
): Reason | undefined {
  const device = findGear(user, power.device);
  const supply = findGear(user, source.item);
  if ((power.device && !device) || (source.item && !supply)) return { key: "itemGone" };
  return (
    (device && whyBroken(device)) ??
    whyBarred(user, power, source, supply) ??
    (supply && source.kind !== "item" ? whyBroken(supply) : undefined) ??
    whyShort(user, power, source, energy, supply)
  );
}

/** A fetish that has been used feeds its power for this long. */
export const feeds = ({ since }: Gear, time: number): boolean => since !== null && time - since < MINUTE;

export const lastSourceKey = (power: string): string => `source:${power}:`;

export const sourceKey = ({ kind, item = "" }: EnergySource): string => `${kind}:${item}`;

/** An empty or broken box of charges gives way to another that is loaded in the same device. */
export function orNextBox(
  user: Character,
  power: EnergyUser,
  source: EnergySource,
  energy: number,
): EnergySource {
  const pays = (amount: number) => (one: EnergySource) => !whyCannotPay(user, power, one, amount);
  if (source.kind !== "charge" || pays(0)(source)) return source;
  const boxes = sourcesFor(user, power).filter(({ kind }) => kind === "charge");
  // A box that seems too weak may be preset to a level that costs less.
  return boxes.find(pays(energy)) ?? boxes.find(pays(0)) ?? source;
}

/** The source last used for a power. Failing that, the first harmless one that can pay, or that might if it had more. */
export function usualSource(user: Character, power: EnergyUser, energy: number): EnergySource {
  if (!user.gear?.length) return HEALTH;
  const harmless = sourcesFor(user, power).filter((source) => !isCostly(source));
  const last = harmless.find((source) =>
    user.deeds.some(({ what }) => what === lastSourceKey(power.id) + sourceKey(source)),
  );
  const open = harmless.filter((source) => !whyBarred(user, power, source, findGear(user, source.item)));
  const chosen =
    last && open.includes(last)
      ? last
      : power.device
        ? open.find((source) => !whyCannotPay(user, power, source, energy))
        : undefined;
  const source = chosen ?? open[0] ?? (power.device ? harmless[0] : undefined) ?? HEALTH;
  return orNextBox(user, power, source, energy);
}
