import { t } from "../../text/words.ts";
import { addToSidebar } from "../sidebar.ts";

export interface BrowserOptions {
  /** An item type, or `gear` for every type of gear. */
  readonly type?: string;
  readonly group?: string;
  /** Who is shopping. Without one, it is the selected token's actor or the user's character. */
  readonly actor?: Actor.Implementation;
  /** A device or fetish that takes the powers, in place of a character. */
  readonly device?: Item.Implementation;
}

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
}
