import type { WorkingState } from "../../engine/working-state.ts";
import type { Area } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";

export interface PlacedZone {
  readonly maker: string;
  readonly mark: OngoingEffect;
}

/** Where a zone is now. It is on one scene alone, even if it follows a maker who has tokens on several. */
export function areaOf(state: WorkingState, { maker, mark: { zone } }: PlacedZone): Area | undefined {
  if (!zone || zone.scene !== state.map?.id) return undefined;
  if (zone.follows !== "user") return zone.area;
  const [centre] = state.tokensOf(maker).map(centreOf);
  return centre && { ...zone.area, ...centre };
}
