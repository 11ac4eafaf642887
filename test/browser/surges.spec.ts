import { button, field, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

// Mira saves at Will +6. As a PSI character she counts as power level 6, so the DC is 16.

async function push(psychic: Seat) {
  await psychic.target("Raider 4");
  const form = await psychic.use("Mira", "Shock");
  await form.getByText("Effort", { exact: true }).click();
  await field(form, "Fatigue").selectOption("Fatigued");
  await expect(field(form, "III")).toBeChecked();
  await psychic.confirm();
}

test("each of the four triggers calls for a save, and a save made earns a surge point", async ({
  gm,
  psychic,
}) => {
  await gm.dice("", 20);
  await psychic.dice("15 10");
  await push(psychic);
  await expect(psychic.card).toContainText(
    "Effort on a power threatens a surge. 16 Will against a surge DC 16",
  );
  await psychic.has("Mira", { surgePoints: 1 });

  await psychic.dice("1 10");
  await psychic.quick("Mira", "Shock");
  await expect(psychic.card).toContainText("A natural 1 threatens a surge.");
  await psychic.has("Mira", { surgePoints: 2 });

  await button(await gm.hud("Mira"), "Stunned").click();
  await expect(psychic.card).toContainText("Being stunned threatens a surge.");
  await psychic.has("Mira", { surgePoints: 3 });

  await gm.setting("surgePenalty", true);
  const sheet = await gm.sheet("Mira");
  await button(sheet, "Stress").click();
  await expect(psychic.card).toContainText("Stress threatens a surge. 23 Will against a surge DC 18");
  await expect(field(sheet, "Surge points")).toHaveValue("4");
  await button(sheet, "Stress").click();
  await gm.told("Mira has already saved for this stress");

  for (let day = 1; day <= 7; day += 1) await gm.skip("+1 day");
  await expect(psychic.card).toContainText("Surge points bled off by weeks without powers: 1.");
  await psychic.has("Mira", { surgePoints: 3 });
  await gm.setting("surges", false);
  await expect(field(sheet, "Surge points")).toHaveCount(0);
});

test("a declined save surges, and the GM's card rolls the effect", async ({ gm, psychic }) => {
  await gm.set("Mira", { "system.surgePoints.value": 2 });
  await gm.dice("", 20);
  await psychic.dice("15 18");
  await push(psychic);
  await button(psychic.card, "Let it surge").click();
  await psychic.is("Mira", "fatigued", "stunned", "flatfooted");
  await psychic.has("Mira", { surgePoints: 0, health: 23 });
  const call = gm.titled("Power surge");
  await expect(call.getByText("Surge points to spend: 2.")).toBeVisible();
  await expect(psychic.cards).toHaveCount(1);

  // It lashes out at the first in range, with 4 ranks, 2 for the surge and 4 for the points: level IV, DC 22.
  await gm.dice("1/3 1/7 15 2");
  await button(call, "Roll the effect").click();
  await expect(psychic.card).toContainText("Power surge · Lashes out at random · Level IV");
  await expect(psychic.row("Kestrel")).toContainText("Fortitude DC 22");
  await psychic.is("Kestrel", "stunned");
  await psychic.has("Mira", { health: 23 });
  await expect(call).toContainText("This surge is over");
  await expect(button(call, "Roll the effect")).toHaveCount(0);

  await gm.skip("+6 s");
  await psychic.is("Mira", "fatigued", "exhausted");
});

test("the GM picks a surge that goes on until it is controlled", async ({ gm, psychic }) => {
  await gm.give("Mira", "Force Field");
  await gm.set("Mira", { "system.surgePoints.value": 3 });
  await gm.fight("Mira", "Raider 4");
  await button(await psychic.sheet("Mira"), "Surge on purpose").click();
  await psychic.answer("Set off a surge now", "Yes");
  await button(gm.titled("Power surge"), "Choose").click();
  await field(gm.form, "Effect").selectOption("Turns itself on");
  await field(gm.form, "Power").selectOption("Force Field");
  await field(gm.form, "Dice").fill("1");
  await expect(field(gm.form, "Ranks")).toHaveValue("2");
  await field(gm.form, "Ranks").fill("1");
  await expect(gm.form).toContainText("Spend 3 surge points at once, not 2.");
  await field(gm.form, "Ranks").fill("2");
  await gm.confirm();
  const sheet = await psychic.sheet("Mira", "conditions");
  await expect(sheet).toContainText("20 of 20 points Surging: Will DC 16");

  await gm.dice("8 8");
  await gm.turn("Next turn", "Next turn");
  await expect(psychic.card).toContainText("15 Will to control the surge DC 16 Fails by 1");
  await gm.turn("Next turn", "Next turn");
  await expect(psychic.card).toContainText("16 Will to control the surge DC 16 Success");
  await psychic.is("Mira");
  await gm.turn("Next turn", "Next turn");
  await psychic.is("Mira", "fatigued");
  await psychic.has("Mira", { health: 32 });
});

test("with the setting on, a sudden death can surge", async ({ gm }) => {
  await gm.setting("surgeAtAnyDeath", true);
  await gm.set("Mira", { "system.heroPoints.value": 0 });
  await gm.dice("", 2);
  await gm.run(`await api.harm(actor("Mira"), { amount: 100 })`);
  await expect(gm.titled("Damage")).toContainText("Death threatens a surge.");
  await button(gm.titled("Power surge"), "Choose").click();
  await expect(gm.form).toContainText("up to 5 for a death surge");
  await field(gm.form, "Effect").selectOption("Bursts out all around");
  await field(gm.form, "Feats").fill("3");
  await gm.confirm();
  // Three doublings take the burst from 10 feet to 80, which reaches the raiders.
  await expect(gm.card.locator(".os-row-name")).toContainText(["Kestrel", "Raider 4"]);
});

test("a psychic pushes a power, surges, is shot, spends a hero point to survive, and recovers", async ({
  gm,
  psychic,
}) => {
  await gm.fight("Mira", "Captain Vane");
  await psychic.dice("15 3");
  await gm.dice("4");
  await push(psychic);
  await gm.is("Raider 4", "stunned");
  await expect(psychic.card).toContainText("The power surges out of control!");
  await psychic.is("Mira", "fatigued", "stunned", "flatfooted");
  await gm.dice("3/3");
  await button(gm.titled("Power surge"), "Roll the effect").click();
  await expect(psychic.card).toContainText("Turns itself on");
  await psychic.turn("End turn");

  // A confirmed critical hit skips Health. 20 points are rank 4, so the DC is 19, and a 1 at −2 fails by 20.
  await gm.set("Mira", { "system.bonuses.toughness": -4 });
  await gm.target("Mira");
  await gm.dice("20 15 10/10 10/10 1");
  await gm.quick("Captain Vane", "Rifle");
  await expect(psychic.row("Mira")).toContainText("Mira is about to die, unless a hero point is spent.");
  await gm.run(`await api.harm(actor("Mira"), { amount: 1 })`);
  await expect(psychic.card).toContainText("Waiting for a choice on the card “Rifle”.");
  await button(psychic.card, "Go to that card").click();
  await expect(button(psychic.titled("Rifle"), "Spend a hero point")).toBeFocused();
  await button(psychic.titled("Rifle"), "Spend a hero point").click();
  await psychic.has("Mira", { health: 22, hitPoints: 0, heroPoints: 1 });
  expect(await psychic.statuses("Mira")).toEqual(expect.arrayContaining(["dying", "unconscious"]));

  await button(psychic.titled("Rifle"), "Stabilise").click();
  await expect.poll(() => psychic.statuses("Mira")).not.toContain("dying");
  await gm.dice("", 20);
  await gm.tab("combat");
  await button(gm.page.locator("#sidebar"), "End combat").click();
  await gm.answer("End this encounter?", "Yes");
  await field(await gm.tool("Rest"), "Night").check();
  await gm.confirm();
  await psychic.has("Mira", { health: 32, hitPoints: 5, heroPoints: 0 });
  await psychic.is("Mira");
});
