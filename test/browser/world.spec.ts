import { create } from "./building.ts";
import { button, field, SHIFT } from "./seat.ts";
import { expect, RAIDERS, test } from "./table.ts";

test("a cone and a line start at their user and turn toward the pointer", async ({ gm, player }) => {
  await gm.give("Kestrel", "Blast", { shape: "line", size: "50", range: "" });
  const targets = player.form.locator(".os-targets li");
  await player.use("Kestrel", "Blast");
  await player.place("Raider 3");
  await expect(targets).toHaveText(["Raider 2", "Raider 3", "Raider 4"]);

  await gm.run(`await item("Kestrel", "Blast").update({ "system.shape": "cone", "system.spread": "30" })`);
  await player.closeWindows();
  await expect(await player.sheet("Kestrel")).toContainText("50 ft cone");
  await player.use("Kestrel", "Blast");
  await player.place("Raider 3");
  await expect(targets).toHaveText(RAIDERS);
  await button(player.form, "Move the area").click();
  await player.place("Captain Vane");
  await expect(targets).toHaveText(["Captain Vane"]);

  // With a range, it starts where it is put and runs on away from its user.
  await gm.run(`await item("Kestrel", "Blast").update({ "system.range": "55" })`);
  await player.closeWindows();
  await expect(await player.sheet("Kestrel")).toContainText("Range 55 ft");
  await player.use("Kestrel", "Blast");
  await player.place("Raider 3");
  await expect(targets).toHaveText(["Raider 2", "Raider 3"]);
});

test("an area lands on a map in metres while the GM looks at another scene", async ({ gm, player }) => {
  await gm.give("Kestrel", "Blast");
  await gm.run(`
    await game.scenes.active.update({ "grid.distance": 1.5, "grid.units": "m" });
    await (await Scene.implementation.create({ name: "Below" })).view();`);
  await expect.poll(() => player.run("return canvas.ready && canvas.scene.grid.units")).toBe("m");
  for (const seat of [gm, player]) await seat.dice("", 1);
  await player.quick("Kestrel", "Blast");
  await player.place("Raider 3");
  await expect.poll(() => player.healths(RAIDERS)).toEqual(Array(5).fill(17));
});

test("a GM makes a hero and a weapon from nothing, and finds the rules in the journal", async ({ gm }) => {
  const sidebar = gm.page.locator("#sidebar");
  await create(gm, "Item", "Boathook", "Weapon");
  await expect(gm.page.locator(".os-item .os-item-facts")).toContainText("Damage1d6");
  await create(gm, "Actor", "Wren", "Character");
  const sheet = gm.page.locator(".os-actor");
  await expect(field(sheet, "Health")).toHaveValue("6");
  expect(await gm.run(`return game.actors.getName("Wren").prototypeToken.actorLink`)).toBe(true);
  await gm.tab("items");
  await sidebar.locator(".directory-item", { hasText: "Boathook" }).dragTo(sheet.locator(".os-toolbar"));
  await gm.dice("");
  await button(sheet, "Will +0").click(SHIFT);
  await expect(gm.card).toContainText("11 Will");
  await sheet.getByRole("tab", { name: "Powers" }).click();
  await expect(button(sheet, "Use Boathook")).toBeVisible();

  await gm.closeWindows();
  await gm.tab("journal");
  await button(sidebar, "Open Sky Rules").click();
  await expect(gm.page.locator(".application", { hasText: "Running a game" })).toContainText("Playing");
});
