/** A region that the GM has drawn. */
export interface MapRegion {
  /** Its outlines and its holes, each as x, y, x, y. None crosses another. */
  readonly rings: readonly (readonly number[])[];
  /** In feet. */
  readonly bottom: number;
  readonly top: number;
  /** The levels that it lies on, if not all. */
  readonly levels?: readonly string[];
}

/** A region that multiplies the cost of each foot. */
export interface CostlyRegion extends MapRegion {
  readonly walk: number;
  readonly fly: number;
}

export function regionContains(
  { rings, bottom, top, levels }: MapRegion,
  { x, y, elevation, level }: { x: number; y: number; elevation: number; level?: string },
): boolean {
  if (elevation < bottom || elevation > top || (level && levels && !levels.includes(level))) return false;
  let inside = false;
  for (const ring of rings)
    for (let at = 0; at < ring.length; at += 2) {
      const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = [-2, -1, 0, 1].map((offset) => ring.at(at + offset));
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
    }
  return inside;
}
