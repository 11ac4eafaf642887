import { button, enter, field } from "./seat.ts";
import { stand, stands } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a player finds a feat, chooses its weapon, and takes an option in the attack dialog", async ({
  gm,
  player,
}) => {
  await stand(gm, { Kestrel: [6, 5], "Raider 1": [7, 5] });
  await stands(player, "Raider 1", 7, 5);
  await gm.give("Kestrel", "Power Attack");
  const sheet = await player.sheet("Kestrel", "feats");
  await expect(sheet.locator(".os-feat", { hasText: "Power Attack" })).toContainText("Strength 13");
  await button(sheet, "Find a feat").click();
  await field(player.page.locator(".os-browser"), "Search").fill("Weapon Focus");
  await player.page.getByRole("button", { name: "Add Weapon Focus to Kestrel" }).click();
  await field(player.form, "Weapon").selectOption("Knife");
  await player.confirm();
  await expect(sheet.locator(".os-feat", { hasText: "Weapon Focus" }).locator(".os-tag")).toHaveText("Knife");
  await player.closeWindows();

  await player.target("Raider 1");
  await player.dice("18 3/4");
  await expect(await player.use("Kestrel", "Knife")).toContainText("Attack +5");
  await field(player.form, "Power Attack").selectOption("2");
  await expect(player.form).toContainText("Attack +3");
  await player.confirm();
  await expect(gm.card).toContainText("6 Lethal damage");
});

test("a GM adds a named modifier to an unlinked token and removes it @both", async ({ gm }) => {
  const defense = () => gm.run(`return ["Raider 1", "Raider 2"].map((name) => actor(name).system.defense)`);
  const [usual] = await defense();
  const sheet = await gm.edit("Raider 1", "feats");
  await button(sheet, "Add a modifier").click();
  await enter(sheet.locator(".os-modifier"), "Name", "Lucky coin");
  await enter(sheet.locator(".os-modifier"), "Amount", "2");
  await expect.poll(defense).toEqual([usual + 2, usual]);
  await sheet.locator(".os-modifier").getByRole("button").click();
  await expect.poll(defense).toEqual([usual, usual]);
  await expect(sheet.locator(".os-modifier")).toHaveCount(0);
});
