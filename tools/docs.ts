import { readFile, writeFile } from "node:fs/promises";
import { format, resolveConfig } from "prettier";
import { manualPage, manualPath } from "./journal/manual.ts";
import { POWER_LIST, powerList } from "./power-list.ts";
import { readSources } from "./sources.ts";

async function refresh(filepath: string, markdown: string): Promise<void> {
  const page = await format(markdown, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes("--check")) await writeFile(filepath, page);
  else if ((await readFile(filepath, "utf8")) !== page) {
    console.error(`${filepath} is out of date. Run: npm run docs`);
    process.exitCode = 1;
  }
}

const sources = readSources();
await refresh(POWER_LIST, powerList(sources));
for (const page of [...sources.values()].flatMap(({ manual = [] }) => manual))
  await refresh(manualPath(page), manualPage(page, sources));
