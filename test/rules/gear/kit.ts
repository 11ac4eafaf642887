import { expect } from "@jest/globals";
import type { EnergySource } from "../../../module/rules/model/gear/energy-source.ts";
import {
  findGear,
  FIXED,
  type Gear,
  type GearType,
  DEFAULT_GEAR,
} from "../../../module/rules/model/gear/gear.ts";
import type { GearIntent, Handling } from "../../../module/rules/procedures/gear/handling.ts";
import { homebrew, refusal, World, type Faces, type Sketch } from "../world.ts";

export const [HOUR, DAY] = [3600, 86_400];

/** Does nothing but cost energy: 4 at its full level of II, unless told otherwise. */
export const zap = (changes: Record<string, unknown> = {}) =>
  homebrew("zap", { ranks: 3, group: "attack", reach: "self", energy: "2 * level", ...changes });

/** +2 Defense, for 2 energy at once and 2 more each round. */
export const glow = (id = "glow") =>
  homebrew(id, {
    ...{ group: "defense", reach: "self", energy: "2", upkeep: "2" },
    effects: [{ kind: "modifier", stat: "defense", amount: "2" }],
  });

const maker =
  (type: GearType, id: string, usual: Partial<Gear>) =>
  (changes: Partial<Gear> = {}): Gear => ({
    ...{ ...DEFAULT_GEAR, id, type, name: changes.id ?? id, img: "" },
    ...usual,
    ...changes,
    ...FIXED[type],
  });

/** Each is ready for use, and joined to the others by these ids. */
export const device = maker("device", "gun", { powers: [zap()], joined: "motor" });
export const engine = maker("engine", "motor", { location: "back", fuel: HOUR, since: 0 });
export const box = maker("charge", "box", { count: 6, level: 2, joined: "gun" });
export const converter = maker("converter", "dagger", {});
export const fetish = maker("fetish", "vial", { count: 1, powers: [zap()] });
export const armor = maker("armor", "vest", {});
export const equipment = maker("equipment", "rope", { count: 1 });

/** Expects an action to be refused for this cause, with nothing spent. */
export function refused(world: World, key: string, action: () => unknown) {
  const before = world.state;
  expect(refusal(action)).toBe(key);
  expect(world.state).toEqual(before);
}

/** `a` holds the gear. `b` stands next to them, and `far` 50 feet off. */
export class Bench extends World {
  constructor(gear: Gear[], a: Sketch = {}, b: Sketch = {}) {
    super({ a: { at: [1, 1], gear, ...a }, b: { at: [2, 1], ...b }, far: { at: [11, 1] } });
  }

  item(id: string, who = "a") {
    const gear = findGear(this.get(who), id);
    if (!gear) throw new Error(`${who} has no ${id}`);
    return gear;
  }

  handle(op: Handling, item: string, terms: Partial<GearIntent> = {}, faces: Faces = {}) {
    return this.play({ type: "gear", actor: "a", op, item, ...terms }, faces);
  }

  /** Uses a power of `a`'s, on the named source or else the usual one. */
  fire(power: string, source?: EnergySource | EnergySource["kind"], faces: Faces = {}) {
    return this.use("a", power, { source: typeof source === "string" ? { kind: source } : source }, faces);
  }

  refuses(key: string, action: () => unknown) {
    refused(this, key, action);
  }
}
