import DOMPurify from "dompurify";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../common/constants.ts";
import { text } from "../common/objects.ts";
import type { Data } from "../common/types.ts";

export type Child = Node | string | false | null | undefined;

/** Builds an element. A function is a listener for the event it is keyed by; strings are never HTML. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Data = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value as EventListener);
    else if (value !== false && value !== undefined && value !== null) {
      element.setAttribute(key, value === true ? "" : text(value));
    }
  }
  element.append(...present(children));
  return element;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function icon(name: string): HTMLElement {
  return h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function iconButton(name: string, label: string, attributes: Data): HTMLButtonElement {
  const base = { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label };
  return h("button", { ...base, ...attributes }, icon(name));
}

export function button(label: string, attributes: Data): HTMLButtonElement {
  return h("button", { type: "button", ...attributes }, label);
}

export function formGroup(label: string, control: HTMLElement): HTMLElement {
  const fields = h("div", { class: "form-fields" }, control);
  return h("div", { class: "form-group" }, h("label", { for: control.id }, label), fields);
}

export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  // In a detached window the target may belong to another realm, where `instanceof` fails.
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function isTyping(event: Event): boolean {
  return closest(event, "input, textarea, select, [contenteditable]") !== null;
}

export function cleanHTML(html: string): string {
  const attributes = Object.values(ALLOWED_ATTRIBUTES).flat();
  return DOMPurify.sanitize(html, { ALLOWED_TAGS, ALLOWED_ATTR: attributes, SANITIZE_DOM: false });
}

/** Follows the pointer from a press until its release, giving the distance moved. */
export function trackDrag(
  start: PointerEvent,
  move: (dx: number, dy: number) => void,
  end?: (event: PointerEvent) => void,
): void {
  const listening = new AbortController();
  const follow = (event: PointerEvent): void =>
    move(event.clientX - start.clientX, event.clientY - start.clientY);
  const finish = (event: PointerEvent): void => {
    listening.abort();
    end?.(event);
  };
  addEventListener("pointermove", follow, { signal: listening.signal });
  addEventListener("pointerup", finish, { signal: listening.signal });
}

/** Runs `task` once, soon, however often the result is called before then. */
export function coalesce(task: () => void): () => void {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      task();
    });
  };
}
