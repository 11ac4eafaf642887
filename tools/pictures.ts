import { expect, type Locator } from "@playwright/test";
import { browser, Rig } from "./bench/rig.ts";

// Retakes docs/images/ by following the README's first fight on the built system.

const rig = new Rig();
try {
  const { page } = await rig.join(await rig.host());
  const click = (name: string, within: Locator = page.locator("body")): Promise<void> =>
    within.getByRole("button", { name, exact: true }).first().click();
  const token = async (name: string): Promise<Locator> => {
    const id = await page.evaluate<string>(`canvas.scene.tokens.getName("${name}").id`);
    return page.locator(`#board [data-token-id="${id}"] .handle`);
  };
  /** Each die is given as its face over its number of faces. */
  const fixDice = (...dice: number[]): Promise<unknown> =>
    page.evaluate(
      `{ const dice = ${JSON.stringify(dice)}; CONFIG.Dice.randomUniform = () => 1.01 - (dice.shift() ?? 7 / 20); }`,
    );
  async function take(name: string, of: Pick<Locator, "screenshot"> = page): Promise<void> {
    await page.mouse.move(0, 0);
    await expect(page.locator("#notifications .notification")).toHaveCount(0, { timeout: 10_000 });
    await of.screenshot({ path: `docs/images/${name}.png` });
  }

  await click("Set up the encounter");
  await click("Close window", page.locator(".journal-sheet"));
  await fixDice();
  await click("Start the fight");
  await page.waitForFunction("game.combat?.started");
  await (await token("Wharf Rat 2")).hover();
  await page.keyboard.press("t");
  await fixDice(15 / 20, 2 / 6, 5 / 6, 3 / 6, 3 / 6);
  await (await token("Kestrel")).dblclick();
  await click("Use Bolt");
  await click("Use");
  const card = page.locator("#chat .chat-log .chat-message", { hasText: "Level III" });
  await card.locator("summary").click();
  await page.evaluate(`game.actors.getName("Kestrel").sheet.setPosition({ left: 8 })`);
  await take("card", card);
  await take("first-fight");
  await click("Undo", card);
  await expect(page.getByLabel("Health", { exact: true })).toHaveValue("38");

  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await page.waitForFunction("game.ready");
  await page.evaluate(`(async () => {
    for (const actor of game.actors) if (actor.type === "character") await actor.update({ "ownership.default": 3 });
    const bolt = canvas.scene.tokens.getName("Kestrel").actor.items.getName("Bolt");
    await bolt.sheet.render({ force: true, position: { left: 8, top: 8, height: 884 } });
    await game.system.api.partyView();
    [...foundry.applications.instances.values()].at(-1).setPosition({ left: 656, top: 8, width: 776, height: 884 });
  })()`);
  await page.getByRole("switch", { name: "Edit" }).click();
  await page.getByRole("tab", { name: "Workings" }).click();
  await page.locator(".os-levels").waitFor();
  await take("builder");
} finally {
  await rig.close();
  await browser.close();
}
