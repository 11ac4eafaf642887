import { button, field } from "./seat.ts";
import { stand, stands } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a charge into a flank, a retreat that draws an attack, and a Bolt spoiled by one", async ({
  gm,
  player,
}) => {
  await stand(gm, { Kestrel: [3, 2], "Raider 1": [7, 2], Mira: [8, 2], "Captain Vane": [14, 9] });
  for (const name of ["Kestrel", "Mira"]) await gm.give(name, "Club");
  await gm.set("Raider 1", { "system.health": { max: 100, value: 100 } });
  await gm.fight("Raider 1", "Kestrel");
  await gm.turn("Next turn");

  await player.target("Raider 1");
  const sheet = await player.sheet("Kestrel", "powers");
  await button(sheet, "Charge").click();
  await expect(player.form.getByLabel("Flanking")).toBeChecked();
  await player.form.getByLabel("Flanking").uncheck();
  await expect(player.form.locator(".os-parts")).not.toContainText("Flanking");
  await player.form.getByLabel("Flanking").check();
  await player.confirm();
  await stands(player, "Kestrel", 6, 2);
  await expect(await player.open("Raider 1")).toContainText("Flanking");
  await expect(sheet.locator("[data-slot=standard]")).toHaveAttribute("data-left", "false");

  await gm.turn("Next turn", "Next turn");
  const health = Number(await gm.health("Kestrel"));
  await player.drag("Kestrel", -3);
  await expect(player.card).toContainText("Raider 1 may make an attack of opportunity.");
  await expect(button(player.card, "Let it pass")).toHaveCount(0);
  await gm.dice("19 2/6", 1);
  await button(gm.card, "Attack: Club").click();
  await expect.poll(() => player.health("Kestrel")).toBeLessThan(health);
  await stands(player, "Kestrel", 3, 2);

  await gm.turn("Next turn", "Next turn");
  await stand(gm, { Kestrel: [6, 2] });
  const raider = await gm.health("Raider 1");
  await player.target("Raider 1");
  const form = await player.use("Kestrel", "Bolt");
  await expect(form).toContainText("Provokes an attack of opportunity from Raider 1.");
  await expect(form.getByLabel("Use it defensively")).not.toBeChecked();
  await player.confirm();
  await gm.dice("19 2/6", 1);
  await button(gm.card, "Attack: Club").click();
  await expect(player.card).toContainText("the attempt is spoiled");
  expect(await gm.health("Raider 1")).toBe(raider);
});

test("the GM is offered a surprise round when a fight starts with some combatants unaware", async ({
  gm,
  player,
}) => {
  await stand(gm, { Kestrel: [3, 2], "Raider 1": [7, 2] });
  await gm.run(`await token("Raider 1").update({ hidden: true })`);
  await gm.fight("Kestrel", "Raider 1");
  await expect(field(gm.form, "Kestrel")).toBeChecked();
  await gm.confirm();
  await player.is("Kestrel", "flatfooted");
  await expect(player.card).not.toContainText("Raider");
  await player.drag("Kestrel", 1);
  await player.told("Kestrel is surprised");
});
