import { ClassData, OccupationData } from "../../data/classes.ts";
import { GearData } from "../../data/gear.ts";
import { ITEM_MODELS, PowerData, WeaponData } from "../../data/items.ts";
import { layers } from "../../data/settings.ts";
import { t } from "../../text/words.ts";
import type { Choice } from "../forms/controls.ts";
import { effectFacets, powerFacets } from "./facets.ts";
import { type CatalogEntry, normalizeForSearch } from "./search.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

export const WORLD = "world";

/** A description as text, without its secrets, and with each link reduced to its label. */
export function plainDescription(html: string): string {
  const holder = document.createElement("template");
  holder.innerHTML = html.replaceAll("</p>", " </p>");
  for (const secret of holder.content.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return holder.content.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
}

function entryOf(item: Item.Implementation): CatalogEntry {
  const system: unknown = item.system;
  const power = system instanceof PowerData ? system.power : undefined;
  const { gear, purchaseDc } = system instanceof GearData ? system : {};
  const powers = power ? [power] : (gear?.powers ?? []);
  const blurb = plainDescription(String(foundry.utils.getProperty(item, "system.description")));
  const inside = powers.flatMap(({ name, evolutions }) => [name, ...evolutions.map((one) => one.name)]);
  return {
    ...{ uuid: item.uuid, name: item.name, img: item.img ?? "", type: item.type },
    ...{ source: item.pack ?? WORLD, blurb, power, gear, purchaseDc },
    classLevels: system instanceof ClassData ? system.classLevels : undefined,
    occupation: system instanceof OccupationData ? system.occupation : undefined,
    words: [normalizeForSearch(item.name), normalizeForSearch([item.name, blurb, ...inside].join(" "))],
    facets: system instanceof WeaponData ? [effectFacets(system.weapon.effects)] : powers.map(powerFacets),
  };
}

const entriesOf = (items: readonly Item.Implementation[]): CatalogEntry[] =>
  items.filter(({ type }) => type in ITEM_MODELS).map(entryOf);

/** The item types of the rule layers that this world plays with. */
export function typesInPlay(): string[] {
  const { apPowers, ratings } = layers();
  const isOn: Readonly<Record<string, boolean>> = {
    apPower: apPowers,
    transformation: ratings,
    hazard: false,
  };
  return Object.keys(ITEM_MODELS).filter((type) => isOn[type] ?? true);
}

export const visiblePacks = (): Pack[] =>
  game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);

export const sourceChoices = (): Choice[] => [
  { value: WORLD, label: t("browser.world") },
  ...visiblePacks().map(({ collection, title }) => ({ value: collection, label: title })),
];

/** Each source is read once, and again after one of its items changes. */
const entryCache = new Map<string, Promise<CatalogEntry[]>>();
const watchers = new Set<() => void>();

for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, (item: Item.Implementation) => {
    if (item.parent) return;
    entryCache.delete(item.pack ?? WORLD);
    for (const watcher of watchers) watcher();
  });

/** Calls back when the catalog changes, until the function that it returns is called. */
export function watchCatalog(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function entriesIn(source: string, items: () => Promise<unknown[]>): Promise<CatalogEntry[]> {
  const entries = entryCache.get(source) ?? items().then((all) => entriesOf(all as Item.Implementation[]));
  entryCache.set(source, entries);
  entries.catch(() => entryCache.delete(source));
  return entries;
}

/** Every item that this user may read, by name, and the titles of the packs that failed to load. */
export async function loadCatalog(): Promise<{ entries: CatalogEntry[]; unread: string[] }> {
  const [packs, types] = [visiblePacks(), typesInPlay()];
  const results = await Promise.allSettled([
    ...packs.map((pack) => entriesIn(pack.collection, () => pack.getDocuments())),
    entriesIn(WORLD, () =>
      Promise.resolve(game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"))),
    ),
  ]);
  const order = new Intl.Collator(game.i18n.lang, { numeric: true });
  return {
    entries: results
      .flatMap((result) => (result.status === "fulfilled" ? result.value : []))
      .filter(({ type }) => types.includes(type))
      .sort((a, b) => order.compare(a.name, b.name)),
    unread: packs.filter((_, index) => results[index]?.status === "rejected").map(({ title }) => title),
  };
}
