import type { Setup, Trial } from "./trial.ts";
import {
  api,
  boosts,
  changed,
  click,
  find,
  fromPack,
  library,
  makeActor,
  makeItem,
  packed,
} from "./props.ts";
import { show, sure, times, until, type Sheet } from "./props.ts";

const shut = (sheet: Sheet): Promise<unknown> => sheet.close({ animate: false });

async function opening(sheet: Sheet): Promise<Trial> {
  await shut(sheet);
  return { run: () => sheet.render({ force: true }), reset: () => shut(sheet) };
}

/** Copies of the same 30 items, where the work is all in the items and so their mix must not change with their number. */
async function repeated(size: number): Promise<Actor.Implementation> {
  const items = await library(30);
  return makeActor("character", { items: times(size, (index) => changed(items[index % items.length], {})) });
}

const actorSheet =
  (type: string, tab?: string): Setup =>
  async (size) => {
    const actor = await makeActor(type, { items: await library(size) });
    const { run, reset } = await opening(await show(actor, tab));
    // A sheet keeps its rows until its actor changes, and the opening that has none is the one to time.
    return { run, reset: () => Promise.resolve(reset?.()).then(() => actor.reset()) };
  };

/** Scrolls to the end of a list that is drawn on demand. */
async function unfolded(sheet: Sheet): Promise<Sheet> {
  sheet.element.querySelector<HTMLElement>("[data-action=unfold]")?.click();
  await sheet.render();
  return sheet;
}

const windowOf = (id: string): Sheet => sure(foundry.applications.instances.get(`open-sky-${id}`), id);

/** A tab that belongs to an optional layer of the rules, with items from that layer's compendium. */
const layerTab =
  (tab: string, pack: string): Setup =>
  async (size) => {
    const all = await packed(pack);
    const items = times(size, (index) => changed(all[index % all.length], {}));
    return opening(
      await show(await makeActor("character", { items, system: { kiRating: { value: 50 } } }), tab),
    );
  };

const stock = async (size: number): Promise<unknown> =>
  Item.implementation.createDocuments((await library(size)) as Item.CreateData[]);

async function openBrowser(): Promise<void> {
  click(".os-browse");
  await until(() => find(".os-browser [data-uuid]"));
}

export const SCREENS = {
  async prepareItems(size) {
    const actor = await repeated(size);
    return { run: () => actor.reset() };
  },
  async prepareEffects(size) {
    const actor = await makeActor("character", { effects: boosts(size) });
    return { run: () => actor.reset() };
  },
  characterSheet: actorSheet("character", "powers"),
  npcSheet: actorSheet("npc", "powers"),
  constructSheet: actorSheet("construct"),
  skillsTab: actorSheet("character", "skills"),
  gearTab: actorSheet("character", "gear"),
  buildTab: actorSheet("character", "build"),
  detailsTab: actorSheet("character", "details"),
  apTab: layerTab("ap", "ap-powers"),
  ratingsTab: layerTab("ratings", "ratings"),
  async featsTab(size) {
    const feats = (await packed("feats")).slice(0, 10);
    const items = times(size, (index) => changed(feats[index % feats.length], {}));
    return opening(await show(await makeActor("character", { items }), "feats"));
  },
  async conditionsTab(size) {
    return opening(await show(await makeActor("character", { effects: boosts(size) }), "conditions"));
  },
  async sheetUpdate(size) {
    const actor = await repeated(size);
    const sheet = await unfolded(await show(actor));
    return {
      run() {
        actor.reset();
        return sheet.render();
      },
    };
  },
  async powerSheet(size) {
    const effects = times(size, () => ({ kind: "damage", amount: "2d6 + ranks" }));
    return opening(
      await show(await makeItem(await fromPack("powers", "Bolt", { effects })), "workings", true),
    );
  },
  async deviceSheet(size) {
    const all = await packed("powers");
    const powers = times(size, (index) => {
      const { name, system } = changed(all[index], { ranks: 3 });
      return { ...system, name, id: foundry.utils.randomID() };
    });
    return opening(await show(await makeItem(await fromPack("gear", "Thunderhead Carbine", { powers }))));
  },
  async party(size) {
    const heroes = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
    const copies = times(size - heroes.length, (index) =>
      sure(heroes[index % heroes.length], "hero").toObject(),
    );
    await Actor.implementation.createDocuments(copies);
    return { run: api().partyView, reset: () => shut(windowOf("party")) };
  },
  async browserOpening(size) {
    await stock(size);
    const item = await makeItem({ name: "Bench", type: "weapon" });
    return {
      run: openBrowser,
      // A change to an item makes the browser read the world's items again.
      async reset() {
        await shut(windowOf("browser"));
        await item.update({ sort: item.sort + 1 });
      },
    };
  },
  async browserSearch(size) {
    await stock(size);
    await openBrowser();
    const input = sure(find(".os-browser [data-filter=search]"), "search box") as HTMLInputElement;
    const type = async (text: string): Promise<void> => {
      const stale = find(".os-browser .os-found");
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await until(() => !stale?.isConnected);
    };
    return { run: () => type("bl"), reset: () => type("") };
  },
} satisfies Record<string, Setup>;
