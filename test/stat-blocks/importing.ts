import "./data-layer.ts";
import { ACTOR_MODELS } from "../../module/data/actors.ts";
import { ITEM_MODELS } from "../../module/data/items.ts";
import { registerSettings } from "../../module/data/settings.ts";
import { Catalog } from "../../module/stat-blocks/catalog.ts";
import { blocksIn, npcFrom } from "../../module/stat-blocks/import.ts";
import { writeStatBlock } from "../../module/stat-blocks/write.ts";
import { readPack } from "../../tools/pack-files.ts";

const defaults = new Map();
const settings = {
  register: (_, key, options) => defaults.set(key, options.default),
  get: (_, key) => defaults.get(key),
};
Object.assign(globalThis, { game: { settings } });
registerSettings(() => undefined);

const MODELS = { ...ACTOR_MODELS, ...ITEM_MODELS };

/** As much of a document as its data model asks for. It throws at data that Foundry would refuse. */
export function prepared({ _id: id, name, type, sort, system, items = [] }) {
  const contents = items.map(prepared);
  const held = Object.assign([...contents], { contents });
  const parent = { id, name, img: "", type, sort, items: held, allApplicableEffects: () => [] };
  const model = new MODELS[type](structuredClone(system), { parent, strict: true });
  model.prepareDerivedData();
  return Object.assign(parent, { system: model });
}

const packed = ["classes", "occupations", "feats", "gear", "powers", "ap-powers", "ratings"]
  .flatMap((pack) => [...readPack(pack).values()])
  .map(({ name, type, system }) => ({
    ...{ name, type },
    copy: () => ({
      name,
      type,
      model: name,
      system: new MODELS[type](structuredClone(system), {}).toObject(),
    }),
  }));

const catalog = new Catalog(packed);
const context = {
  catalog,
  derive: (source) => prepared(source).system.stats,
  names: { nameless: "Nameless", modifiers: "Stat block" },
};

/** Each NPC in a text, with its data model and its character. */
export const importAll = (text) =>
  blocksIn(text, catalog).map((block) => {
    const npc = npcFrom(block, context);
    const { system } = prepared(npc.source);
    const character = { id: "npc", name: npc.source.name, ...system.stats, ...system.state, now: [0, 0] };
    const namedValues = new Map(npc.source.items.map((item) => [item._id, item.system.values]));
    const models = new Map(
      npc.source.items
        .filter(({ name, model = name }) => model !== name)
        .map((item) => [item._id, item.model]),
    );
    return {
      ...npc,
      system,
      character,
      written: () => writeStatBlock({ ...character, namedValues, models }),
    };
  });

export const importOne = (text) => importAll(text)[0];
