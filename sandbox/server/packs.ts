import { createHash } from "node:crypto";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { asData, text } from "../common/objects.ts";
import type { PackMetadata, PackSummary } from "../common/protocol.ts";
import { messageOf } from "../common/runtime.ts";
import type { Data } from "../common/types.ts";
import { isNewerVersion } from "../common/utils.ts";
import { coreVersion, packPath } from "./manifest.ts";
import type { Records } from "./records.ts";

export interface Pack extends Omit<PackSummary, "index"> {
  documents: Data[];
}

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function readEntries(folder: string): Promise<Data[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), "sandbox-pack-"));
  const entries: Data[] = [];
  try {
    await cp(folder, path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "unused"), {
      transformEntry(entry) {
        entries.push(entry);
        return false;
      },
    });
    return entries;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function loadEntry(documentName: string, entry: Data, records: Records): Data {
  // The server has no user to fill in as the author.
  if (records.generation === 13 && documentName === "Macro" && entry.author === undefined)
    throw new Error(`Macro "${text(entry.name)}" is invalid: author may not be undefined`);
  const source = records.load(documentName, entry, (key) => {
    throw new Error(`${key} is not in the schema`);
  });
  records.walk(documentName, source, (name, { _id, _stats }) => {
    const version = text(asData(_stats).coreVersion);
    if (isNewerVersion(version, coreVersion(records.generation))) {
      throw new Error(`${name} ${text(_id)} comes from the newer core version ${version}`);
    }
  });
  return source;
}

/** Stands for all that a loaded pack depends on. */
async function digestOf(folder: string, { generation, manifest }: Records): Promise<string> {
  const hash = createHash("sha1").update(JSON.stringify([generation, manifest]));
  for (const file of await readdir(folder)) hash.update(file).update(await readFile(path.join(folder, file)));
  return hash.digest("hex");
}

/** The last that was loaded under each id. Nothing writes to a system's pack, so sandboxes can share one. */
const loaded = new Map<string, { digest: string; pack: Pack }>();

async function loadPack(system: string, metadata: PackMetadata, records: Records): Promise<Pack> {
  try {
    const [id, folder] = [`${records.manifest.id}.${metadata.name}`, path.join(system, packPath(metadata))];
    const [known, digest] = [loaded.get(id), await digestOf(folder, records)];
    if (known?.digest === digest) return known.pack;
    const entries = await readEntries(folder);
    const isFolder = (entry: Data): boolean => text(entry._key).startsWith("!folders!");
    const folders = entries.filter(isFolder).map((entry) => loadEntry("Folder", entry, records));
    const documents = entries
      .filter((entry) => !isFolder(entry))
      .map((entry) => loadEntry(metadata.type, entry, records));
    const pack = { id, metadata, folders, documents };
    loaded.set(id, { digest, pack });
    return pack;
  } catch (error) {
    throw new Error(`Cannot load the pack "${metadata.name}": ${messageOf(error)}`, { cause: error });
  }
}

export function loadPacks(system: string, records: Records): Promise<Pack[]> {
  return Promise.all((records.manifest.packs ?? []).map((metadata) => loadPack(system, metadata, records)));
}
