import { text } from "../../common/objects.ts";
import type { Data, Point } from "../../common/types.ts";
import { clamp, escapeHTML } from "../../common/utils.ts";
import type { Dimensions } from "../documents/scene.ts";
import { h } from "../dom.ts";

/** SVG markup for one element. Attributes are escaped; the content must be already. */
export function tag(name: string, attributes: Data, content = ""): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== null);
  return `<${name}${given.map(([key, value]) => ` ${key}="${escapeHTML(value)}"`).join("")}>${content}</${name}>`;
}

export function svgElement(name: "svg" | "g" | "rect", className: string): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  element.setAttribute("class", className);
  return element;
}

const painted = new WeakMap<Element, string>();

export function paint(element: Element, markup: string): void {
  if (painted.get(element) !== markup) element.innerHTML = markup;
  painted.set(element, markup);
}

const FIT = 0.92;
const HOTBAR_ROOM = 64;

/** The map's elements, and the view onto them. */
class Board {
  readonly element = h("div", { id: "board" });
  readonly layers = {
    ground: svgElement("g", "ground"),
    lighting: svgElement("g", "lighting"),
    areas: svgElement("g", "areas"),
    tokens: svgElement("g", "tokens"),
    previews: svgElement("g", "previews"),
    marks: svgElement("g", "marks"),
  };
  /** The scene point at the middle of the board, and the zoom. */
  readonly view = { x: 0, y: 0, scale: 1 };
  onPan: (() => void) | undefined;
  readonly #world = svgElement("g", "world");

  constructor() {
    const svg = svgElement("svg", "map");
    this.#world.append(...Object.values(this.layers));
    svg.append(this.#world);
    this.element.append(svg);
    new ResizeObserver(() => this.pan({})).observe(this.element);
  }

  pan({ x = this.view.x, y = this.view.y, scale = this.view.scale }: Partial<Board["view"]>): void {
    Object.assign(this.view, { x, y, scale: clamp(scale, 0.1, 3) });
    const origin = this.toScreen({ x: 0, y: 0 });
    this.#world.setAttribute("transform", `translate(${origin.x} ${origin.y}) scale(${this.view.scale})`);
    this.onPan?.();
  }

  fit({ sceneX, sceneY, sceneWidth, sceneHeight }: Dimensions): void {
    const { clientWidth, clientHeight } = this.element;
    const scale = FIT * Math.min(clientWidth / sceneWidth, (clientHeight - HOTBAR_ROOM) / sceneHeight);
    this.pan({ x: sceneX + sceneWidth / 2, y: sceneY + (sceneHeight + HOTBAR_ROOM / scale) / 2, scale });
  }

  /** The board starts at the window's top left, so its pixels are client pixels. */
  toScreen(point: Point): Point {
    const { x, y, scale } = this.view;
    const { clientWidth, clientHeight } = this.element;
    return { x: (point.x - x) * scale + clientWidth / 2, y: (point.y - y) * scale + clientHeight / 2 };
  }

  toScene({ clientX, clientY }: MouseEvent): Point {
    const origin = this.toScreen({ x: 0, y: 0 });
    return { x: (clientX - origin.x) / this.view.scale, y: (clientY - origin.y) / this.view.scale };
  }

  /** Shows markup at a point for a while. */
  async flash({ x, y }: Point, markup: string, duration: unknown): Promise<void> {
    const mark = svgElement("g", "mark");
    mark.setAttribute("transform", `translate(${x} ${y})`);
    mark.style.setProperty("--duration", `${text(duration)}ms`);
    mark.innerHTML = markup;
    this.layers.marks.append(mark);
    await new Promise((resolve) => setTimeout(resolve, Number(duration)));
    mark.remove();
  }
}

export const board = new Board();
