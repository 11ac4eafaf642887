import { asData, text } from "../../common/objects.ts";
import { isV14, notImplemented } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import type { ClientDocument } from "../documents/document.ts";
import type { RegionDocument, Scene } from "../documents/scene.ts";
import { game } from "../state.ts";
import { tag } from "./board.ts";

export function levelOf(scene: Scene): ClientDocument | undefined {
  const { levels } = scene.collections;
  return levels?.get(scene._source.initialLevel) ?? levels?.contents[0];
}

/** A tile that repeats to draw the grid. Hexagons repeat every second row or column. */
function gridPattern({ size, color, _hexagons: hexagons }: Scene["grid"]): string {
  const long = size * Math.sqrt(3);
  const [width, height] = hexagons ? (hexagons.columns ? [long, size] : [size, long]) : [size, size];
  const outline = (i: number, j: number): string =>
    `M${(hexagons?.rim({ i, j }, "corners") ?? []).map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  const around = [-1, 0, 1];
  const d = hexagons
    ? around.flatMap((i) => around.map((j) => outline(i, j))).join("")
    : `M${size} 0H0V${size}`;
  const lines = tag("path", { d, fill: "none", stroke: color, "stroke-width": hexagons ? 2 : 3 });
  return tag("pattern", { id: "board-grid", width, height, patternUnits: "userSpaceOnUse" }, lines);
}

export function groundMarkup(scene: Scene): string {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = scene.dimensions;
  const { src, color = scene._source.backgroundColor } = asData((levelOf(scene) ?? scene)._source.background);
  const box = { x, y, width, height };
  // Foundry draws no walls in play. Here they stand in for a picture, and over one only doors are shown.
  const walls = scene.walls.map(({ c: [x1, y1, x2, y2], door, isOpen, id }) => {
    const kind = door === 1 || (door === 2 && game.user.isGM) ? `door${isOpen ? " open" : ""}` : "";
    if (src && !kind) return "";
    return tag("line", {
      class: `wall ${kind}`,
      "data-wall-id": id,
      x1,
      y1,
      x2,
      y2,
      "stroke-width": size / 10,
    });
  });
  return [
    tag("rect", { ...box, fill: color }),
    src ? tag("image", { ...box, href: src, preserveAspectRatio: "none" }) : "",
    !scene.grid.isGridless
      ? gridPattern(scene.grid) + tag("rect", { ...box, fill: "url(#board-grid)", opacity: scene.grid.alpha })
      : "",
    ...walls,
  ].join("");
}

export function conePath(radius: number, angle: number): string {
  const half = (Math.min(angle, 359.99) * Math.PI) / 360;
  const [x, y] = [radius * Math.cos(half), radius * Math.sin(half)];
  return `M0 0L${x} ${-y}A${radius} ${radius} 0 ${Number(angle > 180)} 1 ${x} ${y}Z`;
}

/** A region's shape, whose lengths are pixels. */
function shapeMarkup(shape: Data, color: unknown): string {
  const {
    x = 0,
    y = 0,
    rotation = 0,
    radius = 0,
    width = 0,
    height = 0,
    length = 0,
    angle = 0,
  } = shape as Record<string, number | undefined>;
  const base = {
    class: `area ${text(shape.type)}`,
    color,
    transform: `translate(${x} ${y}) rotate(${rotation})`,
  };
  switch (shape.type) {
    case "circle":
      return tag("circle", { ...base, r: radius });
    case "ellipse":
      return tag("ellipse", { ...base, rx: shape.radiusX, ry: shape.radiusY });
    case "cone":
      return tag("path", { ...base, d: conePath(radius, angle) });
    case "line":
      return tag("rect", { ...base, y: -width / 2, width: length, height: width });
    case "rectangle":
      return tag("rect", { ...base, width, height });
    case "polygon":
      return tag("polygon", { ...base, points: shape.points });
    default:
      return notImplemented(`Drawing the shape "${text(shape.type)}"`);
  }
}

export function regionMarkup({ id, shapes, _source }: RegionDocument): string {
  return tag(
    "g",
    { "data-region-id": id },
    shapes.map((shape) => shapeMarkup(shape._source, _source.color)).join(""),
  );
}

/** A measured template, whose lengths are scene units. */
export function templateMarkup({ id, parent, _source }: ClientDocument): string {
  const { t, x, y, direction, angle, distance, width, fillColor } = _source;
  const { distancePixels } = (parent as Scene).dimensions;
  const reach = Number(distance) * distancePixels;
  const radians = (Number(direction) * Math.PI) / 180;
  const shape =
    t === "rect"
      ? {
          type: "rectangle",
          width: Math.abs(reach * Math.cos(radians)),
          height: Math.abs(reach * Math.sin(radians)),
        }
      : {
          type: t === "ray" ? "line" : t,
          rotation: direction,
          radius: reach,
          length: reach,
          width: Number(width) * distancePixels,
        };
  return tag("g", { "data-template-id": id }, shapeMarkup({ ...shape, x, y, angle }, fillColor));
}

/** Whether a region is drawn while the token layer is active. */
function isShown(region: RegionDocument): boolean {
  if (isV14() && region.visibility === 3) return region.testUserPermission(game.user, "OBSERVER");
  return region.visibility === 2 || (region.visibility === 1 && game.user.isGM);
}

export function areasMarkup(scene: Scene): string {
  const isSeen = ({ _source }: ClientDocument): boolean => !_source.hidden || game.user.isGM;
  const templates = scene.collections.templates?.filter(isSeen).map(templateMarkup) ?? [];
  return [...scene.regions.filter(isSeen).filter(isShown).map(regionMarkup), ...templates].join("");
}
