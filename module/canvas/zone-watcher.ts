import { BY_THE_RULES } from "../compat/batch.ts";
import { markOf } from "../data/marker.ts";
import { commitInBatches, runAsCommitter } from "../play/commit.ts";
import { onHandover } from "../play/committer.ts";
import { idOfToken, tokenOf } from "../play/identity.ts";
import { mapPosition } from "../play/map.ts";
import { awaitedInZones, charactersWaiting } from "../play/open-cards.ts";
import { zoneMakersOn } from "../play/snapshot.ts";
import { JUMPS } from "../play/walking.ts";
import type { Point } from "../rules/model/map/map.ts";
import { isOngoing } from "../rules/model/marks/mark.ts";
import type { ZonesIntent } from "../rules/procedures/movement/zone-occupants.ts";
import { SYSTEM } from "../system.ts";
import { drawZones, hasDrawnZones } from "./zone-regions.ts";

/** A commit's writes land one by one on v13. Waiting this long makes them one look at the map. */
const DEBOUNCE_MS = 40;

/** What has happened on a scene since it was last looked at. */
interface SceneChanges {
  readonly moved: Set<string>;
  readonly walks: NonNullable<ZonesIntent["walks"]>[number][];
  zoneChanged: boolean;
}

async function updateZones(
  scene: Scene.Implementation,
  { moved, walks, zoneChanged }: SceneChanges,
): Promise<void> {
  if (!game.scenes.has(scene.id ?? "")) return;
  const makers = zoneMakersOn(scene.id);
  if (makers.length) {
    const shifted = zoneChanged || makers.some((who) => moved.has(who));
    const waiting = charactersWaiting();
    const present = new Set(scene.tokens.contents.flatMap((token) => idOfToken(token) ?? []));
    const targets = [...present].filter((who) => (shifted || moved.has(who)) && !waiting.has(who));
    const awaited = awaitedInZones();
    await commitInBatches({ type: "zones", scene: scene.id ?? "", targets, makers, walks, awaited });
  }
  if (makers.length || hasDrawnZones(scene)) await drawZones(scene, makers);
}

const pendingChanges = new Map<Scene.Implementation, SceneChanges>();

/** With no token given, a zone has come or gone, and everyone on the scene is looked at. */
function scheduleZoneUpdate(
  scene: Scene.Implementation | null | undefined,
  token?: TokenDocument.Implementation,
  way?: readonly Point[],
): void {
  if (!scene || !game.user.isActiveGM) return;
  const changes = pendingChanges.get(scene) ?? { moved: new Set<string>(), walks: [], zoneChanged: false };
  if (!pendingChanges.has(scene))
    setTimeout(() => {
      pendingChanges.delete(scene);
      void runAsCommitter(() => updateZones(scene, changes));
    }, DEBOUNCE_MS);
  pendingChanges.set(scene, changes);
  if (token) changes.moved.add(idOfToken(token) ?? "");
  else changes.zoneChanged = true;
  if (token && way)
    changes.walks.push({ piece: token.uuid, way: way.map((corner) => mapPosition(scene, corner)) });
}

/** A move that the rules made has met what lay along its way already, unless it was a teleport or an undo. */
function onMove(
  token: TokenDocument.Implementation,
  { origin, passed }: TokenDocument.MovementOperation,
  options: object,
): void {
  const walked = !(BY_THE_RULES in options) && !passed.waypoints.some(({ action }) => JUMPS.includes(action));
  scheduleZoneUpdate(token.parent, token, walked ? [origin, ...passed.waypoints] : undefined);
}

function onMark(effect: ActiveEffect.Implementation): void {
  const mark = markOf(effect);
  if (mark && isOngoing(mark) && mark.zone) scheduleZoneUpdate(game.scenes.get(mark.zone.scene ?? ""));
}

/** A row that was applied late may put someone inside a zone that they have since left. */
function onEntering(effect: ActiveEffect.Implementation): void {
  const actor =
    effect.parent instanceof Actor && "inside" in (markOf(effect) ?? {}) ? effect.parent : undefined;
  for (const scene of actor ? game.scenes.filter(hasDrawnZones) : []) {
    const token = actor && tokenOf(actor, scene);
    if (token) scheduleZoneUpdate(scene, token);
  }
}

/** For what no hook tells of: what happened with no GM online, a copied scene's drawings, a deleted maker's zone. */
function updateAllZones(): void {
  for (const scene of game.scenes) if (scene.active || hasDrawnZones(scene)) scheduleZoneUpdate(scene);
}

/** Keeps zones acting on whoever is in them, and drawn on the map. */
export function watchZones(): void {
  Hooks.on("createActiveEffect", onMark);
  Hooks.on("deleteActiveEffect", onMark);
  Hooks.on("createActiveEffect", onEntering);
  Hooks.on("createScene", updateAllZones);
  // An update of the actor can replace its effects with no hook for any of them.
  Hooks.on("updateActor", (_actor, changed) => "effects" in changed && updateAllZones());
  Hooks.on("updateSetting", ({ key }) => key === `${SYSTEM}.deleted` && updateAllZones());
  Hooks.on("createToken", (token) => scheduleZoneUpdate(token.parent, token));
  Hooks.on("deleteToken", (token) => scheduleZoneUpdate(token.parent));
  Hooks.on("moveToken", onMove);
  Hooks.on("updateToken", (token, changed) => {
    if (
      ["x", "y", "elevation", "width", "height", "level", "hidden", "disposition"].some(
        (key) => key in changed,
      )
    )
      scheduleZoneUpdate(token.parent, token);
    if ("actorLink" in changed || "actorId" in changed) scheduleZoneUpdate(token.parent);
  });
  onHandover(updateAllZones);
  updateAllZones();
}
