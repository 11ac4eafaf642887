import { regionFields } from "../compat/levels.ts";
import { actorOf, tokenOf } from "../play/identity.ts";
import { snapshotFor } from "../play/snapshot.ts";
import { deepEqual } from "../rules/core/records.ts";
import { WorkingState } from "../rules/engine/working-state.ts";
import type { Area } from "../rules/model/map/area.ts";
import type { BattleMap, Point } from "../rules/model/map/map.ts";
import { areaOf, type PlacedZone, zonesOf } from "../rules/powers/runtime/zones.ts";
import { SYSTEM } from "../system.ts";
import { textOf } from "../text/words.ts";

const ARC_STEPS = 12;
const GM_COLOUR = "#b0441a";

/** Shapes that regions have on both versions, so cones and lines are polygons. */
function shapesOf({ pixelsPerFoot, space }: BattleMap, area: Area): object[] {
  const { x, y, shape, size, spread, hollow, direction } = area;
  const along = (from: Point, degrees: number, feet: number): Point => ({
    x: from.x + feet * pixelsPerFoot * Math.cos((degrees * Math.PI) / 180),
    y: from.y + feet * pixelsPerFoot * Math.sin((degrees * Math.PI) / 180),
  });
  const polygon = (corners: readonly Point[]): object[] => {
    // v14 allows no edge of no length, which rounding makes of a very small or thin shape.
    const distinct = corners
      .map((corner) => [Math.round(corner.x), Math.round(corner.y)])
      .filter((corner, index, all) => String(corner) !== String(all[index - 1]));
    return distinct.length < 3 ? [] : [{ type: "polygon", points: distinct.flat() }];
  };
  const circle = (feet: number, hole: boolean): object => ({
    type: "circle",
    x,
    y,
    radius: feet * pixelsPerFoot,
    hole,
  });
  if (shape === "circle") return [circle(size, false), ...(hollow ? [circle(hollow, true)] : [])];
  if (shape === "cone") {
    const rim = (_: unknown, step: number): Point =>
      along(area, direction + spread * (step / ARC_STEPS - 0.5), size);
    return polygon([area, ...Array.from({ length: ARC_STEPS + 1 }, rim)]);
  }
  if (shape === "line") {
    const ends = [-90, 90].map((turn) => along(area, direction + turn, spread / 2));
    return polygon([...ends, ...ends.map((end) => along(end, direction, size)).reverse()]);
  }
  return (area.squares ?? [area]).map((centre) => ({
    ...{ type: "rectangle", x: centre.x - space / 2, y: centre.y - space / 2 },
    ...{ width: space, height: space },
  }));
}

function regionFor(scene: Scene.Implementation, state: WorkingState, placed: PlacedZone): { _id: string }[] {
  const { maker, mark } = placed;
  const [area, actor] = [areaOf(state, placed), actorOf(maker)];
  if (!area || !state.map || mark.zone?.follows === "summons") return [];
  const player = actor && game.users.find((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const revealsHidden = mark.zone?.follows === "user" && state.isHidden(maker);
  const data = {
    _id: mark.id,
    name: textOf(mark.cause),
    color: player?.color.css ?? GM_COLOUR,
    shapes: shapesOf(state.map, area),
    visibility: CONST.REGION_VISIBILITY[revealsHidden ? "GAMEMASTER" : "ALWAYS"],
    locked: true,
    ...regionFields(actor && tokenOf(actor, scene)),
  };
  return [{ ...data, ...{ flags: { [SYSTEM]: { zone: [...data.shapes, data.visibility] } } } }];
}

/** What a region was drawn from. Its own fields cannot tell, since Foundry fills in their defaults. */
const zoneSignature = (region: object): unknown => foundry.utils.getProperty(region, `flags.${SYSTEM}.zone`);

/** Makes a scene's regions show its zones. They are only pictures: the rules never read them. */
export async function drawZones(scene: Scene.Implementation, makers: readonly string[]): Promise<void> {
  const state = new WorkingState(snapshotFor({ type: "zones", scene: scene.id ?? "" }));
  const wanted = zonesOf(state, makers).flatMap((placed) => regionFor(scene, state, placed));
  const drawn = scene.regions.filter((region) => zoneSignature(region) !== undefined);
  const stale = drawn.flatMap(({ id }) => (wanted.some(({ _id }) => _id === id) ? [] : (id ?? [])));
  const fresh = wanted.filter(({ _id }) => !scene.regions.has(_id));
  const moved = wanted.filter((data) =>
    drawn.some((region) => region.id === data._id && !deepEqual(zoneSignature(region), zoneSignature(data))),
  );
  if (stale.length) await scene.deleteEmbeddedDocuments("Region", stale);
  if (fresh.length)
    await scene.createEmbeddedDocuments("Region", fresh as object[] as RegionDocument.CreateData[], {
      keepId: true,
    });
  if (moved.length) await scene.updateEmbeddedDocuments("Region", moved);
}

export const hasDrawnZones = (scene: Scene.Implementation): boolean =>
  scene.regions.some((region) => zoneSignature(region) !== undefined);
