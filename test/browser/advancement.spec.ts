import type { Locator } from "@playwright/test";
import { button, enter, field } from "./seat.ts";
import { expect, test } from "./table.ts";

/** Clicks a stepper as fast as a person can, without waiting for the sheet. */
async function step(sheet: Locator, name: string, by: number) {
  const stepper = button(sheet, `${by > 0 ? "Raise" : "Lower"} ${name}`);
  await stepper.focus();
  for (let count = 0; count < Math.abs(by); count += 1) await sheet.page().keyboard.press("Enter");
}

test("a player spends points, is told of each broken rule, and takes a level back whole", async ({
  gm,
  player,
}) => {
  await gm.run(
    `await Actor.implementation.create({ name: "Wren", type: "character", ownership: { default: 3 } })`,
  );
  await player.tab("actors");
  await button(player.page.locator("#sidebar"), "Wren").click();
  const sheet = player.page.locator(".os-actor");
  const meter = (name: string) => sheet.locator(`[data-meter=${name}] p`);
  const [next, faults] = [sheet.locator(".os-next"), sheet.locator(".os-refusal")];

  const go = (step: string) => sheet.locator(".os-steps").getByRole("button", { name: step }).click();

  // Six scores of 10 cost 12. Dexterity 16 is 8 more, Constitution 14 is 4 and Intelligence 12 is 2.
  await expect(meter("abilityPoints")).toHaveText("13 left of 25");
  await step(sheet, "Dexterity", 6);
  await enter(sheet, "Constitution", " 14 ");
  await step(sheet, "Intelligence", 2);
  await expect(faults).toHaveText([/cost 26 ability points, and there are 25/]);
  await button(sheet, "Lower Charisma").click();
  await expect(meter("abilityPoints")).toHaveText("0 left of 25");
  await go("Class");
  await button(sheet, "Take a level in Fast").click();
  await expect(meter("skillPoints")).toHaveText("24 left of 24");
  await expect(next).toHaveText("Spend your skill points.");

  await go("Powers");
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
  await go("Skills");
  await enter(sheet, "Acrobatics", "4");
  for (const skill of ["Notice", "Pilot", "Stealth"])
    await button(sheet, `Raise ${skill} to its cap`).click();
  await expect(field(sheet, "Notice")).toHaveValue("2");
  await expect(meter("skillPoints")).toHaveText("0 left of 24");
  await step(sheet, "Swim", 1);
  await expect(next).toContainText("cost 25 skill points, and there are 24");
  await expect(button(sheet, "Roll for Wealth")).toHaveCount(0);

  const stored = () =>
    player.run(`const { system, items } = game.actors.getName("Wren").toObject();
      return { ...system, deeds: [], stamp: "", items: items.map(({ name, system }) => [name, system]) };`);
  const before = await stored();
  await go("Class");
  await button(sheet, "Take a level in Fast").click();
  await expect(sheet.getByRole("tab", { name: "Build" })).toHaveText("Build 5");
  await player.dice("10");
  await button(sheet, "Roll for Wealth").click();
  await expect(gm.card).toContainText("Wealth +2");
  await go("Skills");
  await button(sheet, "Raise these").click();
  await expect(meter("skillPoints")).toHaveText("0 left of 30");

  await go("Class");
  await button(sheet, "Take back the last level").click();
  await player.answer("This removes 2 Wealth. It lowers Acrobatics to 4", "Yes");
  await expect.poll(stored).toEqual(before);
  await button(sheet, "Take a level in Fast").click();
  await expect.poll(stored).toMatchObject({ wealth: { value: 7 } });
  await expect(button(sheet, "Roll for Wealth")).toHaveCount(0);

  // Typing the level away leaves its Wealth, so taking it again brings none.
  await sheet.getByRole("tab", { name: "Details" }).click();
  await enter(sheet, "Levels in Fast", "1");
  await expect(sheet.locator(".os-subtitle")).toContainText("Level 1");
  await sheet.getByRole("tab", { name: "Build" }).click();
  await go("Class");
  await button(sheet, "Take a level in Fast").click();
  await button(sheet, "Raise these").waitFor();
  expect(await stored()).toMatchObject({ wealth: { value: 7 } });
});

test("a typed level is taken back whole, and slow redraws do not hold the tab on a finished step", async ({
  player,
}) => {
  const stored = () =>
    player.run(`const { system, items } = actor("Kestrel").toObject();
      return [system.skills, items.map(({ name, system }) => [name, system.ranks, system.levels])];`);
  const before = await stored();
  const sheet = await player.sheet("Kestrel", "details");
  await enter(sheet, "Levels in Fast", "6");
  await sheet.getByRole("tab", { name: "Build 5" }).click();
  await sheet.locator(".os-steps").getByRole("button", { name: "Feats" }).click();
  for (const feat of ["Stealthy", "Iron Will"]) await button(sheet, `Take ${feat}`).click();
  await sheet.locator(".os-steps").getByRole("button", { name: "Skills" }).click();
  await button(sheet, "Raise these").waitFor();

  // The skills are saved before the powers. The redraw for the skills is held until the click's work is over.
  await player.run(`
    const { promise, resolve } = Promise.withResolvers();
    const prepare = foundry.applications.sheets.ActorSheetV2.prototype._prepareContext;
    foundry.applications.sheets.ActorSheetV2.prototype._prepareContext = async function (options) {
      await promise;
      return prepare.call(this, options);
    };
    Hooks.once("updateItem", () => setTimeout(resolve));`);
  await button(sheet, "Raise these").click();
  await expect(sheet.locator(".os-steps [aria-current]")).toHaveText("Class");

  await button(sheet, "Take back the last level").click();
  await player.answer("This removes Stealthy and Iron Will. It lowers", "Yes");
  await expect.poll(stored).toEqual(before);
});
