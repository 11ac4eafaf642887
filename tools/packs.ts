import { mkdir, rm, writeFile } from "node:fs/promises";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { checkPowers } from "./check-powers.ts";
import { demoWorld } from "./demo.ts";
import { documentsOf, type Document } from "./documents.ts";
import { buildIcons } from "./icons.ts";
import { manifest, readSources, type Source } from "./sources.ts";

export interface Packs {
  readonly sources: ReadonlyMap<string, Source>;
  readonly documents: readonly (readonly [pack: string, documents: readonly Document[]])[];
}

/** Throws if a source is invalid. */
export function readPacks(): Packs {
  const sources = readSources();
  checkPowers(sources);
  return { sources, documents: manifest.packs.map((pack) => [pack.name, documentsOf(pack, sources)]) };
}

async function buildPack(name: string, documents: readonly Document[]): Promise<void> {
  const staging = `build/packs/${name}`;
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  for (const document of documents)
    await writeFile(`${staging}/${document._id}.json`, JSON.stringify(document));
  await compilePack(staging, `dist/packs/${name}`);
}

/** Writes the packs, their icons and the demo world. */
export async function buildPacks({ sources, documents }: Packs): Promise<void> {
  await mkdir("dist/packs", { recursive: true });
  await Promise.all([buildIcons(sources, "dist/icons"), ...documents.map((pack) => buildPack(...pack))]);
  await writeFile("build/demo.json", JSON.stringify(await demoWorld(documents.flatMap(([, all]) => all))));
}
