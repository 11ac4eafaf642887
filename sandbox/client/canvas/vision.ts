import { notImplemented } from "../../common/runtime.ts";
import type { Point } from "../../common/types.ts";
import { modesOf } from "../documents/token-modes.ts";
import { CONFIG, game } from "../state.ts";
import { crossesDarkness, isInArc, isLit, sourcesOn } from "./lights.ts";
import { canvas } from "./state.ts";
import type { Token } from "./token.ts";
import { isBlocked } from "./walls.ts";

/** The controlled tokens that have sight or, with none, all that the user may observe. */
function viewers(): Token[] {
  const sighted = (canvas.tokens?.placeables ?? []).filter(
    ({ document }) => document.sight.enabled && !document.hidden,
  );
  const controlled = sighted.filter((token) => token.controlled);
  return controlled.length
    ? controlled
    : sighted.filter(({ document }) => document.actor?.testUserPermission(game.user, "OBSERVER"));
}

const placeOf = ({ document }: Token): Point => document.getCenterPoint(document._source);

/** Whether a player's tokens detect a token. Only its centre is tried. */
export function isDetected(target: Token): boolean {
  const scene = target.document.parent;
  if (!scene) return false;
  const [sources, to] = [sourcesOn(scene), placeOf(target)];
  return viewers().some((viewer) => {
    const { document } = viewer;
    const from = placeOf(viewer);
    const gap = Math.hypot(to.x - from.x, to.y - from.y) - viewer.w / 2;
    const isOpen = (): boolean =>
      !isBlocked(scene, from, to, "sight") && !crossesDarkness(scene, sources, from, to);
    const detectsBy = ([id, { enabled, range }]: ReturnType<typeof modesOf>[number]): boolean => {
      const mode = CONFIG.Canvas.detectionModes[id] ?? notImplemented(`The detection mode "${id}"`);
      return (
        enabled &&
        Boolean(range) &&
        gap <= Number(range) * scene.dimensions.distancePixels &&
        mode._canDetect({ object: viewer }, target) &&
        (!mode.angle || isInArc(from, to, document.rotation, document.sight.angle)) &&
        (!mode.walls || isOpen()) &&
        (id !== "lightPerception" || isLit(scene, sources, to))
      );
    };
    return viewer === target || modesOf(document).some(detectsBy);
  });
}
