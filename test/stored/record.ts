// Plays a session on the built system and saves it as test/stored/format-N. See docs/developers/releasing.md.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { startSandbox } from "../sandbox/table.ts";
import { teach } from "../browser/staging.ts";
import { expect, test } from "../browser/table.ts";
import { formatOf, seen, settled, undoAll } from "./world.ts";

test("record a world", async ({ gm, player, sit, sandbox, options }) => {
  for (const seat of [gm, player]) await seat.dice("", 2);
  for (const item of [
    "Blast",
    "Seeker",
    "Thunderhead Carbine",
    "Spark Cells",
    "Backpack Boiler",
    "Flight Coat",
  ])
    await gm.give("Kestrel", item);
  for (const item of ["Scroll of Escape", "Vital Siphon"]) await gm.give("Mira", item);
  await teach(gm, "Mira", "Blur", 10, "Radius");
  await gm.give("Raider 1", "Force Field", { ranks: 3 });
  await gm.give("Raider 2", "Cutlass");
  await gm.set("Raider 2", { "system.abilities.con.score": 16, "system.speed": 40 });
  await gm.run(`
    await item("Kestrel", "Spark Cells").update({ system: { joined: item("Kestrel", "Thunderhead Carbine").id } });
    await item("Raider 3", "Pistol").delete();
    await Item.implementation.create({ ...item("Kestrel", "Blast").toObject(), name: "House Blast" });
    await game.settings.set("open-sky", "powerLevel", 8);`);

  await gm.set("Captain Vane", {
    "system.kiRating.value": 50,
    "system.physicalRating.value": 40,
    "system.attributes.dex": 4,
  });
  for (const item of ["Claws", "Blunting", "Ki Blast", "Titan Form"]) await gm.give("Captain Vane", item);
  await gm.put("Captain Vane", 4, 6);

  await gm.fight("Kestrel", "Raider 1", "Mira", "Raider 4", "Captain Vane");
  await player.run(`
    await api.usePower(item("Kestrel", "Force Field"));
    await api.usePower(item("Kestrel", "Blast"), { area: { x: 350, y: 750, elevation: 0, direction: 0 } });
    await api.usePower(item("Kestrel", "Seeker"), { area: { x: 950, y: 750, elevation: 0, direction: 0 } });
    await api.usePower(item("Kestrel", "Thunderhead Carbine"), {
      targets: [token("Raider 4")], source: { kind: "charge", item: item("Kestrel", "Spark Cells") } });
    await api.rollCheck(actor("Kestrel"), { skill: "stealth", dc: 15 });`);
  await gm.turn("Next turn");
  await gm.run(`await api.usePower(item("Raider 1", "Force Field"))`);
  await gm.turn("Next turn");
  await gm.run(`
    await api.usePower(item("Mira", "Blur"));
    await api.undo(await api.harm(token("Mira"), { amount: 3 }));
    await api.usePower(item("Captain Vane", "Titan Form"));
    await api.usePower(item("Captain Vane", "Claws"), { targets: [token("Raider 4")] });
    await api.usePower(item("Captain Vane", "Ki Blast"), { targets: [token("Kestrel")] });
    await api.harm(token("Captain Vane"), { amount: 12 });`);
  await gm.afflict("Raider 5", "prone");
  await gm.afflict("Captain Vane", "dazed");
  await settled(sandbox.requests);

  const opened = await seen(gm);
  expect(opened).toMatchObject({ zones: 1 });
  const format = await formatOf(gm);
  await Promise.all([gm.page.close(), player.page.close()]);
  await sandbox.close();
  const world = await readFile(`${options.world}/world.json`);

  const again = await startSandbox(options);
  const back = await sit("Gamemaster", again.url);
  const cards = await undoAll(back);
  await settled(again.requests);
  const undone = await seen(back);
  await back.page.close();
  await again.close();

  // With no `recursive` this fails on a format that has its world already, which must never change.
  const folder = `test/stored/format-${format}`;
  await mkdir(folder);
  await writeFile(`${folder}/world.json`, world);
  await writeFile(`${folder}/seen.json`, JSON.stringify({ opened, cards, undone }));
});
