import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { compile } from "sass";
import { buildSandbox } from "../sandbox/build.ts";
import { demoWorld } from "./demo.ts";
import { documentsOf, type Document } from "./documents.ts";
import { buildIcons } from "./icons.ts";
import { buildScript } from "./script.ts";
import { manifest, readSources } from "./sources.ts";
import { readEnglish } from "./english.ts";

async function buildPack(name: string, documents: readonly Document[]): Promise<void> {
  const staging = `build/packs/${name}`;
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  for (const document of documents)
    await writeFile(`${staging}/${document._id}.json`, JSON.stringify(document));
  await compilePack(staging, `dist/packs/${name}`);
}

// Validation comes first, so that a bad source leaves the last good build in place.
const sources = await readSources();
const packs = manifest.packs.map((pack) => [pack.name, documentsOf(pack, sources)] as const);

await rm("dist", { recursive: true, force: true });
for (const folder of ["packs", "lang"]) await mkdir(`dist/${folder}`, { recursive: true });
await Promise.all([
  buildScript("module/open-sky.ts", "dist"),
  buildSandbox(),
  writeFile("dist/lang/en.json", JSON.stringify(readEnglish(), null, 2)),
  buildIcons(sources, "dist/icons"),
  writeFile(
    "dist/open-sky.css",
    compile("styles/open-sky.scss", { style: "compressed", charset: false }).css,
  ),
  ...["system.json", "templates", "maps", "LICENSE", "CHANGELOG.md", "CREDITS.md"].map((name) =>
    cp(name, `dist/${name}`, { recursive: true }),
  ),
  ...packs.map(([name, documents]) => buildPack(name, documents)),
]);
await writeFile(
  "build/demo.json",
  JSON.stringify(await demoWorld(packs.flatMap(([, documents]) => documents))),
);
console.log(`Built ${manifest.id} ${manifest.version} in dist/`);
