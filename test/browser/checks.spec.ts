import { button, field, SHIFT } from "./seat.ts";
import { expect, test } from "./table.ts";

// Kestrel has Stealth +9, Climb +5 and Notice +5. Mira has Notice +9.

test("each skill's dialog offers its own challenges, 29 in all", async ({ gm }) => {
  const own = {
    ...{ acrobatics: 3, climb: 3, craft: 1, diplomacy: 1, disableDevice: 1, disguise: 2, escapeArtist: 1 },
    ...{
      drive: 1,
      gatherInformation: 1,
      intimidate: 3,
      notice: 2,
      pilot: 1,
      senseMotive: 2,
      stealth: 3,
      swim: 1,
    },
  };
  const STANDARD = 3;
  expect(Object.values(own).reduce((a, b) => a + b, STANDARD)).toBe(29);
  for (const [skill, count] of Object.entries(own)) {
    const form = await gm.check("Kestrel", skill);
    // A free action cannot be hurried, so these have no Fast Task.
    const free = ["notice", "senseMotive"].includes(skill);
    await expect(form.locator("[name^=challenge-]")).toHaveCount(STANDARD + count - Number(free));
    await button(form, "Close window").click();
  }
  await gm.setting("challenges", false);
  await expect(field(await gm.check("Kestrel", "stealth"), "DC")).toBeVisible();
  await expect(gm.form.locator("[name^=challenge-]")).toHaveCount(0);
});

test("challenges move the chance, and their benefits are applied", async ({ player }) => {
  const form = await player.check("Kestrel", "stealth");
  const chances = form.locator(".os-chance b");
  await field(form, "DC").fill("15");
  await expect(chances).toHaveText("75%");
  await field(form, "Vanishing").check();
  await expect(chances).toHaveText("50%");
  await expect(field(form, "Fast Task").locator("option")).toHaveCount(2);
  await field(form, "Fast Task").selectOption("1");
  await expect(chances).toHaveText("25%");
  await player.dice("16");
  await player.confirm();
  await expect(player.card).toContainText("Takes: Free action. 20 Stealth DC 20 Success");
  await expect(player.card).toContainText("Gone, to an exit or cover within 30 ft.");

  await field(await player.check("Kestrel", "craft"), "Fast Task").selectOption("2");
  await expect(form).toContainText("Takes 30 minutes.");
  await button(form, "Close window").click();

  await field(await player.check("Kestrel", "stealth"), "DC").fill("10");
  await field(form, "Calculated Risk").selectOption("1");
  await player.confirm();
  await expect(player.card).toContainText("The risk pays off: +5 on the next check.");
  await player.check("Kestrel", "climb");
  await expect(form).toContainText("Climb +10");
  await field(form, "Save the Calculated Risk for later").check();
  await expect(form).toContainText("Climb +5");
  await field(form, "Save the Calculated Risk for later").uncheck();
  await player.confirm();
  await expect(player.card).toContainText("21 Climb");

  await field(await player.check("Kestrel", "stealth"), "DC").fill("10");
  await field(form, "Simultaneous Tasks").check();
  await field(form, "Second check").selectOption("Notice");
  await field(form, "Its DC").fill("10");
  await expect(chances).toHaveText(["75%", "30%"]);
  await player.confirm();
  await expect(player.card).toContainText("20 Stealth DC 15 Success");
  await expect(player.card).toContainText("6 Notice DC 10 Fails by 4");
});

test("Lip Reading is blind, and 10 and 20 can be taken outside a fight", async ({ gm, player }) => {
  await gm.dice("2");
  const form = await player.check("Kestrel", "notice");
  await field(form, "DC").fill("10");
  await field(form, "Lip Reading").check();
  await player.confirm();
  await expect(player.card).toHaveText("Notice Only the GM sees the result. Reroll");
  await expect(gm.card).toContainText("7 Notice DC 15 Fails by 8");
  await expect(gm.card).toContainText("Draws a wrong conclusion.");

  await field(await player.check("Kestrel", "stealth"), "Take 10").check();
  await player.confirm();
  await expect(player.card).toContainText("19 Stealth Take 10 10");
  await field(await player.check("Kestrel", "stealth"), "Take 20").check();
  await player.confirm();
  await expect(player.card).toContainText("Takes 2 minutes. 29 Stealth");

  await gm.fight("Kestrel");
  await expect.poll(() => player.run("return game.combat?.started")).toBe(true);
  await field(await player.check("Kestrel", "stealth"), "Take 10").check();
  await expect(form).toContainText("Take 10 is not possible in the middle of a fight.");
});

test("an opposed check has a row for each opponent", async ({ gm, player }) => {
  await player.target("Mira", "Raider 4");
  const form = await player.check("Kestrel", "stealth");
  await field(form, "Opposed by").selectOption("Notice");
  // At equal modifiers a tie is lost: 190 of the 400 pairs of faces win.
  await expect(form.locator(".os-targets li")).toHaveText(["Mira47.5% to beat", "Raider 4"]);
  await player.dice("10");
  await gm.dice("10 16");
  await player.confirm();
  await expect(player.card.locator(".os-row .os-tag")).toHaveText(["Resists", "Beaten"]);

  await player.target("Raider 3", "Raider 4");
  await field(await player.check("Kestrel", "intimidate"), "Use").selectOption("Demoralize");
  await field(form, "DC").fill("5");
  await expect(form).toContainText("Mass Intimidation −2");
  await player.confirm();
  for (const name of ["Raider 3", "Raider 4"]) await player.is(name, "impaired");
});

test("a GM asks several players for a check on one card", async ({ gm, player, psychic }) => {
  await field(await gm.tool("Ask for a check"), "DC").fill("17");
  await gm.confirm();
  await expect(player.row("Mira")).toContainText("Waiting for Mira to roll.");
  await expect(button(player.row("Mira"), "Roll")).toHaveCount(0);

  await player.dice("11");
  await button(player.row("Kestrel"), "Roll").click();
  await expect(player.form).toContainText("Notice +5");
  await expect(player.form.locator(".os-chance")).toHaveCount(0);
  await field(player.form, "Situation bonus").fill("2");
  await player.confirm();
  await psychic.dice("7");
  await button(psychic.row("Mira"), "Roll").click(SHIFT);
  for (const seat of [gm, player, psychic]) {
    await expect(seat.card.locator(".os-row .os-tag")).toHaveText(["18 · Success", "16 · Failure"]);
    await expect(seat.cards).toHaveCount(1);
  }
  await expect(gm.card).toContainText("DC 17");
  await expect(player.card).not.toContainText("17");

  // Efforts that were concealed set the DC of a request that the GM can make from their card.
  await field(await player.check("Kestrel", "escapeArtist"), "DC").fill("5");
  await field(player.form, "Conceal Efforts").check();
  await player.confirm();
  await button(gm.card, "Ask for Notice").click();
  await expect(field(gm.form, "DC")).toHaveValue("14");
});
