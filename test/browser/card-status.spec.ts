import { pass, use } from "./campaign.ts";
import { button } from "./seat.ts";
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

test("the GM answers a skip of time for all the dying at once", async ({ gm }) => {
  const dying = RAIDERS.slice(0, 3);
  for (const name of dying) await gm.afflict(name, "dying");
  await pass(gm, 600);
  await button(gm.titled("Time passes"), "Stabilise all 3").click();
  await expect(gm.titled("Time passes").locator(".os-status, [data-os=skipAll]")).toHaveCount(0);
  for (const name of dying) expect(await gm.statuses(name)).not.toContain("dying");
});
