import { oneOf } from "../../core/input.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { forget, remember } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import { type Source, SOURCE_KINDS } from "../../model/gear/energy-source.ts";
import { findGear } from "../../model/gear/gear.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import type { Strength } from "../../model/powers/levels.ts";
import { rollSave } from "../checks/roll.ts";
import { drawOn } from "../gear/engines.ts";
import { addStock, gearOf, tune } from "../gear/updates.ts";
import { fillPool } from "../harm/pools.ts";
import { settleVitals } from "../harm/vitals.ts";
import { drawFrom, hasUrge, store } from "./converters.ts";
import { drainCreature, drainItem } from "./sorcery.ts";
import {
  feeds,
  type Fuelled,
  HEALTH,
  isGrave,
  keyOf,
  lastSource,
  needsDonor,
  priceOf,
  reservesOf,
  sourcesFor,
  usualSource,
  whyNot,
} from "./sources.ts";

const URGE_DC = 15;

/** A source as a dialog or a macro named it. With no item named, it is the first of its kind that is ready. */
export function readSource(user: Character, power: Fuelled, asked: Source): Source {
  const kind = oneOf(asked.kind, "field.source", SOURCE_KINDS);
  const alike = sourcesFor(user, power).filter(
    (one) => one.kind === kind && (asked.item ?? one.item) === one.item,
  );
  const known = alike.find((one) => !whyNot(user, power, one, 0)) ?? alike[0];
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

function payHealth(play: Play, who: string, energy: number): void {
  let owed = energy;
  for (const reserve of reservesOf(play.get(who))) {
    const { points = 0, cause } = reserve;
    const paid = Math.min(owed, points);
    if (!paid) continue;
    fillPool(play, who, reserve, -paid);
    play.secretNote(who, "paidFromReserve", { power: cause, points: paid });
    owed -= paid;
  }
  play.count(who, "health", -owed);
}

/** Takes energy from a source that is known to have it, and that needs nobody's leave. */
function take(play: Play, who: string, source: Source, energy: number, isUpkeep = false): void {
  const { kind, item = "" } = source;
  if (kind === "health") payHealth(play, who, energy);
  else if (kind === "item") drainItem(play, who, gearOf(play, who, item), energy);
  else if (kind === "life") {
    play.count(who, "hitPoints", -priceOf(source, energy));
    settleVitals(play, who);
  } else {
    const gear = gearOf(play, who, item);
    if (kind === "engine") drawOn(play, who, gear, energy, isUpkeep);
    else if (kind === "stored") store(play, who, item, -energy);
    else addStock(play, who, item, "count", -1);
    if (kind === "fetish") tune(play, who, item, { since: play.get(who).now[0] });
    play.secretNote(who, `paid.${kind}`, { item: named(gear.name), energy });
    if (kind === "charge" && gear.energy > energy)
      play.secretNote(who, "wasted", { energy: gear.energy - energy });
  }
}

function rememberSource(play: Play, who: string, { id, device }: Fuelled, source: Source): void {
  const what = lastSource(id) + keyOf(source);
  const earlier = play.get(who).deeds.filter((deed) => deed.what.startsWith(lastSource(id)));
  if (isGrave(source) || source.kind === "fetish" || earlier.some((deed) => deed.what === what)) return;
  for (const deed of earlier) forget(play, who, deed.what);
  if (device || source.kind !== "health") remember(play, who, { what });
}

/** One who has the urge must save to use anything else, while a converter could serve. */
function shuns(play: Play, who: string, power: Fuelled, source: Source): boolean {
  const user = play.get(who);
  const tempted =
    hasUrge(user) &&
    !source.kind.startsWith("donor") &&
    source.kind !== "stored" &&
    sourcesFor(user, power).some((one) => one.kind === "donorLife" && !whyNot(user, power, one, 0));
  return tempted && !rollSave(play, who, "will", { name: "urge", label: "cause.urge", dc: URGE_DC }).success;
}

/** Pays for a use. False when the energy does not come, because a donor refuses or resists. */
export function pay(
  play: Play,
  who: string,
  power: Fuelled,
  source: Source,
  energy: number,
  { ranks, level }: Strength,
): boolean {
  const { kind, item = "", donor = "", forced } = source;
  if (!energy && kind !== "fetish") return true;
  if (shuns(play, who, power, source)) return false;
  rememberSource(play, who, power, source);
  if (kind === "creature") return drainCreature(play, who, donor, energy);
  if (!needsDonor(source)) {
    take(play, who, source, energy);
    return true;
  }
  const parts = [["part.ranks", ranks] as const, ["field.level", level] as const];
  const force: Check = { who, kind: "power", name: "force", label: "roll.power", parts };
  const drawn = drawFrom(play, who, {
    donor,
    energy,
    life: kind === "donorLife",
    force: forced ? force : undefined,
  });
  if (drawn > energy) store(play, who, item, drawn - energy);
  return drawn > 0;
}

/** What keeps a power going once it has been paid for. No wound is ever repeated unasked. */
export function lastingSource(source: Source): Source | undefined {
  if (source.kind.startsWith("donor")) return { kind: "stored", item: source.item };
  return isGrave(source) || source.kind === "health" ? undefined : source;
}

/** The source that a running power's upkeep or trigger would take energy from, if it has that much. */
export function supplyFor(
  payer: Character,
  { power, maker, passive }: RunningMark,
  energy: number,
): Source | undefined {
  const isMaker = (maker ?? payer.id) === payer.id;
  const known =
    isMaker && (power?.device ?? power?.source)
      ? payer.build.powers.find(({ id }) => id === power.id)
      : undefined;
  const fuelled: Fuelled = known ?? {
    id: "",
    name: "",
    group: "attack",
    specialEffect: "psionic",
    device: isMaker ? power?.device : undefined,
  };
  const source = known ? (passive ? usualSource(payer, known, energy) : (power?.source ?? HEALTH)) : HEALTH;
  const fetish = source.kind === "fetish" ? findGear(payer, source.item) : undefined;
  if (fetish) return feeds(fetish, payer.now[0]) ? source : undefined;
  return energy && whyNot(payer, fuelled, source, energy) ? undefined : source;
}

export function payFor(play: Play, who: string, mark: RunningMark, energy: number, isUpkeep = false): void {
  const source = energy ? supplyFor(play.get(who), mark, energy) : undefined;
  if (source && source.kind !== "fetish") take(play, who, source, energy, isUpkeep);
}
