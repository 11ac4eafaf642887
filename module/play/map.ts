import { levelOf, levelsOfWall } from "../compat/levels.ts";
import { ConstructData, dataOf } from "../data/actors.ts";
import { feetIn } from "../rules/core/units.ts";
import type { BattleMap, MapToken, Point } from "../rules/model/map/map.ts";
import type { Wall } from "../rules/model/map/walls.ts";
import type { Door } from "../rules/model/objects/doors.ts";
import { doorOf, isDoor } from "./doors.ts";
import { idOfToken } from "./identity.ts";
import { lightingOf } from "./lighting.ts";
import { terrainOf } from "./regions.ts";
import { keptForScene } from "./scene-cache.ts";

/** Tokens stand on whole pixels, and the centres of hexagons do not. */
const HEX_BLUR = 2;

const FEET_PER_SPACE = 5;

/** Undefined where the grid's unit is not known. With no unit, spaces of 5 or 10 can only be feet. */
export const knownFeetPerUnit = ({ grid }: Scene.Implementation): number | undefined =>
  !grid.units.trim() && grid.distance % FEET_PER_SPACE === 0 ? 1 : feetIn(grid.units);

export const feetPerUnit = (scene: Scene.Implementation): number =>
  knownFeetPerUnit(scene) ?? FEET_PER_SPACE / scene.grid.distance;

/** The rules take a space to be a square. A hexagon's box overhangs that square by this much at each end. */
const overhangOf = ({ grid }: Scene.Implementation): Point => ({
  x: Math.round((grid.sizeX - grid.size) / 2),
  y: Math.round((grid.sizeY - grid.size) / 2),
});

/** A position in the rules' map, as a token document stores it. */
export function documentPosition(scene: Scene.Implementation, { x, y }: Point): Point {
  const overhang = overhangOf(scene);
  return { x: Math.round(x) - overhang.x, y: Math.round(y) - overhang.y };
}

/** A token document's position, in the rules' map. */
export function mapPosition(scene: Scene.Implementation, { x, y }: Point): Point {
  const overhang = overhangOf(scene);
  return { x: x + overhang.x, y: y + overhang.y };
}

export function mapTokensOf(scene: Scene.Implementation, whoIs = idOfToken): MapToken[] {
  const feet = feetPerUnit(scene);
  const { size, sizeX, sizeY } = scene.grid;
  return scene.tokens.contents.flatMap((token) => {
    const who = whoIs(token);
    // The prepared position lags while a token is sliding across the map.
    const { x, y, width, height, elevation } = token._source;
    const box = token.getSize({ width, height });
    const { uuid: id, name, hidden, disposition: side } = token;
    const isConstruct = game.actors.get(token.actorId ?? "")?.system instanceof ConstructData;
    const { blocks, opaque } =
      (isConstruct ? dataOf(token.actor)?.stats.build.summoned?.piece : undefined) ?? {};
    return who
      ? {
          id,
          who,
          name,
          hidden,
          scene: scene.id ?? undefined,
          ...levelOf(token),
          ...mapPosition(scene, { x, y }),
          width: Math.round(box.width - (sizeX - size)),
          height: Math.round(box.height - (sizeY - size)),
          elevation: elevation * feet,
          side,
          ...(blocks && { blocks }),
          ...(opaque && { opaque }),
        }
      : [];
  });
}

/** By a wall's `sight`. One that can be seen through from close by is a window. */
const STOPS_SIGHT: Readonly<Record<number, Wall["stopsSight"]>> = { 10: "terrain", 20: true, 40: true };
const ONE_WAY_SIDES = [undefined, "left", "right"] as const;

const wallsOf = (scene: Scene.Implementation): Wall[] =>
  scene.walls
    .filter(({ door, ds }) => !(door && ds === CONST.WALL_DOOR_STATES.OPEN))
    .map((wall) => ({
      from: { x: wall.c[0], y: wall.c[1] },
      to: { x: wall.c[2], y: wall.c[3] },
      stopsMovement: wall.move !== CONST.WALL_MOVEMENT_TYPES.NONE,
      stopsSight: STOPS_SIGHT[wall.sight ?? 0] ?? false,
      side: ONE_WAY_SIDES[wall.dir ?? 0],
      ...levelsOfWall(wall),
      ...(isDoor(wall) && { breakable: wall.uuid }),
    }));

const doorsOf = (scene: Scene.Implementation): Door[] => scene.walls.filter(isDoor).map(doorOf);

/** A scene as the rules see it. It is read from the documents alone, so it needs no canvas. */
export function mapOf(scene: Scene.Implementation, beside?: TokenDocument.Implementation): BattleMap {
  const { grid, dimensions } = scene;
  const feet = feetPerUnit(scene);
  const half = grid.size / 2;
  const overhang = overhangOf(scene);
  const snap = (corner: Point): Point => {
    const { x, y } = grid.isGridless
      ? corner
      : grid.getTopLeftPoint({ x: corner.x + half, y: corner.y + half });
    return { x: Math.round(x) + overhang.x, y: Math.round(y) + overhang.y };
  };
  return {
    id: scene.id ?? undefined,
    prefix: `${scene.uuid}.Token.`,
    pixelsPerFoot: grid.size / (grid.distance * feet),
    space: grid.size,
    ...(grid.isHexagonal && { blur: HEX_BLUR }),
    ...(grid.isGridless && { gridless: true }),
    extent: { x: dimensions.width, y: dimensions.height },
    tokens: mapTokensOf(scene),
    walls: keptForScene(scene, wallsOf),
    doors: keptForScene(scene, doorsOf),
    lighting: lightingOf(scene, feet),
    terrain: terrainOf(scene, feet),
    ...levelOf(beside),
    measure: (...ends) =>
      grid.measurePath(
        ends.map(({ x, y }) => ({ x, y })),
        {},
      ).distance * feet,
    snap,
  };
}
