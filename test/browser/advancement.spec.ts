import type { Locator } from "@playwright/test";
import { button } from "./seat.ts";
import { expect, test } from "./table.ts";

/** Clicks a stepper as fast as a person can, without waiting for the sheet. */
async function step(sheet: Locator, name: string, by: number) {
  const stepper = button(sheet, `${by > 0 ? "Raise" : "Lower"} ${name}`);
  await stepper.focus();
  for (let count = 0; count < Math.abs(by); count += 1) await sheet.page().keyboard.press("Enter");
}

test("a player clicks from an empty character to a legal one, and levels up", async ({ gm, player }) => {
  await gm.run(
    `await Actor.implementation.create({ name: "Wren", type: "character", ownership: { default: 3 } })`,
  );
  await player.tab("actors");
  await button(player.page.locator("#sidebar"), "Wren").click();
  const sheet = player.page.locator(".os-actor");
  const meter = (name: string) => sheet.locator(`[data-meter=${name}] p`);
  const [next, faults] = [sheet.locator(".os-next"), sheet.locator(".os-refusal")];

  await expect(next).toHaveText("Start by picking a class.");
  await button(sheet, "Take a level in Fast").click();
  await expect(meter("skillPoints")).toHaveText("20 left of 20");
  // Six scores of 10 cost 12. Dexterity 16 is 8 more, Constitution 14 is 4 and Intelligence 12 is 2.
  await expect(meter("abilityPoints")).toHaveText("13 left of 25");
  await step(sheet, "Dexterity", 6);
  await step(sheet, "Constitution", 4);
  await step(sheet, "Intelligence", 2);
  await expect(faults).toHaveText([/cost 26 ability points, and there are 25/]);
  await button(sheet, "Lower Charisma").click();
  await expect(meter("abilityPoints")).toHaveText("0 left of 25");
  await expect(meter("skillPoints")).toHaveText("24 left of 24");

  await button(sheet, "Browse powers").click();
  const browser = player.page.locator(".os-browser");
  for (const name of ["Bolt", "Missile", "Mental Defense"]) {
    await browser.getByRole("textbox", { name: "Search" }).fill(name);
    await browser.getByRole("button", { name: new RegExp(` ${name} to Wren$`) }).click();
    await expect(button(sheet, `Raise ${name}`)).toBeAttached();
  }
  for (const window of [...(await player.form.all()), browser])
    await window.locator("[data-action=close]").dispatchEvent("click");
  const row = (name: string) => sheet.locator(`li:has([aria-label="Raise ${name}"])`);
  await expect(row("Missile")).toContainText("waits for: Dart II or Bolt II");
  await step(sheet, "Bolt", 4);
  await expect(faults).toHaveText([/over the cap of 4 ranks/]);
  await expect(row("Bolt").locator(".os-refusal")).toBeVisible();
  await step(sheet, "Bolt", -1);
  await step(sheet, "Mental Defense", 1);
  await expect(row("Mental Defense")).toContainText("Costs 3 points Cap 2 ranks Cross-class");

  // Powers take 4 + 1 + 3, which leaves 16.
  for (const skill of ["Acrobatics", "Notice", "Pilot", "Stealth"]) await step(sheet, skill, 4);
  await expect(next).toContainText("Ready to play");
  await step(sheet, "Swim", 1);
  await expect(next).toContainText("cost 25 skill points, and there are 24");
  await expect(button(sheet, "Roll for Wealth")).toHaveCount(0);

  await step(sheet, "Fast", 3);
  await expect(meter("skillPoints")).toHaveText("17 left of 42");
  await expect(sheet.getByRole("tab", { name: "Build" })).toHaveText("Build 17");
  await expect(meter("increases")).toHaveText("1 left of 1");
  await step(sheet, "Dexterity", 1);
  await expect(meter("increases")).toHaveText("0 left of 1");
  await expect(faults).toHaveCount(0);
  await expect(sheet.locator("[data-gauge=health] .os-derived")).toHaveText("31");

  await player.dice("10");
  await button(sheet, "Roll for Wealth").click();
  await expect(gm.card).toContainText("Wealth +2");
  await expect(button(sheet, "Roll for Wealth")).toHaveCount(0);
});
