export const SOURCE_KINDS = [
  "fetish",
  "engine",
  "charge",
  "health",
  "stored",
  "life",
  "donorHealth",
  "donorLife",
  "creature",
  "item",
] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** Where a power's energy comes from. */
export interface EnergySource {
  readonly kind: SourceKind;
  /** The fetish, engine, box, converter or drained item. */
  readonly item?: string;
  readonly donor?: string;
  /** The donor is unwilling. */
  readonly forced?: boolean;
}
