import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { STEPS } from "../../module/migrations/steps.ts";
import { buildScript } from "../../tools/script.ts";
import { expect } from "../browser/table.ts";
import { formatOf, readJson, savedWorld, seen, settled, test } from "./world.ts";

const LATER = STEPS.length + 2;
const OLD_KEYS = /"(pace|grade|sign|log)":/g;

test.describe.configure({ mode: "default" });

let system = "";
test.beforeAll(async () => {
  system = await mkdtemp(path.join(tmpdir(), "open-sky-later-"));
  await cp("dist", system, { recursive: true });
  await buildScript("test/stored/later.ts", system);
});
test.afterAll(() => rm(system, { recursive: true }));

/** The saved world, as it would be had those four fields gone by their old names. */
async function oldWorld() {
  const world = await savedWorld(1);
  const age = ({ system, items = [], effects = [] }) => {
    for (const [now, old] of Object.entries({ speed: "pace", ranks: "grade", mark: "sign", record: "log" }))
      if (system && now in system) {
        system[old] = system[now];
        Reflect.deleteProperty(system, now);
      }
    [...items, ...effects].forEach(age);
  };
  [
    ...world.actors,
    ...world.items,
    ...world.messages,
    ...world.scenes[0].tokens.map(({ delta }) => delta),
  ].forEach(age);
  const pack = (type, documents) => ({ name: type.toLowerCase(), label: type, type, documents });
  world.packs = [pack("Actor", world.actors), pack("Item", world.items)];
  const locks = JSON.stringify({ "world.actor": { locked: true } });
  world.settings.push({ key: "core.compendiumConfiguration", value: locks });
  return world;
}

const { opened } = await readJson("test/stored/format-1/seen.json");

const SPOT_CHECK = `return [
  actor("Raider 2").system.speed, item("Raider 1", "Force Field").system.ranks, item("Kestrel", "Bolt").system.ranks]`;

test("the active GM migrates every kind of document once, and play waits for it", async ({ open, sit }) => {
  const world = await oldWorld();
  world.users.push({ name: "Deputy", role: 3 });
  const host = await open(world, system);
  const player = await sit("Player1", host.url);
  await player.told("saved by an older Open Sky");
  expect(await seen(player)).toEqual(opened);
  await player.set("Kestrel", { "system.speed": 5 });
  await expect(player.run(`await api.usePower(item("Kestrel", "Force Field"))`)).rejects.toThrow(
    "older Open Sky",
  );
  expect(host.requests).toEqual([]);

  const gm = await sit("Gamemaster", host.url);
  await expect.poll(() => formatOf(player)).toBe(LATER);
  await expect(player.page.locator("#notifications")).not.toContainText("older Open Sky");
  await settled(host.requests);
  host.requests.length = 0;
  await sit("Deputy", host.url);
  await gm.page.reload();
  await gm.page.waitForFunction("game.ready");
  await settled(host.requests);
  expect(host.requests).toEqual([]);
  expect(await seen(gm)).toEqual(opened);
  expect(await gm.run(SPOT_CHECK)).toEqual([40, 3, 6]);
  expect(
    await gm.run(`
      const [actors, items] = ["actor", "item"].map((name) => game.packs.get("world." + name));
      const kestrel = await actors.getDocument(actor("Kestrel").id);
      return [actors.locked, items.locked, kestrel.items.getName("Bolt").system.ranks];`),
  ).toEqual([true, false, 6]);

  await player.run(`await api.rollCheck(actor("Kestrel"), { skill: "climb" })`);
  await expect(gm.card).toContainText("Climb");
  // A token that had nothing old of its own still follows its base actor.
  await gm.run(`await game.actors.getName("Raider").update({ "system.speed": 25 })`);
  expect(await gm.run(`return actor("Raider 4").system.speed`)).toBe(25);
  expect(JSON.stringify(await host.stored()).match(OLD_KEYS)).toBeNull();
});

test("a step that throws leaves the world as it was", async ({ open, sit, errors }) => {
  const world = await oldWorld();
  world.items[0].system.grade = "unreadable";
  const host = await open(world, system);
  const gm = await sit("Gamemaster", host.url);
  await gm.told("could not finish updating this world: grade is unreadable");
  await settled(host.requests);
  expect(host.requests).toEqual([]);
  expect(errors.splice(0).filter((error) => !error.includes("grade is unreadable"))).toEqual([]);
});

test("a migration that is cut short is finished by the next GM", async ({ open, sit }) => {
  const world = await oldWorld();
  world.users.push({ name: "Deputy", role: 3 });
  const host = await open(world, system);
  host.setLatency(1500);
  const gm = await sit("Gamemaster", host.url);
  await gm.run(
    `game.settings.set = () => new Promise(() => {}); for (const card of game.messages) card.update = game.settings.set;`,
  );
  const deputy = await sit("Deputy", host.url);
  await expect.poll(() => host.requests.length).toBeGreaterThan(0);
  await deputy.told("saved by an older Open Sky");
  host.setLatency(0);
  await settled(host.requests);
  const gmId = await gm.run("return game.userId");
  expect(host.requests.filter(({ userId }) => userId !== gmId)).toEqual([]);
  expect(await formatOf(deputy)).toBe(1);

  await gm.page.close();
  await expect.poll(() => formatOf(deputy)).toBe(LATER);
  expect(await seen(deputy)).toEqual(opened);
  expect(await deputy.run(SPOT_CHECK)).toEqual([40, 3, 6]);
  expect(JSON.stringify(await host.stored()).match(OLD_KEYS)).toBeNull();
});
