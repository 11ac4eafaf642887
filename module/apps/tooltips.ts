import { closestTo } from "./clicks.ts";

const EXPLAINED = ".open-sky :is([data-tooltip], [data-tooltip-text], [data-tooltip-html])";

function listenIn({ document }: Window): void {
  document.addEventListener("focusin", (event) => {
    const element = closestTo(event, `${EXPLAINED}:has(:focus-visible), ${EXPLAINED}:focus-visible`);
    if (element) game.tooltip.activate(element);
  });
  document.addEventListener("focusout", (event) => {
    if (closestTo(event, EXPLAINED)) game.tooltip.deactivate();
  });
}

/** Foundry shows a tooltip only under the pointer. This shows ours to the keyboard too. */
export function explainOnFocus(): void {
  listenIn(window);
  Hooks.on("openDetachedWindow", (_id, detached) => listenIn(detached));
}
