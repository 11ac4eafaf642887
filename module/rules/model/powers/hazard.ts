import { type Power, POWER_FIELDS } from "./power.ts";

const { save, dc, duration, shape, size, effects } = POWER_FIELDS;

/** The parts of a power that a hazard has a use for. */
export const HAZARD_FIELDS = { save, dc, duration, shape, size, effects };

/** A hazard is a power that nobody uses. It has no ranks, cost or attack roll. */
export const asHazard = (power: Power): Power => ({ ...power, ranks: 1, hazard: true });
