import { documentsOf } from "../documents.ts";
import { type Data, idFor, manifest, readSources } from "../sources.ts";
import type { Character } from "../../module/rules/model/characters/character.ts";
import { AFTER_TURNS } from "../../module/rules/model/time/moment.ts";

// `documents.ts` has installed the data layer that these need.
const { ACTOR_MODELS, dataOf } = await import("../../module/data/actors.ts");
const { ITEM_MODELS } = await import("../../module/data/items.ts");
const { registerSettings } = await import("../../module/data/settings.ts");

/** The models read the world's settings, which here are the defaults. */
const defaults = new Map<string, unknown>();
const settings = {
  register: (_: string, key: string, options: Data) => defaults.set(key, options.default),
  get: (_: string, key: string) => defaults.get(key),
};
Object.assign(globalThis, { game: { settings } });
registerSettings(() => undefined);

export const sources = readSources();

const ACTOR_PACKS = manifest.packs.filter(({ type }) => type === "Actor");
const actors = ACTOR_PACKS.flatMap((pack) => documentsOf(pack, sources));

type Model = new (data: unknown, options: object) => { prepareDerivedData: () => void };
const MODELS = { ...ACTOR_MODELS, ...ITEM_MODELS } as object as Record<string, Model>;

/** As much of a document as its data model asks for. */
function prepared({ _id: id, name, img, type, sort, system, _stats, items = [] }: Data): object {
  const held = new foundry.utils.Collection(
    (items as Data[]).map((item) => [String(item._id), prepared(item)] as const),
  );
  const parent = { id, name, img, type, sort, _stats, items: held, allApplicableEffects: () => [] };
  const Model = MODELS[String(type)];
  const model = Model && new Model(structuredClone(system), { parent });
  model?.prepareDerivedData();
  return Object.assign(parent, { system: model });
}

/** A pack's actor as the rules see it, by the name of its file: `raider`, or with its pack, `actors/raider`. */
export function packCharacter(slug: string, id = slug): Character {
  const ids = [slug, ...ACTOR_PACKS.map(({ name }) => `${name}/${slug}`)].map(idFor);
  const actor = actors.find(({ _id }) => ids.includes(_id));
  const data = actor && dataOf(prepared(actor) as Actor.Implementation);
  if (!data) throw new Error(`No pack has an actor "${slug}".`);
  return { id, name: String(actor.name), ...data.stats, ...data.state, now: [0, AFTER_TURNS] };
}
