import { t } from "../../text/words.ts";
import { addToSidebar } from "../sidebar.ts";
import type { BrowserOptions } from "./options.ts";
import { CREATURE } from "./search.ts";

export async function openBrowser(options: BrowserOptions = {}): Promise<void> {
  const { showBrowser } = await import("./browser.ts");
  await showBrowser(options);
}

function addButton(_tab: unknown, element: HTMLElement): void {
  addToSidebar(element, "os-browse", "fa-magnifying-glass", t("browser.open"), () => openBrowser());
}

export function registerBrowserButtons(): void {
  Hooks.on("renderCompendiumDirectory", addButton);
  Hooks.on("renderItemDirectory", addButton);
  Hooks.on("renderActorDirectory", (_, element) => {
    if (game.user.isGM)
      addToSidebar(element, "os-browse", "fa-dragon", t("browser.openCreatures"), () =>
        openBrowser({ type: CREATURE }),
      );
  });
}
