import { expect, test } from "@jest/globals";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";

const textsIn = (folder: string, kind: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => kind.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, link]) => link);

const pages: string[] = textsIn("packs/rules", /\.yaml$/).flatMap((text) => parse(text).manual ?? []);
const files = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file));
const keyOf = (file: string) => basename(file, ".md");
const markdownOf = (page: string) =>
  readFileSync(files.find((file) => keyOf(file) === page) ?? "CREDITS.md", "utf8");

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
    found(markdownOf(page), /\]\((?:\.\.\/\w+\/)?((?:[\w-]+\.md)?(?:#[^)]+)?)\)/g).map((href) =>
      href.startsWith("#") ? page + href : href.replace(".md", ""),
    ),
  );
  const inJournal = links.filter((link) => pages.includes(link.split("#")[0]));
  expect(inJournal.length).toBeGreaterThan(10);
  expect(broken(inJournal)).toEqual([]);
});

test("every page for players, GMs and builders of powers is in the journal, under a name of its own", () => {
  const wanted = files.filter((file) => !file.includes("developers")).map(keyOf);
  expect([...pages, "macros"].sort()).toEqual([...wanted, "credits"].sort());
});

test("each link in the repository's pages leads to a file", () => {
  const paths = [...files, "README.md", "CONTRIBUTING.md", "CHANGELOG.md"].flatMap((file) =>
    found(readFileSync(file, "utf8"), /\]\((?!https?:)([\w./-]+\.\w+)[#)]/g).map((path) =>
      join(dirname(file), path),
    ),
  );
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test("and each from a biography or an encounter's notes", () => {
  const texts = ["actors", "encounters"].flatMap((pack) => textsIn(`packs/${pack}`, /\.yaml$/)).join("\n");
  const links = found(texts, /\]\(([\w-]+\.md[^)]*)\)/g).map((href) => href.replace(".md", ""));
  expect(links.length).toBeGreaterThan(10);
  expect(broken(links)).toEqual([]);
});

test("rulings are on the pages of rulings, and nowhere else", () => {
  expect(pages.filter((page) => markdownOf(page).includes("**Ruling"))).toEqual([]);
});
