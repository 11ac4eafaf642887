import { originalOf, ownIconOf, withChanges } from "./copies.ts";
import { htmlOf, pageData, pagesOf } from "./journal/pages.ts";
import { encounterFrom, imageOf, tokenFor } from "./scenes.ts";
import { type Copy, type Data, idFor, manifest, type Pack, type Source, uuidOf } from "./sources.ts";
import { validSystem } from "./validate.ts";

export type Document = Data & { readonly _id: string };

const COLLECTIONS = { Item: "items", Actor: "actors", JournalEntry: "journal", Macro: "macros" } as const;

const SORT_STEP = 100_000;

/** v13 refuses a macro with no author. This is no user, and whoever imports one takes its place. */
const MACRO_AUTHOR = idFor("author");

/** Foundry migrates a record by its stamp, and fails on one newer than itself. */
const stamp = (extra: Data = {}): Data => ({
  _stats: {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
    ...extra,
  },
});

function systemOf({ system = {}, carries }: Source, sources: ReadonlyMap<string, Source>): Data {
  const powers = carries?.map(({ from, system: changes }) => {
    const power = sources.get(from);
    if (power?.type !== "power") throw new Error(`it carries "${from}", which is no power`);
    return {
      ...validSystem("power", { ...power.system, ...changes }),
      id: idFor(from),
      name: power.name,
      img: imageOf(from),
    };
  });
  return powers ? { ...system, powers } : system;
}

function heldItem(owner: string, copy: Copy, index: number, sources: ReadonlyMap<string, Source>): Document {
  const { from, joins } = copy;
  const source = originalOf(copy, sources);
  const name = copy.name ?? source.name;
  // An actor may hold several copies of one entry, under other names or for other weapons.
  const isFirst = sources.get(owner)?.items?.findIndex((other) => other.from === from) === index;
  const _id = idFor([owner, from, ...(from && isFirst ? [] : [index])].join("/"));
  return {
    _id,
    _key: `!actors.items!${idFor(owner)}.${_id}`,
    name,
    type: source.type,
    img: imageOf(from ?? ownIconOf(copy)),
    sort: (index + 1) * SORT_STEP,
    system: validSystem(source.type, {
      ...withChanges(systemOf(source, sources), copy),
      ...(joins && { joined: idFor(`${owner}/${joins}`) }),
    }),
    ...stamp(from ? { compendiumSource: uuidOf(from) } : {}),
  };
}

const pagesIn = (journal: string, sources: ReadonlyMap<string, Source>): Document[] =>
  pagesOf(journal, sources).map((page, index) => {
    const _id = idFor(`${journal}/${page.key}`);
    return {
      ...pageData(page, sources),
      _id,
      _key: `!journal.pages!${idFor(journal)}.${_id}`,
      sort: (index + 1) * SORT_STEP,
      ...stamp(),
    };
  });

function documentFrom(
  pack: Pack,
  slug: string,
  source: Source,
  sources: ReadonlyMap<string, Source>,
): Document {
  const { folder, icon, items, manual, notes, chapters, carries, story, encounter, ...rest } = source;
  const _id = idFor(slug);
  return {
    ...rest,
    _id,
    _key: `!${COLLECTIONS[pack.type]}!${_id}`,
    folder: folder ? idFor(`${pack.name}:${folder}`) : null,
    ...(icon && { img: imageOf(slug) }),
    ...((pack.type === "Item" || pack.type === "Actor") && {
      system: validSystem(source.type ?? "", {
        ...systemOf({ ...rest, carries }, sources),
        ...(story && { biography: htmlOf(story, "", sources) }),
      }),
    }),
    ...(pack.type === "Actor" && {
      prototypeToken: tokenFor(slug, source),
      items: items?.map((item, index) => heldItem(slug, item, index, sources)) ?? [],
    }),
    ...(pack.type === "Macro" && { author: MACRO_AUTHOR }),
    ...(pack.type === "JournalEntry" && { pages: pagesIn(slug, sources) }),
    ...(encounter && { flags: { [manifest.id]: { encounter: encounterFrom(slug, encounter, sources) } } }),
    ...stamp(),
  };
}

/** A pack's documents and folders, validated and keyed for the compiler. */
export function documentsOf(pack: Pack, sources: ReadonlyMap<string, Source>): Document[] {
  const own = [...sources].filter(([slug]) => slug.startsWith(`${pack.name}/`));
  const folders = [...new Set(own.flatMap(([, { folder }]) => folder ?? []))].map((name) => {
    const _id = idFor(`${pack.name}:${name}`);
    return { _id, _key: `!folders!${_id}`, name, type: pack.type, folder: null, sorting: "a", ...stamp() };
  });
  const documents = own.map(([slug, source]) => {
    try {
      return documentFrom(pack, slug, source, sources);
    } catch (error) {
      throw new Error(`packs/${slug}.yaml: ${error instanceof Error ? error.message : String(error)}`, {
        cause: error,
      });
    }
  });
  return [...folders, ...documents];
}
