/** Energy a round, and the Purchase DC of an engine that gives it. */
export const RATINGS: Readonly<Record<number, number>> = { 4: 12, 8: 15, 16: 18, 32: 21, 64: 24 };

/** The Purchase DC of an hour's fuel, and what that does to the engine's own. */
export const FUEL_COSTS: Readonly<Record<number, number>> = {
  2: 3,
  4: 2,
  6: 1,
  8: 0,
  10: -1,
  12: -2,
  14: -3,
};

export const ENGINE_SIZES = {
  fine: { slots: 0.25, price: 6 },
  diminutive: { slots: 0.5, price: 5 },
  tiny: { slots: 1, price: 4 },
  small: { slots: 1, price: 3 },
  medium: { slots: 1, price: 1 },
  large: { slots: 2, price: 0 },
  huge: { slots: Infinity, price: -2 },
  gargantuan: { slots: Infinity, price: -4 },
} as const;
export type EngineSize = keyof typeof ENGINE_SIZES;

/** Slots in each place on the body. */
export const LOCATIONS = {
  ...{ chest: 4, back: 4, leftUpperArm: 1, rightUpperArm: 1, leftForearm: 1, rightForearm: 1 },
  ...{ leftThigh: 2, rightThigh: 2, leftLowerLeg: 1, rightLowerLeg: 1, leftHand: 0.25, rightHand: 0.25 },
  ...{ neck: 0.5, head: 0.25 },
} as const;
export type Location = keyof typeof LOCATIONS;

export type Strain = "hour" | "failure" | "fumble" | "damage";

/** The bonus on a break save, the price, and what calls for the save. */
export const RELIABILITIES = {
  unreliable: { save: -4, price: -4, rolls: ["hour", "failure", "fumble", "damage"] },
  poor: { save: -2, price: -2, rolls: ["failure", "fumble", "damage"] },
  average: { save: 0, price: 0, rolls: ["fumble", "damage"] },
  good: { save: 2, price: 1, rolls: ["damage"] },
  excellent: { save: 2, price: 2, rolls: ["fumble"] },
  masterwork: { save: 2, price: 3, rolls: ["fumble", "damage"] },
} as const satisfies Record<string, { save: number; price: number; rolls: readonly Strain[] }>;
export type Reliability = keyof typeof RELIABILITIES;
