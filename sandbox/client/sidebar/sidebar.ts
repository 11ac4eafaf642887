import { h, iconButton } from "../dom.ts";
import { game, t } from "../state.ts";
import type { ChatLog } from "./chat.ts";
import { combatPanel } from "./combat.ts";
import { compendiumPanel } from "./compendium.ts";
import { directory } from "./directory.ts";
import { settingsPanel } from "./settings.ts";
import { directoryParts, SidebarTab } from "./tab.ts";

export class Sidebar {
  readonly element: HTMLElement;
  readonly tabs: SidebarTab[];

  constructor(chat: ChatLog) {
    const icons: Record<string, SidebarTab> = {
      comments: new SidebarTab("chat", [chat.element]),
      "shield-halved": new SidebarTab(
        "combat",
        [h("header", { class: "combat-tracker-header" }), combatPanel()],
        "CombatTracker",
      ),
      user: new SidebarTab("actors", directory(game.actors), "ActorDirectory"),
      suitcase: new SidebarTab("items", directory(game.items), "ItemDirectory"),
      "book-open": new SidebarTab("journal", directory(game.journal), "JournalDirectory"),
      "book-atlas": new SidebarTab("compendium", directoryParts(compendiumPanel()), "CompendiumDirectory"),
      gears: new SidebarTab("settings", [settingsPanel()], "Settings"),
    };
    const buttons = Object.entries(icons).map(([icon, { tabName }]) =>
      iconButton(icon, t(`Tab.${tabName}`), {
        role: "tab",
        "data-tab": tabName,
        "aria-controls": tabName,
        click: () => this.changeTab(tabName),
      }),
    );
    this.tabs = Object.values(icons);
    this.element = h(
      "aside",
      { id: "sidebar" },
      h("nav", { id: "sidebar-tabs", role: "tablist" }, ...buttons),
      ...this.tabs.map(({ element }) => element),
    );
    this.changeTab("chat");
  }

  /** This sidebar never collapses. */
  expand(): void {}

  changeTab(tab: string): void {
    for (const button of this.element.querySelectorAll("#sidebar-tabs > button")) {
      button.ariaSelected = String(button.getAttribute("data-tab") === tab);
    }
    for (const panel of this.element.querySelectorAll<HTMLElement>(".sidebar-tab"))
      panel.hidden = panel.id !== tab;
  }
}
