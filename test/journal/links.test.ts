import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const textsIn = (folder: string, kind: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => kind.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, link]) => link);

const pages: string[] = textsIn("packs/rules", /\.yaml$/).flatMap((text) => parse(text).manual ?? []);
const markdownOf = (page: string) =>
  readFileSync(page === "credits" ? "CREDITS.md" : `docs/${page}.md`, "utf8");

// Foundry keeps a heading's punctuation in its anchor and GitHub drops it, so only plain headings can be linked to.
const targets = new Set(
  pages.flatMap((page) => [
    page,
    ...found(markdownOf(page), /^##+ ([\w '-]+)$/gm).map(
      (heading) => `${page}#${heading.toLowerCase().replaceAll("'", "").replaceAll(" ", "-")}`,
    ),
  ]),
);

const broken = (links: string[]) => links.filter((link) => !targets.has(link));

test("each link from a sheet or a card leads to a page or heading of the rules", () => {
  const code = [...textsIn("module", /\.ts$/), ...textsIn("templates", /\.hbs$/)].join("\n");
  const links = [
    ...found(code, /["']([a-z-]+#[\w-]+)["']/g),
    ...found(code, /(?:os\/rule to|data-os-rule)="([^"{]+)"/g),
  ];
  expect(links.length).toBeGreaterThan(20);
  expect(broken(links)).toEqual([]);
});

test("so does each link between the pages of the rules", () => {
  const links = pages.flatMap((page) =>
    found(markdownOf(page), /\]\(((?:[\w-]+\.md)?(?:#[^)]+)?)\)/g).map((href) =>
      href.startsWith("#") ? page + href : href.replace(".md", ""),
    ),
  );
  const inJournal = links.filter((link) => pages.includes(link.split("#")[0]));
  expect(inJournal.length).toBeGreaterThan(10);
  expect(broken(inJournal)).toEqual([]);
});

test("and each from a biography or an encounter's notes", () => {
  const texts = ["actors", "encounters"].flatMap((pack) => textsIn(`packs/${pack}`, /\.yaml$/)).join("\n");
  const links = found(texts, /\]\(([\w-]+\.md[^)]*)\)/g).map((href) => href.replace(".md", ""));
  expect(links.length).toBeGreaterThan(10);
  expect(broken(links)).toEqual([]);
});
