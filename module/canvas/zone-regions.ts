import { regionFields } from "../compat/levels.ts";
import { actorOf, tokenOf } from "../play/identity.ts";
import { zoneSignature } from "../play/regions.ts";
import { snapshotFor } from "../play/snapshot.ts";
import { deepEqual } from "../rules/core/records.ts";
import { WorkingState } from "../rules/engine/working-state.ts";
import { areaOf, type PlacedZone } from "../rules/mechanics/map/zone-area.ts";
import { isOffPlayersMap } from "../rules/mechanics/senses/perception.ts";
import type { Area } from "../rules/model/map/area.ts";
import type { BattleMap, Point } from "../rules/model/map/map.ts";
import { causeFor } from "../rules/powers/runtime/effect-kind.ts";
import { zonesOf } from "../rules/powers/runtime/zones.ts";
import { SYSTEM } from "../system.ts";
import { textOf } from "../text/words.ts";
import { darknessSource, dimmingBehaviors } from "./zone-darkness.ts";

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
  const revealsHidden = mark.zone?.follows === "user" && isOffPlayersMap(state, maker);
  const cause = causeFor({ state }, maker, "", mark.cause);
  const data = {
    _id: mark.id,
    name: textOf(cause),
    color: player?.color.css ?? GM_COLOUR,
    shapes: shapesOf(state.map, area),
    visibility: CONST.REGION_VISIBILITY[revealsHidden ? "GAMEMASTER" : "ALWAYS"],
    locked: true,
    ...(mark.zone?.obscures && { behaviors: dimmingBehaviors({ ...mark, cause }) }),
    ...regionFields(actor && tokenOf(actor, scene)),
  };
  const flags = {
    zone: [...data.shapes, data.visibility, data.name],
    ...(mark.zone?.obscures && { obscurer: maker }),
  };
  return [{ ...data, ...{ flags: { [SYSTEM]: flags } } }];
}

/** Adds, moves and removes those of a scene's regions or lights that stand for zones. */
async function redraw(
  scene: Scene.Implementation,
  kind: "Region" | "AmbientLight",
  wanted: readonly { _id: string }[],
): Promise<void> {
  const all: readonly { id: string | null }[] = (kind === "Region" ? scene.regions : scene.lights).contents;
  const drawn = all.filter((one) => zoneSignature(one) !== undefined);
  const stale = drawn.flatMap(({ id }) => (wanted.some(({ _id }) => _id === id) ? [] : (id ?? [])));
  const fresh = wanted.filter(({ _id }) => !all.some(({ id }) => id === _id));
  const moved = wanted.filter((data) =>
    drawn.some((one) => one.id === data._id && !deepEqual(zoneSignature(one), zoneSignature(data))),
  );
  if (stale.length) await scene.deleteEmbeddedDocuments(kind, stale);
  if (fresh.length) await scene.createEmbeddedDocuments(kind, fresh, { keepId: true });
  if (moved.length) await scene.updateEmbeddedDocuments(kind, moved);
}

/** Makes a scene's regions and sources of darkness show its zones. The rules read the zones themselves. */
export async function drawZones(scene: Scene.Implementation, makers: readonly string[]): Promise<void> {
  const state = new WorkingState(snapshotFor({ type: "zones", scene: scene.id ?? "" }));
  const zones = zonesOf(state, makers);
  const darkness = zones.flatMap((placed) => {
    const area = areaOf(state, placed);
    return area ? darknessSource(scene, placed.mark, area) : [];
  });
  // The lights go first, since a region left over is what has a scene looked at again.
  await redraw(scene, "AmbientLight", darkness);
  await redraw(
    scene,
    "Region",
    zones.flatMap((placed) => regionFor(scene, state, placed)),
  );
}

export const hasDrawnZones = (scene: Scene.Implementation): boolean =>
  scene.regions.some((region) => zoneSignature(region) !== undefined);
