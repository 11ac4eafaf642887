import type { Point } from "../../common/types.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { Hooks } from "../services/hooks.ts";
import { game, t } from "../state.ts";
import { paint, svgElement } from "./board.ts";
import { canvas } from "./state.ts";
import { canView, tokenMarkup } from "./token-art.ts";
import { isBlocked } from "./walls.ts";

import { isDetected } from "./vision.ts";

/** A token on the viewed scene. */
export class Token {
  readonly document: TokenDocument;
  readonly _element = svgElement("g", "token");
  controlled = false;
  hover = false;
  /** Where it is being dragged to. */
  _dragged: Point | null = null;
  // Only this takes the pointer, so that repainting the rest cannot break a double click.
  readonly #handle = svgElement("rect", "handle");
  readonly #art = svgElement("g", "art");

  constructor(document: TokenDocument) {
    this.document = document;
    this._element.dataset.tokenId = document.id;
    this._element.role = "img";
    this._element.append(this.#art, this.#handle);
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): unknown {
    return this.document.parent;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    const { document } = this;
    if (game.user.isGM || document.hidden) return game.user.isGM;
    return !document.parent?.tokenVision || this.isOwner || isDetected(this);
  }

  initializeSources(): void {
    canvas.perception?.update();
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get targeted(): Set<User> {
    return new Set(game.users.filter((user) => user.targets.has(this)));
  }

  control({ releaseOthers = true } = {}): boolean {
    for (const other of releaseOthers ? (canvas.tokens?.controlled ?? []) : [])
      if (other !== this) other.release();
    if (this.isOwner && this.isVisible) this.#setControlled(true);
    return this.controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) canvas.tokens?.setTargets(targeted ? [this.id] : []);
    else canvas.tokens?.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }

  _onHoverIn(_event: Event, { hoverOutOthers = false } = {}): void {
    for (const other of hoverOutOthers ? (canvas.tokens?.placeables ?? []) : [])
      if (other !== this) other._onHoverOut();
    this.#setHover(true);
  }

  _onHoverOut(): void {
    this.#setHover(false);
  }

  checkCollision(destination: Point, { origin = this.center, type = "move" } = {}): boolean {
    return isBlocked(this.document.parent, origin, destination, type);
  }

  refresh(): this {
    const { _element: element, document } = this;
    const { x, y } = this._dragged ?? (document._source as unknown as Point);
    const states = {
      controlled: this.controlled,
      hovered: this.hover,
      targeted: this.isTargeted,
      concealed: document.hidden,
    };
    for (const [name, on] of Object.entries({ ...states, dragged: this._dragged !== null })) {
      element.classList.toggle(name, on);
    }
    element.style.transform = `translate(${x}px, ${y}px)`;
    element.ariaLabel = this.isOwner || canView(this, document.displayName) ? this.name : t("Token");
    this.#art.style.opacity = String(document.alpha);
    this.#handle.setAttribute("width", String(this.w));
    this.#handle.setAttribute("height", String(this.h));
    paint(this.#art, tokenMarkup(this));
    return this;
  }

  #setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    Hooks.callAll("hoverToken", this.refresh(), hover);
  }

  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.refresh();
    this.initializeSources();
    Hooks.callAll("controlToken", this, controlled);
  }
}
