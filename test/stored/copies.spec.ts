import { button } from "../browser/seat.ts";
import { expect } from "../browser/table.ts";
import { STEPS } from "../../module/migrations/steps.ts";
import { formatOf, readJson, savedWorld, test } from "./world.ts";

/** Page code: `outdated(item)` names the fields in which an item differs from the compendium's, beyond those given. */
const COMPARING = `
  const entries = (await Promise.all(game.packs.filter((pack) => pack.documentName === "Item")
    .map((pack) => pack.getDocuments()))).flat();
  const OWN = ["id", "name", "img", "ranks", "aps", "levels", "descriptor", "taken", "picked", "count", "joined", "expires", "endless"];
  const text = (value) => JSON.stringify(value, (key, held) => (OWN.includes(key) ? undefined : held));
  const outdated = (name, system) => {
    const now = entries.find((entry) => entry.name === name).toObject().system;
    return Object.keys(now).filter((key) => !OWN.includes(key) && text(now[key]) !== text(system[key]))
      .map((key) => name + "." + key);
  };`;

const named = (list, name: string) => list.find((one) => one.name === name);

for (const format of [1, 2])
  test(`unedited copies in a world of format ${format} are brought up to date`, async ({ open, sit }) => {
    test.slow();
    const world = await savedWorld(format);
    const kestrel = named(world.actors, "Kestrel").items;
    const carbine = named(kestrel, "Thunderhead Carbine");
    named(named(world.actors, "Captain Vane").items, "Bolt").system.energy = "99";
    named(kestrel, "Blast").system.description = "<p>Hers is green.</p>";
    const rig = structuredClone({ ...carbine, _id: "homemadeRig00000", name: "Rig" });
    rig.system.price = 7;
    named(rig.system.powers, "Shock").energy = "99";
    world.items.push(rig);
    // Every entry that such a world could hold, so that a pack which drops an evolution or a choice is noticed.
    if (format === 2)
      for (const { name, img, type, system } of (await readJson("released-items.json")).filter(
        ({ version }) => version <= "0.2.0",
      )) {
        for (const evolution of system.evolutions ?? []) evolution.taken = 1;
        world.items.push({ _id: `released${world.items.length}`.padEnd(16, "x"), name, img, type, system });
      }

    const host = await open(world);
    const gm = await sit("Gamemaster", host.url);
    await expect.poll(() => formatOf(gm), { timeout: 180_000 }).toBe(STEPS.length + 1);
    await gm.page.reload();
    await gm.page.waitForFunction("game.ready");

    expect(
      await gm.run(`${COMPARING}
        const held = game.scenes.active.tokens.contents.flatMap(({ actor }) => actor.items.contents);
        const edited = [item("Captain Vane", "Bolt"), game.items.getName("Rig")];
        const rigBolt = edited[1].toObject().system.powers[0];
        return [...held, ...game.items].filter((one) => !edited.includes(one))
          .flatMap((one) => outdated(one.name.replace("House ", ""), one.toObject().system))
          .concat(outdated("Bolt", rigBolt))
          // An old class keeps every skill and proficiency, and has no last level.
          .filter((field) => !/[.](lastLevel|classSkills|startingFeats)$/.test(field));`),
    ).toEqual(["Blast.description"]);
    expect(
      await gm.run(`
        const { price, powers } = game.items.getName("Rig").system;
        const { ranks, evolutions } = item("Mira", "Blur").system;
        return {
          edited: [item("Captain Vane", "Bolt").system.energy, price, powers[1].energy],
          blur: [ranks, evolutions.filter(({ taken }) => taken).map(({ name }) => name)],
          onToken: item("Raider 1", "Force Field").system.ranks,
          oldGunCountsNoShots: item("Raider 1", "Pistol").system.endless,
          carbine: item("Kestrel", "Thunderhead Carbine").system.powers.map(({ id, ranks }) => [id, ranks]),
          cells: [item("Kestrel", "Spark Cells").system.count, item("Kestrel", "Spark Cells").system.joined],
        };`),
    ).toEqual({
      edited: ["99", 7, "99"],
      blur: [10, ["Radius"]],
      onToken: 3,
      oldGunCountsNoShots: true,
      carbine: carbine.system.powers.map(({ id, ranks }) => [id, ranks]),
      cells: [named(kestrel, "Spark Cells").system.count, carbine._id],
    });
  });

test("an edited copy shows what the compendium would change, and is updated when asked", async ({ gm }) => {
  const read = () =>
    gm.run(`const { energy, ranks, description } = item("Kestrel", "Bolt").system;
    return { energy, ranks, description };`);
  const before = await read();
  await gm.run(`
    await item("Kestrel", "Bolt").update({ system: { energy: "99", description: "<p>Mine.</p>" } });
    await item("Kestrel", "Bolt").sheet.render({ force: true });`);
  const update = button(gm.page.locator(".os-item"), "Update from the compendium");
  const dialog = gm.page.locator(".os-item-update");
  await update.click();
  await expect(dialog.locator("tbody tr", { hasText: "Energy" }).first().locator("td")).toHaveText([
    "99",
    before.energy,
  ]);
  await button(dialog, "Cancel").click();
  expect(await read()).toMatchObject({ energy: "99" });

  await update.click();
  await button(dialog, "Update all but the description").click();
  await expect.poll(read).toEqual({ ...before, description: "<p>Mine.</p>" });
  await update.click();
  await button(dialog, "Update").click();
  await expect.poll(read).toEqual(before);
  await update.click();
  await gm.told("Bolt is up to date");
});
