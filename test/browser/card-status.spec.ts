import { pass, use } from "./campaign.ts";
import { button } from "./seat.ts";
import { impose } from "./staging.ts";
import { expect, RAIDERS, test } from "./table.ts";

test("a closed row says that its damage was stopped, and by what only to those who may know", async ({
  gm,
  player,
}) => {
  await gm.give("Raider 1", "Force Field", { ranks: 6 });
  await use(gm, "Raider 1", "Force Field");
  await gm.run(`await api.harm(token("Raider 1"), { amount: 2 })`);
  await expect(gm.row("Raider 1").locator(".os-chip")).toHaveText(["Damage stopped: Force Field"]);
  await expect(player.row("Raider 1").locator(".os-chip")).toHaveText(["Damage stopped"]);
  await gm.run(`await api.harm(token("Raider 2"), { amount: 2 })`);
  await expect(player.row("Raider 2").locator(".os-chip")).toHaveText(["Hurt"]);
});

test("a card offers a hero point only while there is something for it to do @both", async ({
  gm,
  player,
}) => {
  await impose(gm, "Stunned");
  const offer = button(player.titled("Stunned"), "Shake off the stun");
  await offer.click();
  await expect(offer).toHaveCount(0);
  await button(gm.titled("Shake off the stun"), "Undo").click();
  await expect(offer).toBeVisible();
  await gm.set("Kestrel", { "system.heroPoints.value": 0 });
  await expect(offer).toHaveCount(0);
});

test("a row from before the page loaded explains itself once it is opened", async ({ gm }) => {
  await gm.run(`await api.harm(token("Raider 1"), { amount: 2 })`);
  await gm.page.reload();
  const row = gm.row("Raider 1");
  await expect(row).toContainText("Health −2");
  await expect(row.locator(".os-line")).toHaveCount(0);
  await row.locator("summary").press("Enter");
  await expect(row.locator(".os-line")).toContainText("Lethal");
  await expect(row.locator("summary")).toBeFocused();
});

test("an initiative card lists the quickest first", async ({ gm }) => {
  await gm.dice("3 18 9");
  await gm.run(`
    const combat = await Combat.implementation.create({ scene: game.scenes.active.id, active: true });
    for (const name of ["Raider 1", "Raider 2", "Raider 3"]) await token(name).toggleCombatant();
    await combat.rollAll();`);
  await expect(gm.card.locator(".os-tag")).toHaveText(["19", "10", "4"]);
});

test("a row that waits on a card beyond the loaded log says where to look", async ({ gm }) => {
  await gm.dice("", 1);
  await gm.run(`
    await api.harm(actor("Kestrel"), { amount: 150 });
    await ChatMessage.implementation.createDocuments(Array.from({ length: 101 }, () => ({ content: "Hm." })));
    await api.harm(actor("Kestrel"), { amount: 1 });`);
  await gm.page.reload();
  await button(gm.card, "Go to that card").click();
  await gm.told("further back than the chat has loaded");
});

test("the GM answers a skip of time for all the dying at once", async ({ gm }) => {
  const dying = RAIDERS.slice(0, 3);
  for (const name of dying) await gm.afflict(name, "dying");
  await pass(gm, 600);
  await button(gm.titled("Time passes"), "Stabilise all 3").click();
  await expect(gm.titled("Time passes").locator(".os-status, [data-os=skipAll]")).toHaveCount(0);
  for (const name of dying) expect(await gm.statuses(name)).not.toContain("dying");
});
