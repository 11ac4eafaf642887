import { text } from "../../common/objects.ts";
import { report } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { asKind, isKind } from "../documents/kinds.ts";
import { JournalEntryPage } from "../documents/simple.ts";
import { button, h, parse } from "../dom.ts";
import { t } from "../state.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

async function pageElement(page: JournalEntryPage): Promise<HTMLElement> {
  const html = await TextEditor.enrichHTML(page.text.content, { relativeTo: page, secrets: page.isOwner });
  const attributes = { class: "journal-entry-page", "data-page-id": page.id };
  const content = h("section", { class: "journal-page-content" }, parse(html));
  return h("article", attributes, page.title.show && h("h2", {}, page.name), content);
}

/** Shows a journal entry, or one of its pages, for reading. */
export class JournalReader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["reader", "journal-sheet"],
    position: { width: 760, height: 700 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const { document } = this;
    const all = isKind(document, "JournalEntryPage")
      ? [document]
      : asKind(document, "JournalEntry").pages.contents;
    const pages = all.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    const articles = await Promise.all(pages.map(pageElement));
    const links = pages.map(({ name }, index) =>
      button(name, { click: () => articles[index]?.scrollIntoView() }),
    );
    const contents = pages.length > 1 && h("nav", { "aria-label": t("Pages") }, ...links);
    return h("div", { class: "journal" }, contents, h("div", { class: "pages", tabindex: 0 }, ...articles));
  }

  override async _postRender(context: Data, options: RenderOptions): Promise<void> {
    await super._postRender(context, options);
    if (options.pageId) this.goToPage(text(options.pageId), { anchor: text(options.anchor) });
  }

  goToPage(pageId: string, { anchor = "" } = {}): void {
    const page = this.element.querySelector(`[data-page-id="${CSS.escape(pageId)}"]`);
    const headings = page?.querySelectorAll<HTMLElement>(".journal-page-content :is(h1, h2, h3, h4, h5, h6)");
    const heading = [...(headings ?? [])].find((each) => JournalEntryPage.slugifyHeading(each) === anchor);
    if (!page || (anchor && !heading))
      report(`${this.document.name} has no page or heading ${pageId}#${anchor}`);
    (heading ?? page)?.scrollIntoView();
  }
}

/** Stands in for core's effect sheet, and shows the stored data. */
export class EffectReader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "div", classes: ["reader"], position: { width: 560 } };

  override _renderHTML(): Promise<HTMLElement> {
    const { description, statuses, changes, system, duration } = this.document._source;
    const shown = JSON.stringify({ description, statuses, changes, system, duration }, null, 2);
    return Promise.resolve(h("pre", {}, shown));
  }
}

export class MacroReader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "div", classes: ["reader"], position: { width: 560 } };

  override _renderHTML(): Promise<HTMLElement> {
    const macro = asKind(this.document, "Macro");
    const run = button(t("Execute"), { "data-action": "execute", click: () => void macro.execute() });
    return Promise.resolve(h("div", { class: "standard-form" }, h("pre", {}, macro.command), run));
  }
}
