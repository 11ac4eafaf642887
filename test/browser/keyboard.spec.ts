import { button } from "./seat.ts";
import { expect, test } from "./table.ts";

test("a sheet is played by keyboard, and conditions explain themselves to it", async ({ gm }) => {
  const { keyboard } = gm.page;
  const tooltip = gm.page.locator("#tooltip");
  await gm.dice("1");
  await gm.run(`await api.harm(actor("Raider 1"), { amount: 200 })`);
  await gm.afflict("Kestrel", "dazed");
  const sheet = await gm.sheet("Kestrel");

  // Foundry binds these keys on the window.
  await gm.run(
    `addEventListener("keydown", (event) => ["Tab", " "].includes(event.key) && event.preventDefault())`,
  );
  await button(sheet, "GM tools").focus();
  await keyboard.press("Tab");
  await expect(tooltip).toContainText(/^Dazed.+Cause: set by hand/);
  await keyboard.press("Tab");
  await expect(tooltip).toBeHidden();
  await keyboard.press("Enter");
  await gm.is("Kestrel");
  await gm.titled("Damage").locator(".os-chip[tabindex]").first().focus();
  await expect(tooltip.locator("p")).toHaveText(/\w+ \w+/);

  await sheet.getByRole("tab", { name: "Powers" }).focus();
  await keyboard.press("ArrowRight");
  await expect(sheet.getByRole("tab", { name: "Skills", selected: true })).toBeFocused();
  await expect(button(sheet, "Use Bolt")).toHaveCount(0);
  await expect(sheet.getByLabel("Ranks in Pilot")).toHaveCount(0);
  await keyboard.press("Tab");
  await keyboard.press("Space");
  await expect(sheet.getByLabel("Ranks in Pilot")).toHaveValue("6");
  await expect(sheet.getByRole("switch", { checked: true })).toBeFocused();

  await button(sheet, "Reflex +6").focus();
  await gm.set("Kestrel", { "system.bonuses.reflex": 1 });
  await expect(button(sheet, "Reflex +7")).toBeFocused();
});

test("skills and bare hands drag to the hotbar, and a foe is run from one tab", async ({ gm }) => {
  const slot = (number: number) => gm.page.locator(`#hotbar [data-slot="${number}"]`);
  await gm.dice("");
  await gm.afflict("Captain Vane", "prone");
  const sheet = await gm.sheet("Captain Vane");
  await button(sheet, "Get back up").click();
  await gm.is("Captain Vane");
  await button(sheet, "Intimidate +10").dragTo(slot(8));
  await sheet.locator(".os-usable", { hasText: "Unarmed strike" }).dragTo(slot(9));
  await expect(slot(9)).toHaveAccessibleName("Unarmed strike");
  await gm.put("Kestrel", 5, 2);
  await gm.target("Kestrel");
  await slot(8).click();
  await expect(gm.card).toContainText("21 Intimidate");
  await slot(9).click();
  await expect(gm.row("Kestrel", gm.titled("Unarmed strike"))).toBeVisible();
});

test("a long list of powers is drawn as it is scrolled to", async ({ gm }) => {
  await gm.run(`
    const powers = await game.packs.get("open-sky.powers").getDocuments();
    await actor("Raider 1").createEmbeddedDocuments("Item", powers.slice(0, 30).map((power) => power.toObject()));`);
  const sheet = await gm.sheet("Raider 1");
  const rows = sheet.locator(".os-list:has([data-item-id])").first().locator("li");
  await expect(button(sheet, "Show all 30 powers, and attacks")).toBeAttached();
  expect(await rows.count()).toBeLessThan(30);
  await sheet.locator(".tab.active").hover();
  await gm.page.mouse.wheel(0, 400);
  await expect(rows).toHaveCount(30);
  expect(await sheet.evaluate((window) => window.querySelector(".tab.active")!.scrollTop)).toBeGreaterThan(0);
});
