import { closestTo } from "./clicks.ts";

const HAS_TOOLTIP = ".open-sky :is([data-tooltip], [data-tooltip-text], [data-tooltip-html])";

function listenIn({ document }: Window): void {
  // Outside a form's controls, Foundry takes Tab to cycle through tokens and Space to pause.
  document.addEventListener("keydown", (event) => {
    const ours = { Tab: ".open-sky", " ": ".open-sky :is(button, summary)" }[event.key];
    if (ours && closestTo(event, ours)) event.stopPropagation();
  });
  // It shows a tooltip only under the pointer.
  document.addEventListener("focusin", (event) => {
    const element = closestTo(event, `${HAS_TOOLTIP}:has(:focus-visible), ${HAS_TOOLTIP}:focus-visible`);
    if (element) game.tooltip.activate(element);
  });
  document.addEventListener("focusout", (event) => {
    if (closestTo(event, HAS_TOOLTIP)) game.tooltip.deactivate();
  });
}

/** Makes our windows and cards work by keyboard. */
export function supportKeyboard(): void {
  listenIn(window);
  Hooks.on("openDetachedWindow", (_id, detached) => listenIn(detached));
}
