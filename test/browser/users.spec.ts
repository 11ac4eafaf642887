import { startSandbox } from "../sandbox/table.ts";
import { button, type Seat } from "./seat.ts";
import { expect, isV14, RAIDERS, test } from "./table.ts";

const addDeputy = (gm: Seat) => gm.run(`await User.implementation.create({ name: "Deputy", role: 3 })`);

/** Four dice that show 1, and no save made: 4 Health from each raider, and 2 from Kestrel. */
async function blast(player: Seat, ...gms: Seat[]) {
  for (const seat of [player, ...gms]) await seat.dice("", 1);
  await player.quick("Kestrel", "Blast");
  await player.place("Raider 3");
}

test("with two GMs, one of them in two tabs, everything is written once @both", async ({
  gm,
  player,
  sit,
  sandbox,
}) => {
  await addDeputy(gm);
  const [deputy, tab] = [await sit("Deputy"), await sit("Gamemaster")];
  await gm.fight("Kestrel", "Raider 4");
  await player.quick("Kestrel", "Force Field");
  await player.has("Kestrel", { health: 33 });
  await player.turn("End turn");
  await deputy.turn("Next turn");
  await player.has("Kestrel", { health: 32 });
  await gm.run(`await api.harm(token("Raider 4"), { amount: 3 })`);
  await deputy.run(`await api.harm(token("Raider 4"), { amount: 3 })`);
  for (const seat of [gm, tab, deputy, player]) {
    await expect(seat.cards.locator(".os-card-head strong")).toHaveText([
      "Force Field",
      "Round 2",
      "Damage",
      "Damage",
    ]);
    expect(await seat.healths(["Kestrel", "Raider 4"])).toEqual([32, 15]);
  }
  expect(sandbox.requests.filter(({ documentName }) => documentName.includes("ChatMessage"))).toHaveLength(4);

  await tab.page.close();
  await button(deputy.card, "Undo").click();
  await player.has("Raider 4", { health: 18 });
  await gm.page.close();
  await expect.poll(() => player.run("return game.users.activeGM.name")).toBe("Deputy");
  await deputy.turn("Next turn", "Next turn");
  await player.has("Kestrel", { health: 31 });
});

test("with no GM online, a player's own rows apply and the others wait @both", async ({
  player,
  psychic,
  sit,
}) => {
  await player.quick("Kestrel", "Force Field");
  await psychic.has("Kestrel", { health: 33 });
  await button(player.card, "Undo").click();
  await psychic.has("Kestrel", { health: 38 });

  await psychic.target("Kestrel");
  await psychic.quick("Mira", "Ability Boost");
  await expect(player.row("Kestrel")).toHaveText("Kestrel Waiting for a GM to apply it.");
  await player.has("Mira", { health: 24 });
  const sheet = await player.sheet("Kestrel");
  await expect(button(sheet, "Str +1")).toBeVisible();

  const gm = await sit("Gamemaster");
  await button(gm.row("Kestrel"), "Apply").click();
  await expect(button(sheet, "Str +3")).toBeVisible();
  await gm.has("Mira", { health: 24 });
  await button(gm.card, "Undo").click();
  await player.has("Mira", { health: 32 });
  await expect(button(sheet, "Str +1")).toBeVisible();
});

test("a double click on a slow line counts once", async ({ gm, player, sandbox }) => {
  await gm.setting("confirm", true);
  await gm.set("Kestrel", { "system.heroPoints.value": 3 });
  await player.target("Raider 4");
  await player.dice("10", 1);
  await gm.dice("", 1);
  await button(await player.sheet("Kestrel"), "Use Bolt").dblclick();
  await expect(player.form).toHaveCount(1);
  sandbox.setLatency(500);
  await button(player.form, "Use").dblclick();
  await button(gm.card, "Apply").dblclick();
  await player.has("Raider 4", { health: 17 });
  await expect(button(gm.card, "Apply")).toHaveCount(0);
  await expect(player.row("Raider 4")).toContainText("Hurt");
  const reroll = button(await player.open("Raider 4"), "Reroll");
  // Two separate clicks, both ahead of the answer.
  await reroll.evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await gm.has("Kestrel", { health: 32, heroPoints: 2 });
  await gm.has("Raider 4", { health: 17 });
  await expect(gm.cards).toHaveCount(1);

  await gm.set("Kestrel", { "system.health.value": 20 });
  await button(gm.card, "Undo").dblclick();
  await expect(gm.card).toHaveClass(/os-undone/);
  await gm.run(`await api.harm(token("Raider 1"), { amount: 1 })`);
  await gm.has("Kestrel", { health: 26, heroPoints: 3 });
});

test("a GM who takes over finishes a commit that was cut short @both", async ({ gm, player, sit }) => {
  test.skip(isV14(), "A commit on v14 is one request, so it cannot be cut short.");
  await addDeputy(gm);
  await gm.give("Kestrel", "Blast");
  const deputy = await sit("Deputy");
  await deputy.dice("", 20);
  await gm.run(
    `for (const name of ["Raider 4", "Raider 5"]) actor(name).update = () => new Promise(() => {})`,
  );
  await blast(player, gm);
  await expect.poll(() => deputy.healths(["Kestrel", ...RAIDERS])).toEqual([36, 17, 17, 17, 21, 21]);

  await gm.page.close();
  await expect.poll(() => player.healths(["Kestrel", ...RAIDERS])).toEqual([36, 17, 17, 17, 17, 17]);
  await button(deputy.card, "Undo").click();
  await expect.poll(() => player.healths(["Kestrel", ...RAIDERS])).toEqual([38, 21, 21, 21, 21, 21]);
  await expect(player.cards).toHaveCount(1);
});

test("the world is kept between runs, and a card from the last can be undone @both", async ({
  gm,
  sit,
  sandbox,
  options,
}) => {
  await gm.give("Kestrel", "Blast");
  await blast(gm);
  await gm.has("Raider 5", { health: 17 });
  await gm.page.close();
  await sandbox.close();

  const again = await startSandbox(options);
  const back = await sit("Gamemaster", again.url);
  await back.has("Raider 5", { health: 17 });
  await button(back.card, "Undo").click();
  await expect.poll(() => back.healths(["Kestrel", ...RAIDERS])).toEqual([38, 21, 21, 21, 21, 21]);
  await back.page.close();
  await again.close();
});

test("damage and a condition on five targets take few requests and a small card @both", async ({
  gm,
  player,
  sandbox,
}) => {
  const effects = [
    { kind: "damage", amount: "4d6" },
    { kind: "condition", condition: "dazed" },
  ];
  await gm.give("Kestrel", "Blast", { effects });
  await player.sheet("Kestrel");
  sandbox.setLatency(300);
  sandbox.requests.length = 0;
  await blast(player, gm);
  for (const name of RAIDERS) await player.is(name, "dazed");
  await expect.poll(() => gm.run(`return game.settings.get("open-sky", "plan")`)).toBe("");

  const inARow = (before: number): number =>
    Math.max(0, ...sandbox.requests.filter(({ end }) => end <= before).map(({ start }) => 1 + inARow(start)));
  if (isV14()) expect(sandbox.requests).toHaveLength(1);
  else expect(inARow(Infinity)).toBeLessThanOrEqual(3);

  sandbox.setLatency(0);
  const size = () => gm.run("return JSON.stringify(game.messages.contents.at(-1).toObject()).length");
  expect(await size()).toBeLessThan(1500 + 5 * 1000);
  await gm.dice("", 11);
  await gm.run(`await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] })`);
  expect(await size()).toBeLessThan(1500 + 1000);
});
