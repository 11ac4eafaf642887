import type { Locator } from "@playwright/test";
import { button, enter, field, SHIFT } from "./seat.ts";
import { expect, test } from "./table.ts";

// Kestrel is Fast 5, with Str 12, Dex 16, Con 14, Int 10, Wis 12 and Cha 8.

/** Each number that has a tooltip, as its title, the number shown and the sum of the tooltip's parts. */
const derived = (sheet: Locator) =>
  sheet.locator("[data-tooltip-html]:not(.os-swatch, [data-action=combatAction])").evaluateAll((elements) =>
    elements.map((element) => {
      const tip = new DOMParser().parseFromString(element.getAttribute("data-tooltip-html")!, "text/html");
      const read = (node: Element) => parseInt(node.textContent.replace("−", "-"));
      return {
        title: tip.querySelector("strong")!.textContent,
        shown: read(element.querySelector("b") ?? element),
        sum: [...tip.querySelectorAll("dd")].reduce((sum, part) => sum + read(part), 0),
      };
    }),
  );

test("every derived number shows where it comes from", async ({ gm }) => {
  const expected = {
    Kestrel: { Health: 38, "Hit points": 14, Defense: 18, Fortitude: 3, Reflex: 6, Will: 2, Stealth: 9 },
    "Captain Vane": { Health: 67, "Hit points": 16, Defense: 15, Fortitude: 7, Toughness: 3, Intimidate: 10 },
  };
  for (const [name, values] of Object.entries(expected)) {
    const numbers = await derived(await gm.sheet(name));
    await expect((await gm.sheet(name, "skills")).locator(".os-skills")).toBeVisible();
    numbers.push(...(await derived(await gm.sheet(name))));
    expect(Object.fromEntries(numbers.map(({ title, shown }) => [title, shown]))).toMatchObject(values);
    expect(numbers.filter(({ shown, sum }) => shown !== sum)).toEqual([]);
  }
  await expect(field(await gm.sheet("Captain Vane", "details"), "Power level")).toHaveValue("7");

  const sheet = await gm.sheet("Kestrel");
  await sheet.locator(".os-stat", { hasText: "Defense" }).locator(".os-derived").hover();
  await expect(gm.page.locator("#tooltip")).toHaveText(
    "DefenseTouch 18, flat-footed 18.Base10Dexterity+3Fast+5",
  );
});

test("abilities, saves, skills and initiative roll from the sheet and the tracker", async ({
  gm,
  player,
}) => {
  await player.dice("10 11 12 13");
  const sheet = await player.sheet("Kestrel", "skills");
  await button(sheet, "Dex +3").click(SHIFT);
  await expect(gm.card).toContainText("13 Dexterity d20 10 Dexterity +3");
  await button(sheet, "Reflex +6").click();
  await field(player.form, "DC").fill("18");
  await expect(player.form.locator(".os-chance")).toContainText("45%");
  await player.confirm();
  await expect(gm.card).toContainText("17 Reflex DC 18 Fails by 1");
  await sheet.locator("[data-id=pilot]").click(SHIFT);
  await expect(gm.card).toContainText("21 Pilot d20 12 Ranks +6 Dexterity +3");
  await sheet.locator("[data-id=repair]").click(SHIFT);
  await player.told("Kestrel has no ranks in Repair");

  await button(sheet, "Initiative +3").click();
  await player.told("There is no combat to join yet");
  await gm.tab("combat");
  const tracker = gm.page.locator("#sidebar");
  await button(tracker, "Add all").click();
  await expect(player.page.locator(".combatant")).toHaveCount(8);
  await button(sheet, "Initiative +3").click();
  const score = (name: string) =>
    tracker.locator(".combatant", { hasText: name }).locator(".token-initiative");
  await expect(score("Kestrel")).toHaveText("16.03");
  await button(sheet, "Initiative +3").click();
  await player.told("Kestrel has already rolled initiative");

  await gm.dice("5");
  await button(tracker, "Roll initiative for Mira").click();
  await expect(score("Mira")).toHaveText("7.02");
  await button(tracker, "Roll all").click();
  await expect(score("Raider 5")).toHaveText("12.01");
  await expect(player.card.locator(".os-row .os-tag")).toHaveText(Array(6).fill("12"));
});

test("classes, scores and own skills are edited on the sheet", async ({ gm }) => {
  const sheet = await gm.edit("Kestrel", "details");
  const health = sheet.locator("[data-gauge=health] .os-derived");
  await enter(sheet, "Levels in Fast", "6");
  await expect(health).toHaveText("45");
  const tough = await gm.packEntry("classes", "Tough");
  await tough.dragTo(sheet.locator(".os-toolbar"), { targetPosition: { x: 700, y: 10 } });
  await expect(sheet.locator(".os-subtitle")).toHaveText("Level 7 · Fast 6 · Tough 1");
  await tough.dragTo(sheet.locator(".os-toolbar"), { targetPosition: { x: 700, y: 10 } });
  await expect(sheet.locator(".os-subtitle")).toHaveText("Level 8 · Fast 6 · Tough 2");
  await expect(health).toHaveText("61");
  await gm.closeWindows();

  await gm.sheet("Kestrel", "details");
  await button(sheet, "Remove Tough").click();
  await gm.answer("Remove Tough from Kestrel?", "Yes");
  await expect(health).toHaveText("45");
  await enter(sheet, "Maximum Health", "50");
  await expect(health).toHaveText("50");
  await enter(sheet, "Health", "-8");
  await gm.has("Kestrel", { health: 42 });
  await enter(sheet, "Strength score", "lots");
  await gm.told('Strength score must be a whole number from 1 to 200, not "lots"');

  await gm.sheet("Kestrel", "skills");
  await button(sheet, "Add a skill").click();
  const own = sheet.locator(".os-own-skill");
  await enter(own, "Skill name", "Airships");
  await enter(own, "Ranks in Airships", "3.5");
  await expect(button(own, "Roll Airships")).toHaveText("+3");
  await field(own, "Specialty of").selectOption("Pilot");
  await field(own, "Ability").selectOption("Dex");
  await expect(button(own, "Roll Airships")).toHaveText("+6");
  await button(own, "Roll Airships").click();
  await expect(field(gm.form, "One Hand on the Wheel")).toBeVisible();
  await gm.confirm();
  await expect(gm.card).toContainText("Airships");
  await button(own, "Remove Airships").click();
  await expect(own).toHaveCount(0);
});

