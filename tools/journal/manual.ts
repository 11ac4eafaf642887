import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { TABLES, type Sources } from "./tables.ts";

export interface Page {
  /** What links call it. It never changes, and gives the page its id. */
  readonly key: string;
  /** Its first line is its title. */
  readonly markdown: string;
  /** The powers that it describes, so that a card can open the right one. */
  readonly powers?: readonly object[];
}

const GENERATED = /(<!-- table: ([\w-]+) -->)[^]*?(<!-- \/table -->)/g;

/** A page's key is its file's name, whichever folder it is in. */
export function manualPath(page: string): string {
  if (page === "credits") return "CREDITS.md";
  const files = readdirSync("docs", { recursive: true, encoding: "utf8" });
  const file = files.find((one) => basename(one) === `${page}.md`);
  if (!file) throw new Error(`docs/ has no page called ${page}.md`);
  return `docs/${file}`;
}

/** A page of the manual, with each of its generated tables made afresh. */
export const manualPage = (page: string, sources: Sources): string =>
  readFileSync(manualPath(page), "utf8").replace(
    GENERATED,
    (_, open: string, name: string, close: string) => {
      const make = TABLES[name];
      if (!make) throw new Error(`${manualPath(page)} asks for the table "${name}", and there is none`);
      return [open, make(sources), close].join("\n\n");
    },
  );
