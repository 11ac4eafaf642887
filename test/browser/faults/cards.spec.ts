import { button } from "../seat.ts";
import { teach, undo } from "../staging.ts";
import { expect, isV14, RAIDERS, test } from "../table.ts";
import { addDeputy, catchUp, reload, request } from "./requests.ts";

// Kestrel has 38 Health, and her Bolt costs 6 and deals 4d6. A raider has 21 Health.

test("a card hits the one minion that it names, whatever is selected when it is applied", async ({
  gm,
  player,
}) => {
  await gm.setting("confirm", true);
  await player.dice("15", 1);
  await gm.dice("", 1);
  await player.run(`await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] })`);
  await gm.target("Raider 1");
  await gm.token("Raider 3").locator(".handle").click();
  await button(gm.card, "Apply").click();
  await expect.poll(() => player.healths(RAIDERS)).toEqual([21, 21, 21, 17, 21]);
  await gm.afflict("Raider 2", "prone");
  await player.is("Raider 2", "prone");
  await player.is("Raider 1");
  expect(
    await player.run(
      `const { system, effects } = token("Raider 4").baseActor; return [system.health.value, effects.size]`,
    ),
  ).toEqual([21, 0]);
});

test("a power that is rerolled and then reacted to is paid for once", async ({ gm, player, psychic }) => {
  await teach(gm, "Mira", "Deflection", 10);
  await gm.fight("Kestrel", "Mira");
  await player.dice("2", 1);
  await player.run(`await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Mira")] })`);
  await player.dice("15", 1);
  await button(await player.open("Mira"), "Reroll").click();
  await psychic.dice("", 20);
  await psychic.card.getByRole("button", { name: "Deflect" }).click();
  await expect(await gm.open("Mira")).toContainText("Reacts with Deflect");
  await gm.has("Mira", { health: 32 - 4 });
  await gm.has("Kestrel", { health: 38 - 6, heroPoints: 0 });
});

test("requests that overlap on a slow line all count, and two users can set or clear one condition at once @both", async ({
  gm,
  player,
  sandbox,
}) => {
  sandbox.setLatency(150);
  const flurry = `await Promise.all([
    ...[1, 2, 4].map((amount) => api.harm(actor("Kestrel"), { amount })),
    actor("Kestrel").toggleStatusEffect("prone", { active: true }),
  ])`;
  await Promise.all([gm.run(flurry), player.run(flurry)]);
  await player.has("Kestrel", { health: 38 - 14 });
  await player.is("Kestrel", "prone");
  const rise = `await actor("Kestrel").toggleStatusEffect("prone", { active: false })`;
  await Promise.all([gm.run(rise), player.run(rise)]);
  await player.is("Kestrel");
});

test("a card outlives its device and its target, and says what it could not take back @both", async ({
  gm,
}) => {
  await gm.give("Kestrel", "Thunderhead Carbine");
  await gm.give("Kestrel", "Spark Cells", { count: 1 });
  await gm.dice("15", 1);
  await gm.run(`
    const [device, cells] = ["Thunderhead Carbine", "Spark Cells"].map((name) => item("Kestrel", name));
    await cells.update({ "system.joined": device.id });
    await api.usePower(device, { targets: [token("Raider 4")], source: { kind: "charge", item: cells } });
    await actor("Kestrel").deleteEmbeddedDocuments("Item", [device.id, cells.id]);`);
  await gm.has("Raider 4", { health: 18 });
  await reload(gm);
  await expect(gm.card).toContainText("A charge from Spark Cells");
  await undo(gm.card);
  await gm.has("Raider 4", { health: 21 });
  await expect(gm.card).toContainText("Changed since, so not fully taken back");

  await gm.dice("15", 1);
  await gm.run(`
    await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] });
    await token("Raider 4").delete();`);
  await undo(gm.card);
  await gm.has("Kestrel", { health: 38 });
  await expect(gm.row("Raider 4")).toContainText("not fully taken back: Health");
});

test("no kind of card names a hidden villain to a player, nor does a reroll against him @both", async ({
  gm,
  player,
  sit,
}) => {
  await addDeputy(gm);
  const deputy = await sit("Deputy");
  await gm.give("Captain Vane", "Flight Coat");
  await gm.set("Captain Vane", { "system.heroPoints.value": 5, "system.traits.surges": true });
  await gm.put("Captain Vane", 10, 7);
  await gm.run(`await token("Captain Vane").update({ hidden: true })`);
  await gm.dice("", 11);
  const [he, him] = [`actor: who("Captain Vane")`, `targets: [who("Captain Vane"), who("Mira")]`];
  for (const intent of [
    `type: "power", ${he}, item: item("Captain Vane", "Armor").id`,
    `type: "attack", ${he}, item: "unarmed", targets: [who("Kestrel")]`,
    `type: "check", ${he}, trait: "intimidate", opposed: "will", targets: [who("Kestrel")]`,
    `type: "act", ${he}, act: "move"`,
    `type: "heroPoint", ${he}, use: "inspiration"`,
    `type: "effort", ${he}, benefit: "speed", effort: { fatigue: 1 }`,
    `type: "study", ${he}, study: "practise", item: item("Captain Vane", "Armor").id`,
    `type: "gear", ${he}, op: "don", item: item("Captain Vane", "Flight Coat").id`,
    `type: "request", ${him}, trait: "notice"`,
    `type: "harm", ${him}, amount: "2d6"`,
    `type: "impose", ${him}, what: "mute", save: "will", dc: 40`,
    `type: "stress", ${him}`,
    `type: "rest", ${him}, length: "minute"`,
    `type: "adventure", ${him}`,
    `type: "vent", ${him}`,
  ])
    expect(await request(deputy, `{ intent: { overrule: true, ${intent} } }`), intent).toBe("done");
  await gm.skip("+1 hour");

  await gm.dice("2", 1);
  await gm.run(`await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Captain Vane")] })`);
  await gm.dice("19", 1);
  await button(await gm.open("Captain Vane", gm.titled("Bolt")), "Reroll")
    .first()
    .click();
  await gm.has("Kestrel", { heroPoints: 0 });
  await catchUp(gm, player);

  expect(await player.cards.count()).toBeGreaterThan(8);
  const secrets = await gm.run(
    `const { id, img } = actor("Captain Vane"); return [id, img, token("Captain Vane").id]`,
  );
  const told = new RegExp(["Vane", "Armor", "Flight Coat", "Intimidate", ...(secrets as string[])].join("|"));
  expect(await gm.page.locator("#chat").innerHTML()).toMatch(told);
  expect((await player.page.locator("#chat").innerHTML()).match(told)).toBeNull();
});

