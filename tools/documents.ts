import { pageData, pagesOf } from "./journal/pages.ts";
import { idFor, manifest, uuidOf, type Data, type Pack, type Source } from "./sources.ts";
import { validSystem } from "./validate.ts";

export type Document = Data & { readonly _id: string };

const COLLECTIONS = { Item: "items", Actor: "actors", JournalEntry: "journal", Macro: "macros" } as const;

const [FRIENDLY, HOSTILE] = [1, -1];
const [SHOWN_ON_HOVER, SHOWN_TO_OWNER] = [30, 40];
const SORT_STEP = 100_000;

/** Foundry migrates a record by its stamp, and fails on one newer than itself. */
const stamp = (extra: Data = {}): Data => ({
  _stats: {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
    ...extra,
  },
});

const imageOf = (slug: string): string => `systems/${manifest.id}/icons/${slug}.svg`;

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

function heldItem(
  owner: string,
  { from, system }: NonNullable<Source["items"]>[number],
  index: number,
  sources: ReadonlyMap<string, Source>,
): Document {
  const source = sources.get(from);
  if (!source?.type) throw new Error(`it holds "${from}", which is in no pack`);
  const _id = idFor(`${owner}/${from}`);
  return {
    _id,
    _key: `!actors.items!${idFor(owner)}.${_id}`,
    name: source.name,
    type: source.type,
    img: imageOf(from),
    sort: (index + 1) * SORT_STEP,
    system: validSystem(source.type, { ...systemOf(source, sources), ...system }),
    ...stamp({
      compendiumSource: uuidOf(from),
    }),
  };
}

function tokenFor(slug: string, { name, type }: Source): Data {
  const hero = type === "character";
  return {
    name,
    texture: { src: imageOf(slug) },
    actorLink: hero,
    disposition: hero ? FRIENDLY : HOSTILE,
    displayName: SHOWN_ON_HOVER,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: "health" },
    bar2: { attribute: "hitPoints" },
    sight: { enabled: hero },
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
  const { folder, icon, items, manual, carries, ...rest } = source;
  const _id = idFor(slug);
  return {
    ...rest,
    _id,
    _key: `!${COLLECTIONS[pack.type]}!${_id}`,
    folder: folder ? idFor(`${pack.name}:${folder}`) : null,
    ...(icon && { img: imageOf(slug) }),
    ...((pack.type === "Item" || pack.type === "Actor") && {
      system: validSystem(source.type ?? "", systemOf({ ...rest, carries }, sources)),
    }),
    ...(pack.type === "Actor" && {
      prototypeToken: tokenFor(slug, source),
      items: items?.map((item, index) => heldItem(slug, item, index, sources)) ?? [],
    }),
    ...(pack.type === "JournalEntry" && { pages: pagesIn(slug, sources) }),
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
