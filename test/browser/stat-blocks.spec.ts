import { MIRE_HULK, SKY_MARSHAL } from "../stat-blocks/blocks.ts";
import { button } from "./seat.ts";
import { expect, test } from "./table.ts";

test("stat blocks are pasted, previewed and created, and one is copied back @both", async ({ gm }) => {
  const { page } = gm;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("tab", { name: "Actors" }).click();
  await button(page, "Import stat blocks").click();
  const dialog = page.locator(".os-import");
  const text = dialog.getByRole("textbox");
  await text.fill("A troll is big.");
  await expect(dialog).toContainText("This is not a stat block");
  await expect(button(dialog, "Create the NPC")).toBeDisabled();

  await text.fill(`${MIRE_HULK.replace("bog lore", "<img src=x onerror=alert(1)>")}\n${SKY_MARSHAL}`);
  await expect(dialog.getByRole("heading", { level: 2 })).toHaveText(["Mire Hulk", "Sky Marshal"]);
  await expect(dialog.locator(".os-import-unread")).toHaveText("<img src=x onerror=alert(1)>");
  await expect(dialog).toContainText("Claw +11 (1d8+6)");
  await button(dialog, "Create 2 NPCs").click();
  await expect(dialog).toBeHidden();

  expect(
    await gm.run(`
      const { system, prototypeToken, sheet } = game.actors.getName("Mire Hulk");
      await sheet.render({ force: true });
      return [system.health.value, system.defense, prototypeToken.width, system.biography.includes("&lt;img")];`),
  ).toEqual([61, 19, 2, true]);
  const sheet = page.locator(".os-npc");
  await sheet.locator("[data-action=toggleControls]").click();
  await page.getByText("Copy as stat block").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Mire Hulk: CR 6; Large giant \(swamp\); HD 7d8\+28; hp 61;/);
});

test("every shipped actor can be written as a stat block, and imports again the same", async ({
  gm,
  player,
}) => {
  const pairs = await gm.run(`
    const { importStatBlock, statBlock } = game.system.api;
    const actors = await game.packs.get("open-sky.actors").getDocuments();
    const texts = [];
    for (const actor of actors) texts.push(await statBlock(await Actor.create(actor.toObject())));
    const { all } = await importStatBlock(texts.join("\\n\\n"));
    return Promise.all(all.map(async ({ actor, unread }, nth) => [texts[nth], await statBlock(actor), unread]));`);
  expect(pairs.length).toBeGreaterThanOrEqual(18);
  // A hero has no power level of its own, and is given one as an NPC.
  const plain = (text) => text.replace(/ PL \d+;/, "");
  for (const [written, again, unread] of pairs) expect([plain(again), unread]).toEqual([plain(written), []]);

  const refusal = `return game.system.api.importStatBlock(${JSON.stringify(MIRE_HULK)}).catch(({ message }) => message)`;
  expect(await player.run(refusal)).toMatch(/GM/);
});
