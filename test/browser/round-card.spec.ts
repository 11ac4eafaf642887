import { fightOn, idle, use } from "./campaign.ts";
import { button, type Seat } from "./seat.ts";
import { expect, RAIDERS, test } from "./table.ts";

const titles = (seat: Seat) => seat.cards.locator(".os-card-head strong");
const names = (seat: Seat, title: string) => seat.titled(title).locator(".os-row-name");
const clearLog = (gm: Seat) => gm.run("for (const message of game.messages.contents) await message.delete()");

test("cards that a round of ten combatants posts by itself: one", async ({ gm, player }) => {
  const foes = [...RAIDERS, "Raider 6", "Raider 7", "Raider 8", "Raider 9"];
  await gm.dice("", 2);
  await gm.run(`
    const copies = [6, 7, 8, 9].map((n) => ({ ...token("Raider 1").toObject(), _id: undefined, name: "Raider " + n, x: n * 100 }));
    await game.scenes.active.createEmbeddedDocuments("Token", JSON.parse(JSON.stringify(copies)));
    const field = item("Kestrel", "Force Field").toObject();
    for (const name of ${JSON.stringify(foes)}) await actor(name).createEmbeddedDocuments("Item", [field]);
    for (const name of ${JSON.stringify([...foes, "Kestrel"])}) {
      await api.usePower(item(name, "Force Field"), { targets: [] });
      await actor(name).toggleStatusEffect("mute");
    }`);
  const combat = await fightOn(gm, "", ...foes, "Kestrel");
  await combat("nextRound()");
  await combat("nextRound()");
  for (let turn = 1; turn < 10; turn += 1) await combat("nextTurn()");

  // Each pays upkeep as their turn begins, and tries to recover as it ends. Kestrel's turn has yet to end.
  expect((await titles(gm).allTextContents()).slice(-2)).toEqual(["Round 2", "Round 3"]);
  await expect(names(gm, "Round 3").filter({ hasText: "Raider 9" })).toHaveCount(3);
  await expect(names(player, "Round 3")).toHaveText(["Kestrel", "Kestrel"]);
  await expect(player.titled("Round 3").locator("summary").last()).toContainText("Upkeep");
});

test("a round's card opens to players with their first row, and keeps the order of play @both", async ({
  gm,
  player,
}) => {
  await gm.dice("", 2);
  const combat = await fightOn(gm, "", "Raider 1", "Kestrel", "Raider 2");
  for (const name of ["Raider 1", "Kestrel"]) await gm.afflict(name, "mute");
  await clearLog(gm);
  await combat("nextTurn()");
  await expect(titles(gm)).toHaveText(["Round 1"]);
  expect(await player.run("return game.messages.contents[0].visible")).toBe(false);

  // This card stands below the round's, but is older than Kestrel's row.
  await gm.run(`await api.harm(token("Kestrel"), { amount: 1 })`);
  const health = Number(await gm.health("Kestrel"));
  await combat("nextTurn()");
  await expect(names(gm, "Round 1")).toHaveText(["Raider 1", "Kestrel"]);
  await expect(names(player, "Round 1")).toHaveText(["Kestrel"]);
  await player.dice("", 20);
  await (await player.open("Kestrel", player.titled("Round 1"))).locator("[data-os=choose]").click();
  await gm.is("Kestrel");

  await gm.run("await api.undoLast()");
  await gm.is("Kestrel", "mute");
  expect(await gm.health("Kestrel")).toBe(health);
  await gm.run("await api.undoLast()");
  await gm.has("Kestrel", { health: health + 1 });
  await button(await gm.open("Raider 1", gm.titled("Round 1")), "Undo this row").click();
  await expect(gm.titled("Round 1")).toHaveClass(/os-undone/);
});

test("two combats keep a card each through a handover, a rewind and a cleared log", async ({ gm, sit }) => {
  await gm.dice("", 2);
  const ours = await fightOn(gm, "", "Kestrel", "Raider 1", "Raider 2");
  const theirs = await fightOn(gm, "", "Mira", "Raider 3");
  for (const name of ["Kestrel", "Raider 1", "Raider 2", "Mira"]) await gm.afflict(name, "mute");
  await clearLog(gm);
  await ours("nextTurn()");
  await theirs("nextTurn()");
  await ours("previousTurn()");
  await ours("nextTurn()");

  const tab = await sit("Gamemaster");
  await tab.dice("", 2);
  await idle(tab);
  await ours("nextTurn()");
  await expect(gm.cards.first().locator(".os-row-name")).toHaveText(["Kestrel", "Raider 1"]);
  await expect(gm.cards.last().locator(".os-row-name")).toHaveText(["Mira"]);
  await expect(gm.cards).toHaveCount(2);

  await clearLog(gm);
  await ours("nextTurn()");
  await expect(names(gm, "Round 2")).toHaveText(["Raider 2"]);
});

test("a power that lapses has a card of its own", async ({ gm }) => {
  await gm.dice("", 2);
  const combat = await fightOn(gm, "", "Kestrel", "Raider 1");
  await use(gm, "Kestrel", "Force Field");
  await gm.afflict("Raider 1", "mute");
  await combat("nextTurn()");
  await gm.set("Kestrel", { "system.health.value": 0 });
  await idle(gm);
  await combat("nextTurn()");
  await expect(names(gm, "Round 2")).toHaveText(["Raider 1"]);
  await expect(gm.row("Kestrel", gm.titled("Time passes"))).toContainText("Force Field");
});
