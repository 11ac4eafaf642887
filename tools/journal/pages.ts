import { basename } from "node:path";
import { Marked } from "marked";
import { idFor, manifest, uuidOf, type Data } from "../sources.ts";
import { bookPages } from "./book.ts";
import { manualPage, type Page } from "./manual.ts";
import type { Sources } from "./tables.ts";

/** The pages of the journal that a source describes. */
export function pagesOf(slug: string, sources: Sources): Page[] {
  const { manual = [], notes = {}, chapters = {} } = sources.get(slug) ?? {};
  return [
    ...manual.map((key) => ({ key, markdown: manualPage(key, sources) })),
    ...Object.entries(notes).map(([key, markdown]) => ({ key, markdown })),
    ...bookPages(chapters, sources),
  ];
}

/** Where a link to `page.md#heading`, or to a file under `packs/`, leads in Foundry. Undefined for a page that is in no journal. */
function targetOf(href: string, from: string, sources: Sources): string | undefined {
  const packed = /packs\/(.+)\.yaml$/.exec(href)?.[1];
  if (packed && !sources.has(packed)) throw new Error(`a link leads to "${packed}", which is in no pack`);
  if (packed) return uuidOf(packed);
  const [file = "", heading] = href.split("#");
  const key = basename(file, ".md") || from;
  const [journal] = [...sources].find(([, { manual }]) => manual?.includes(key)) ?? [];
  return (
    journal &&
    `${uuidOf(journal)}.JournalEntryPage.${idFor(`${journal}/${key}`)}${heading ? `#${heading}` : ""}`
  );
}

export function htmlOf(markdown: string, from: string, sources: Sources): string {
  const marked = new Marked({
    renderer: {
      image: () => "",
      html: ({ text }) => (text.startsWith("<!--") ? "" : text),
      link({ href, text }) {
        if (/^https?:/.test(href)) return false;
        const target = targetOf(href, from, sources);
        return target ? `@UUID[${target}]{${text.replace(/\s+/g, " ")}}` : text;
      },
    },
  });
  return (
    marked
      .parse(markdown, { async: false })
      .trim()
      .replace(/<strong>(?=Ruling\b)/g, '<strong class="os-ruling">')
      // Foundry would turn an example of a link into the link.
      .replace(/<code[^]*?<\/code>/g, (code) => code.replaceAll("@", "<span>@</span>"))
  );
}

export function pageData({ key, markdown, powers }: Page, sources: Sources): Data {
  const [title = "", ...body] = markdown.split("\n");
  return {
    name: title.replace(/^# /, ""),
    type: "text",
    text: { format: 1, content: htmlOf(body.join("\n"), key, sources) },
    flags: { [manifest.id]: { page: key, ...(powers && { powers }) } },
  };
}
