import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { AP_FIELDS, ENVELOPE_FIELDS } from "../module/rules/model/powers/power.ts";
import { POWER_TYPES } from "../module/rules/model/powers/reading.ts";
import { TRANSFORMATION_FIELDS } from "../module/rules/model/ratings/transformation.ts";
import { choicesOf, evolutionsOf } from "./pack-choices.ts";
import { withFormulas } from "./pack-effects.ts";
import { isData, merged, type Templates, writtenOut } from "./pack-templates.ts";
import type { Data, Source } from "./sources.ts";

const SHARED_BLOCKS = "packs/blocks.yaml";
const SHARED_TEMPLATES = "packs/templates.yaml";

/** A block that several powers use, with the named values that it reads unless a power has its own. */
interface SharedBlock extends Data {
  readonly values?: Data;
  readonly effects: Data[];
}

const readFile = (file: string): unknown => parse(readFileSync(file, "utf8"));

const shared = new Map<string, Templates>();

function readShared(file: string): Templates {
  const known = shared.get(file) ?? (readFile(file) as Templates);
  shared.set(file, known);
  return known;
}

function sharedBlock(name: string): SharedBlock | undefined {
  const block = readShared(SHARED_BLOCKS)[name];
  return (
    block && (writtenOut(block, SHARED_BLOCKS, (like) => readShared(SHARED_TEMPLATES)[like]) as SharedBlock)
  );
}

/** The names of the blocks that are run anywhere in some data. */
function blocksRunIn(data: unknown): string[] {
  if (typeof data !== "object" || !data) return [];
  const { kind, name } = data as Data;
  return kind === "block" ? [String(name)] : Object.values(data).flatMap(blocksRunIn);
}

/** Sources write named values, blocks, choices and evolutions by id. An item stores lists, with a copy of each shared block that it runs. */
export function asStored(system: Data): Data {
  const values = new Map(Object.entries(system.values ?? {}));
  const blocks = new Map<string, unknown>(Object.entries(system.blocks ?? {}));
  // A set is iterated as it grows, which takes in the blocks that shared blocks run.
  const wanted = new Set(blocksRunIn(system));
  for (const name of wanted) {
    const block = blocks.has(name) ? undefined : sharedBlock(name);
    if (!block) continue;
    blocks.set(name, block.effects);
    for (const inner of blocksRunIn(block.effects)) wanted.add(inner);
    for (const [id, formula] of Object.entries(block.values ?? {}))
      if (!values.has(id)) values.set(id, formula);
  }
  return {
    ...system,
    ...(system.choices !== undefined && { choices: choicesOf(system.choices) }),
    ...(system.evolutions !== undefined && { evolutions: evolutionsOf(system.evolutions) }),
    ...(values.size > 0 && {
      values: [...values].map(([id, formula]: [string, unknown]) => withFormulas({ id, formula })),
    }),
    ...(blocks.size > 0 && { blocks: [...blocks].map(([id, effects]) => ({ id, effects })) }),
  };
}

type PackFile = Data & { readonly templates?: Templates; readonly entries?: readonly Data[] };

const POWER_FIELDS = { ...ENVELOPE_FIELDS, ...AP_FIELDS, ...TRANSFORMATION_FIELDS };

function sourceOf(file: string, written: Data, templates: Templates | undefined): Source {
  const templateOf = (name: string): Data | undefined =>
    templates?.[name] ?? readShared(SHARED_TEMPLATES)[name];
  const { colour, icon, system, ...rest } = writtenOut(written, file, templateOf);
  const isPower = POWER_TYPES.includes(String(rest.type));
  if (typeof icon === "string" && !colour) throw new Error(`${file}: the icon "${icon}" has no colour`);
  return {
    ...rest,
    ...(icon !== undefined && { icon: typeof icon === "string" ? [icon, colour] : icon }),
    ...(isData(system) && {
      system: asStored(withFormulas(system, (field) => isPower && field in POWER_FIELDS)),
    }),
  } as Source;
}

/** A YAML file that holds one entry. */
export function readSource(file: string): Source {
  const { templates, ...written } = readFile(file) as PackFile;
  return sourceOf(file, written, templates);
}

const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^a-z0-9]+/g, " ")
    .trim()
    .replaceAll(" ", "-");

/** An entry goes by its file's name. In a file of several `entries`, each goes by its own, and has the file's other fields. */
function entriesIn(file: string): [slug: string, source: Source][] {
  const { templates, entries, ...common } = readFile(file) as PackFile;
  if (!entries) return [[path.parse(file).name, sourceOf(file, common, templates)]];
  return entries.map((entry) => [
    slugOf(String(entry.name)),
    sourceOf(file, merged(common, entry), templates),
  ]);
}

/** The entries of a pack's folder and its subfolders, by slug. */
export function readPack(pack: string): Map<string, Source> {
  const folder = path.join("packs", pack);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".yaml"),
  );
  const sources = new Map<string, Source>();
  for (const [slug, source] of files.sort().flatMap((file) => entriesIn(path.join(folder, file)))) {
    if (sources.has(slug)) throw new Error(`${folder}: two entries are called "${slug}"`);
    sources.set(slug, source);
  }
  return sources;
}
