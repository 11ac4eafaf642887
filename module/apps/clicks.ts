import { reportingRefusals } from "../play/asking.ts";

const running = new Set<string>();

/** Runs what a click asks for and reports a refusal. A repeat is ignored until the first has finished. */
export async function runOnce(key: string, action: () => unknown): Promise<void> {
  if (running.has(key)) return;
  running.add(key);
  try {
    await reportingRefusals(action);
  } finally {
    running.delete(key);
  }
}

/** The second click of a double click, which may land after the first has finished, or on a new button. */
export const isDoubleClick = (event: MouseEvent): boolean => event.detail > 1;

/** The nearest element at or above an event's target that matches. */
export const closestTo = (event: Event, selector: string): HTMLElement | undefined =>
  (event.target as Element | null)?.closest<HTMLElement>(selector) ?? undefined;

/** Links stay live on a read-only sheet, where buttons are disabled. This lets the keyboard press them too. */
export function pressLinksByKey(part: HTMLElement): void {
  part.addEventListener("keydown", (event) => {
    const link = closestTo(event, ":is(a, img)[data-action]");
    if (!link || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    link.click();
  });
}

/** The arrow keys, Home and End move along a row of tabs. */
export function stepThroughTabs(nav: HTMLElement): void {
  nav.addEventListener("keydown", (event) => {
    const tabs = [...nav.querySelectorAll<HTMLElement>("[role=tab]")];
    const at = tabs.indexOf(event.target as HTMLElement);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const next = tabs.at(to % tabs.length);
    next?.focus();
    next?.click();
  });
}
