import { deepEqual } from "../../core/records.ts";
import type { Gear } from "./gear.ts";
import { boxOf } from "./prices.ts";

/** Whether its `count` is of things that can be shared out. */
export const isStack = ({ type }: Gear): boolean =>
  type === "equipment" || type === "ammunition" || type === "charge";

/** How many of a stack its price and weight are for. */
export const lotOf = (gear: Gear): number =>
  gear.type === "ammunition" ? Math.max(1, gear.perBox) : gear.type === "charge" ? boxOf(gear) : 1;

/** Whether two stacks differ in nothing but their size, so that joining them loses nothing. */
export const isSameStock = (a: Gear, b: Gear): boolean =>
  isStack(a) && !a.joined && deepEqual({ ...a, id: b.id, count: b.count }, b);
