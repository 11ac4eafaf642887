import { button, field, type Seat } from "./seat.ts";
import { impose } from "./staging.ts";
import { expect, test } from "./table.ts";

async function spend(player: Seat, use: string) {
  await button(await player.sheet("Kestrel"), "Hero point").click();
  await field(player.form, "For").selectOption(use);
  return player.form;
}

async function climbWithEffort(player: Seat, effort: Record<string, string>) {
  const form = await player.check("Kestrel", "climb");
  await form.getByText("Effort", { exact: true }).click();
  for (const [label, step] of Object.entries(effort)) await field(form, label).selectOption(step);
  return form;
}

test("hero points are spent from the card", async ({ gm, player }) => {
  await gm.set("Kestrel", { "system.heroPoints.value": 5 });
  await player.dice("3 4");
  await field(await player.check("Kestrel", "stealth"), "DC").fill("20");
  await player.confirm();
  await button(player.card, "Reroll").click();
  await expect(gm.card).toContainText("23 Stealth DC 20 Success, 1 degree d20 4 Raised +10 Other die (3)");
  await expect(button(player.card, "Reroll")).toHaveCount(0);

  // The pistol is at +4, less 2 for range. Dodging doubles Kestrel's +3, from Defense 18 to 21.
  await gm.target("Kestrel");
  await gm.dice("17 3/6 3/6");
  await gm.quick("Raider 4", "Pistol");
  await player.has("Kestrel", { health: 32 });
  await button(await player.open("Kestrel"), "Dodge").click();
  await expect(player.row("Kestrel")).toContainText("Defense 21 Miss");
  await player.has("Kestrel", { health: 38, heroPoints: 3 });

  await impose(gm, "Stunned");
  await button(player.titled("Stunned"), "Shake off the stun").click();
  await player.is("Kestrel");
  await climbWithEffort(player, { Fatigue: "Fatigued" });
  await player.confirm();
  await expect(player.card).toContainText("18 Climb");
  await player.is("Kestrel", "fatigued");
  await button(player.card, "Cancel fatigue").click();
  await player.is("Kestrel");
  await impose(gm, "Wounded");
  await button(player.titled("Wounded"), "Stabilise").click();
  await player.is("Kestrel", "injured");
  await player.has("Kestrel", { heroPoints: 0 });
});

test("hero points are spent from the sheet", async ({ gm, player }) => {
  await gm.set("Kestrel", { "system.heroPoints.value": 7 });
  await gm.run(`await api.usePower(item("Captain Vane", "Armor"), { targets: [] })`);
  await gm.afflict("Kestrel", "stunned");
  await gm.afflict("Kestrel", "mute");
  await player.is("Kestrel", "stunned", "mute");
  await spend(player, "Shake off the stun");
  await player.confirm();
  await player.dice("12");
  await spend(player, "Recover now");
  await player.confirm();
  await expect(player.card).toContainText("15 Recover from Mute DC 15 Success");
  await player.is("Kestrel");

  await spend(player, "Dodge");
  await player.confirm();
  await field(await spend(player, "Heroic feat"), "Feat to gain").selectOption("Iron Will");
  await player.confirm();
  const sheet = await player.sheet("Kestrel", "conditions");
  await expect(sheet.locator(".os-numbers")).toContainText("Defense21");
  await expect(sheet.locator(".os-mark b")).toHaveText(["Dodge", "Iron Will"]);
  for (const use of ["Inspiration", "Keep control"]) {
    await spend(player, use);
    await player.confirm();
    await expect(gm.card).toContainText(`Hero point spent: ${use}.`);
  }

  await player.target("Captain Vane");
  await player.dice("15");
  await gm.dice("10");
  await spend(player, "Counter a power");
  await player.confirm();
  await expect(player.row("Captain Vane")).toContainText("Beaten Armor ends");
  await expect(await spend(player, "Dodge")).toContainText("Kestrel has no hero point left.");
});

test("extra effort buys an action, speed, strength, a save or a feat", async ({ gm, player }) => {
  await gm.set("Kestrel", { "system.heroPoints.value": 4 });
  await player.has("Kestrel", { heroPoints: 4 });
  const sheet = await player.sheet("Kestrel", "details");
  const exert = async (benefit: string) => {
    await button(sheet, "Effort").click();
    await field(player.form, "For").selectOption(benefit);
    await field(player.form, "Fatigue").selectOption("None");
    await field(player.form, "Hero points").selectOption("1");
    if (benefit === "A power feat") {
      await field(player.form, "Evolution").selectOption("Another feat");
      await field(player.form, "Feat").fill("Ricochet");
    }
    await player.confirm();
  };
  await exert("A burst of speed");
  await expect(sheet.locator(".os-numbers")).toContainText("Speed60 ft");
  await exert("A feat of strength");
  await expect(sheet).toContainText("Heaviest load260 lb");
  await exert("A power feat");
  await expect(player.card).toContainText("Ricochet");
  await gm.afflict("Kestrel", "mute");
  await player.is("Kestrel", "mute");
  await player.dice("12");
  await exert("A new save");
  await player.is("Kestrel");

  await button(sheet, "Effort").click();
  await expect(player.form).toContainText("When it ends, Kestrel will be Fatigued.");
  await player.confirm();
  await expect(await player.sheet("Kestrel", "conditions")).toContainText("Extra actions +1");
  await gm.skip("+6 s");
  await player.is("Kestrel", "fatigued");
});

test("extraordinary effort comes once an adventure, and a last ditch says its price", async ({
  gm,
  player,
}) => {
  await player.dice("");
  const form = await climbWithEffort(player, { Fatigue: "Exhausted", "Hero points": "1" });
  await expect(form).toContainText(
    "This costs 1 hero point. When it ends, Kestrel will be Fatigued and Exhausted.",
  );
  await player.confirm();
  await expect(player.card).toContainText("22 Climb");
  await player.is("Kestrel", "fatigued", "exhausted");
  await climbWithEffort(player, { "Last ditch": "Staggered" });
  await expect(form).toContainText("Kestrel has already made an extraordinary effort in this adventure.");
  await button(form, "Close window").click();

  await gm.tool("New adventure");
  await gm.confirm();
  await player.has("Kestrel", { heroPoints: 1 });
  await button(await player.sheet("Kestrel"), "Hero point").click();
  await expect(field(form, "For")).not.toContainText("Cancel fatigue");
  await button(form, "Close window").click();

  await climbWithEffort(player, { "Last ditch": "Dead" });
  await button(form, "Roll").click();
  await player.answer("When it ends, Kestrel will die.", "No");
  await expect(player.cards).toHaveCount(2);
  await button(form, "Roll").click();
  await player.answer("When it ends, Kestrel will die.", "Yes");
  await expect(player.card).toContainText("26 Climb");
  await gm.is("Kestrel", "fatigued", "exhausted", "dead");
});
