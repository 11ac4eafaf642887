import { clamp } from "../../common/utils.ts";
import { h, iconButton, parse } from "../dom.ts";
import { game, t } from "../state.ts";
import type { Tour, TourStep } from "./tour.ts";

const PADDING = 5;
const GAP = 12;

function card(tour: Tour, { title, content }: TourStep): HTMLElement {
  const control = (action: "previous" | "next" | "exit", icon: string, label: string): HTMLElement =>
    iconButton(icon, t(`Tour.${label}`), {
      class: "icon step-button",
      "data-action": action,
      "data-tooltip-text": null,
      disabled: action === "previous" && !tour.hasPrevious,
      click: () => void tour[action](),
    });
  const heading = game.i18n.localize(title);
  const paragraphs = game.i18n.localize(content).split("\n");
  return h(
    "aside",
    { class: "tour", role: "dialog", "aria-label": heading },
    h("header", {}, h("h3", { class: "step-title" }, heading), control("exit", "xmark", "Exit")),
    ...paragraphs.map((html) => h("p", { class: "content" }, parse(html))),
    h(
      "footer",
      {},
      control("previous", "arrow-left", "Previous"),
      h("span", { class: "progress" }, t("Tour.Progress", { at: tour.stepIndex + 1, of: tour.steps.length })),
      tour.hasNext ? control("next", "arrow-right", "Next") : control("next", "check", "Finish"),
    ),
  );
}

function place(element: HTMLElement, target: DOMRect, direction?: string): void {
  const { width, height } = element.getBoundingClientRect();
  const side = direction ?? (target.bottom + height + GAP < innerHeight ? "DOWN" : "UP");
  const across: Record<string, number> = { LEFT: target.left - width - GAP, RIGHT: target.right + GAP };
  const down: Record<string, number> = { UP: target.top - height - GAP, DOWN: target.bottom + GAP };
  const left = across[side] ?? target.left + (target.width - width) / 2;
  const top = down[side] ?? target.top + (target.height - height) / 2;
  element.style.left = `${clamp(left, GAP, innerWidth - width - GAP)}px`;
  element.style.top = `${clamp(top, GAP, innerHeight - height - GAP)}px`;
}

/** Dims the page around a step's target, blocks the pointer, and shows the step's words. */
export function showStep(tour: Tour, step: TourStep): HTMLElement[] {
  tour.targetElement?.scrollIntoView({ block: "nearest" });
  const target = tour.targetElement?.getBoundingClientRect();
  const { x, y, width, height } = target ?? new DOMRect(innerWidth / 2, innerHeight / 2);
  const style = `left:${x - PADDING}px;top:${y - PADDING}px;width:${width + 2 * PADDING}px;height:${height + 2 * PADDING}px`;
  const words = card(tour, step);
  const shown = [h("div", { class: "tour-fadeout", style }), h("div", { class: "tour-overlay" }), words];
  document.body.append(...shown);
  place(words, new DOMRect(x, y, width, height), target ? step.tooltipDirection : "CENTER");
  words.querySelector<HTMLElement>("[data-action=next]")?.focus();
  return shown;
}
