import { pickSpot, type Placed as Pointed } from "../compat/placement.ts";
import { tokenOf } from "../play/identity.ts";
import { mapOf } from "../play/map.ts";
import { bearing, tokensIn, type Area, type Outline, type Placement } from "../rules/model/map/area.ts";
import { centreOf, type BattleMap, type MapToken, type Point } from "../rules/model/map/map.ts";
import { prompting, t } from "../text/words.ts";

export interface PlacedArea {
  readonly scene: string;
  readonly area: Placement;
}

export const hasMap = (): boolean => canvas.ready && canvas.scene !== null;

/** Gets this system's windows out of the way while `action` needs the map. */
async function withWindowsMinimized<T>(action: () => Promise<T>): Promise<T> {
  const windows = [...foundry.applications.instances.values()].filter(
    (app) => app.rendered && app.hasFrame && !app.minimized && app.options.classes.includes("open-sky"),
  );
  // Even a title bar can lie over the space that is wanted.
  for (const { element } of windows) element.classList.add("os-aside");
  await Promise.all(windows.map((app) => app.minimize()));
  try {
    return await action();
  } finally {
    for (const app of windows) if (app.rendered) app.element.classList.remove("os-aside");
    await Promise.all(windows.filter((app) => app.rendered).map((app) => app.maximize()));
  }
}

const heading = (from: Point, to: Point): number => (bearing(from, to) + 360) % 360;

function spaceAt({ snap, space }: BattleMap, { x, y }: Point): Point {
  const corner = snap({ x: x - space / 2, y: y - space / 2 });
  return { x: corner.x + space / 2, y: corner.y + space / 2 };
}

function pickSpace(map: BattleMap, start: Point): Promise<Pointed | null> {
  const { pixelsPerFoot, space } = map;
  const outline = { shape: "circle", size: space / pixelsPerFoot / 2, spread: 0 } as const;
  return pickSpot({
    outline,
    pixelsPerFoot,
    start,
    follow: (pointer) => ({ ...spaceAt(map, pointer), direction: 0 }),
  });
}

/** The first click picks a space, and each later one draws on to another. Cancelling keeps what has been drawn. */
async function pickSquares(
  map: BattleMap,
  start: Point,
  most: number,
): Promise<Omit<Placement, "elevation"> | null> {
  const first = await pickSpace(map, start);
  if (!first) return null;
  const { pixelsPerFoot, space } = map;
  const squares = new Map([[`${first.x},${first.y}`, { x: first.x, y: first.y }]]);
  for (let from: Point = first; squares.size < most;) {
    const [origin, left] = [from, most - squares.size];
    let to = origin;
    const follow = (pointer: Point): Pointed => ({
      ...origin,
      direction: heading(origin, (to = spaceAt(map, pointer))),
    });
    const outline = {
      shape: "line",
      size: ((left + 0.5) * space) / pixelsPerFoot,
      spread: space / pixelsPerFoot,
    } as const;
    if (!(await pickSpot({ outline, pixelsPerFoot, start: origin, follow }))) break;
    const spaces = canvas.scene?.grid.isHexagonal
      ? (map.measure(origin, to) * pixelsPerFoot) / space
      : Math.max(Math.abs(to.x - origin.x), Math.abs(to.y - origin.y)) / space;
    const steps = Math.round(spaces);
    if (!steps) break;
    for (let step = 1; step <= steps && squares.size < most; step += 1) {
      from = spaceAt(map, {
        x: origin.x + ((to.x - origin.x) * step) / spaces,
        y: origin.y + ((to.y - origin.y) * step) / spaces,
      });
      squares.set(`${from.x},${from.y}`, from);
    }
  }
  return { ...first, squares: [...squares.values()] };
}

function pick(
  map: BattleMap,
  outline: Outline,
  start: Point,
  pinned: boolean,
): Promise<Omit<Placement, "elevation"> | null> {
  const { shape } = outline;
  if (shape === "spot") return pickSpace(map, start);
  if (shape === "squares") return pickSquares(map, start, outline.size);
  const follow = (pointer: Point): Pointed => {
    const origin = pinned ? start : spaceAt(map, pointer);
    return { x: origin.x, y: origin.y, direction: heading(start, pinned ? pointer : origin) };
  };
  return pickSpot({
    outline: { ...outline, shape },
    pixelsPerFoot: map.pixelsPerFoot,
    start,
    follow: shape === "circle" ? undefined : follow,
  });
}

/** The map has no height to point at, so an area goes level with the nearest token that it can be seen to cover. */
function elevationOf(map: BattleMap, area: Omit<Area, "elevation">): number | undefined {
  const seen = map.tokens.filter(({ hidden }) => game.user.isGM || !hidden);
  const flat = { ...map, tokens: seen.map((one) => ({ ...one, elevation: 0 })) };
  const away = (one: MapToken): number => Math.hypot(centreOf(one).x - area.x, centreOf(one).y - area.y);
  const [nearest] = tokensIn(flat, { ...area, elevation: 0 }).sort((a, b) => away(a) - away(b));
  return seen.find(({ id }) => id === nearest?.id)?.elevation;
}

let placing = false;

/** Has the user put an area on the map. Undefined when they cancel. */
export async function placeArea(
  actor: Actor.Implementation,
  outline: Outline,
  fromUser: boolean,
  name: string,
): Promise<PlacedArea | undefined> {
  const scene = canvas.scene as Scene.Implementation;
  const token = tokenOf(actor, scene);
  const map = mapOf(scene, token);
  const mapToken = map.tokens.find(({ id }) => id === token?.uuid);
  const start = mapToken ? centreOf(mapToken) : { x: map.extent.x / 2, y: map.extent.y / 2, elevation: 0 };
  const pinned = fromUser && mapToken !== undefined;
  if (pinned && outline.shape === "circle")
    return { scene: scene.id ?? "", area: { ...start, direction: 0 } };
  if (placing) return undefined;

  placing = true;
  const prompt = t(outline.shape === "squares" ? "canvas.draw" : "canvas.place", {
    name,
    count: outline.size,
  });
  const spot = await prompting(prompt, () =>
    withWindowsMinimized(() => pick(map, outline, start, pinned)),
  ).finally(() => {
    placing = false;
  });
  if (!spot) return undefined;
  const elevation =
    elevationOf(map, { ...outline, ...spot }) ?? (outline.shape === "spot" ? start.elevation : 0);
  return {
    scene: scene.id ?? "",
    area: { ...spot, x: Math.round(spot.x), y: Math.round(spot.y), elevation },
  };
}
