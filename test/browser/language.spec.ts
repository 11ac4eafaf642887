import { addEffect, create, piece } from "./building.ts";
import { button, enter, field } from "./seat.ts";
import { expect, test } from "./table.ts";

test("a named value and a block are built with the forms, and slips are caught", async ({ gm }) => {
  const sheet = await create(gm, "Item", "Ember", "Power");
  await button(sheet, "Add a named value").click();
  await gm.page.keyboard.type("heat\t");
  await enter(piece(sheet, "heat"), "Formula", "level + 1");
  await button(sheet, "Add a block").click();
  await gm.page.keyboard.type("burn\t");
  const burn = await addEffect(piece(sheet, "burn"), "Damage");
  await enter(burn, "Amount", "(heat)d6");
  const run = await addEffect(sheet, "Run a block");
  await field(run, "Block").selectOption("burn");
  await expect(sheet.getByRole("row", { name: "Damage" }).getByRole("cell")).toHaveText([
    "2d6",
    "3d6",
    "4d6",
    "5d6",
  ]);

  // The first name is a grant of a power in the compendium.
  await enter(run, "Only when", "has(lifted) || has(stuned)");
  await expect(run).toContainText('No condition or grant is called "stuned".');
  await field(sheet, "Area").selectOption("Cone");
  await enter(sheet, "Radius or length (ft)", "-30");
  await expect(sheet).toContainText("cannot be below 0, but comes to -30");
  expect(await gm.run(`return game.items.getName("Ember").system.size`)).toBe("");
});
