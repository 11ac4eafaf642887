import { keysOf, recordOf } from "../rules/core/records.ts";
import type { WorkingState } from "../rules/engine/working-state.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { DEFAULT_GEAR, findGear, type Gear } from "../rules/model/gear/gear.ts";
import { actorOf } from "./identity.ts";
import type { Write } from "./operations.ts";

const storedKey = ({ type }: Gear, key: string): string =>
  type === "weapon" && key === "damage" ? "damageTaken" : key;

const changesTo = (before: Gear, after: Gear): object =>
  Object.fromEntries(
    keysOf(DEFAULT_GEAR).flatMap((key) =>
      before[key] === after[key] ? [] : [[storedKey(after, key), after[key]]],
    ),
  );

/** An item that has been handed over is copied whole, so that whatever modules keep on it goes along. */
function received({ handed, restored, snapshot }: WorkingState, gear: Gear): Record<string, unknown>[] {
  const sold = restored.get(gear.id);
  if (sold) {
    const { system, ...rest } = JSON.parse(sold) as { system: object };
    const placed = (["worn", "location"] as const).filter((key) => key in system);
    return [{ ...rest, system: { ...system, ...recordOf(placed, (key) => gear[key]) } }];
  }
  const { from = "", item } = handed.get(gear.id) ?? {};
  const [source, before] = [
    actorOf(from)
      ?.items.get(item ?? "")
      ?.toObject(),
    findGear(snapshot.characters.get(from) ?? {}, item),
  ];
  return source && before
    ? [{ ...source, _id: gear.id, system: { ...source.system, ...changesTo(before, gear) } }]
    : [];
}

export function gearWrites(state: WorkingState, before: Character, after: Character): Write[] {
  if (before.gear === after.gear) return [];
  const [{ gear: had = [] }, { id: who, gear: has = [] }] = [before, after];
  const revised = has.flatMap((gear) => {
    const system = changesTo(findGear(before, gear.id) ?? gear, gear);
    return Object.keys(system).length ? { _id: gear.id, system } : [];
  });
  return [
    {
      t: "create",
      who,
      of: "Item",
      data: has.flatMap((gear) => (findGear(before, gear.id) ? [] : received(state, gear))),
    },
    { t: "revise", who, of: "Item", data: revised },
    { t: "delete", who, of: "Item", ids: had.flatMap(({ id }) => (findGear(after, id) ? [] : id)) },
  ];
}
