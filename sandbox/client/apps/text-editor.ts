import { asData, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h, icon } from "../dom.ts";
import { CONFIG } from "../state.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpExecArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  replaceParent?: boolean;
  onRender?(element: HTMLElement): void;
}

const LINKS: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:{([^}]+)})?/g,
  async enricher([, uuid, hash, name], { relativeTo }) {
    const document = await fromUuid(uuid, { relative: relativeTo as { uuid: string } | undefined });
    if (!document) return h("a", { class: "content-link broken" }, icon("link-slash"), name ?? uuid);
    const link = document.toAnchor({ name });
    if (hash) link.dataset.hash = hash;
    return link;
  },
};

function textNodes(root: Node): Text[] {
  return root instanceof Text ? [root] : [...root.childNodes].flatMap(textNodes);
}

async function enrich(root: Node, rule: Enricher, options: Data): Promise<void> {
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(rule.pattern)].reverse()) {
      const made = await rule.enricher(match, options);
      if (!made) continue;
      const element =
        rule.id && rule.onRender ? h("enriched-content" as "span", { enricher: rule.id }, made) : made;
      const parent = node.parentElement;
      const isAlone = rule.replaceParent && parent?.textContent.trim() === match[0];
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      (isAlone ? parent : matched).replaceWith(element);
    }
  }
}

/** Gives a custom enricher's `onRender` its element, whenever that reaches the page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export const TextEditor = {
  get implementation(): unknown {
    return TextEditor;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(text(event.dataTransfer?.getData("text/plain"))));
    } catch {
      return {};
    }
  },

  async enrichHTML(html: unknown, options: Data = {}): Promise<string> {
    const template = h("template");
    template.innerHTML = text(html);
    if (!options.secrets) {
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)"))
        secret.remove();
    }
    if (options.documents !== false) await enrich(template.content, LINKS, options);
    for (const rule of options.custom === false ? [] : CONFIG.TextEditor.enrichers) {
      await enrich(template.content, rule, options);
    }
    return template.innerHTML;
  },
};
