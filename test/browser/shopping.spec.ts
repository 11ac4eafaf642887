import { button, field } from "./seat.ts";
import { expect, test } from "./table.ts";

const DAY = 86_400;

test("the browser buys for the sheet that opened it, and leaves nothing when it does not", async ({
  gm,
  player,
}) => {
  const names = (who: string) => gm.run(`return actor("${who}").items.map(({ name }) => name)`);
  const [mira, raider] = [await names("Mira"), await names("Raider 1")];
  await button(await gm.sheet("Mira", "gear"), "Browse gear").click();
  const browser = gm.page.locator(".os-browser");
  await field(browser, "Search").fill("sunlance");
  await gm.run(`token("Raider 1").object.control()`);
  await expect(button(browser, "Give Sunlance to Mira")).toBeVisible();

  await gm.set("Mira", { "system.wealth.value": 0 });
  await button(browser, "Buy Sunlance for Mira").click({ modifiers: ["Shift"] });
  await gm.answer("Mira", "No");
  await expect.poll(() => names("Mira")).toEqual(mira);

  await gm.set("Mira", { "system.wealth.value": 20 });
  await button(browser, "Sunlance").click();
  await button(gm.page.locator(".os-item"), "Buy").click();
  await expect(gm.form.locator(".window-title")).toHaveText("Buy · Sunlance: Mira");
  await gm.closeWindows();
  expect([await names("Mira"), await names("Raider 1")]).toEqual([mira, raider]);

  await gm.set("Kestrel", { "system.wealth.value": 5 });
  await button(await player.sheet("Kestrel", "gear"), "Browse gear").click();
  const shop = player.page.locator(".os-browser");
  await field(shop, "Search").fill("needler");
  await expect(shop.locator(".os-entry-buttons button")).toHaveText(["Buy"]);
  await button(shop, "Buy Wasp Needler for Kestrel").click();
  // Wealth +5 against DC 14 needs a 9.
  await expect(player.form).toContainText("60%");
  await player.dice("9");
  await player.confirm();
  await expect(player.card).toContainText("Wealth −1");
  await expect(shop).toContainText("Has it");
});

test("a template's gear is copied, and a fetish ages from when someone has it", async ({ gm }) => {
  await gm.run(`
    const { sheet } = game.actors.getName("Raider");
    await sheet.render({ force: true });
    sheet.setPosition({ left: 0 });
    await actor("Mira").sheet.render({ force: true });
    actor("Mira").sheet.setPosition({ left: 650 });`);
  const sheet = gm.page.locator(".os-npc");
  await sheet.locator(".os-tabs [data-tab=gear]").click();
  await expect(sheet.locator(".os-gear > li")).toHaveCount(3);
  await expect(button(sheet, "Hand over")).toHaveCount(0);
  await sheet
    .locator(".os-gear > li", { hasText: "Pistol", hasNotText: "Rounds" })
    .dragTo(gm.page.locator(".os-actor:not(.os-npc) .os-tabs"));
  await expect
    .poll(() => gm.run(`return ["Mira", "Raider 1"].map((name) => Boolean(item(name, "Pistol")))`))
    .toEqual([true, true]);

  await gm.skip("+1 day");
  await gm.run(`
    const pack = game.packs.get("open-sky.actors");
    const { _id } = pack.index.find(({ name }) => name.startsWith("Odile"));
    const odile = await game.actors.importFromCompendium(pack, _id);
    const flask = (await pack.getDocument(_id)).items.getName("Bottled Thunder").toObject();
    await game.actors.getName("Raider").createEmbeddedDocuments("Item", [flask]);
    window.holders = [odile, actor("Raider 1"), game.actors.getName("Raider")];`);
  // It keeps for 2 days.
  await expect
    .poll(() => gm.run(`return holders.map(({ items }) => items.getName("Bottled Thunder").system.expires)`))
    .toEqual([3 * DAY, 3 * DAY, null]);
});
