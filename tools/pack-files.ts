import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { type Templates, withNames, withTemplates } from "./pack-templates.ts";
import type { Data, Source } from "./sources.ts";

const SHARED_BLOCKS = "packs/blocks.yaml";
const SHARED_TEMPLATES = "packs/templates.yaml";

/** A block that several powers use, with the named values that it reads unless a power has its own. */
interface SharedBlock {
  readonly values?: Readonly<Record<string, string>>;
  readonly effects: Data[];
}

const readFile = (file: string): unknown => parse(readFileSync(file, "utf8"));

/** Read afresh, since `npm run dev` builds again in the same process. */
const sharedBlocks = (): Readonly<Record<string, SharedBlock | undefined>> =>
  readFile(SHARED_BLOCKS) as Record<string, SharedBlock>;

/** The names of the blocks that are run anywhere in some data. */
function blocksRunIn(data: unknown): string[] {
  if (typeof data !== "object" || !data) return [];
  const { kind, name } = data as Data;
  return kind === "block" ? [String(name)] : Object.values(data).flatMap(blocksRunIn);
}

/** Sources write named values and blocks by their names. An item stores lists, with a copy of each shared block that it runs. */
function asStored(system: Data): Data {
  const values = new Map(Object.entries(system.values ?? {}));
  const blocks = new Map<string, unknown>(Object.entries(system.blocks ?? {}));
  // A set is iterated as it grows, which takes in the blocks that shared blocks run.
  const wanted = new Set(blocksRunIn(system));
  for (const name of wanted) {
    const block = blocks.has(name) ? undefined : sharedBlocks()[name];
    if (!block) continue;
    blocks.set(name, block.effects);
    for (const inner of blocksRunIn(block.effects)) wanted.add(inner);
    for (const [id, formula] of Object.entries(block.values ?? {}))
      if (!values.has(id)) values.set(id, formula);
  }
  return {
    ...system,
    ...(values.size > 0 && {
      values: [...values].map(([id, formula]: [string, unknown]) => ({ id, formula })),
    }),
    ...(blocks.size > 0 && { blocks: [...blocks].map(([id, effects]) => ({ id, effects })) }),
  };
}

/** One YAML file of a pack. */
export function readSource(file: string): Source {
  const { templates, ...written } = readFile(file) as Data & { templates?: Templates };
  let shared: Templates | undefined;
  const source = withTemplates(written, (name) => {
    const template = templates?.[name] ?? (shared ??= readFile(SHARED_TEMPLATES) as Templates)[name];
    if (!template) throw new Error(`${file}: there is no template "${name}"`);
    return template;
  }) as Source;
  return source.system ? { ...source, system: asStored(withNames(source.system)) } : source;
}
