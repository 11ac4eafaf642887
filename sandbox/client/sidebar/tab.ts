import { type Child, coalesce, h } from "../dom.ts";
import { Hooks } from "../services/hooks.ts";
import { t, watchers } from "../state.ts";

/**
 * A tab of the sidebar, and the render hook through which a system adds to it. Foundry may render only some of
 * a tab's parts, so here the hook fires again while the header and footer keep whatever was added.
 */
export class SidebarTab {
  readonly tabName: string;
  readonly element: HTMLElement;
  private readonly className: string | undefined;

  constructor(tabName: string, content: Child[], className?: string) {
    const attributes = {
      id: tabName,
      class: "sidebar-tab",
      role: "tabpanel",
      "aria-label": t(`Tab.${tabName}`),
    };
    this.tabName = tabName;
    this.element = h("section", attributes, ...content);
    this.className = className;
    const renderSoon = coalesce(() => this.render());
    watchers.add((change) => {
      if (change && className === `${change.documentName}Directory`) renderSoon();
    });
  }

  render(): void {
    if (this.className) Hooks.callAll(`render${this.className}`, this, this.element, {}, {});
  }

  activate(): void {
    document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${this.tabName}"]`)?.click();
  }
}

export function directoryParts(panel: HTMLElement, ...actions: Child[]): HTMLElement[] {
  const buttons = h("div", { class: "header-actions action-buttons flexrow" }, ...actions);
  const footer = h("footer", { class: "directory-footer action-buttons flexcol" });
  return [h("header", { class: "directory-header" }, buttons), panel, footer];
}
