import type { Locator } from "@playwright/test";
import { button, field, type Seat } from "./seat.ts";
import { undo } from "./staging.ts";
import { expect, test } from "./table.ts";

async function search(seat: Seat, name: string, holder: string): Promise<Locator> {
  await button(await seat.sheet(name, "gear"), "Search").click();
  return seat.page.locator(".os-search").getByRole("region", { name: holder });
}

const named = (seat: Seat, item: string, ...holders: string[]) =>
  seat.run(`return ${JSON.stringify(holders)}.map((name) => (token(name)?.actor ?? game.actors.getName(name))
    .items.filter(({ name }) => name === "${item}").reduce((sum, { system }) => sum + (system.count ?? 1), 0))`);

const makeLoot = (gm: Seat, name: string, system: object, permission: number) =>
  gm.run(`
    const loot = await Actor.implementation.create({ name: "${name}", type: "loot", system: ${JSON.stringify(system)}, ownership: { default: ${permission} } });
    await loot.createEmbeddedDocuments("Item", [{ name: "Flare", type: "equipment", system: { count: 5, weight: 1, price: 4 } }]);`);

test("two players grab at a fallen raider's pistol, and one gets it @both", async ({
  gm,
  player,
  psychic,
}) => {
  await gm.afflict("Raider 1", "dead");
  const lists = [await search(player, "Kestrel", "Raider 1"), await search(psychic, "Mira", "Raider 1")];
  await expect(player.page.locator(".os-search [data-holder]")).toHaveCount(1);
  await button(lists[0], "Take Club").click();
  await expect(button(lists[1], "Take Club")).toHaveCount(0);
  await undo(gm.card);
  await expect(button(lists[1], "Take Club")).toBeVisible();

  const buttons = await Promise.all(lists.map((list) => button(list, "Take Pistol").elementHandle()));
  const [before] = (await named(gm, "Pistol", "Kestrel")) as number[];
  await Promise.all(buttons.map((one) => one!.evaluate((link: HTMLElement) => link.click())));
  await expect(gm.card).toContainText("Takes Pistol from Raider 1");
  const [hers, his, left, others] = (await named(
    gm,
    "Pistol",
    "Kestrel",
    "Mira",
    "Raider 1",
    "Raider 2",
  )) as number[];
  expect([hers - before + his, left, others]).toEqual([1, 0, 1]);
});

test("a player buys and sells at a shop that combat and the party view pass by @both", async ({
  gm,
  player,
}) => {
  await makeLoot(gm, "Chandler", { kind: "shop" }, 0);
  await gm.run(`
    const { x, y } = token("Kestrel");
    const data = await game.actors.getName("Chandler").getTokenDocument({ x, y: y + 100 });
    await game.scenes.active.createEmbeddedDocuments("Token", [data.toObject()]);`);
  await gm.fight("Kestrel", "Chandler", "Mira");
  await gm.turn("Next turn", "Next turn", "Next turn");
  await gm.run("await api.partyView()");
  await expect(gm.page.locator(".os-party")).not.toContainText("Chandler");
  await gm.closeWindows();

  await button(await search(player, "Kestrel", "Chandler"), "Buy Flare").click();
  await player.confirm();
  await expect.poll(() => named(gm, "Flare", "Kestrel", "Chandler")).toEqual([1, 4]);

  await player.closeWindows();
  const flare = (await player.sheet("Kestrel", "gear")).locator(".os-gear li", { hasText: "Flare" });
  const stored = () =>
    gm.run(`const { _id, system } = item("Kestrel", "Flare")?.toObject() ?? {}; return [_id, system]`);
  const before = await stored();
  await button(flare, "Sell").click();
  await player.confirm();
  await expect(flare).toHaveCount(0);
  await undo(player.card);
  await expect.poll(stored).toEqual(before);
});

test("with no GM, a stash that two players share waits, and one player alone may use it", async ({
  gm,
  player,
  psychic,
}) => {
  await makeLoot(gm, "Stash", { kind: "stash" }, 3);
  await gm.page.close();
  await expect.poll(() => player.run("return game.users.activeGM?.name")).toBeFalsy();
  const stash = await search(player, "Kestrel", "Stash");
  await button(stash, "Take Flare").click();
  await expect(psychic.card).toContainText("GM");
  expect(await named(psychic, "Flare", "Kestrel", "Stash")).toEqual([0, 5]);

  await psychic.page.close();
  await expect.poll(() => player.run("return game.users.filter(({ active }) => active).length")).toBe(1);
  await button(stash, "Take some of Flare").click();
  await field(player.form, "Quantity").fill("2");
  await player.confirm();
  await expect(stash).toContainText("×3");

  await player.closeWindows();
  const sheet = await player.sheet("Kestrel", "gear");
  await player.run(`await game.actors.getName("Stash").sheet.render({ force: true, position: { left: 0, top: 0 } });
    actor("Kestrel").sheet.setPosition({ left: 545 });`);
  await player.page.locator(".os-loot .os-wares li").dragTo(sheet.locator(".os-load"));
  await expect.poll(() => named(player, "Flare", "Kestrel", "Stash")).toEqual([5, 0]);
  await sheet.locator(".os-gear li", { hasText: "Flare" }).dragTo(player.page.locator(".os-loot .os-empty"));
  await expect.poll(() => named(player, "Flare", "Kestrel", "Stash")).toEqual([0, 5]);
});

test("a character prints on one page", async ({ player, browser }) => {
  await button(await player.sheet("Kestrel"), "Print").click();
  const paper = player.page.frameLocator("#open-sky-print");
  await expect(paper.locator("h1")).toHaveText("Kestrel");
  await expect(paper.locator(".os-entries").last()).toContainText("Bolt");
  const page = await browser.newPage();
  const html = await player.page.locator("#open-sky-print").getAttribute("srcdoc");
  await page.goto(new URL("systems/open-sky/system.json", player.page.url()).href);
  await page.setContent(html!.replace("<title>", `<base href="${player.page.url()}"><title>`));
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.close();
});
