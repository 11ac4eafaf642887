import type { Outline } from "../rules/model/map/area.ts";
import type { Point } from "../rules/model/map/map.ts";
import { asV14, isV14 } from "./generation.ts";

export interface Placing {
  readonly outline: Outline & { readonly shape: "circle" | "cone" | "line" };
  readonly pixelsPerFoot: number;
  readonly start: Point;
  /** Where it is for each place of the pointer. Without this it follows the pointer, as Foundry snaps it. */
  readonly follow?: (pointer: Point) => Placed;
}

export type Placed = Point & { readonly direction: number };

interface RegionShape extends Point {
  readonly rotation?: number;
  updateSource: (changes: object) => void;
}

interface RegionLayer {
  placeRegion: (data: object, options: object) => Promise<{ shapes: RegionShape[] } | null>;
}

async function placeRegion({ outline, pixelsPerFoot, start, follow }: Placing): Promise<Placed | null> {
  const size = outline.size * pixelsPerFoot;
  const measures = {
    circle: { radius: size },
    cone: { radius: size, angle: outline.spread, rotation: 0 },
    line: { length: size, width: outline.spread * pixelsPerFoot, rotation: 0 },
  };
  const data = {
    name: game.system.title,
    color: game.user.color.css,
    levels: [asV14<{ level: { id: string } }>(canvas).level.id],
    shapes: [{ type: outline.shape, x: start.x, y: start.y, ...measures[outline.shape] }],
  };
  const turn = ({ shape, position }: { shape: RegionShape; position: Point }): false => {
    const { x, y, direction } = follow?.(position) ?? { ...position, direction: 0 };
    shape.updateSource({ x, y, ...(outline.shape !== "circle" && { rotation: direction }) });
    return false;
  };
  const region = await asV14<RegionLayer>(canvas.regions).placeRegion(data, {
    create: false,
    ...(follow && { onMove: turn }),
  });
  const shape = region?.shapes[0];
  return shape ? { x: shape.x, y: shape.y, direction: shape.rotation ?? 0 } : null;
}

async function placeTemplate({ outline, pixelsPerFoot, start, follow }: Placing): Promise<Placed | null> {
  const { scene, templates, stage, app, activeLayer } = canvas;
  if (!scene || !templates || !stage || !app) return null;
  const units = (feet: number): number => (feet * pixelsPerFoot * scene.grid.distance) / scene.grid.size;
  const { shape, size, spread } = outline;
  const data = {
    t: shape === "line" ? ("ray" as const) : shape,
    x: Math.round(start.x),
    y: Math.round(start.y),
    distance: units(size),
    fillColor: game.user.color.css,
    ...(shape === "cone" && { angle: spread }),
    ...(shape === "line" && { width: units(spread) }),
  };
  const template = new CONFIG.MeasuredTemplate.documentClass(data, { parent: scene as never });
  const preview = new CONFIG.MeasuredTemplate.objectClass(template);
  await preview.draw();
  templates.activate();
  templates.preview?.addChild(preview);

  const view = app.view;
  const listening = new AbortController();
  const track = (event: PIXI.FederatedPointerEvent): void => {
    const pointer = event.getLocalPosition(templates);
    const { x, y, direction } = follow?.(pointer) ?? { ...templates.getSnappedPoint(pointer), direction: 0 };
    template.updateSource({ x: Math.round(x), y: Math.round(y), direction });
    preview.refresh();
  };
  return new Promise((resolve) => {
    const finish = (placed: Placed | null): void => {
      stage.off("mousemove", track);
      stage.off("mouseup", confirm);
      view.oncontextmenu = null;
      listening.abort();
      Hooks.off("canvasTearDown", teardown);
      templates.clearPreviewContainer();
      (activeLayer as foundry.canvas.layers.InteractionLayer.Any | null)?.activate();
      resolve(placed);
    };
    const confirm = (event: PIXI.FederatedPointerEvent): void => {
      if (event.button !== 0) return;
      track(event);
      finish({ x: template.x, y: template.y, direction: template.direction });
    };
    const teardown = Hooks.on("canvasTearDown", () => finish(null));
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      finish(null);
    };
    stage.on("mousemove", track);
    stage.on("mouseup", confirm);
    view.oncontextmenu = (event) => {
      event.preventDefault();
      finish(null);
    };
    window.addEventListener("keydown", escape, { capture: true, signal: listening.signal });
  });
}

/** Lets the user put an area on the map, saving nothing. Null when they cancel. */
export const pickSpot = (placing: Placing): Promise<Placed | null> =>
  (isV14() ? placeRegion : placeTemplate)(placing);

/** Whether a drawn canvas has what `pickSpot` calls on. */
export const canPickSpot = (): boolean =>
  (isV14()
    ? [asV14<Partial<RegionLayer>>(canvas.regions).placeRegion, asV14<{ level?: object }>(canvas).level]
    : [canvas.templates?.preview, canvas.stage, canvas.app?.view, CONFIG.MeasuredTemplate.objectClass]
  ).every(Boolean);