test("with 200 cards in the log, none is drawn again for a selection or another card, and drawing writes nothing @both", async ({
  gm,
  sandbox,
}) => {
  await gm.run(`
    const { _id, ...card } = (await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] })).toObject();
    await ChatMessage.implementation.createDocuments(Array(199).fill(card));`);
  await catchUp(gm);
  await expect.poll(() => gm.run(`return game.settings.get("open-sky", "plan")`)).toBe("");
  sandbox.requests.length = 0;
  await gm.run(`
    for (const message of game.messages.contents.slice(-5)) await message.renderHTML();
    globalThis.drawn = new Set();
    Hooks.on("renderChatMessageHTML", ({ id }) => drawn.add(id));`);
  for (const name of ["Raider 4", "Kestrel"]) await gm.token(name).locator(".handle").click();
  await gm.target("Raider 3");
  expect(sandbox.requests).toEqual([]);
  await catchUp(gm);
  expect(await gm.run("return drawn.size")).toBe(1);
});

test("a player's dice may take their time, are shown to Dice So Nice, and read the same after a reload @both", async ({
  gm,
  player,
}) => {
  await player.dice("14 1/6 2/6 3/6 4/6");
  await gm.dice("", 1);
  if (isV14()) await player.run(`await game.settings.set("core", "messageMode", "ic")`);
  const shown = await player.run(`
    const { evaluate } = Roll.prototype;
    Roll.prototype.evaluate = async function (options) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      return evaluate.call(this, options);
    };
    const shown = [];
    game.dice3d = { showForRoll: async ({ formula, total }, user, everywhere, whisper) => shown.push([formula, total, whisper]) };
    await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] });
    return shown;`);
  expect(shown).toEqual([
    ["1d20", 14, null],
    ["4d6", 10, null],
  ]);
  await gm.has("Raider 4", { health: 11 });
  await gm.open("Raider 4");
  const before = await gm.card.innerHTML();
  await reload(gm);
  await gm.open("Raider 4");
  await expect.poll(() => gm.card.innerHTML()).toBe(before);
});

test("a GM with no canvas commits a paused game's areas and summons, from where tokens have just been put @both", async ({
  gm,
  player,
}) => {
  await teach(gm, "Kestrel", "Seeker", 10);
  await gm.give("Kestrel", "Blast");
  await gm.run(`await game.settings.set("core", "noCanvas", true)`);
  await reload(gm);
  expect(await gm.run("return canvas.ready")).toBe(false);
  await gm.dice("", 1);
  await gm.run(`
    game.togglePause(true, { broadcast: true });
    await api.rollCheck(actor("Mira"), { skill: "swim" });
    await token("Raider 1").move({ x: 1500, y: 300, action: "displace" });
    await api.usePower(item("Kestrel", "Blast"), { targets: [], area: { x: 1550, y: 350 } });`);
  await expect.poll(() => player.healths(RAIDERS)).toEqual([17, 21, 21, 21, 21]);
  await player.run(
    `await api.usePower(item("Kestrel", "Seeker"), { targets: [], area: { x: 950, y: 750 } })`,
  );
  await player.meet("Seeker");
});

test("with every pool drained, rest gives each back by its own rule", async ({ gm, player }) => {
  await gm.dice("", 11);
  await gm.run(`await api.rollCheck(actor("Kestrel"), { skill: "climb", effort: { fatigue: 2 } })`);
  await gm.set("Kestrel", {
    "system.health.value": 0,
    "system.hitPoints.value": 2,
    "system.heroPoints.value": 0,
  });
  // An hour gives all Health and a step of fatigue, and a night 5 hit points. No rest gives hero points.
  for (const [length, hitPoints, fatigued] of [
    ["hour", 2, true],
    ["night", 7, false],
  ] as const) {
    await request(player, `{ intent: { type: "rest", length: "${length}", targets: [who("Kestrel")] } }`);
    await player.has("Kestrel", { health: 38, hitPoints, heroPoints: 0 });
    const statuses = (await player.statuses("Kestrel")) as string[];
    expect(statuses.filter((id) => ["fatigued", "exhausted"].includes(id))).toEqual(
      fatigued ? ["fatigued"] : [],
    );
  }
});