test("powers dropped on one minion stay with it", async ({ gm }) => {
  const sheet = await gm.sheet("Raider 2");
  for (const name of ["Blast", "Shock", "Force Field"]) {
    const entry = await gm.packEntry("powers", name);
    await entry.dragTo(sheet.locator(".os-toolbar"), { targetPosition: { x: 620, y: 10 } });
  }
  await expect(button(sheet, "Use Force Field")).toBeAttached();
  await gm.page.reload();
  await gm.page.waitForFunction("game.ready");
  const powers = (name: string) =>
    gm.run(`return actor("${name}").items.filter(({ type }) => type === "power").map(({ name }) => name)`);
  expect(await powers("Raider 2")).toEqual(["Blast", "Shock", "Force Field"]);
  expect(await powers("Raider 1")).toEqual([]);

  await gm.sheet("Raider 2");
  await button(sheet, "Use Shock").dragTo(button(sheet, "Use Blast"));
  await expect(sheet.locator(".os-usable-name").first()).toContainText("Shock");
  expect(await powers("Raider 2")).toHaveLength(3);
});

test("an observer reads a sheet and changes nothing, and a limited one shows no numbers", async ({
  gm,
  player,
}) => {
  const mira = await player.sheet("Mira");
  await expect(field(mira, "Health")).toBeDisabled();
  await expect(button(mira, "Use Shock")).toBeDisabled();
  await expect(button(mira, "Remove Shock")).toHaveCount(0);
  await button(mira, "Open Shock").click();
  await expect(player.page.locator(".os-item .os-item-facts")).toContainText("Ranks");
  await expect(player.page.locator(".os-item").getByRole("switch")).toHaveCount(0);
  await player.closeWindows();
  await expect((await player.sheet("Mira", "conditions")).locator(".os-palette")).toHaveCount(0);
  await player.closeWindows();

  await gm.set("Captain Vane", { "ownership.default": 1, "system.biography": "<p>A feared name.</p>" });
  await expect.poll(() => player.run(`return actor("Captain Vane").limited`)).toBe(true);
  await player.token("Captain Vane").locator(".handle").dblclick();
  await expect(player.page.locator(".os-actor .window-content")).toHaveText("Captain Vane A feared name.");
});

test("typing in a scrolled sheet survives the GM's damage", async ({ gm, player }) => {
  const sheet = await player.edit("Kestrel", "skills");
  const scroll = () => sheet.evaluate((window) => window.querySelector(".tab.active")!.scrollTop);
  const ranks = field(sheet, "Ranks in Weapons Training");
  await ranks.fill("1");
  const before = await scroll();
  expect(before).toBeGreaterThan(0);
  await gm.run(`await api.harm(actor("Kestrel"), { amount: 5 })`);
  await expect(field(sheet, "Health")).toHaveValue("33");
  await expect(ranks).toBeFocused();
  expect(await scroll()).toBe(before);
  await player.page.keyboard.type("2");
  await player.page.keyboard.press("Tab");
  await expect(sheet.locator("[data-id=weaponsTraining] b")).toHaveText("+15");

  await player.sheet("Kestrel", "details");
  await button(sheet, "Edit text").click();
  await field(sheet, "Text").fill("Owes Vane");
  await gm.run(`await api.harm(actor("Kestrel"), { amount: 5 })`);
  await expect(field(sheet, "Health")).toHaveValue("28");
  await player.page.keyboard.type(" money.");
  await button(sheet, "Save text").click();
  await expect.poll(() => gm.run(`return actor("Kestrel").system.biography`)).toContain("Owes Vane money.");
  await gm.has("Kestrel", { health: 28 });
});

test("a combatant's sheet opens clear of the fight, and then stays where it is put", async ({ gm }) => {
  await gm.fight("Kestrel", "Raider 1");
  const sheet = await gm.sheet("Kestrel");
  expect(await sheet.boundingBox()).toMatchObject({ x: 110, width: 520 });
  await gm.run(`actor("Kestrel").sheet.setPosition({ left: 600, width: 800 })`);
  await gm.closeWindows();
  expect(await (await gm.sheet("Kestrel")).boundingBox()).toMatchObject({ x: 600, width: 800 });
});

test("the fullest toolbar keeps to one line on a combatant's sheet", async ({ gm }) => {
  await gm.fight("Mira", "Raider 1");
  const buttons = (await gm.sheet("Mira")).locator(".os-toolbar button");
  await expect(buttons).toHaveCount(7);
  const tops = await buttons.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(5);
});
