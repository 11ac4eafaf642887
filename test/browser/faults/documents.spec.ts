import { readdirSync } from "node:fs";
import type { Seat } from "../seat.ts";
import { teach } from "../staging.ts";
import { expect, test } from "../table.ts";
import { reload, request } from "./requests.ts";

/** For a page: the path of each value that a model's fields, or a figure worked out from them, should never hold. */
const HOLES = `
  const holes = (value, path, seen = new Set()) => {
    if (Number.isNaN(value)) return [path];
    if (!value || typeof value !== "object" || seen.has(value) || value.documentName) return [];
    seen.add(value);
    return Object.entries(value).flatMap(([key, inner]) => holes(inner, path + "." + key, seen));
  };`;

test("a blank document of every type is whole, is declared, and is the same after a reload", async ({
  gm,
}) => {
  const found = await gm.run(`
    const { HTMLField, SchemaField, ArrayField } = foundry.data.fields;
    const leaves = (field, path) =>
      field instanceof SchemaField ? Object.entries(field.fields).flatMap(([key, inner]) => leaves(inner, [...path, key]))
      : field instanceof ArrayField ? leaves(field.element, [...path, "*"])
      : [[path.join("."), field]];
    const [declared, modelled, unset] = [{}, {}, []];
    for (const name of ["Actor", "Item", "ActiveEffect", "ChatMessage"]) {
      for (const [type, { htmlFields = [] }] of Object.entries(game.system.documentTypes[name]))
        declared[type] = htmlFields.toSorted();
      for (const [type, { schema }] of Object.entries(CONFIG[name].dataModels)) {
        if (type === "base") continue;
        const fields = leaves(schema, []);
        modelled[type] = fields.flatMap(([path, field]) => (field instanceof HTMLField ? path : [])).sort();
        if (name !== "Actor" && name !== "Item") continue;
        const { system } = await CONFIG[name].documentClass.create({ name: "Blank", type });
        for (const [path] of fields)
          if (!path.includes("*") && foundry.utils.getProperty(system, path) === undefined) unset.push(type + " " + path);
      }
    }
    for (const holder of game.actors.filter(({ name }) => name === "Blank"))
      await holder.createEmbeddedDocuments("Item", game.items.map((one) => one.toObject()));
    return { declared, modelled, unset };`);
  const { declared, modelled, unset } = found as Record<string, object>;
  expect(declared).toEqual(modelled);
  expect(unset).toEqual([]);

  const read = `${HOLES}
    const blanks = [...game.actors, ...game.items].filter(({ name }) => name === "Blank");
    return { holes: blanks.flatMap(({ system, type }) => holes(system, type)), stored: blanks.map((one) => one.toObject()) };`;
  const before = await gm.run(read);
  expect(before).toMatchObject({ holes: [] });
  await reload(gm);
  expect(await gm.run(read)).toEqual(before);
});

test("an update to one field changes no other, and a field that a mark loses stays lost", async ({
  gm,
  player,
}) => {
  const changed = await gm.run(`
    const flat = (one) => foundry.utils.flattenObject(JSON.parse(JSON.stringify(one.toObject().system)));
    const changed = [];
    for (const [one, path] of [[actor("Kestrel"), "weight"], [item("Kestrel", "Bolt"), "ranks"], [item("Kestrel", "Knife"), "price"]]) {
      const before = flat(one);
      await one.update({ ["system." + path]: 9 });
      changed.push(Object.entries(flat(one)).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])));
    }
    return changed;`);
  expect(changed).toEqual([[["weight", 9]], [["ranks", 9]], [["price", 9]]]);

  // A stack of one is stored as no number at all.
  await gm.afflict("Kestrel", "bruised");
  const stacks = () =>
    player.run(`return actor("Kestrel").system.stats.marks.map(({ stacks = 1 }) => stacks)`);
  for (const [op, left] of [
    ["add", 2],
    ["lower", 1],
  ] as const) {
    const setting = JSON.stringify({ op, condition: "bruised" });
    await request(player, `{ intent: { type: "set", targets: [who("Kestrel")], setting: ${setting} } }`);
    expect(await stacks()).toEqual([left]);
  }
  await reload(player);
  expect(await stacks()).toEqual([1]);
});

test("a user's own effect applies once and reaches the powers, and Foundry expires none of ours", async ({
  gm,
}) => {
  const figures = () =>
    gm.run(`
      const { system } = actor("Kestrel");
      return [system.abilities.con.score, system.health.max, api.powerStats(item("Kestrel", "Bolt")).rangeFt, system.toObject().abilities.con.score];`);
  await gm.run(`
    await item("Kestrel", "Bolt").update({ "system.range": "10 * con" });
    const changes = [{ key: "system.abilities.con.score", mode: 2, value: "4" }];
    await actor("Kestrel").createEmbeddedDocuments("ActiveEffect", [{ name: "Tonic", changes }]);
    for (const weight of [1, 2, 3]) await actor("Kestrel").update({ "system.weight": weight });
    await api.usePower(item("Kestrel", "Force Field"), { targets: [] });
    await actor("Kestrel").toggleStatusEffect("mute");`);
  // Con 18 is +4, which is 2 more Health at each of 5 levels.
  expect(await figures()).toEqual([18, 48, 40, 14]);
  await reload(gm);
  expect(await figures()).toEqual([18, 48, 40, 14]);

  const ours = await gm.run(`
    return actor("Kestrel").effects.filter(({ type }) => type === "marker").map((effect) => {
      const { duration, showIcon } = effect.toObject();
      return [duration.value ?? duration.seconds ?? duration.rounds ?? duration.turns ?? null, showIcon === undefined ? effect.isTemporary : showIcon === 2];
    });`);
  expect(ours).toEqual(Array(2).fill([null, true]));
});

