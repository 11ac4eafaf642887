import { readdirSync } from "node:fs";
import { stateFieldsOf } from "../../module/migrations/copies/design.ts";
import { STEPS } from "../../module/migrations/steps.ts";
import { button } from "../browser/seat.ts";
import { expect } from "../browser/table.ts";
import { formatOf, readJson, savedWorld, seen, settled, stamp, test, undoAll } from "./world.ts";

const FORMAT = STEPS.length + 1;

const KINDS = { actors: "Actor", items: "Item", messages: "ChatMessage", effects: "ActiveEffect" };

function upgraded(kind: string, stored) {
  const document = structuredClone(stored);
  for (const step of STEPS) step[kind]?.(document.system ?? {}, document.type);
  for (const key of ["items", "effects"])
    document[key] &&= document[key].map((one) => upgraded(KINDS[key], one));
  return document;
}

const formats = readdirSync("test/stored").flatMap((name) => /^format-(\d+)$/.exec(name)?.[1] ?? []);

test("there is a saved world of every format", () => {
  expect(formats.map(Number).sort((a, b) => a - b)).toEqual([1, ...STEPS.map((_, index) => index + 2)]);
});

for (const format of formats)
  test(`a world of format ${format} opens whole, and its cards can be undone`, async ({ open, sit }) => {
    const world = await savedWorld(format);
    const { opened, cards, undone } = await readJson(`test/stored/format-${format}/seen.json`);
    const host = await open(world);
    const player = await sit("Player1", host.url);
    expect(await seen(player)).toEqual(opened);
    expect(host.requests).toEqual([]);

    const gm = await sit("Gamemaster", host.url);
    await expect.poll(() => formatOf(player)).toBe(FORMAT);
    await settled(host.requests);
    expect(await seen(gm)).toEqual(opened);
    // Every stored value is still there, as the steps reshape it, beside the fields that are new. An item's design
    // follows the compendium, and a fetish with no date is given one.
    const stateOf = ({ type, system }) =>
      Object.fromEntries(
        stateFieldsOf(type).flatMap((key) => ((system[key] ?? null) === null ? [] : [[key, system[key]]])),
      );
    const itemOf = (item) => ({ _id: item._id, name: item.name, system: stateOf(item) });
    const dataOf = ({ _id, system, items, effects }) => ({
      _id,
      // The server tidies the markup of a biography whenever its actor is rewritten.
      system: {
        ...system,
        ...(system.biography && { biography: expect.stringContaining(system.biography.split("&")[0]) }),
      },
      ...(items && { items: items.map(itemOf) }),
      ...(effects && { effects: effects.map(dataOf) }),
    });
    for (const key of ["actors", "items", "messages"]) {
      const ids = JSON.stringify(world[key].map(({ _id }) => _id));
      expect(await gm.run(`return ${ids}.map((id) => game.${key}.get(id).toObject())`)).toMatchObject(
        world[key].map((one) => (key === "items" ? itemOf : dataOf)(upgraded(KINDS[key], one))),
      );
    }
    expect(await gm.run(`return [game.combat.combatant.name, game.combat.turns.length]`)).toEqual([
      "Mira",
      5,
    ]);
    for (const { _id } of world.messages.filter(({ type }) => type === "card"))
      await expect(gm.page.locator(`#chat .chat-log [data-message-id="${_id}"] .os-card-head`)).toBeVisible();
    await gm.run(`
      const actors = game.scenes.active.tokens.map(({ actor }) => actor);
      for (const { sheet } of [...actors, ...actors[0].items, ...actors[1].items, ...game.items]) {
        await sheet.render({ force: true });
        await sheet.close({ animate: false });
      }`);

    expect(await undoAll(gm)).toBe(cards);
    await expect.poll(() => seen(player)).toEqual(undone);
  });

test("a fight that was saved goes on", async ({ open, sit }) => {
  const gm = await sit("Gamemaster", (await open(await savedWorld(1))).url);
  // Kestrel was left with 27, and her Force Field costs 1 a round.
  await gm.turn("Next turn", "Next turn", "Next turn");
  await gm.has("Kestrel", { health: 26 });
  await gm.drag("Kestrel", -3, -3);
  await expect.poll(() => gm.run(`return actor("Kestrel").effects.getName("Blur")`)).toBeUndefined();
});

test("a world from a newer version is left untouched, with a message", async ({ open, sit }) => {
  const world = stamp(await savedWorld(1), FORMAT + 1);
  // Left to itself, a GM's client would finish this commit and pay the upkeep that has fallen due.
  const plan = world.settings.find(({ key }) => key === "open-sky.plan");
  plan.value = JSON.stringify(`#${JSON.stringify({ writes: [{ t: "clock", time: 600 }] })}`);
  world.combats[0].round += 1;
  const host = await open(world);
  const [gm, player] = [await sit("Gamemaster", host.url), await sit("Player1", host.url)];

  for (const seat of [gm, player]) {
    await seat.told(`saved by a newer Open Sky (format ${FORMAT + 1}; this version knows ${FORMAT})`);
    await expect(seat.run(`await api.harm(token("Kestrel"), { amount: 1 })`)).rejects.toThrow(
      "newer Open Sky",
    );
    await seat.set("Kestrel", { "system.health.value": 1 });
    await seat.give("Kestrel", "Bolt");
    await seat.run(`await item("Kestrel", "Knife").delete()`);
    await seat.put("Kestrel", 1, 1);
  }
  await button(gm.titled("Blast"), "Undo").click();
  await gm.set("Raider 1", { "system.health.value": 1 });
  await gm.run(`await game.combat.nextTurn(); await game.settings.set("open-sky", "confirm", true);`);
  await settled(host.requests);
  expect(host.requests).toEqual([]);
});
