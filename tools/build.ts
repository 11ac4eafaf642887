import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { nodeResolve } from "@rollup/plugin-node-resolve";

import { minify } from "@swc/core";
import { rollup, type Plugin } from "rollup";
import { compile } from "sass";
import { buildSandbox, typescript } from "../sandbox/build.ts";
import { demoWorld } from "./demo.ts";
import { documentsOf, type Document } from "./documents.ts";
import { buildIcons } from "./icons.ts";
import { manifest, readSources } from "./sources.ts";
import { readEnglish } from "./english.ts";

// Foundry finds sheets and names render hooks by class name.
const minified: Plugin = {
  name: "minify",
  renderChunk: (code) =>
    minify(code, {
      module: true,
      sourceMap: true,
      compress: { keep_classnames: true },
      mangle: { keepClassNames: true },
    }),
};

async function buildScript(): Promise<void> {
  const bundle = await rollup({
    input: "module/open-sky.ts",
    plugins: [nodeResolve({ extensions: [".ts", ".mjs", ".js"] }), typescript, minified],
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  await bundle.write({ file: "dist/open-sky.js", format: "es", sourcemap: true });
  await bundle.close();
}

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
  buildScript(),
  buildSandbox(),
  writeFile("dist/lang/en.json", JSON.stringify(readEnglish(), null, 2)),
  buildIcons(sources, "dist/icons"),
  writeFile(
    "dist/open-sky.css",
    compile("styles/open-sky.scss", { style: "compressed", charset: false }).css,
  ),
  ...["system.json", "templates", "LICENSE", "CREDITS.md"].map((name) =>
    cp(name, `dist/${name}`, { recursive: true }),
  ),
  ...packs.map(([name, documents]) => buildPack(name, documents)),
]);
await writeFile(
  "build/demo.json",
  JSON.stringify(await demoWorld(packs.flatMap(([, documents]) => documents))),
);
console.log(`Built ${manifest.id} ${manifest.version} in dist/`);
