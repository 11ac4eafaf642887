import { readFile, writeFile } from "node:fs/promises";
import { button, field, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

async function browse(seat: Seat, tab: string) {
  await seat.tab(tab);
  await button(seat.page.locator("#sidebar"), "Browse powers and gear").click();
  const browser = seat.page.locator(".os-browser");
  await expect(field(browser, "Search")).toBeFocused();
  const row = (name: string) =>
    browser.locator(".os-entry", { has: seat.page.getByRole("button", { name, exact: true }) });
  return { browser, row, names: browser.locator("[data-action=view]") };
}

test("the browser filters packs and the world's items, and shows a player only what they may read", async ({
  gm,
  player,
}) => {
  await gm.run(`
    const system = {
      description: '<p>A crème of <b>hoarfrost</b>.</p><section class="secret"><p>Cursed.</p></section>',
      group: "defense", action: "standard", quicker: "1", energy: "3 * level",
      evolutions: [{ id: "biting", name: "Biting", effects: [
        { kind: "roll", save: "will", failure: [{ kind: "condition", condition: "staggered" }] }] }],
    };
    await Item.implementation.createDocuments([
      { name: "Rime <i>Coat</i>", type: "power", system, ownership: { default: 2 } },
      { name: "Rime Glimpsed", type: "power", system, ownership: { default: 1 } },
      { name: "Rime Hidden", type: "power", system },
    ]);`);
  const { browser, row, names } = await browse(player, "compendium");
  const choose = (label: string, option: string) => field(browser, label).selectOption(option);

  await field(browser, "Search").fill("  HOARFROST creme");
  await expect(names).toHaveText(["Rime <i>Coat</i>"]);
  await choose("Group", "Defense");
  await choose("Action", "Move action");
  await choose("Save", "Will");
  await choose("Condition", "dazing");
  await field(browser, "Most energy at level I").fill("3");
  await choose("Source", "This world");
  await expect(names).toHaveText(["Rime <i>Coat</i>"]);
  for (const [label, wrong, right] of [
    ["Group", "Attack", "Defense"],
    ["Action", "Standard action", "Move action"],
    ["Save", "No save", "Will"],
    ["Condition", "Prone", "Staggered"],
    ["Source", "Powers", "This world"],
  ]) {
    await choose(label, wrong);
    await expect(browser).toContainText("Nothing matches");
    await choose(label, right);
    await expect(names).toHaveCount(1);
  }
  await field(browser, "Most energy at level I").fill("2");
  await expect(names).toHaveCount(0);

  await button(browser, "Clear filters").click();
  await field(browser, "Search").fill("rime cursed");
  await expect(names).toHaveCount(0);
  await field(browser, "Search").fill("hoarfrost");
  await gm.run(`await game.items.getName("Rime Hidden").update({ "ownership.default": 2 })`);
  await expect(names).toHaveText(["Rime <i>Coat</i>", "Rime Hidden"]);

  await field(browser, "Search").fill("blunting");
  await expect(row("Blunting")).toContainText("AP hero points");
  await gm.setting("apPowers", false);
  await field(browser, "Search").fill("blunt");
  await expect(row("Blunting")).toHaveCount(0);

  // Control Environment needs Alter Environment III. Taking 10 with Wealth +5 reaches DC 15.
  await gm.set("Kestrel", { "system.wealth.value": 5 });
  await field(browser, "Search").fill("environment");
  await expect(row("Control Environment")).toContainText("Alter Environment III");
  await field(browser, "Only what Kestrel qualifies for").check();
  await expect(row("Control Environment")).toHaveCount(0);
  await expect(row("Alter Environment")).toBeVisible();
  await field(browser, "Search").fill("");
  await choose("Type", "All gear");
  const dearest = async () =>
    Math.max(...(await browser.locator(".os-part:first-child b").allTextContents()).map(Number));
  await expect.poll(dearest).toBe(15);
  await field(browser, "Most Purchase DC").fill("7");
  await expect.poll(dearest).toBeLessThanOrEqual(7);
  await expect(row("Knife")).toBeVisible();
});

test("items go from the browser to a token, a sheet and a device, by drag or by key", async ({ gm }) => {
  await gm.token("Kestrel").locator(".handle").click();
  const { browser, row } = await browse(gm, "items");
  const holds = (name: string, item: string) =>
    expect.poll(() => gm.run(`return Boolean(item("${name}", "${item}"))`)).toBe(true);
  const place = (selector: string, position: object) =>
    gm.run(`foundry.applications.instances.get(document.querySelector("${selector}").id)
      .setPosition(${JSON.stringify(position)})`);

  await gm.page.keyboard.type("stormglass wand");
  await expect(browser.getByRole("status")).toHaveText("1 item");
  await row("Stormglass Wand").getByRole("button").first().focus();
  await gm.page.keyboard.press("Tab");
  await gm.page.keyboard.press("Tab");
  await gm.page.keyboard.press("Enter");
  await holds("Kestrel", "Stormglass Wand");
  await expect(row("Stormglass Wand")).toContainText("Has it");
  await expect(button(browser, "Give Stormglass Wand to Kestrel")).toBeFocused();

  const token = (await gm.token("Raider 3").locator(".handle").boundingBox())!;
  await place(".os-browser", { width: 520, left: token.x > 540 ? 0 : token.x + 120 });
  await field(browser, "Search").fill("sap");
  await row("Sap").locator("img").dragTo(gm.token("Raider 3").locator(".handle"));
  await holds("Raider 3", "Sap");

  await place(".os-browser", { left: 0 });
  await gm.run(`await actor("Mira").sheet.render({ force: true })`);
  await place(".os-actor", { left: 540 });
  await row("Sap").locator("img").dragTo(gm.page.locator(".os-actor .os-tabs"));
  await holds("Mira", "Sap");

  await gm.run(`await actor("Mira").sheet.close();
    await item("Kestrel", "Stormglass Wand").sheet.render({ force: true })`);
  await place(".os-item", { left: 540 });
  await field(browser, "Search").fill("blink");
  await row("Blink").locator("img").dragTo(gm.page.locator(".os-item .os-tabs"));
  await expect(gm.page.locator(".os-item .os-carried").last()).toContainText("Blink");
});

test("a large catalog is drawn a page at a time, and searching reads no pack again", async ({ gm }) => {
  await gm.run(`
    const bolt = item("Kestrel", "Bolt").toObject();
    await Item.implementation.createDocuments(
      Array.from({ length: 120 }, (_, n) => ({ ...bolt, name: "Homebrew " + (n + 1) })));`);
  const { browser, names } = await browse(gm, "items");
  await gm.run(`for (const pack of game.packs) pack.getDocuments = () => console.error("read again")`);
  await field(browser, "Search").fill("homebrew");
  await expect(browser.getByRole("status")).toHaveText("120 items");
  await expect(names).toHaveCount(50);
  await button(browser, "Show more").click();
  await expect(names).toHaveCount(100);
  await expect(button(browser, "Homebrew 51")).toBeFocused();
});

const withPacks = test.extend({
  options: async ({ options }, use) => {
    const pack = (name: string, PLAYER: string) => ({
      ...{ name, label: name, type: "Item", ownership: { PLAYER, ASSISTANT: "OWNER" } },
      documents: [{ _id: name.padEnd(16, "0"), name: `Zephyr ${name}`, type: "power" }],
    });
    const packs = [pack("shared", "OBSERVER"), pack("secret", "NONE")];
    await writeFile(
      options.seed,
      JSON.stringify({ ...JSON.parse(await readFile(options.seed, "utf8")), packs }),
    );
    await use(options);
  },
});

withPacks("other packs are listed for those who may see them, and follow edits", async ({ gm, player }) => {
  const [all, some] = [await browse(gm, "compendium"), await browse(player, "compendium")];
  for (const { browser } of [all, some]) await field(browser, "Search").fill("zephyr");
  await expect(all.names).toHaveText(["Zephyr secret", "Zephyr shared"]);
  await expect(some.names).toHaveText(["Zephyr shared"]);
  await expect(field(some.browser, "Source")).not.toContainText("secret");
  await gm.run(`
    const [power] = await game.packs.get("world.shared").getDocuments();
    await power.update({ name: "Zephyr renamed" });`);
  await expect(some.names).toHaveText(["Zephyr renamed"]);
});
