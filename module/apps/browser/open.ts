import { t } from "../../text/words.ts";

export interface Opening {
  /** An item type, or `gear` for every type of gear. */
  readonly type?: string;
  readonly group?: string;
  /** Who is shopping. Without one, it is the selected token's actor or the user's character. */
  readonly actor?: Actor.Implementation;
  /** A device or fetish that takes the powers, in place of a character. */
  readonly device?: Item.Implementation;
}

export async function openBrowser(opening: Opening = {}): Promise<void> {
  const { showBrowser } = await import("./browser.ts");
  await showBrowser(opening);
}

function addButton(_tab: unknown, element: HTMLElement): void {
  // The header outlasts a redraw of the list.
  if (element.querySelector(".os-browse")) return;
  const [button, icon] = [document.createElement("button"), document.createElement("i")];
  Object.assign(icon, { className: "fa-solid fa-magnifying-glass", ariaHidden: "true" });
  Object.assign(button, { type: "button", className: "os-browse" }).append(icon, t("browser.open"));
  button.addEventListener("click", () => void openBrowser());
  element.querySelector(".header-actions")?.append(button);
}

export function offerBrowser(): void {
  Hooks.on("renderCompendiumDirectory", addButton);
  Hooks.on("renderItemDirectory", addButton);
}
