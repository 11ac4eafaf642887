import { standsBeside } from "../compat/levels.ts";
import { ConstructData, dataOf } from "../data/actors.ts";
import type { BattleMap, MapToken, Point, Wall } from "../rules/model/map/map.ts";
import { idOfToken } from "./identity.ts";

/** Games count a 5-foot square as 1.5 metres. */
const FEET_PER_METRE = 5 / 1.5;

/** Tokens stand on whole pixels, and the centres of hexagons do not. */
const HEX_BLUR = 2;

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(m|met(er|re)s?)$/, FEET_PER_METRE],
  [/^(km|kilomet(er|re)s?)$/, 1000 * FEET_PER_METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^(sq|squares?|hex(es)?|spaces?)$/, 5],
];

export function feetPerUnit({ grid }: Scene.Implementation): number {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([pattern]) => pattern.test(units))?.[1] ?? 1;
}

/** The rules take a space to be a square. A hexagon's box overhangs that square by this much at each end. */
const overhangOf = ({ grid }: Scene.Implementation): Point => ({
  x: Math.round((grid.sizeX - grid.size) / 2),
  y: Math.round((grid.sizeY - grid.size) / 2),
});

/** Where a token goes for its piece to be at a place. */
export function documentPosition(scene: Scene.Implementation, { x, y }: Point): Point {
  const overhang = overhangOf(scene);
  return { x: Math.round(x) - overhang.x, y: Math.round(y) - overhang.y };
}

/** Where a token's piece is when the token is at a place. */
export function mapPosition(scene: Scene.Implementation, { x, y }: Point): Point {
  const overhang = overhangOf(scene);
  return { x: x + overhang.x, y: y + overhang.y };
}

function mapTokensOf(scene: Scene.Implementation, feet: number): MapToken[] {
  const { size, sizeX, sizeY } = scene.grid;
  return scene.tokens.contents.flatMap((token) => {
    const who = idOfToken(token);
    // The prepared position lags while a token is sliding across the map.
    const { x, y, width, height, elevation } = token._source;
    const box = token.getSize({ width, height });
    const { uuid: id, name, hidden, disposition: side } = token;
    const isConstruct = game.actors.get(token.actorId ?? "")?.system instanceof ConstructData;
    const blocks = isConstruct && dataOf(token.actor)?.stats.build.summoned?.piece.blocks;
    return who
      ? {
          id,
          who,
          name,
          hidden,
          ...mapPosition(scene, { x, y }),
          width: Math.round(box.width - (sizeX - size)),
          height: Math.round(box.height - (sizeY - size)),
          elevation: elevation * feet,
          side,
          ...(blocks && { blocks }),
        }
      : [];
  });
}

function wallsOf(scene: Scene.Implementation, beside: TokenDocument.Implementation | undefined): Wall[] {
  const blocks = (wall: WallDocument.Implementation): boolean =>
    wall.move !== CONST.WALL_MOVEMENT_TYPES.NONE && !(wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN);
  return scene.walls
    .filter((wall) => blocks(wall) && standsBeside(wall, beside))
    .map(({ c }) => [
      { x: c[0], y: c[1] },
      { x: c[2], y: c[3] },
    ]);
}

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
    extent: { x: dimensions.width, y: dimensions.height },
    tokens: mapTokensOf(scene, feet),
    walls: wallsOf(scene, beside),
    measure: (...ends) =>
      grid.measurePath(
        ends.map(({ x, y }) => ({ x, y })),
        {},
      ).distance * feet,
    snap,
  };
}
