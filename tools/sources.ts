import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { readPack } from "./pack-files.ts";

export type Data = Record<string, unknown>;

/** One YAML file under `packs/`. Beyond these keys it is a document's own data. */
export interface Source extends Data {
  readonly name: string;
  readonly type?: string;
  readonly folder?: string;
  readonly icon?: readonly [drawing: string, colour: string];
  readonly system?: Data;
  readonly items?: readonly Copy[];
  /** Copies of powers that are built into a device or fetish. */
  readonly carries?: readonly (Copy & { readonly from: string })[];
  /** An actor's biography, in Markdown. */
  readonly story?: string;
  /** The pages of `docs/` that make up a journal. */
  readonly manual?: readonly string[];
  /** A journal's own pages in Markdown, by key. */
  readonly notes?: Readonly<Record<string, string>>;
  /** A journal's pages of powers: for each title, a folder or a pack. */
  readonly chapters?: Readonly<Record<string, string>>;
  readonly encounter?: Encounter;
}

/** A copy of another pack's item, with some of its data changed. With no `from` it is written out, with a `type` and an `icon`. */
export interface Copy {
  readonly from?: string;
  readonly type?: string;
  readonly icon?: Source["icon"];
  readonly name?: string;
  readonly system?: Data;
  /** The answers to a power's choices, by id. */
  readonly picks?: Readonly<Record<string, string>>;
  /** The formulas of its named values, by id. */
  readonly values?: Readonly<Record<string, string>>;
  /** The ids of the evolutions that are taken. */
  readonly takes?: readonly string[];
  /** The engine that a device is connected to, or the device that a charge is loaded into. */
  readonly joins?: string;
}

/** Positions are in grid spaces. */
export interface Layout {
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  readonly colour: string;
  readonly tokens: readonly { actor: string; name?: string; at: [number, number]; hidden?: boolean }[];
  readonly walls: readonly number[][];
  /** They stop movement alone. */
  readonly rails?: readonly number[][];
  /** Each starts open. */
  readonly doors?: readonly number[][];
}

export interface Encounter {
  readonly scene: Layout;
  /** A drawing in `maps/`. */
  readonly map: string;
  readonly macros: readonly string[];
}

export interface Pack {
  readonly name: string;
  readonly type: "Item" | "Actor" | "JournalEntry" | "Macro";
}

export interface Manifest {
  readonly id: string;
  readonly version: string;
  readonly compatibility: { readonly minimum: string };
  readonly packs: readonly Pack[];
}

export const readYaml = async <T>(file: string): Promise<T> =>
  parse(await readFile(file, "utf8"), { maxAliasCount: 1000 }) as T;

export const manifest = await readYaml<Manifest>("system.json");

/** Links depend on ids, so each is derived from a name that does not change. */
export const idFor = (slug: string): string => createHash("sha256").update(slug).digest("hex").slice(0, 16);

export function uuidOf(slug: string): string {
  const pack = manifest.packs.find(({ name }) => slug.startsWith(`${name}/`));
  return `Compendium.${manifest.id}.${pack?.name ?? ""}.${pack?.type ?? ""}.${idFor(slug)}`;
}

/** Every source, by `pack/file`. */
export function readSources(): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const { name } of manifest.packs)
    for (const [slug, source] of readPack(name)) sources.set(`${name}/${slug}`, source);
  return sources;
}
