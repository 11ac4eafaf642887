import type { DataField, Schema } from "../fields/base.ts";
import * as f from "../fields/index.ts";
import type { Generation } from "../types.ts";
import { flag, group, identity, integer, maybeNumber, number, string, unchecked } from "./parts.ts";

const share = (initial: number): DataField => number(initial, { min: 0, max: 1 });
const darknessRange = (): DataField => group({ min: share(0), max: share(1) });
const LOOKS = ["color", "alpha", "coloration", "luminosity", "saturation", "contrast", "shadows"];

export const lightData = (): DataField =>
  group({
    dim: number(0, { min: 0 }),
    bright: number(0, { min: 0 }),
    angle: number(360, { min: 0, max: 360 }),
    negative: flag(),
    priority: integer(0, { min: 0 }),
    darkness: darknessRange(),
    ...unchecked(...LOOKS, "attenuation", "animation"),
  });

export const environment = (): DataField =>
  group({
    darknessLevel: share(0),
    globalLight: group({
      enabled: flag(),
      bright: flag(),
      darkness: darknessRange(),
      ...unchecked(...LOOKS),
    }),
    ...unchecked("darknessLock", "cycle", "base", "dark"),
  });

/** An unlimited range is stored as null. */
export function detectionModes(generation: Generation): DataField {
  const setting = (): Schema => ({ enabled: flag(true), range: maybeNumber({ min: 0 }) });
  return generation === 14
    ? new f.TypedObjectField(group(setting()))
    : new f.ArrayField(group({ id: string(), ...setting() }));
}

export function ambientLight(generation: Generation): Schema {
  return {
    ...identity(),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    rotation: new f.AngleField(),
    walls: flag(true),
    vision: flag(),
    hidden: flag(),
    config: lightData(),
    ...(generation === 14 && { name: string(), locked: flag(), levels: new f.SetField(string()) }),
  };
}
