import { DISPLAY_MODES, DISPOSITIONS, DEFAULT_LEVEL_ID } from "../constants.ts";
import type { DataField, Schema } from "../fields/base.ts";
import * as f from "../fields/index.ts";
import type { Generation } from "../types.ts";
import {
  children,
  choice,
  flag,
  group,
  identity,
  idOf,
  image,
  integer,
  link,
  listed,
  maybeNumber,
  maybeString,
  name,
  number,
  ownership,
  string,
  unchecked,
} from "./parts.ts";

import { detectionModes, environment, lightData } from "./lighting.ts";

const displayMode = (): DataField => integer(0, { choices: Object.values(DISPLAY_MODES) });
const length = (): DataField => new f.NumberField({ required: true, nullable: false, min: 0 });
const coordinate = (): DataField => new f.NumberField({ required: true, nullable: false });

export function prototypeToken(generation: Generation): Schema {
  return {
    name: string(),
    displayName: displayMode(),
    displayBars: displayMode(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: group({
      src: image("icons/svg/mystery-man.svg"),
      ...unchecked("anchorX", "anchorY", "offsetX", "offsetY", "fit", "scaleX", "scaleY", "rotation", "tint"),
      ...unchecked("alphaThreshold"),
    }),
    rotation: new f.AngleField(),
    lockRotation: flag(),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: integer(DISPOSITIONS.HOSTILE, { choices: Object.values(DISPOSITIONS) }),
    // Left undefined, a bar shows the attribute that the manifest names.
    bar1: group({ attribute: new f.StringField({ nullable: true, blank: false }) }),
    bar2: group({ attribute: new f.StringField({ nullable: true, blank: false }) }),
    sight: group({
      enabled: flag(),
      range: maybeNumber({ initial: 0 }),
      angle: number(360, { min: 0, max: 360 }),
      visionMode: string("basic"),
      ...unchecked("color", "attenuation", "brightness", "saturation", "contrast"),
    }),
    movementAction: maybeString(),
    flags: new f.ObjectField(),
    light: lightData(),
    detectionModes: detectionModes(generation),
    ...unchecked("occludable", "ring", "turnMarker"),
    ...unchecked("randomImg", "appendNumber", "prependAdjective"),
    ...(generation === 14 && { depth: number(1, { min: 0 }) }),
  };
}

export function token(generation: Generation): Schema {
  const { randomImg, appendNumber, prependAdjective, ...shared } = prototypeToken(generation);
  return {
    ...shared,
    ...identity(),
    actorId: idOf("Actor"),
    delta: new f.ObjectField({ nullable: generation === 14 }),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    sort: integer(0),
    hidden: flag(),
    locked: flag(),
    _movementHistory: new f.ArrayField(new f.ObjectField()),
    ...(generation === 14 && { level: string(DEFAULT_LEVEL_ID) }),
  };
}

export function scene(generation: Generation): Schema {
  const shared = {
    ...listed(),
    active: flag(),
    navigation: flag(true),
    width: integer(4000, { positive: true }),
    height: integer(3000, { positive: true }),
    padding: number(0.25, { min: 0, max: 0.5 }),
    grid: group({
      type: integer(1, { choices: [0, 1, 2, 3, 4, 5] }),
      size: integer(100, { min: 20 }),
      distance: number(1, { positive: true }),
      units: string(),
      color: new f.ColorField({ initial: "#000000" }),
      alpha: number(0.2, { min: 0, max: 1 }),
      ...unchecked("style", "thickness"),
    }),
    tokens: children("Token"),
    walls: children("Wall"),
    regions: children("Region"),
    lights: children("AmbientLight"),
    tokenVision: flag(true),
    environment: environment(),
    ...unchecked("fog", "initial", "thumb", "navName", "navOrder"),
    ...unchecked("drawings", "notes", "sounds", "tiles", "journal", "journalEntryPage"),
  };
  if (generation === 14)
    return { ...shared, levels: children("Level"), initialLevel: string(DEFAULT_LEVEL_ID) };
  const backgroundColor = new f.ColorField({ initial: "#999999" });
  return {
    ...shared,
    background: group({ src: image() }),
    backgroundColor,
    templates: children("MeasuredTemplate"),
  };
}

export function level(): Schema {
  return {
    ...identity(),
    name: name(),
    elevation: group({ bottom: maybeNumber({ initial: 0 }), top: maybeNumber({ initial: 20 }) }),
    background: group({ src: image(), color: new f.ColorField({ initial: "#999999" }) }),
  };
}

export function wall(generation: Generation): Schema {
  const sense = (): DataField => integer(20, { choices: [0, 10, 20, 30, 40] });
  return {
    ...identity(),
    c: new f.ArrayField(integer(0), { min: 4, max: 4 }),
    move: integer(20, { choices: [0, 20] }),
    sight: sense(),
    light: sense(),
    sound: sense(),
    dir: integer(0, { choices: [0, 1, 2] }),
    door: integer(0, { choices: [0, 1, 2] }),
    ds: integer(0, { choices: [0, 1, 2] }),
    ...(generation === 14 && { levels: new f.SetField(string()) }),
  };
}

export function measuredTemplate(): Schema {
  return {
    ...identity(),
    author: link("User"),
    t: choice(["circle", "cone", "rect", "ray"]),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    sort: integer(0),
    distance: number(0, { min: 0 }),
    direction: new f.AngleField(),
    angle: new f.AngleField({ normalize: false }),
    width: number(0, { min: 0 }),
    borderColor: new f.ColorField({ initial: "#000000" }),
    fillColor: new f.ColorField({ initial: "#ff6400" }),
    texture: image(),
    hidden: flag(),
  };
}

function hasRealEdges(value: unknown): boolean {
  const points = value as number[];
  return !points.some((x, at) => at % 2 === 0 && x === points[at + 2] && points[at + 1] === points[at + 3]);
}

export function regionShapes(generation: Generation): Record<string, Schema> {
  const v14 = generation === 14;
  const base = (): Schema => ({
    hole: flag(),
    x: coordinate(),
    y: coordinate(),
    ...(v14 && { gridBased: flag() }),
  });
  const turned = (): Schema => ({ ...base(), rotation: new f.AngleField() });
  return {
    circle: { ...base(), radius: length() },
    ellipse: { ...turned(), radiusX: length(), radiusY: length() },
    rectangle: {
      ...turned(),
      width: length(),
      height: length(),
      ...(v14 && { anchorX: number(0), anchorY: number(0) }),
    },
    polygon: { hole: flag(), points: new f.ArrayField(coordinate(), { min: 6, validate: hasRealEdges }) },
    ...(v14 && {
      cone: {
        ...turned(),
        radius: length(),
        angle: length(),
        curvature: choice(["round", "flat", "semicircle"]),
      },
      line: { ...turned(), length: length(), width: length() },
    }),
  };
}

/** A page passes its own `shape`, whose variants are models. */
export function region(
  generation: Generation,
  shape = new f.TypedSchemaField(regionShapes(generation)),
): Schema {
  const shared = {
    ...identity(),
    name: name(),
    color: new f.ColorField({ initial: "#ff6400" }),
    shapes: new f.ArrayField(shape),
    elevation: group({ bottom: maybeNumber(), top: maybeNumber() }),
    behaviors: new f.ArrayField(new f.ObjectField()),
    visibility:
      generation === 14 ? integer(4, { choices: [0, 1, 2, 3, 4] }) : integer(0, { choices: [0, 1, 2] }),
    locked: flag(),
  };
  if (generation === 13) return shared;
  return {
    ...shared,
    levels: new f.SetField(string()),
    restriction: group({ enabled: flag(), type: string("move"), priority: integer(0) }),
    attachment: group({ token: idOf("Token") }),
    highlightMode: choice(["shapes", "coverage"]),
    displayMeasurements: flag(),
    hidden: flag(),
    ownership: ownership(),
  };
}
