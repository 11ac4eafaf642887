import { closestTo, isDoubleClick, runOnce } from "../clicks.ts";
import { LINK_PATTERN } from "./link-pattern.ts";
import { followRuleLink } from "./power-rule.ts";
import { lazySetUpEncounter, lazyStartFight, lazyStartTour } from "./welcome.ts";

/** What a link does, by the data attribute that it has. */
const LINKS: Readonly<Record<string, (value: string, quick: boolean) => unknown>> = {
  "data-os-rule": followRuleLink,
  "data-os-call": async (written, quick) => (await import("./text-links.ts")).followLink(written, quick),
  "data-os-encounter": lazySetUpEncounter,
  "data-os-fight": lazyStartFight,
  "data-os-tour": lazyStartTour,
};

function follow(event: MouseEvent | KeyboardEvent): void {
  for (const [attribute, action] of Object.entries(LINKS)) {
    const value = closestTo(event, `[${attribute}]`)?.getAttribute(attribute);
    if (!value) continue;
    // The link may stand in a label, a summary or a row that has a click of its own.
    event.preventDefault();
    event.stopPropagation();
    if (!("key" in event ? event.repeat : isDoubleClick(event)))
      void runOnce(attribute + value, () => action(value, event.shiftKey));
  }
}

function listenIn({ document }: Window): void {
  document.addEventListener("click", follow, { capture: true });
  document.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && follow(event), {
    capture: true,
  });
}

export function registerJournal(): void {
  CONFIG.TextEditor.enrichers.push({
    pattern: new RegExp(LINK_PATTERN, "gi"),
    enricher: async (match) => (await import("./text-links.ts")).enricher(match),
  });
  // These links stand in sheets, cards and Foundry's own journals, so whole windows are listened to.
  listenIn(window);
  Hooks.on("openDetachedWindow", (_id, detached) => listenIn(detached));
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      openDetachedWindow: (id: string, detached: Window) => void;
    }
  }
}
