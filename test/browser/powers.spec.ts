import { button, enter, field, SHIFT } from "./seat.ts";
import { expect, RAIDERS, test } from "./table.ts";

// A raider has 21 Health, Defense 13, Fortitude +3 and Reflex +2.

test("Bolt shows its odds, and is undone a row at a time", async ({ gm }) => {
  await gm.target("Raider 4");
  const form = await gm.use("Kestrel", "Bolt");
  // Six ranks and Dex +3 hit on a 4. The DC is 8 + 6 ranks + the level.
  await expect(form.locator(".os-targets")).toHaveText("Raider 485% to hit70% to fail Reflex");
  await expect(form).toContainText("Cost6 Health");
  await field(form, "I").check();
  await field(form, "Situation bonus").fill("-2");
  await expect(form.locator(".os-targets")).toHaveText("Raider 475% to hit60% to fail Reflex");
  await gm.dice("6 5/6 4/6 12");
  await gm.confirm();
  await gm.has("Raider 4", { health: 12 });
  await gm.has("Kestrel", { health: 36 });

  const row = await gm.open("Raider 4");
  await expect(row).toContainText("13 Kestrel: Attack Defense 13 Hit");
  await expect(row).toContainText("14 Reflex DC 15 Fails by 1");
  const bolt = gm.titled("Bolt");
  await gm.run(`await api.harm(token("Raider 4"), { amount: 3 })`);
  await button(bolt, "Undo this row").click();
  await gm.has("Raider 4", { health: 18 });
  await gm.has("Kestrel", { health: 36 });
  await gm.run(`await item("Kestrel", "Bolt").delete()`);
  await button(bolt, "Undo").click();
  await gm.has("Kestrel", { health: 38 });
});

test("Shock's condition shows on the token and runs out on turns", async ({ gm, psychic }) => {
  await gm.fight("Mira", "Raider 4");
  await psychic.target("Raider 4");
  await psychic.dice("10");
  await gm.dice("5 2/4");
  await psychic.quick("Mira", "Shock");
  const icon = psychic.token("Raider 4").locator(".status[data-statuses=dazed]");
  await expect(icon).toBeVisible();
  await gm.has("Mira", { health: 26 });
  await gm.is("Raider 3");

  await psychic.turn("End turn");
  await gm.turn("Next turn", "Next turn");
  await expect(await gm.sheet("Raider 4", "conditions")).toContainText("Cause: Shock. Ends in 1 round.");
  await expect(icon).toBeVisible();
  await gm.turn("Next turn");
  await expect(icon).toHaveCount(0);
  await expect(psychic.row("Raider 4", psychic.titled("Round"))).toContainText("Dazed ends");
});

test("Force Field soaks hits and costs its upkeep once a round, whatever the tracker does", async ({
  gm,
  player,
}) => {
  await gm.fight("Kestrel", "Raider 4");
  await player.quick("Kestrel", "Force Field");
  await gm.has("Kestrel", { health: 33 });
  await gm.turn("Next turn", "Next turn");
  await gm.has("Kestrel", { health: 32 });
  await gm.turn("Previous turn", "Next turn", "Next turn");
  await gm.run(`await api.harm(actor("Kestrel"), { amount: 6 })`);
  await expect(await player.sheet("Kestrel", "conditions")).toContainText("4 of 10 points");
  await gm.has("Kestrel", { health: 32 });
  await gm.turn("Next turn");
  await gm.has("Kestrel", { health: 31 });

  await gm.run(`await api.harm(actor("Kestrel"), { amount: 6 })`);
  await expect(player.row("Kestrel")).toContainText("Force Field −4 Health −2");
  await player.quick("Kestrel", "Force Field");
  await player.told("Force Field needs 1 round more to recover");
});

test("Armor gives Defense and DR, and wears down", async ({ gm }) => {
  await gm.quick("Captain Vane", "Armor");
  const sheet = await gm.sheet("Captain Vane", "conditions");
  // Six ranks are level III: DR 3, +6 Defense and 50 points.
  await expect(sheet.locator(".os-numbers")).toContainText("Defense21 DR3");
  await gm.has("Captain Vane", { health: 61 });
  await gm.run(`for (const amount of [10, 10]) await api.harm(actor("Captain Vane"), { amount })`);
  await expect(gm.row("Captain Vane")).toContainText("10 Lethal damage Armor −3 Health −7");
  await expect(sheet).toContainText("44 of 50 points");
  await expect(sheet.locator(".os-numbers")).toContainText("Defense20 DR3");
  await button(sheet, "End Armor").click();
  await expect(sheet.locator(".os-numbers")).toContainText("Defense15 DR0");
});

