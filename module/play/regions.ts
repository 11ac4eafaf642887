import { levelsOfWall } from "../compat/levels.ts";
import type { CostlyRegion, MapRegion } from "../rules/model/map/regions.ts";
import { SYSTEM } from "../system.ts";

/** Whether a light or a region is only the picture of a zone, which the rules read from its maker. */
export const zoneSignature = (document: object): unknown =>
  foundry.utils.getProperty(document, `flags.${SYSTEM}.zone`);

/** The GM's regions that have a behaviour switched on, each with that behaviour's settings. */
export function regionsWith<Settings extends object>(
  scene: Scene.Implementation,
  behavior: string,
  feet: number,
): [MapRegion, Settings][] {
  return scene.regions.contents.flatMap((region) =>
    region.behaviors
      .filter(({ type, disabled }) => type === behavior && !disabled && zoneSignature(region) === undefined)
      .map(({ system }: { system: object }): [MapRegion, Settings] => [
        {
          rings: region.polygons.map(({ points }) => points),
          bottom: (region.elevation.bottom ?? -Infinity) * feet,
          top: (region.elevation.top ?? Infinity) * feet,
          ...levelsOfWall(region),
        },
        system as Settings,
      ]),
  );
}

/** An empty multiplier is taken to mean that there is no way through. */
const IMPASSABLE = 1000;

export const terrainOf = (scene: Scene.Implementation, feet: number): CostlyRegion[] =>
  regionsWith<{ difficulties: Partial<Record<string, number | null>> }>(
    scene,
    "modifyMovementCost",
    feet,
  ).map(
    ([
      region,
      {
        difficulties: { walk = 1, fly = 1 },
      },
    ]) => ({ ...region, walk: walk ?? IMPASSABLE, fly: fly ?? IMPASSABLE }),
  );
