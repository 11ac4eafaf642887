import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { ROLES } from "../common/constants.ts";
import { isList, mapValues, records as recordsIn, text } from "../common/objects.ts";
import { type PackMetadata, WORLD_COLLECTIONS, type WorldPack } from "../common/protocol.ts";
import { messageOf } from "../common/runtime.ts";
import type { Data } from "../common/types.ts";
import { readJson } from "./manifest.ts";
import type { Pack } from "./packs.ts";
import type { Records } from "./records.ts";
import path from "node:path";

const SAVE_DELAY_MS = 500;

/** The stored documents, kept in one file that has the shape of a seed. */
export class World {
  readonly records: Records;
  readonly title: string;
  paused = false;
  readonly #file: string;
  readonly #collections: Record<string, Map<string, Data>>;
  readonly #packs: PackMetadata[];
  #timer: NodeJS.Timeout | undefined;
  #saving = Promise.resolve();

  private constructor(file: string, records: Records, data: Data) {
    this.#file = file;
    this.records = records;
    this.title = text(data.title ?? records.manifest.title);
    // A scene that says nothing of vision was laid out with no thought of light.
    for (const scene of recordsIn(data.scenes)) scene.tokenVision ??= false;
    const load = (documentName: string, key: string, list: unknown): Map<string, Data> => {
      if (!isList(list ?? [])) throw new Error(`"${key}" must be a list`);
      const sources = recordsIn(list).map((source) => records.load(documentName, source));
      return new Map(sources.map((source) => [text(source._id), source]));
    };
    this.#collections = mapValues(WORLD_COLLECTIONS, (key, documentName) =>
      load(documentName, key, data[key]),
    );
    this.#packs = ((data.packs ?? []) as WorldPack[]).map(({ documents, ...metadata }) => {
      this.#collections[`world.${metadata.name}`] = load(metadata.type, metadata.name, documents);
      return metadata;
    });
  }

  static async open(folder: string, seed: string | undefined, records: Records): Promise<World> {
    const file = path.join(folder, "world.json");
    const origin = existsSync(file) ? file : seed;
    const data = origin ? await readJson(origin) : {};
    if (origin === file) checkSaved(file, data, records);
    else if (!recordsIn(data.users).length) data.users = [{ name: "Gamemaster", role: ROLES.GAMEMASTER }];
    let world: World;
    try {
      world = new World(file, records, data);
    } catch (error) {
      throw new Error(`Cannot load ${origin ?? file}: ${messageOf(error)}`, { cause: error });
    }
    await mkdir(folder, { recursive: true });
    return world;
  }

  get packs(): Pack[] {
    return this.#packs.map((metadata) => {
      const id = `world.${metadata.name}`;
      return { id, metadata, folders: [], documents: this.all(id) };
    });
  }

  /** Takes the name of a kind of document, or the id of one of the world's compendia. */
  collection(documentName: string): Map<string, Data> {
    const collection = this.#collections[documentName];
    if (!collection) throw new Error(`${documentName} is not a world document`);
    return collection;
  }

  all(documentName: string): Data[] {
    return [...this.collection(documentName).values()];
  }

  saveSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.save().catch((error: unknown) => console.error(`Cannot save ${this.#file}: ${messageOf(error)}`));
    }, SAVE_DELAY_MS);
  }

  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const write = (): Promise<void> => this.#write();
    this.#saving = this.#saving.then(write, write);
    return this.#saving;
  }

  async #write(): Promise<void> {
    const { generation, manifest } = this.records;
    const data: Data = { title: this.title, system: manifest.id, generation };
    for (const [documentName, key] of Object.entries(WORLD_COLLECTIONS)) data[key] = this.all(documentName);
    if (this.#packs.length)
      data.packs = this.packs.map(({ metadata, documents }) => ({ ...metadata, documents }));
    const draft = `${this.#file}.${process.pid}.tmp`;
    await writeFile(draft, JSON.stringify(data));
    await rename(draft, this.#file);
  }
}

function checkSaved(file: string, { system, generation }: Data, records: Records): void {
  if (typeof generation !== "number") throw new Error(`${file} is not a sandbox world, or it is corrupt`);
  if (system !== records.manifest.id) throw new Error(`${file} is a world of the system "${text(system)}"`);
  if (generation > records.generation) {
    throw new Error(
      `${file} was opened in v${generation} and cannot go back to v${records.generation}. Use another world folder.`,
    );
  }
}
