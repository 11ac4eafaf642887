import { field } from "./seat.ts";
import { clickSpace, stand } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a player commands a foe from their own sheet, sees none of its numbers, and lets it go @both", async ({
  gm,
  player,
}) => {
  await stand(gm, { Kestrel: [7, 7], "Raider 4": [9, 7], "Raider 3": [10, 7] });
  await gm.give("Kestrel", "Dominate", { requires: "", ranks: 4 });
  await player.target("Raider 4");
  await player.dice("", 20);
  await gm.dice("", 2);
  await player.quick("Kestrel", "Dominate");
  const hold = (await player.sheet("Kestrel")).locator(".os-hold");
  await expect(hold).toContainText("Raider 4 Commanded");

  await player.target("Raider 3");
  await player.sheet("Kestrel");
  await hold.getByRole("button", { name: "Give an order" }).click();
  await field(player.form, "In your words").fill("<b>Get him</b>");
  await player.confirm();
  await expect(hold).toContainText("Must attack Raider 3. “<b>Get him</b>”");

  await hold.getByRole("button", { name: "Attack" }).click();
  await expect(player.row("Raider 3")).toBeVisible();
  await expect(player.card).toContainText("Acts on the order of Kestrel");
  await expect(await gm.open("Raider 3")).toContainText("Defense");
  await expect(await player.open("Raider 3")).not.toContainText("d20");

  await hold.getByRole("button", { name: "Move toward" }).click();
  await expect(player.titled("Move toward")).toBeVisible();
  await hold.getByRole("button", { name: "Release" }).click();
  await expect(hold).toHaveCount(0);
  expect(await gm.statuses("Raider 4")).not.toContain("commanded");
});

test("a parley moves the attitude that the GM set, and the player is not told", async ({ gm, player }) => {
  const sheet = await gm.sheet("Raider 4", "details");
  await sheet.getByLabel("Attitude").selectOption("Unfriendly");
  await expect(sheet).toContainText("Attitude (now Unfriendly)");
  await player.target("Raider 4");
  await player.dice("", 19);
  await player.check("Kestrel", "diplomacy");
  await player.form.locator("[name=task]").selectOption("parley");
  await player.confirm();
  await expect(gm.card).toContainText("Attitude: Indifferent");
  await expect(sheet).toContainText("Attitude (now Indifferent)");
  await expect(player.card).toContainText("Diplomacy");
  await expect(player.card).not.toContainText("Indifferent");
});

test("an animation that runs wild does not answer to its maker's player", async ({ gm, player }) => {
  await stand(gm, { Kestrel: [7, 7] });
  await gm.give("Kestrel", "Animation");
  for (const seat of [gm, player]) await seat.dice("", 2);
  await player.quick("Kestrel", "Animation");
  await clickSpace(player, 6, 7);
  await player.meet("Animation");
  await player.drag("Animation", -1);
  await player.told("does not answer to you now");
  expect(await gm.space("Animation")).toEqual([6, 7]);
});
