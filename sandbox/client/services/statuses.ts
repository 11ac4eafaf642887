import { isV14, wrongGeneration } from "../../common/runtime.ts";
import { CONFIG, type StatusEffect } from "../state.ts";

export function statusEffect(statusId: string): StatusEffect {
  // On v14 a system may have redefined the list as a plain object.
  const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
  if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects`);
  return status;
}

/** v14's list: an array whose entries are also found, set, deleted and enumerated by id. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): boolean =>
    typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const entryAt = (key: string | symbol): StatusEffect | undefined =>
    isId(key) ? Object.values(list).find(({ id }) => id === key) : undefined;
  return new Proxy(list, {
    get(_list, key): unknown {
      if (key === "splice") wrongGeneration("CONFIG.statusEffects.splice, which corrupts the list,");
      return entryAt(key) ?? Reflect.get(list, key);
    },
    set(_list, key, value: StatusEffect): boolean {
      if (!isId(key)) return Reflect.set(list, key, value);
      const known = entryAt(key);
      return Reflect.set(list, known ? list.indexOf(known) : list.length, value);
    },
    deleteProperty(_list, key): boolean {
      const index = isId(key) ? list.findIndex(({ id }) => id === key) : Number(key);
      if (index >= 0) list.splice(index, 1);
      return true;
    },
    has: (_list, key) => key in list || entryAt(key) !== undefined,
    ownKeys: () => [...new Set(list.map(({ id }) => id)), "length"],
    getOwnPropertyDescriptor(_list, key): PropertyDescriptor | undefined {
      const value = entryAt(key);
      return value
        ? { value, writable: true, enumerable: true, configurable: true }
        : Reflect.getOwnPropertyDescriptor(list, key);
    },
  });
}

/** Defines `CONFIG.statusEffects`. On v14, assigning to it refills the one list. */
export function defineStatusEffects(list: StatusEffect[]): void {
  if (!isV14()) {
    CONFIG.statusEffects = list;
    return;
  }
  const keyed = keyedById(list);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => keyed,
    set: (given: StatusEffect[]) => void list.splice(0, list.length, ...Object.values(given)),
    configurable: true,
    enumerable: true,
  });
}
