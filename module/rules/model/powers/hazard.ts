import type { Power } from "./power.ts";

/** A hazard is a power that nobody uses. It has no ranks, cost or attack roll. */
export const asHazard = (power: Power): Power => ({ ...power, ranks: 1, hazard: true });
