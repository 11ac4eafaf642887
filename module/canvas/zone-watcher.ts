import { BY_THE_RULES } from "../compat/batch.ts";
import { dataOf } from "../data/actors.ts";
import { markOf } from "../data/marker.ts";
import { commitInBatches } from "../play/commit.ts";
import { onHandover } from "../play/committer.ts";
import { idOf, idOfToken, sceneOf } from "../play/identity.ts";
import { mapPosition } from "../play/map.ts";
import { charactersWaiting } from "../play/open-cards.ts";
import { runAsCommitter } from "../play/time.ts";
import type { Point } from "../rules/model/map/map.ts";
import { isOngoing, type Mark } from "../rules/model/marks/mark.ts";
import type { ZonesIntent } from "../rules/powers/runtime/zones.ts";
import { drawZones, hasDrawnZones } from "./zone-regions.ts";

/** A commit's writes land one by one on v13. Waiting this long makes them one look at the map. */
const DEBOUNCE_MS = 40;

const marksOn = (actor: Actor.Implementation): readonly Mark[] => dataOf(actor)?.stats.marks ?? [];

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
  const present = new Set(scene.tokens.contents.flatMap(({ actor }) => (dataOf(actor) && actor) ?? []));
  const zonesOn = (actor: Actor.Implementation): Mark[] =>
    marksOn(actor).filter((mark) => isOngoing(mark) && mark.zone);
  const makers = [...new Set([...present, ...game.actors])]
    .filter((actor) => zonesOn(actor).length)
    .map(idOf);
  const inside = [...present].some((actor) => marksOn(actor).some((mark) => "inside" in mark));
  if (makers.length || inside) {
    const shifted = zoneChanged || makers.some((who) => moved.has(who));
    const held = charactersWaiting();
    const concerned = [...present].map(idOf).filter((who) => (shifted || moved.has(who)) && !held.has(who));
    await commitInBatches({ type: "zones", scene: scene.id ?? "", targets: concerned, makers, walks });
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

const JUMPS: readonly string[] = ["displace", "blink"];

/** A move that the rules made may be a teleport or an undo, so only a walk meets what lies along its way. */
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
  if (!mark || !isOngoing(mark) || !mark.zone) return;
  const bearer = effect.parent instanceof Actor ? sceneOf(effect.parent) : undefined;
  for (const scene of [game.scenes.get(mark.zone.scene ?? ""), bearer]) scheduleZoneUpdate(scene);
}

/** A commit takes a construct's token with it. This is for one whose power ended while it stood on another scene. */
function deleteOrphanedConstruct(effect: ActiveEffect.Implementation): void {
  const token = effect.parent instanceof Actor ? effect.parent.token : undefined;
  if (token && game.user.isActiveGM && "holder" in (markOf(effect) ?? {}))
    void runAsCommitter(async () => {
      if (token.parent?.tokens.has(token.id ?? "")) await token.delete();
    });
}

/** For what happened while no GM was there to see to it. */
function updateAllZones(): void {
  for (const scene of game.scenes) if (scene.active || hasDrawnZones(scene)) scheduleZoneUpdate(scene);
}

/** Keeps zones acting on whoever is in them, and drawn on the map. */
export function watchZones(): void {
  Hooks.on("createActiveEffect", onMark);
  Hooks.on("deleteActiveEffect", onMark);
  Hooks.on("deleteActiveEffect", deleteOrphanedConstruct);
  Hooks.on("createToken", (token) => scheduleZoneUpdate(token.parent, token));
  Hooks.on("deleteToken", (token) => scheduleZoneUpdate(token.parent));
  Hooks.on("moveToken", onMove);
  Hooks.on("updateToken", (token, changed) => {
    if (["x", "y", "elevation", "width", "height", "level", "hidden"].some((key) => key in changed))
      scheduleZoneUpdate(token.parent, token);
  });
  onHandover(updateAllZones);
  updateAllZones();
}