test("Ability Boost lifts an ally, and never their stored scores", async ({ gm, player, psychic }) => {
  await psychic.target("Kestrel");
  const form = await psychic.use("Mira", "Ability Boost");
  await field(form, "Dexterity").fill("2");
  await expect(form.locator(".os-figures")).toContainText("Strength2Dexterity2");
  await psychic.confirm();
  await gm.has("Mira", { health: 24 });

  const sheet = await player.sheet("Kestrel", "details");
  await expect(button(sheet, "Dex +4")).toBeVisible();
  for (const weight of "12345") {
    await enter(sheet, "Weight (lb)", weight);
    await button(sheet, "Edit text").click();
    await button(sheet, "Save text").click();
    await expect.poll(() => gm.run(`return actor("Kestrel").system.weight`)).toBe(Number(weight));
  }
  // It ends after 5 rounds, with a Fortitude save against DC 12.
  await gm.dice("9");
  await gm.skip("+1 min");
  await expect(button(sheet, "Dex +3")).toBeVisible();
  await expect(player.row("Kestrel")).toContainText("12 Fortitude DC 12 Success");
  expect(await gm.run(`return actor("Kestrel").toObject().system.abilities`)).toMatchObject({
    str: { score: 12 },
    dex: { score: 16 },
  });
});

test("Shift and the hotbar reach five targets in two clicks", async ({ gm, player }) => {
  await gm.give("Kestrel", "Blast");
  await player.dice("", 1);
  await gm.dice("", 1);
  const sheet = await player.sheet("Kestrel");
  await button(sheet, "Use Blast").click(SHIFT);
  await player.place("Raider 3");
  await expect.poll(() => gm.healths(RAIDERS)).toEqual(Array(5).fill(17));

  const slot = player.page.locator('#hotbar [data-slot="2"]');
  await button(sheet, "Use Blast").dragTo(slot);
  await expect(slot).toHaveAccessibleName("Blast");
  await slot.click();
  await player.place("Raider 3");
  await expect.poll(() => gm.healths(["Kestrel", ...RAIDERS])).toEqual([34, ...Array(5).fill(13)]);

  await button(sheet, "Use Blast").click();
  await player.place("Captain Vane");
  await expect(player.form.locator(".os-targets li")).toHaveText(["Captain Vane"]);
  await button(player.form, "Move the area").click();
  await player.place("Raider 3");
  await expect(player.form.locator(".os-targets li")).toHaveText(RAIDERS);
});

test("with the setting on, the GM confirms each target", async ({ gm, player }) => {
  await gm.setting("confirm", true);
  await gm.give("Kestrel", "Blast");
  await player.dice("", 1);
  await gm.dice("", 1);
  await player.quick("Kestrel", "Blast");
  await player.place("Raider 3");
  await expect(player.row("Raider 1")).toHaveText("Raider 1 Waiting for a GM to apply it.");
  await expect(button(player.card, "Apply")).toHaveCount(0);
  expect(await gm.healths(RAIDERS)).toEqual(Array(5).fill(21));

  // Whatever is selected, the card's own targets are hit.
  await gm.token("Captain Vane").locator(".handle").click();
  await button(gm.row("Raider 1"), "Apply").click();
  await gm.has("Raider 1", { health: 17 });
  await button(await gm.open("Raider 2"), "Skip this row").click();
  await expect(gm.row("Raider 2")).toContainText("Undone");
  await button(gm.card, "Apply all").click();
  await expect.poll(() => player.healths(["Captain Vane", ...RAIDERS])).toEqual([67, 17, 21, 17, 17, 17]);
});

test("macros reach the same path through the API and the hooks", async ({ gm, player }) => {
  expect(await player.run(`return api.powerStats(item("Kestrel", "Bolt"))`)).toEqual({
    ...{ level: 3, energy: 6, upkeep: null, dc: 17, damage: "4d6" },
    ...{ rangeFt: 250, radiusFt: null, durationRounds: null },
  });
  await player.dice("10 3/6 3/6 3/6");
  await gm.dice("1");
  const id = await player.run(
    `return (await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 2")], level: 2 })).id`,
  );
  expect(await player.healths(["Kestrel", "Raider 2"])).toEqual([34, 12]);
  await expect(player.run(`await api.undo(game.messages.get("${id}"))`)).rejects.toThrow(
    "Only a GM can undo",
  );
  await gm.run(`await api.undo(game.messages.get("${id}"))`);
  expect(await gm.healths(["Kestrel", "Raider 2"])).toEqual([38, 21]);
  await expect(player.run(`await api.harm(token("Raider 2"), { amount: 5 })`)).rejects.toThrow("do not own");

  await gm.run(`
    globalThis.totals = [];
    Hooks.on("openSky.preRoll", (check) => check.parts.push(["part.bonus", 2]));
    Hooks.on("openSky.roll", (check, { total }, actor) => totals.push([actor.name, check.trait, total]));`);
  await player.run(
    `await api.rollCheck(actor("Kestrel"), { skill: "stealth", dc: 15, challenges: ["vanishing"] })`,
  );
  await expect(player.card).toContainText("17 Stealth DC 15 Success");
  // Her foes then roll to notice her.
  const [own, ...others] = await gm.run("return totals");
  expect([own, new Set(others.map(([, trait]) => trait))]).toEqual([
    ["Kestrel", "stealth", 17],
    new Set(["notice"]),
  ]);

  await player.run(`await api.harm(actor("Kestrel"), { amount: 4, lethal: false })`);
  await expect(player.card).toContainText("4 Nonlethal damage");
  await button(player.card, "Undo").click();
  await gm.has("Kestrel", { health: 38 });
});
