import { button, field, SHIFT, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

async function impose(gm: Seat, name: string, condition: string) {
  await gm.target(name);
  await field(await gm.tool("Impose a condition"), "Condition").selectOption(condition);
  return gm.form;
}

test("the HUD steps tiers and stacks up and down", async ({ gm, player }) => {
  const hud = await player.hud("Kestrel");
  await expect(hud.locator(".os-swatch")).toHaveCount(48 + 4);
  await button(hud, "Raise Impairment").click();
  await gm.is("Kestrel", "impaired");
  await button(hud, "Raise Impairment").click();
  await expect(button(hud, "Disabled")).toHaveAttribute("aria-pressed", "true");
  await button(hud, "Incapacitated").click();
  await gm.is("Kestrel", "incapacitated", "impotent", "staggered", "defenseless");
  await button(hud, "Lower Dazing").click();
  await player.told("Staggered comes with Incapacitated");
  await button(hud, "Incapacitated").click({ button: "right" });
  await gm.is("Kestrel", "impotent");
  await button(hud, "Impotent").click();
  await gm.is("Kestrel");

  for (const stacks of "123") {
    await button(hud, "Hindered").click();
    await expect(hud.locator(".os-count")).toHaveText(stacks);
  }
  await button(hud, "Lower Hindered").click();
  await expect(hud.locator(".os-count")).toHaveText("2");
  await button(hud, "Hindered").click({ button: "right" });
  await expect(hud.locator(".os-count")).toHaveText("1");
  await expect(gm.token("Kestrel").locator(".status")).toHaveCount(1);

  await button(hud, "Unaware").click();
  await field(player.form, "Sense").selectOption("Sight");
  await player.confirm();
  await gm.is("Kestrel", "hindered", "unaware");
  await button(hud, "Weakened").click();
  await field(player.form, "Trait").selectOption("Dexterity");
  await player.confirm();
  const sheet = await player.sheet("Kestrel");
  await expect(sheet.locator(".os-numbers")).toContainText("Defense17 DR0 Speed15 ft");
  await expect(gm.cards).toHaveCount(0);
});

test("the sheet says what a condition does, what caused it and when it ends", async ({ gm, player }) => {
  const sheet = await player.sheet("Kestrel", "conditions");
  await button(sheet, "Impaired").click();
  const mark = sheet.locator(".os-mark");
  await expect(mark).toContainText("−2 on every check but Recovery.");
  await expect(mark).toContainText("Cause: set by hand. Recovery: Fortitude DC 15, in 1 round.");
  await button(sheet, "Reflex +4").click(SHIFT);
  await expect(player.card).toContainText("Impaired −2");

  const own = await gm.sheet("Kestrel", "conditions");
  await button(own, "Pin").click();
  await expect(mark).toContainText("Pinned by the GM.");
  await button(sheet, "End Impaired").click();
  await player.told("The GM has pinned Impaired.");
  await button(own, "Unpin").click();
  await expect(mark).toContainText("Recovery: Fortitude");
  await button(sheet, "End Impaired").click();
  await expect(mark).toHaveCount(0);

  await button(sheet, "Prone").click();
  await button(sheet, "Stand up").click();
  await expect(player.card).toContainText("Prone ends");
  await button(sheet, "Disarmed").click();
  await expect(player.card).toContainText("Drops Knife.");
  await button(await player.sheet("Kestrel", "powers"), "Pick up").click();
  await expect(button(sheet, "Pick up")).toHaveCount(0);

  await gm.afflict("Mira", "asleep");
  await player.target("Mira");
  await button(await player.sheet("Kestrel", "conditions"), "Wake the target").click();
  await expect(player.row("Mira")).toContainText("Asleep ends");
  await gm.afflict("Kestrel", "suppressed");
  await player.is("Kestrel", "suppressed");
  await player.dice("10");
  await player.quick("Kestrel", "Force Field");
  await expect(player.card).toContainText("14 Activation check DC 15 Fails by 1");
  await player.has("Kestrel", { health: 38 });
});

test("a forbidden action or move is refused, and the GM can overrule", async ({ gm, player }) => {
  await gm.fight("Kestrel", "Raider 4");
  await gm.afflict("Kestrel", "immobile");
  await player.is("Kestrel", "immobile");
  await player.drag("Kestrel", -1);
  await player.told("Kestrel is Immobile, and cannot move.");
  await gm.afflict("Kestrel", "immobile");
  await gm.afflict("Kestrel", "dazed");
  await player.is("Kestrel", "dazed");
  await player.drag("Kestrel", 0, -7);
  await player.told("Kestrel can move only 30 ft this turn.");
  expect(await gm.space("Kestrel")).toEqual([11, 7]);
  await player.drag("Kestrel", -1);
  await expect.poll(() => gm.space("Kestrel")).toEqual([10, 7]);
  await expect(await player.sheet("Kestrel", "conditions")).toContainText("0 standard, 1 move");

  const reason = "Kestrel is Dazed, and has only one move or standard action a turn.";
  await player.quick("Kestrel", "Force Field");
  await player.told(reason);
  await gm.quick("Kestrel", "Force Field");
  await gm.answer(reason, "Yes");
  await expect(player.card).toContainText("The GM allows it in spite of Dazed.");
  await player.has("Kestrel", { health: 33 });
});

test("a tree escalates, and Pushed moves the token into a wall", async ({ gm }) => {
  // Fortitude +3 and a 6 fail DC 15 by two degrees.
  await gm.dice("", 6);
  for (const statuses of [["exhausted"], ["exhausted", "depleted"]]) {
    await field(await impose(gm, "Raider 4", "Fatigue tree"), "Save").selectOption("Fortitude");
    await gm.confirm();
    await gm.is("Raider 4", ...statuses);
  }

  // Rank 4 less mass rank 2 is 120 feet. The wall is 20 feet off, and the 100 left are rank 2: 10 points.
  const form = await impose(gm, "Mira", "Pushed");
  await field(form, "Attack rank").fill("4");
  await gm.confirm();
  await expect(gm.card).toContainText("Pushed 20 ft into a collision.");
  expect(await gm.space("Mira")).toEqual([16, 8]);
  await gm.has("Mira", { health: 22 });
  await button(gm.card, "Undo").click();
  await expect.poll(() => gm.space("Mira")).toEqual([12, 8]);
  await gm.has("Mira", { health: 32 });
});

test("a GM defines a complex condition, which brings its parts", async ({ gm }) => {
  const form = await gm.tool("Complex conditions");
  await field(form, "Name").fill("Dazed");
  await expect(form).toContainText("There is already a condition called Dazed.");
  await field(form, "Name").fill("Seasick");
  for (const part of ["Dazed", "Impaired"]) await field(form, part).check();
  await expect(form).toContainText("Suggested tier2");
  await gm.confirm();

  const hud = await gm.hud("Raider 4");
  await button(hud, "Seasick").click();
  await expect
    .poll(() => gm.statuses("Raider 4"))
    .toEqual(["dazed", "impaired", expect.stringMatching(/^seasick/)]);
  await button(hud, "Seasick").click();
  await gm.is("Raider 4");

  await field(await gm.tool("Complex conditions"), "Condition").selectOption("Seasick");
  await expect(field(form, "Impaired")).toBeChecked();
  await field(form, "Delete this condition").check();
  await gm.confirm();
  const sheet = await gm.sheet("Raider 4", "conditions");
  await expect(sheet.locator(".os-swatch")).toHaveCount(52);
});

test("Recovery and death checks come at the end of the bearer's own turn", async ({
  gm,
  player,
  psychic,
}) => {
  await gm.fight("Kestrel", "Raider 4", "Mira");
  for (const name of ["Kestrel", "Raider 4"]) await gm.afflict(name, "mute");
  await gm.dice("12 11");
  await player.turn("End turn");
  await expect(gm.card.locator(".os-row-name")).toHaveText(["Kestrel"]);
  await gm.is("Kestrel");
  await gm.turn("Next turn");
  await expect(gm.row("Raider 4").locator("summary")).toContainText("Still Mute");
  await expect((await gm.open("Raider 4")).getByText("Fails by 1")).toBeVisible();

  await gm.afflict("Kestrel", "critical");
  await gm.dice("10", 2);
  await gm.turn("Next turn", "Next turn");
  await expect(player.row("Kestrel")).toContainText("1 of 3 degrees of failure toward death.");
  await gm.turn("Next turn");
  await psychic.target("Kestrel");
  await field(await psychic.check("Mira", "treatInjury"), "Use").selectOption("Stabilise the target");
  await psychic.dice("6");
  await psychic.confirm();
  await expect(psychic.card).toContainText("15 Treat Injury DC 15 Success");
  await player.is("Kestrel", "injured", "bruised");
});

test("a skip of time is one card, and rest gives back what each rule says", async ({ gm, player }) => {
  for (const name of ["Raider 1", "Raider 2"]) await gm.afflict(name, "mute");
  await gm.afflict("Raider 3", "wounded");
  await gm.dice("", 1);
  await gm.skip("+1 day");
  await expect(gm.row("Raider 1").locator(".os-line[data-kind=roll]")).toHaveCount(10);
  await expect(gm.row("Raider 3")).toContainText("The GM decides how this time passes.");
  await gm.dice("", 20);
  await button(gm.card, "Stabilise them").click();
  await gm.is("Raider 3");
  await expect(gm.cards).toHaveCount(1);

  // A minute gives level 5 + Con 2 Health and fades a Bruise. A night gives all Health and 5 hit points.
  await gm.set("Kestrel", { "system.health.value": 1, "system.hitPoints.value": 2 });
  await gm.afflict("Kestrel", "bruised");
  await button(await player.sheet("Kestrel"), "Rest").click();
  await player.confirm();
  await player.has("Kestrel", { health: 8, hitPoints: 2 });
  await player.is("Kestrel");
  await field(await gm.tool("Rest"), "Night").check();
  await gm.confirm();
  await player.has("Kestrel", { health: 38, hitPoints: 7 });
  expect(await gm.run("return game.time.worldTime")).toBe((24 + 8) * 3600);
  await button(gm.titled("A night's sleep"), "Undo").click();
  await player.has("Kestrel", { health: 8, hitPoints: 2 });
  await expect.poll(() => gm.run("return game.time.worldTime")).toBe(24 * 3600);
});
