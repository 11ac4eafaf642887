import { refuse } from "../../rules/core/refusal.ts";
import { t } from "../../text/words.ts";
import { runOnce } from "../clicks.ts";
import { addToSidebar } from "../sidebar.ts";
import type { ForecastStart } from "./muster.ts";

export async function openForecast(start: ForecastStart = {}): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await (await import("./window.ts")).showForecast(start);
}

const opening = (start: () => ForecastStart) => (): void =>
  void runOnce("forecast", () => openForecast(start()));

const ICON = "fa-cloud-sun";

export function registerForecastButtons(): void {
  Hooks.on("renderCombatTracker", (_, element) => {
    const open = opening(() => ({ combat: game.combat }));
    if (game.user.isGM)
      addToSidebar(element, "os-open-forecast", ICON, t("forecast.title"), open, ".combat-tracker-header");
  });
  Hooks.on("renderTokenHUD", (_, element) => {
    if (!game.user.isGM || element.querySelector(".os-hud-forecast")) return;
    const [button, picture] = [document.createElement("button"), document.createElement("i")];
    picture.className = `fa-solid ${ICON}`;
    Object.assign(button, {
      type: "button",
      className: "control-icon os-hud-forecast",
      ariaLabel: t("forecast.title"),
    });
    button.dataset.tooltip = "OS.forecast.title";
    button.append(picture);
    button.addEventListener(
      "click",
      opening(() => ({})),
    );
    element.querySelector(".col.left")?.append(button);
  });
}
