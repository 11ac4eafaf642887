import { button, field } from "./seat.ts";
import { expect, test } from "./table.ts";

test("a GM finds the troll by its rating, drags it to the scene, and it rends", async ({ gm, player }) => {
  await gm.tab("actors");
  await button(gm.page.locator("#sidebar"), "Browse creatures").click();
  const browser = gm.page.locator(".os-browser");
  const names = browser.locator("[data-action=view]");
  await field(browser, "Source").selectOption("Bestiary");
  await field(browser, "Least challenge rating").selectOption("5");
  await field(browser, "Most challenge rating").selectOption("5");
  await expect(names).toHaveText(["Detective", "Troll"]);
  await field(browser, "Creature type").selectOption("Giant");
  await field(browser, "Size").selectOption("Large");
  await expect(names).toHaveText(["Troll"]);
  await browser
    .locator(".os-entry img")
    .dragTo(gm.page.locator("#board"), { targetPosition: { x: 60, y: 300 } });
  await gm.meet("Troll");

  const [column, row] = (await gm.space("Kestrel")) as number[];
  await gm.put("Troll", column + 1, row);
  await gm.set("Kestrel", { "system.health": { max: 200, value: 200 } });
  await gm.dice("", 18);
  await gm.run(`await api.attack(item("Troll", "Claw"), { full: true, targets: [token("Kestrel")] })`);
  await gm.tab("chat");
  await expect(gm.page.locator(".chat-message").last()).toContainText("Both claws catch and tear.");

  await player.tab("compendium");
  await button(player.page.locator("#sidebar"), "Browse powers and gear").click();
  const types = field(player.page.locator(".os-browser"), "Type");
  await expect(types).toContainText("All gear");
  await expect(types).not.toContainText("Creatures");
});
