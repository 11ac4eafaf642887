import type { Scene } from "../documents/scene.ts";
import { game } from "../state.ts";
import { tag } from "./board.ts";
import { hasGlobalLight, radiusOf, type Source, sourcesOn } from "./lights.ts";
import { conePath } from "./scene-art.ts";

const NIGHT = "#05060f";

function glow({ x, y, rotation, angle }: Source, radius: number, attributes: object): string {
  const placed = { ...attributes, transform: `translate(${x} ${y}) rotate(${rotation + 90})` };
  return angle < 360
    ? tag("path", { ...placed, d: conePath(radius, angle) })
    : tag("circle", { ...placed, r: radius });
}

/** A shade over whatever is unlit, and a disc for each source of darkness. Walls cast no shadows here. */
export function lightingMarkup(scene: Scene): string {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const box = { x, y, width, height };
  const sources = sourcesOn(scene);
  const lights = sources.filter(({ negative }) => !negative);
  const deepest = game.user.isGM ? 0.6 : 0.85;
  const shade =
    deepest * (scene.tokenVision && !hasGlobalLight(scene) ? 1 : scene.environment.darknessLevel / 2);
  const holes = [
    tag("rect", { ...box, fill: "#fff" }),
    ...lights.map((light) => glow(light, light.dim, { class: "light", fill: "#888" })),
    ...lights.map((light) => glow(light, light.bright, { fill: "#000" })),
  ];
  return [
    tag("mask", { id: "board-light" }, holes.join("")),
    shade
      ? tag("rect", { ...box, class: "night", fill: NIGHT, opacity: shade, mask: "url(#board-light)" })
      : "",
    ...sources
      .filter(({ negative }) => negative)
      .map((dark) => glow(dark, radiusOf(dark), { class: "darkness", fill: NIGHT, opacity: deepest })),
  ].join("");
}
