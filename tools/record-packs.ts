// Adds the items of a built system to released-items.json, unless they are there already. See docs/developers/releasing.md.
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { StoredItem } from "../module/migrations/copies/design.ts";
import type { ReleasedEntry } from "../module/migrations/copies/unedited.ts";
import { upgrade } from "../module/migrations/reading.ts";
import { deepEqual } from "../module/rules/core/records.ts";
import { installDataLayer } from "../sandbox/headless.ts";
import type { Manifest } from "./sources.ts";

// The models read Foundry's globals as they load.
installDataLayer(13);
const { ITEM_MODELS } = await import("../module/data/items.ts");

const FILE = "released-items.json";

const readJson = async <T>(file: string): Promise<T> => JSON.parse(await readFile(file, "utf8")) as T;

async function entriesIn(system: string, id: string, pack: string): Promise<ReleasedEntry[]> {
  // LevelDB writes to whatever it opens.
  const scratch = await mkdtemp(path.join(tmpdir(), "open-sky-pack-"));
  await cp(path.join(system, "packs", pack), `${scratch}/db`, { recursive: true });
  await extractPack(`${scratch}/db`, `${scratch}/json`);
  const entries: ReleasedEntry[] = [];
  for (const file of (await readdir(`${scratch}/json`)).sort()) {
    const { _id, _key, name, img, type, system } = await readJson<StoredItem & { _id: string; _key: string }>(
      `${scratch}/json/${file}`,
    );
    if (_key.startsWith("!items!"))
      entries.push({ uuid: `Compendium.${id}.${pack}.Item.${_id}`, name, img, type, system });
  }
  await rm(scratch, { recursive: true });
  return entries;
}

/** An entry as today's version reads it. Two that differ only by fields which a release added are then equal. */
function asRead({ uuid, name, img, type, system }: ReleasedEntry): object {
  const data = structuredClone(system);
  upgrade("Item", data, type);
  const Model = ITEM_MODELS[type as keyof typeof ITEM_MODELS] as new (data: object) => {
    toObject: () => object;
  };
  return {
    uuid,
    name,
    img,
    type,
    system: new Model(data).toObject(),
  };
}

const [system = "dist"] = process.argv.slice(2);
const { id, version, packs } = await readJson<Manifest>(path.join(system, "system.json"));
const recorded = await readJson<ReleasedEntry[]>(FILE);
const known = recorded.map(asRead);
const built: ReleasedEntry[] = [];
for (const { name } of packs.filter(({ type }) => type === "Item"))
  built.push(...(await entriesIn(system, id, name)));
const added = built.filter((entry) => {
  const read = asRead(entry);
  return !known.some((one) => deepEqual(one, read));
});

const lines = [...recorded, ...added.map((entry) => ({ version, ...entry }))].map((one) =>
  JSON.stringify(one),
);
await writeFile(FILE, `[\n${lines.join(",\n")}\n]\n`);
console.log(`Recorded ${added.length} of the ${built.length} items of ${id} ${version} in ${FILE}`);
