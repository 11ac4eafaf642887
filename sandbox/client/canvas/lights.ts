import type { Point } from "../../common/types.ts";
import type { LightData, Scene } from "../documents/scene.ts";
import { isBlocked } from "./walls.ts";

/** A light or a source of darkness. Its radii are pixels. */
export interface Source extends Point, LightData {
  rotation: number;
  walls: boolean;
}

export function sourcesOn(scene: Scene): Source[] {
  const { distancePixels } = scene.dimensions;
  const level = scene.environment.darknessLevel;
  const scaled = (light: LightData, edge = 0): LightData => ({
    ...light,
    dim: light.dim && light.dim * distancePixels + edge,
    bright: light.bright && light.bright * distancePixels + edge,
  });
  const lamps = scene.lights
    .filter(({ hidden }) => !hidden)
    .map(({ x, y, rotation, walls, config }) => ({ x, y, rotation, walls, ...scaled(config) }));
  const held = scene.tokens
    .filter(({ hidden }) => !hidden)
    .map((token) => ({
      ...token.getCenterPoint(token._source),
      ...{ rotation: token.rotation, walls: true },
      ...scaled(token.light, token.getSize().width / 2),
    }));
  return [...lamps, ...held].filter(
    ({ dim, bright, darkness }) => (dim || bright) && level >= darkness.min && level <= darkness.max,
  );
}

/** A rotation of 0 faces south. */
export function isInArc(from: Point, to: Point, rotation: number, angle: number): boolean {
  const towards = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI - 90;
  return angle >= 360 || Math.abs(((towards - rotation + 900) % 360) - 180) <= angle / 2;
}

export const radiusOf = ({ dim, bright }: Source): number => Math.max(dim, bright);

const reaches = (scene: Scene, source: Source, point: Point): boolean =>
  Math.hypot(point.x - source.x, point.y - source.y) <= radiusOf(source) &&
  isInArc(source, point, source.rotation, source.angle) &&
  !(source.walls && isBlocked(scene, source, point, "light"));

export function hasGlobalLight({ environment: { darknessLevel, globalLight } }: Scene): boolean {
  const { min, max } = globalLight.darkness;
  return globalLight.enabled && darknessLevel >= min && darknessLevel <= max;
}

/** Darkness wins unless a light of a higher priority reaches the point too. */
export function isInDarkness(scene: Scene, sources: Source[], point: Point): boolean {
  const here = sources.filter((source) => reaches(scene, source, point));
  return here.some(
    (dark) => dark.negative && !here.some((one) => !one.negative && one.priority > dark.priority),
  );
}

export function isLit(scene: Scene, sources: Source[], point: Point): boolean {
  const shines = (light: Source): boolean =>
    !light.negative && reaches(scene, light, point) && !isInDarkness(scene, sources, light);
  return !isInDarkness(scene, sources, point) && (hasGlobalLight(scene) || sources.some(shines));
}

const SAMPLES = 64;

/** Darkness stops sight as a wall does. */
export const crossesDarkness = (scene: Scene, sources: Source[], from: Point, to: Point): boolean =>
  sources.some(({ negative }) => negative) &&
  Array.from({ length: SAMPLES + 1 }, (_, step) => step / SAMPLES).some((along) =>
    isInDarkness(scene, sources, {
      x: from.x + along * (to.x - from.x),
      y: from.y + along * (to.y - from.y),
    }),
  );
