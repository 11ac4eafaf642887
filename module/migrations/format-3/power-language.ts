import type { MigrationStep, StoredSystem } from "../step.ts";
import { withGeneralOptions, withoutPinpoint } from "./folded-options.ts";
import { keepFreeActions } from "./free-actions.ts";
import { moveHeadlines } from "./headlines.ts";
import {
  both,
  EFFECT_LISTS,
  everyStoredEffect,
  isOption,
  isStored,
  listIn,
  storedText,
} from "./stored-effects.ts";

type Stored = StoredSystem;

const ENVELOPE =
  `group descriptor specialEffect narration innate mental spoken aggressive datalink requires requisite
  ranksFrom mostRanks formPoints formDrawbacks crossClass action quicker minutes energy upkeep duration linger recovery
  charging provokes concentration several reactive reach range increment targets arc shape size spread hollow affects
  rebound friendly throughWalls sentientOnly attack attackBonus threat freeIncrements ignoresCover ignoresArmor save dc
  wear`.split(/\s+/);

/** Formulas read a store as `pool`, so its count takes that name and they need no rewriting. */
const COUNT = "pool";

const isStore = ({ kind, layer }: Stored): boolean => isOption(kind, "pool") && isOption(layer, "store");

/** A store that was really used as a pool stays one, of a sort that stops no damage. */
const STOPS_NOTHING = { layer: "absorption", only: "nothing" };

/** Whether every pool among these effects is a store that does no more than count. */
const onlyCounts = (effects: readonly Stored[]): boolean =>
  effects.every(
    (effect) =>
      (!isOption(effect.kind, "pool") || (isStore(effect) && !effect.passive)) &&
      !effect.wears &&
      !Object.values(effect).some((value) => /\bbroken\b/i.test(storedText(value))),
  );

interface Context {
  /** Whether its stores become counts. */
  readonly counts: boolean;
  readonly choices: readonly Stored[];
  /** Only a trigger has another party. Anywhere else, `to: other` was a way round a save. */
  readonly inTrigger: boolean;
}

const pick = (stored: Stored, ...names: string[]): Stored =>
  Object.fromEntries(Object.entries(stored).filter(([name]) => names.includes(name)));

const common = (effect: Stored): Stored => pick(effect, "when", "to", "radius", "regardless");

function patches({ field, value, ...rest }: Stored, { choices }: Context): Stored[] {
  const setting = (typed: unknown): Stored => {
    const name = ENVELOPE.find((id) => isOption(typed ?? "energy", id));
    // One that names no field was refused, and still is.
    return name && storedText(value) ? { [name]: value } : { clears: name ?? storedText(typed) };
  };
  const choice = choices.find(({ id }) => isOption(field, `$${storedText(id)}`));
  if (!choice) return [{ ...rest, ...setting(field) }];
  return listIn(choice.options).map(({ id }) => ({
    ...rest,
    when: both(rest.when, storedText(id)),
    ...setting(id),
  }));
}

function count(store: Stored): Stored {
  const most = store.points === undefined ? "10" : storedText(store.points) || "0";
  return {
    kind: "count",
    ...common(store),
    // A store with no room was never made.
    ...(!(Number(most) >= 1) && { when: both(store.when, `(${most}) >= 1`) }),
    ...{ name: COUNT, start: storedText(store.start) || most, most },
    ...pick(store, "rounds"),
  };
}

function upgradeEffect(effect: Stored, context: Context): Stored[] {
  if (isOption(effect.to, "other") && !context.inTrigger) {
    delete effect.to;
    effect.regardless = true;
  }
  const inTrigger = context.inTrigger || isOption(effect.kind, "trigger");
  for (const list of EFFECT_LISTS) upgradeList(effect, list, { ...context, inTrigger });
  if (isOption(effect.kind, "patch") && ("field" in effect || "value" in effect))
    return patches(effect, context);
  if (isStore(effect)) return [context.counts ? count(effect) : { ...effect, ...STOPS_NOTHING, favours: "" }];
  if (context.counts && isOption(effect.kind, "resource") && isOption(effect.resource, "pool"))
    return [{ kind: "count", ...common(effect), name: COUNT, add: storedText(effect.amount ?? "1") || "0" }];
  if (isOption(effect.kind, "zone") && "newcomers" in effect) {
    if (effect.newcomers === true)
      for (const inner of listIn(effect.effects)) inner.when = both(inner.when, "entering");
    delete effect.newcomers;
  }
  return withGeneralOptions(effect, context.choices);
}

function upgradeList(holder: Stored, name: string, context: Context): void {
  const effects: unknown = holder[name];
  if (Array.isArray(effects))
    holder[name] = effects.flatMap((effect: unknown) =>
      isStored(effect) ? upgradeEffect(effect, context) : [effect],
    );
}

/** A power, a weapon, or a device with the powers in it. */
function upgradeItem(item: Stored): void {
  const holders = [item, ...listIn(item.evolutions)];
  const effects = holders.flatMap((holder) => everyStoredEffect(holder.effects));
  const counts = effects.some(isStore) && onlyCounts(effects);
  const top = holders.flatMap((holder) => listIn(holder.effects));
  moveHeadlines(top);
  keepFreeActions(item, top);
  for (const holder of holders)
    upgradeList(holder, "effects", { counts, choices: listIn(item.choices), inTrigger: false });
  listIn(item.powers).forEach(upgradeItem);
}

function upgradeMark(mark: unknown): void {
  if (!isStored(mark)) return;
  const { pool, zone, gift } = mark;
  const holders = [...listIn(mark.triggers), ...listIn([zone])];
  const own = isStored(pool) ? [{ ...pool, kind: "pool" }] : [];
  const effects = [
    ...own,
    ...listIn(mark.boosts),
    ...holders,
    ...holders.flatMap((one) => everyStoredEffect(one.effects)),
  ];
  const counts = effects.some(isStore) && onlyCounts(effects);
  for (const holder of holders)
    upgradeList(holder, "effects", { counts, choices: [], inTrigger: holder !== zone });
  if (Array.isArray(mark.grants)) mark.grants = listIn(mark.grants).flatMap(withoutPinpoint);
  if (isStored(gift) && isStored(gift.power)) upgradeItem(gift.power);
  if (!isStored(pool) || pool.layer !== "store") return;
  if (!counts) mark.pool = { ...pick(pool, "capacity", "stays", "formula"), ...STOPS_NOTHING };
  else {
    mark.counts = [{ name: COUNT, value: mark.points ?? 0, most: pool.capacity }];
    delete mark.pool;
    delete mark.points;
  }
}

function upgradeCard(card: unknown): void {
  if (!isStored(card)) return;
  for (const { power } of listIn(isStored(card.intent) && card.intent.gifts))
    if (isStored(power)) upgradeItem(power);
  for (const { mark, construct } of listIn(card.rows).flatMap(({ changes }) => listIn(changes)))
    [mark, ...listIn(isStored(construct) && construct.marks)].forEach(upgradeMark);
}

/**
 * A patch names the fields that it sets, `regardless` replaces `to: other` where there is no other party, a count
 * replaces a pool that only counted, a zone for newcomers tests `entering`, and damage has its own `headline`.
 * Some special options are written in general ones.
 */
export const powerLanguage: MigrationStep = {
  Item: upgradeItem,
  ActiveEffect: ({ mark }) => {
    upgradeMark(mark);
  },
  ChatMessage: ({ record, draft }) => {
    [record, draft].forEach(upgradeCard);
  },
};
