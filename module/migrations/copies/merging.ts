import type { StoredSystem } from "../step.ts";
import { asPowerItem, entriesAt, stateFieldsOf, type StoredItem } from "./design.ts";

export interface Merged {
  readonly system: StoredSystem;
  /** The names of evolutions taken and choices made for which the entry has no place. */
  readonly lost: readonly string[];
}

/** The entry of a list that stands for one of another: it has the same id or, failing that, the same name. */
const twinIn = (list: readonly StoredSystem[], { id, name }: StoredSystem): StoredSystem | undefined =>
  list.find((one) => id && one.id === id) ?? list.find((one) => name && one.name === name);

function mergeEvolutions(copy: StoredSystem, entry: StoredSystem): [StoredSystem[], StoredSystem[]] {
  const taken = entriesAt(copy, "evolutions").filter((evolution) => evolution.taken);
  const offered = entriesAt(entry, "evolutions");
  return [
    offered.map((one) => ({ ...one, taken: taken.find((own) => twinIn(offered, own) === one)?.taken ?? 0 })),
    taken.filter((own) => !twinIn(offered, own)),
  ];
}

function accepts(choice: StoredSystem, picked: unknown): boolean {
  if (choice.style !== "one" && choice.style !== "many") return true;
  const ids = entriesAt(choice, "options").map(({ id }) => String(id).toLowerCase());
  return String(picked)
    .split(/[\s,]+/)
    .every((one) => !one || ids.includes(one.toLowerCase()));
}

/** An answer given on learning is its holder's. For a choice made at each use, so is a default that they have changed. */
function mergeChoices(
  copy: StoredSystem,
  entry: StoredSystem,
  base: StoredSystem | undefined,
): [StoredSystem[], StoredSystem[]] {
  const isChanged = (choice: StoredSystem): boolean =>
    base !== undefined && twinIn(entriesAt(base, "choices"), choice)?.picked !== choice.picked;
  const made = entriesAt(copy, "choices").filter(
    (one) => (one.when === "learn" && one.picked) || isChanged(one),
  );
  const offered = entriesAt(entry, "choices");
  const placeOf = (own: StoredSystem): StoredSystem | undefined => {
    const twin = twinIn(offered, own);
    return twin && accepts(twin, own.picked) ? twin : undefined;
  };
  return [
    offered.map((one) => ({
      ...one,
      picked: made.find((own) => placeOf(own) === one)?.picked ?? one.picked,
    })),
    made.filter((own) => !placeOf(own)),
  ];
}

/** The powers that the copy carries, less those that the entry has dropped, and with those that it lacks. */
function mergeCarried(copy: StoredSystem, entry: StoredSystem, base: StoredSystem = {}): StoredSystem[] {
  const [held, now, before] = [
    entriesAt(copy, "powers"),
    entriesAt(entry, "powers"),
    entriesAt(base, "powers"),
  ];
  return [
    ...held.filter((one) => twinIn(now, one) ?? !twinIn(before, one)),
    ...now.filter((one) => !twinIn(held, one)),
  ];
}

/** A compendium entry, with a copy's state. `base` is the entry as it was when it was copied, if that is known. */
export function mergeCopy(
  { type, system: copy }: StoredItem,
  entry: StoredSystem,
  base?: StoredSystem,
): Merged {
  const [evolutions, lostEvolutions] = mergeEvolutions(copy, entry);
  const [choices, lostChoices] = mergeChoices(copy, entry, base);
  const own: StoredSystem = {
    ...Object.fromEntries(stateFieldsOf(type).map((field) => [field, copy[field]])),
    ...{ evolutions, choices, powers: mergeCarried(copy, entry, base) },
  };
  return {
    system: Object.fromEntries(
      Object.entries(entry).map(([key, value]) => [key, key in own ? own[key] : value]),
    ),
    lost: [...lostEvolutions, ...lostChoices].map(({ name }) => String(name)),
  };
}

/** Updates an item, and then each power that is built into it. `update` gives nothing for one that is to stay as it is. */
export function updateWithPowers(copy: StoredItem, update: (copy: StoredItem) => Merged | undefined): Merged {
  const { system, lost } = update(copy) ?? { system: copy.system, lost: [] };
  if (!("powers" in system)) return { system, lost };
  const carried = entriesAt(system, "powers");
  const updates = carried.map((power) => update(asPowerItem(power)));
  return {
    system: { ...system, powers: carried.map((power, index) => ({ ...power, ...updates[index]?.system })) },
    lost: [...lost, ...updates.flatMap((one) => one?.lost ?? [])],
  };
}
