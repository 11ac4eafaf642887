import { feetPerUnit } from "../play/map.ts";
import type { Area } from "../rules/model/map/area.ts";
import type { OngoingEffect } from "../rules/model/marks/mark.ts";
import { SYSTEM } from "../system.ts";
import { textOf } from "../text/words.ts";

/** Foundry's mode for making a region darker by a share of the light that is left. */
const DARKEN = 2;

/** The behaviours by which a zone's region dims the scene. */
export function dimmingBehaviors({ id, cause, zone }: OngoingEffect): object[] {
  if (zone?.obscures?.what !== "light") return [];
  const system = { mode: DARKEN, modifier: zone.obscures.density / 100 };
  return [{ _id: id, name: textOf(cause), type: "adjustDarknessLevel", system }];
}

/** The source of darkness that stands for a round zone through which nothing can be seen. */
export function darknessSource(
  scene: Scene.Implementation,
  { id, zone }: OngoingEffect,
  { shape, x, y, size, hollow, elevation }: Area,
): { _id: string }[] {
  const { what, density = 0 } = zone?.obscures ?? {};
  if (what === "hearing" || density < 100 || shape !== "circle" || hollow) return [];
  const unit = feetPerUnit(scene);
  const config = { negative: true, bright: size / unit, dim: size / unit };
  const data = { _id: id, x: Math.round(x), y: Math.round(y), elevation: elevation / unit, config };
  return [{ ...data, ...{ flags: { [SYSTEM]: { zone: [data.x, data.y, data.elevation, size] } } } }];
}
