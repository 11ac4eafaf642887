import { levelOf, levelsOfWall } from "../compat/levels.ts";
import {
  BRIGHT,
  DARK,
  DIM,
  type Glow,
  type Lighting,
  type LightLevel,
  type LightSource,
} from "../rules/model/senses/lighting.ts";
import { regionsWith, zoneSignature } from "./regions.ts";
import { keptForScene } from "./scene-cache.ts";

/** Foundry's rotation of 0 faces south. */
const SOUTH = 90;

/** From this darkness level up, global light that is not marked bright leaves shadows. */
const DUSK = 0.75;

interface LightConfig {
  readonly dim: number;
  readonly bright: number;
  readonly angle: number;
  readonly negative: boolean;
  readonly priority: number;
  readonly darkness: { readonly min: number; readonly max: number };
}

/** A scene with no darkness and no lamps has had no thought given to its light, and counts as lit. */
function ambientOf({ environment }: Scene.Implementation, level: number, hasLamps: boolean): LightLevel {
  const { darknessLevel, globalLight: global } = environment;
  if (global.enabled && level >= global.darkness.min && level <= global.darkness.max)
    return level < DUSK || global.bright ? BRIGHT : DIM;
  return level > 0 || darknessLevel > 0 || hasLamps ? DARK : BRIGHT;
}

interface Adjustment {
  readonly mode: number;
  readonly modifier: number;
}

/** A region's modes are to override, to brighten and to darken. */
const adjusted = (level: number, { mode, modifier }: Adjustment): number =>
  [modifier, level * (1 - modifier), 1 - (1 - level) * (1 - modifier)][mode] ?? level;

const isOn = ({ dim, bright, darkness }: LightConfig, level: number): boolean =>
  Math.max(dim, bright) > 0 && level >= darkness.min && level <= darkness.max;

const glowOf = (
  { dim, bright, angle, negative, priority }: LightConfig,
  feet: number,
  edge = 0,
): Pick<LightSource, keyof Glow | "negative" | "priority"> => ({
  ...{ angle: angle || 360, negative, priority },
  ...{ dim: dim && (dim + edge) * feet, bright: bright && (bright + edge) * feet },
});

function lampsOf(scene: Scene.Implementation, feet: number, level: number): LightSource[] {
  return scene.lights
    .filter((light) => !light.hidden && isOn(light.config, level) && zoneSignature(light) === undefined)
    .map((light) => ({
      ...{ x: light.x, y: light.y, elevation: light.elevation * feet, direction: light.rotation + SOUTH },
      ...glowOf(light.config, feet),
      throughWalls: !light.walls,
      ...levelsOfWall(light),
    }));
}

/** A scene's light, from its documents alone. Undefined with token vision off, when everything counts as lit. */
export function lightingOf(scene: Scene.Implementation, feet: number): Lighting | undefined {
  if (!scene.tokenVision) return undefined;
  const level = scene.environment.darknessLevel;
  // The darkness level changes with no hook while it is being animated.
  const lamps = keptForScene(scene, lampsOf, feet, level);
  // The prepared light and sight follow the sheet, which the rules read for themselves.
  const held = scene.tokens
    .filter(({ hidden, _source }) => !hidden && isOn(_source.light, level))
    .map((token): LightSource => {
      const { x, y, width, height, elevation, rotation, light } = token._source;
      const { level: floor } = levelOf(token);
      return {
        ...token.getCenterPoint({ x, y, width, height }),
        ...{ elevation: elevation * feet, direction: rotation + SOUTH, levels: floor ? [floor] : undefined },
        ...glowOf(light, feet, (width * scene.grid.distance) / 2),
      };
    });
  const tokens = new Map(
    scene.tokens.map(({ uuid, _source: { rotation, sight } }) => {
      const darkvision = sight.enabled ? (sight.range ?? Infinity) * feet : 0;
      return [uuid, { direction: rotation + SOUTH, darkvision }] as const;
    }),
  );
  const hasLamps = lamps.some(({ negative }) => !negative);
  const regions = regionsWith<Adjustment>(scene, "adjustDarknessLevel", feet).map(([region, adjustment]) => ({
    ...region,
    ambient: ambientOf(scene, adjusted(level, adjustment), hasLamps),
  }));
  const visionAngles = new Map(
    scene.tokens
      .filter(({ sight: { enabled, angle } }) => enabled && angle % 360 > 0)
      .map(({ uuid, sight }) => [uuid, sight.angle]),
  );
  const sources = held.length ? lamps.concat(held) : lamps;
  return { ambient: ambientOf(scene, level, hasLamps), regions, sources, tokens, visionAngles };
}
