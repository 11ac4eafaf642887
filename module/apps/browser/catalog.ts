import { dataOf } from "../../data/actors.ts";
import { ClassData, OccupationData } from "../../data/classes.ts";
import { GearData } from "../../data/gear.ts";
import { ITEM_MODELS, PowerData, WeaponData } from "../../data/items.ts";
import { layers } from "../../data/settings.ts";
import { total } from "../../rules/core/parts.ts";
import { defenseParts } from "../../rules/model/characters/defense.ts";
import { maximumOf } from "../../rules/model/characters/stats.ts";
import { creatureOf } from "../../rules/model/creatures/creature.ts";
import { t } from "../../text/words.ts";
import type { Choice } from "../forms/controls.ts";
import { effectFacets, powerFacets } from "./facets.ts";
import { type CatalogEntry, CREATURE, normalizeForSearch } from "./search.ts";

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

/** An NPC is also found by the names of what it has. */
function entryOfNpc(actor: Actor.Implementation): CatalogEntry[] {
  const stats = actor.type === "npc" ? dataOf(actor)?.stats : undefined;
  if (!stats) return [];
  const { name, uuid, img, items, pack } = actor;
  const { type, subtypes, challengeRating: rating } = creatureOf(stats.build);
  const blurb = plainDescription(String(foundry.utils.getProperty(actor, "system.biography")));
  const text = [name, subtypes, blurb, ...items.map((item) => item.name)].join(" ");
  const [health, defense] = [maximumOf(stats.build, "health"), total(defenseParts(stats))];
  return [
    {
      ...{ uuid, name, img: img ?? "", type: CREATURE, source: pack ?? WORLD, blurb, facets: [] },
      words: [normalizeForSearch(name), normalizeForSearch(text)],
      creature: { type, size: stats.build.size, rating, health, defense },
    },
  ];
}

const entriesOf = (documents: readonly unknown[]): CatalogEntry[] =>
  documents.flatMap((one) => {
    if (one instanceof Actor) return entryOfNpc(one as Actor.Implementation);
    return one instanceof Item && one.type in ITEM_MODELS ? entryOf(one as Item.Implementation) : [];
  });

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

export const visiblePacks = (documentName = "Item"): Pack[] =>
  game.packs.filter((pack) => pack.documentName === documentName && pack.visible);

export const sourceChoices = (type: string): Choice[] => [
  { value: WORLD, label: t("browser.world") },
  ...visiblePacks(type === CREATURE ? "Actor" : "Item").map(({ collection, title }) => ({
    value: collection,
    label: title,
  })),
];

/** Each source is read once, and again after one of its items changes. */
const entryCache = new Map<string, Promise<CatalogEntry[]>>();
const watchers = new Set<() => void>();

for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, (item: Item.Implementation) => {
    if (item.parent && !item.pack) return;
    entryCache.delete(item.pack ?? WORLD);
    for (const watcher of watchers) watcher();
  });

// The world's NPCs are read afresh each time, so only a pack's have anything to forget.
for (const hook of ["createActor", "updateActor", "deleteActor"] as const)
  Hooks.on(hook, ({ pack }: Actor.Implementation) => {
    if (pack) entryCache.delete(pack);
  });

/** Calls back when the catalog changes, until the function that it returns is called. */
export function watchCatalog(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function entriesIn(source: string, documents: () => Promise<unknown[]>): Promise<CatalogEntry[]> {
  const entries = entryCache.get(source) ?? documents().then(entriesOf);
  entryCache.set(source, entries);
  entries.catch(() => entryCache.delete(source));
  return entries;
}

/** Every item that this user may read or, for a GM, every NPC. They come by name, with the titles of the packs that failed to load. */
export async function loadCatalog(
  wanted = "",
  itemTypes = typesInPlay(),
): Promise<{ entries: CatalogEntry[]; unread: string[] }> {
  const ofNpcs = wanted === CREATURE && game.user.isGM;
  const [packs, types] = ofNpcs ? [visiblePacks("Actor"), [CREATURE]] : [visiblePacks(), itemTypes];
  const results = await Promise.allSettled([
    ...packs.map((pack) => entriesIn(pack.collection, () => pack.getDocuments())),
    ofNpcs
      ? Promise.resolve(entriesOf(game.actors.contents))
      : entriesIn(WORLD, () =>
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
