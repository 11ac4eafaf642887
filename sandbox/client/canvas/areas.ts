import { asData } from "../../common/objects.ts";
import type { Data, Point } from "../../common/types.ts";
import type { ClientDocument } from "../documents/document.ts";
import { asKind } from "../documents/kinds.ts";
import type { RegionDocument } from "../documents/scene.ts";
import { game, getDocumentClass } from "../state.ts";
import { board, paint, svgElement } from "./board.ts";
import { CanvasLayer } from "./layers.ts";
import { regionMarkup, templateMarkup } from "./scene-art.ts";
import { stageEvent } from "./stage.ts";
import { canvas } from "./state.ts";

/** v13's placeable for a template, here only as a preview. */
export class MeasuredTemplate {
  readonly document: ClientDocument;
  readonly _element = svgElement("g", "preview");
  destroyed = false;

  constructor(document: ClientDocument) {
    this.document = document;
  }

  get layer(): TemplateLayer {
    return Reflect.get(canvas, "templates") as TemplateLayer;
  }

  draw(): Promise<this> {
    return Promise.resolve(this.refresh());
  }

  refresh(): this {
    paint(this._element, templateMarkup(this.document));
    return this;
  }

  getSnappedPosition(position: Point): Point {
    return this.layer.getSnappedPoint(position);
  }

  destroy(): void {
    this.destroyed = true;
    this.layer.preview.removeChild(this);
  }
}

class PreviewContainer {
  children: MeasuredTemplate[] = [];

  addChild(child: MeasuredTemplate): MeasuredTemplate {
    this.children.push(child);
    board.layers.previews.append(child._element);
    return child;
  }

  removeChild(child: MeasuredTemplate): MeasuredTemplate {
    this.children = this.children.filter((each) => each !== child);
    child._element.remove();
    return child;
  }
}

export class TemplateLayer extends CanvasLayer {
  readonly preview = new PreviewContainer();

  clearPreviewContainer(): void {
    for (const child of this.preview.children) child.destroy();
  }

  _onDragLeftCancel(): void {
    this.clearPreviewContainer();
  }
}

type Callback = (args: Data) => unknown;

interface PlacementOptions extends Partial<
  Record<"onMove" | "onRotate" | "onChange" | "preConfirm", Callback>
> {
  create?: boolean;
  allowRotation?: boolean;
  createOptions?: Data;
}

const ROTATION_STEP = 15;

/** Lets the pointer place a region's first shape, and resolves to whether that was confirmed. */
function pick(
  layer: CanvasLayer,
  document: RegionDocument,
  options: PlacementOptions,
  signal: AbortSignal,
): Promise<boolean> {
  const [shape] = document.shapes;
  if (!shape || document.shapes.length > 1)
    throw new Error("The sandbox places regions of exactly one shape");
  const element = svgElement("g", "preview");
  const show = (): void => {
    paint(element, regionMarkup(document));
    options.onChange?.({ document, shape });
  };
  const move = (event: MouseEvent): void => {
    const [position, snap] = [board.toScene(event), !event.shiftKey];
    const verdict = options.onMove?.({ event: stageEvent(event), document, shape, position, snap });
    if (verdict !== false) shape.updateSource({ ...(snap ? layer.getSnappedPoint(position) : position) });
    show();
  };
  const rotate = (event: WheelEvent): void => {
    if (options.allowRotation === false || !shape.schema.has("rotation")) return;
    event.stopPropagation();
    const rotation = Number(shape._source.rotation) + ROTATION_STEP * Math.sign(event.deltaY);
    if (options.onRotate?.({ event, document, shape }) !== false) shape.updateSource({ rotation });
    show();
  };
  board.layers.previews.append(element);
  signal.addEventListener("abort", () => element.remove());
  show();
  return new Promise((resolve) => {
    const click = (event: MouseEvent): void => {
      if (event.button === 2) resolve(false);
      else if (options.preConfirm?.({ event: stageEvent(event), document, shape }) !== false) resolve(true);
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      resolve(false);
    };
    signal.addEventListener("abort", () => resolve(false));
    board.element.addEventListener("pointermove", move, { signal });
    board.element.addEventListener("wheel", rotate, { signal });
    board.element.addEventListener("pointerup", click, { signal });
    addEventListener("keydown", escape, { signal, capture: true });
  });
}

let placement: AbortController | undefined;

/** v14's `canvas.regions.placeRegion`. A new placement cancels one that is under way. */
export async function placeRegion(
  this: CanvasLayer,
  data: Data,
  options: PlacementOptions = {},
): Promise<unknown> {
  const { scene, tokens } = canvas;
  if (!scene) throw new Error("A region cannot be placed without a ready canvas");
  if (game.paused && !game.user.isGM && options.create !== false) return null;
  const Region = getDocumentClass("Region");
  const document = asKind(new Region(data, { parent: scene, fresh: true }), "Region");
  placement?.abort();
  const mine = (placement = new AbortController());
  board.element.dataset.layer = this.name;
  try {
    if (!(await pick(this, document, options, mine.signal))) return null;
  } finally {
    mine.abort();
    if (placement === mine) tokens?.activate();
  }
  document.reset();
  return options.create === false
    ? document
    : Region.create(document.toObject(), { ...asData(options.createOptions), parent: scene });
}
