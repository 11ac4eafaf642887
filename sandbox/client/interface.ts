import { strict } from "../common/strict.ts";
import { instances } from "./apps/application.ts";
import { setDragData } from "./apps/drag-drop.ts";
import { board } from "./canvas/board.ts";
import { canvas } from "./canvas/state.ts";
import { fromUuid } from "./documents/uuid.ts";
import { button, type Child, closest, h, isTyping } from "./dom.ts";
import { Tour } from "./nue/tour.ts";
import { Notifications } from "./services/notifications.ts";
import { TooltipManager } from "./services/tooltips.ts";
import { ChatLog } from "./sidebar/chat.ts";
import { Hotbar } from "./sidebar/hotbar.ts";
import { livePanel, writesTo } from "./sidebar/panel.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { game, t, ui } from "./state.ts";

export function applyTheme(): void {
  const chosen = game.settings.get("core", "colorScheme");
  const isDark =
    chosen === "browser" ? matchMedia("(prefers-color-scheme: dark)").matches : chosen === "dark";
  document.body.classList.toggle("theme-dark", isDark);
  document.body.classList.toggle("theme-light", !isDark);
}

function sceneBar(): Child[] {
  const scenes = game.scenes.filter((scene) => game.user.isGM || scene.active);
  const buttons = scenes.map((scene) =>
    button(scene.name, {
      "data-scene-id": scene.id,
      "aria-pressed": String(scene.isView),
      click: () => void scene.view(),
    }),
  );
  const hint = canvas.ready ? t(game.paused ? "Paused" : "MapHint") : t("NoMap");
  return [h("strong", {}, game.user.name), ...buttons, h("span", { class: "hint" }, hint)];
}

function escape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || isTyping(event)) return;
  if (Tour.activeTour) {
    Tour.activeTour.exit();
    return;
  }
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  for (const app of windows) void app.close();
  if (!windows.length) canvas.tokens?.releaseAll();
}

function listenForLinks(): void {
  const dataOf = (event: Event): DOMStringMap | undefined =>
    closest(event, "a.content-link[data-uuid]")?.dataset;
  document.body.addEventListener("click", (event) => {
    void fromUuid(dataOf(event)?.uuid).then((linked) => linked?._onClickDocumentLink(event));
  });
  document.body.addEventListener("dragstart", (event) => {
    const data = dataOf(event);
    if (data) setDragData(event, { type: data.type, uuid: data.uuid });
  });
}

export async function showInterface(): Promise<void> {
  const notifications = new Notifications();
  const chat = new ChatLog();
  const [sidebar, hotbar, tooltip] = [new Sidebar(chat), new Hotbar(), new TooltipManager()];
  Object.assign(ui, { notifications, chat, hotbar, sidebar: strict("ui.sidebar", sidebar) });
  Object.assign(game, { tooltip });
  const table = h(
    "main",
    { id: "table" },
    board.element,
    livePanel({ id: "scene-navigation" }, sceneBar, (change) => !change || writesTo("Scene", "User")(change)),
    hotbar.element,
  );
  document.body.append(h("div", { id: "interface" }, table, sidebar.element), notifications.element);
  applyTheme();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
  addEventListener("keydown", escape);
  listenForLinks();
  tooltip.listen();
  for (const tab of sidebar.tabs) {
    if (tab.tabName !== "chat") Reflect.set(ui, tab.tabName, strict(`ui.${tab.tabName}`, tab));
    tab.render();
  }
  await chat.start();
}