test("every compendium loads whole, its links lead somewhere, and its entries cannot be played", async ({
  gm,
}) => {
  const { packs, broken, links } = (await gm.run(`${HOLES}
    const [packs, broken, links] = [{}, [], new Set()];
    for (const pack of game.packs) {
      const documents = await pack.getDocuments();
      packs[pack.metadata.name] = documents.length;
      if (documents.length !== pack.index.size) broken.push(pack.collection);
      for (const one of documents) {
        broken.push(...holes(one.system, one.name));
        for (const [uuid] of JSON.stringify(one.toObject()).matchAll(/Compendium\\.open-sky(\\.[\\w-]+)+/g)) links.add(uuid);
      }
    }
    for (const uuid of links) if (!(await fromUuid(uuid))) broken.push(uuid);
    return { packs, broken, links: links.size };`)) as {
    packs: Record<string, number>;
    broken: string[];
    links: number;
  };
  expect(broken).toEqual([]);
  expect(links).toBeGreaterThan(0);
  for (const name of ["actors", "classes", "gear"])
    expect(packs[name]).toBe(readdirSync(`packs/${name}`).length);
  expect(Object.values(packs)).not.toContain(0);

  const packed = `
    const pack = game.packs.get("open-sky.actors");
    const hero = await pack.getDocument(pack.index.getName("Kestrel")._id);`;
  for (const call of [`api.usePower(hero.items.getName("Force Field"))`, `api.harm(hero, { amount: 1 })`])
    await expect(gm.run(`${packed} await ${call}`)).rejects.toThrow(
      "not an Open Sky character in this world",
    );
  await gm.run(`${packed} await api.useItem(hero.items.getName("Force Field").uuid)`);
  await gm.told("That power or weapon no longer exists");
});

async function carryOver(gm: Seat, tab: string, from: string, to: string) {
  await gm.tab(tab);
  const [download] = await Promise.all([
    gm.page.waitForEvent("download"),
    gm.page.getByLabel(`Export ${from} to`).click(),
  ]);
  const [chooser] = await Promise.all([
    gm.page.waitForEvent("filechooser"),
    gm.page.getByRole("button", { name: `Replace ${to}` }).click(),
  ]);
  await chooser.setFiles(await download.path());
}

test("an exported actor or item imports whole, and plays on", async ({ gm }) => {
  await teach(gm, "Kestrel", "Beam", 10, "Continuing Damage");
  for (const name of ["Thunderhead Carbine", "Spark Cells"]) await gm.give("Kestrel", name);
  const [hero, thing] = (await gm.run(`
    await item("Kestrel", "Spark Cells").update({ "system.joined": item("Kestrel", "Thunderhead Carbine").id });
    await actor("Kestrel").update({ "system.ownSkills": [{ id: "own", name: "Airships", ranks: 3.5 }] });
    await api.usePower(item("Kestrel", "Force Field"), { targets: [] });
    await actor("Kestrel").toggleStatusEffect("prone");
    await Item.implementation.create(item("Kestrel", "Thunderhead Carbine").toObject());
    return [
      (await Actor.implementation.create({ name: "Blank", type: "character" })).uuid,
      (await Item.implementation.create({ name: "Blank", type: "device" })).uuid,
    ];`)) as string[];
  // A running power stays with the original.
  const contents = (found: string) =>
    gm.run(`
      const { name, img, system, items = [], effects } = ${found}.toObject();
      return [name, img, system, ...[...items, ...effects.filter(({ system }) => !system.mark?.power)].map(({ _stats, ...rest }) => rest)];`);
  await carryOver(gm, "actors", "Kestrel", "Blank");
  await expect.poll(() => contents(`fromUuidSync("${hero}")`)).toEqual(await contents(`actor("Kestrel")`));
  await carryOver(gm, "items", "Thunderhead Carbine", "Blank");
  await expect
    .poll(() => contents(`fromUuidSync("${thing}")`))
    .toEqual(await contents(`item("Kestrel", "Thunderhead Carbine")`));

  // The copy has no force field to stop the blow, and its cells are still loaded in its own carbine.
  await gm.dice("", 11);
  const played = await gm.run(`
    const copy = fromUuidSync("${hero}");
    await api.harm(copy, { amount: 3 });
    const cells = copy.items.getName("Spark Cells");
    await api.usePower(copy.items.getName("Thunderhead Carbine"), { targets: [token("Raider 4")], source: { kind: "charge", item: cells } });
    return [copy.system.health.value, cells.system.count, item("Kestrel", "Spark Cells").system.count];`);
  expect(played).toEqual([30, 5, 6]);
});
