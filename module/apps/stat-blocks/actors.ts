import { dataOf } from "../../data/actors.ts";
import { PowerData } from "../../data/items.ts";
import { characterOf } from "../../play/snapshot.ts";
import { refuse } from "../../rules/core/refusal.ts";
import type { NamedValue } from "../../rules/model/powers/power.ts";
import { withCurrentPassives } from "../../rules/powers/definition/passives.ts";
import { Catalog, type CatalogItem, type ItemSource } from "../../stat-blocks/catalog.ts";
import { blocksIn, type ImportContext, type ImportedNpc, npcFrom } from "../../stat-blocks/import.ts";
import { writeStatBlock } from "../../stat-blocks/write.ts";
import { iconPath, SYSTEM } from "../../system.ts";
import { notify, t } from "../../text/words.ts";
import { visiblePacks } from "../browser/catalog.ts";

const catalogItem = (item: Item.Implementation): CatalogItem => ({
  name: item.name,
  type: item.type,
  copy: () => (item.pack ? game.items.fromCompendium(item) : item.toObject()) as object as ItemSource,
});

/** An actor that is in no collection, and is never saved. */
export const unsavedActor = ({ source }: Pick<ImportedNpc, "source">): Actor.Implementation =>
  new Actor.implementation(structuredClone(source) as object as Actor.CreateData);

/** The system's own items come first, so that an edited copy in the world does not stand in for one. */
export async function loadImportContext(): Promise<ImportContext> {
  const isOwn = (pack: { collection: string }): number => Number(pack.collection.startsWith(`${SYSTEM}.`));
  const packs = visiblePacks().toSorted((a, b) => isOwn(b) - isOwn(a));
  const packed = (
    await Promise.all(packs.map((pack) => pack.getDocuments()))
  ).flat() as Item.Implementation[];
  return {
    catalog: new Catalog([...packed, ...game.items].map(catalogItem)),
    derive: (source) => dataOf(unsavedActor({ source }))?.stats ?? refuse("notACharacter"),
    names: { nameless: t("statBlock.nameless"), modifiers: t("statBlock.modifiers") },
  };
}

/** Players who are shown a creature's biography should not read its stat block's notes there. */
function notesHtml(unread: readonly string[]): string {
  // Square brackets would begin one of Foundry's links or rolls.
  const items = unread.map(
    (piece) =>
      `<li><p>${foundry.utils.escapeHTML(piece).replaceAll("[", "[\u200b").replaceAll("@", "@\u200b")}</p></li>`,
  );
  const id = `secret-${foundry.utils.randomID()}`;
  return items.length
    ? `<section class="secret" id="${id}"><p>${t("statBlock.notes")}</p><ul>${items.join("")}</ul></section>`
    : "";
}

function creationData({ source, spaces, unread }: ImportedNpc): Actor.CreateData {
  const img = iconPath(`creatures/${source.system.creature.type || "humanoid"}`);
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const prototypeToken = {
    ...{ name: source.name, texture: { src: img }, width: spaces, height: spaces, lockRotation: true },
    ...{ displayBars: OWNER, displayName: HOVER, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE },
  };
  const data: object = {
    ...source,
    img,
    prototypeToken,
    system: { ...source.system, biography: notesHtml(unread) },
  };
  return structuredClone(data) as Actor.CreateData;
}

export interface Imported {
  readonly actor: Actor.Implementation;
  readonly unread: readonly string[];
}

/** Creates them all in one request. */
export async function createNpcs(npcs: readonly ImportedNpc[]): Promise<Imported[]> {
  const actors = await Actor.implementation.createDocuments(npcs.map(creationData), {
    keepEmbeddedIds: true,
  });
  if (actors.length < npcs.length) refuse("importVetoed");
  return actors.map((actor, nth) => ({ actor, unread: npcs[nth]?.unread ?? [] }));
}

/** Returns the first NPC, with `all` of them for a text that holds several. */
export async function importStatBlock(text: unknown): Promise<Imported & { all: Imported[] }> {
  if (!game.user.isGM) refuse("gmOnly");
  if (typeof text !== "string") refuse("noStatBlock");
  // A text that is no stat block is refused before the compendia are read.
  blocksIn(text, new Catalog([]));
  const context = await loadImportContext();
  const all = await createNpcs(blocksIn(text, context.catalog).map((block) => npcFrom(block, context)));
  return { ...(all[0] ?? refuse("noStatBlock")), all };
}

/** The name of a compendium's item, from the index. */
function packedName(uuid: string): string | undefined {
  const [, collection = "", id = ""] = /^Compendium\.(.+)\.Item\.(\w+)$/.exec(uuid) ?? [];
  return game.packs.get(collection)?.index.find(({ _id }) => _id === id)?.name;
}

/** The stat block of an actor as it is when nothing is acting on it. */
export function statBlockOf(actor: Actor.Implementation): string {
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("notACharacter");
  const character = characterOf(actor) ?? refuse("notACharacter");
  const namedValues = new Map<string, readonly NamedValue[]>();
  const models = new Map<string, string>();
  for (const { id, name, system, _stats: stats } of actor.items) {
    const model = packedName(stats.compendiumSource ?? "");
    if (model && model !== name) models.set(id ?? "", model);
    const data: unknown = system;
    if (data instanceof PowerData) namedValues.set(id ?? "", data.values as object as NamedValue[]);
  }
  return writeStatBlock({ ...withCurrentPassives({ ...character, marks: [] }), namedValues, models });
}

export async function copyStatBlock(actor: Actor.Implementation): Promise<void> {
  await game.clipboard.copyPlainText(statBlockOf(actor));
  notify("info", t("statBlock.copied", { name: actor.name }));
}
