import { piece, unfold, workings } from "./building.ts";
import { button, enter, field } from "./seat.ts";
import { powerSheet } from "./staging.ts";
import { expect, test } from "./table.ts";

// Kestrel is level 5, so her cap is 8 ranks. She has 38 Health and Wis +1.

test("a dropped power asks for its choices, and its Learning tab prices and advises", async ({ gm }) => {
  await (await gm.packEntry("powers", "Beam")).dragTo(gm.token("Kestrel").locator(".handle"));
  await field(gm.form, "Damage type").selectOption("Cold");
  await field(gm.form, "Ranks").fill("2.3");
  await expect(gm.form).toContainText('not "2.3"');
  await field(gm.form, "Ranks").fill("10");
  await expect(gm.form).toContainText("over the cap of 8 ranks");
  await gm.confirm();
  await gm.tab("chat");

  const sheet = await powerSheet(gm, "Kestrel", "Beam", "summary");
  await expect(sheet.locator(".os-item-facts")).toContainText("Damage typeCold");
  // The first evolution is free, and the next costs as much as 4 ranks.
  await sheet.locator(".os-tabs [data-tab=learning]").click();
  await field(sheet, "Stun").check();
  await field(sheet, "Continuing Damage").check();
  await expect(sheet).toContainText("Skill points: 14");

  // 2d10 + 2d4 − Wis is 13 days, and a mentor is DC 12 + 2 a level.
  await button(sheet, "Train").click();
  await expect(gm.form.locator(".window-title")).toHaveText("Train · Beam: Kestrel");
  await expect(field(gm.form, "IV")).toBeChecked();
  await field(gm.form, "II").check();
  await field(gm.form, "With a mentor").check();
  await gm.dice("5/10 5/10 2/4 2/4");
  await gm.confirm();
  await expect(gm.card).toContainText("13 days");
  await expect(gm.card).toContainText("2 at purchase DC 16");
  await expect(gm.card).toContainText("Training for Beam II");
  await gm.closeWindows();
  await expect(await gm.sheet("Kestrel", "powers")).toContainText("Stun (waiting)");
});

test("a requisite waits, an assistant helps, and unpractised powers are named", async ({ gm }) => {
  await gm.give("Kestrel", "Control Environment");
  await gm.target("Mira");
  let sheet = await powerSheet(gm, "Kestrel", "Control Environment", "learning");
  await expect(sheet).toContainText("Level I waits for: Alter Environment III");
  await button(sheet, "Get help").click();
  await field(gm.form, "Trait").selectOption("Treat Injury");
  // Mira's 6 ranks and Wis +3, at −2.
  await gm.dice("8");
  await gm.confirm();
  await expect(await gm.open("Mira")).toContainText("15 Treat Injury DC 15 Success");

  await gm.skip("+1 day");
  sheet = await powerSheet(gm, "Kestrel", "Bolt", "learning");
  await button(sheet, "Practise").click();
  await expect(gm.card).toContainText("Practises Bolt for 1 hour. Supplies are at purchase DC 10.");
  for (let day = 2; day <= 7; day += 1) await gm.skip("+1 day");
  const row = await gm.open("Kestrel", gm.titled("Time passes"));
  await expect(row).toContainText("Force Field has gone a week without use or practice");
  await expect(row).not.toContainText("Bolt has gone");
});

test("effort lends an evolution, and a saved form is worn", async ({ gm }) => {
  await gm.give("Kestrel", "Beam", { ranks: 10 });
  await gm.give("Kestrel", "Alter Self", { ranks: 6 });
  await gm.give("Kestrel", "Metamorphose Self");
  const sheet = await powerSheet(gm, "Kestrel", "Metamorphose Self", "learning");
  const forms = sheet.locator('[data-list="system.forms"]').first();
  await button(forms, "Add a form").click();
  await enter(forms, "Name", "Ape");
  await button(forms, "Add a trait").click();
  const trait = forms.locator(".os-effect .os-effect");
  await field(trait, "Changes").selectOption("Strength");
  await enter(trait, "Amount", "4");
  await enter(trait, "Points", "4");
  await expect(forms).toContainText("4 of 5 points");
  await gm.closeWindows();
  await expect(field(await gm.use("Kestrel", "Metamorphose Self"), "Form")).toHaveValue("Ape");
  await gm.confirm();
  const kestrel = await gm.sheet("Kestrel");
  await expect(button(kestrel, "Str +3")).toBeVisible();
  await gm.has("Kestrel", { health: 27 });

  await button(kestrel, "Effort").click();
  await field(gm.form, "For").selectOption("A power feat");
  await field(gm.form, "Evolution").selectOption("Beam: Stun");
  await gm.confirm();
  await expect(field(await gm.use("Kestrel", "Beam"), "Setting")).toBeVisible();
});

test("choices and evolutions are edited on the Workings tab, and a broken power is flagged", async ({
  gm,
}) => {
  const sheet = await workings(await powerSheet(gm, "Kestrel", "Bolt", "summary"));
  await button(sheet, "Add a choice").click();
  await gm.page.keyboard.type("Overcharge\t");
  await field(piece(sheet, "Overcharge"), "Picks").selectOption("number");
  await button(sheet, "Add an evolution").click();
  await gm.page.keyboard.type("Thrifty\t");
  await field(await unfold(sheet, "Cost and time"), "Energy cost").fill("2 * level + overcharge - thrifty");
  await sheet.locator(".os-tabs [data-tab=learning]").click();
  await sheet.getByRole("checkbox", { name: "Thrifty" }).check();
  await expect(sheet).toContainText("It waits for level IV");
  await gm.closeWindows();
  await field(await gm.use("Kestrel", "Bolt"), "Overcharge").fill("3");
  await expect(gm.form).toContainText("Cost9 Health");
  await gm.closeWindows();

  await gm.run(`await item("Kestrel", "Bolt").update({ "system.energy": "2 * levle" })`);
  await expect((await gm.sheet("Kestrel", "powers")).locator(".os-fault")).toContainText(
    'unknown name "levle"',
  );
  await gm.quick("Kestrel", "Bolt");
  await gm.told("levle");
  await gm.quick("Kestrel", "Force Field");
  await gm.has("Kestrel", { health: 33 });
});

test("two powers that set each other off stop six deep", async ({ gm }) => {
  const sting = { kind: "damage", to: "other", amount: "1" };
  const effects = [{ kind: "trigger", passive: true, on: "hurt", effects: [sting] }];
  for (const name of ["Kestrel", "Raider 4"]) await gm.give(name, "Deflection", { effects });
  await gm.target("Kestrel");
  await gm.dice("18", 1);
  await gm.quick("Raider 4", "Pistol");
  await expect(await gm.open("Kestrel")).toContainText("set each other off 6 deep");
  // The shot deals 2, and each side stings three times.
  await expect.poll(() => gm.healths(["Kestrel", "Raider 4"])).toEqual([33, 18]);
});
