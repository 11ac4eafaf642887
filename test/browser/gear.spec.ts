import type { Locator } from "@playwright/test";
import { button, enter, field, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

const gearRow = (sheet: Locator, name: string) =>
  sheet.locator(".os-gear > li", { has: sheet.page().locator(".os-usable-name", { hasText: name }) });

async function press(seat: Seat, holder: string, name: string, label: string) {
  await button(gearRow(await seat.sheet(holder, "gear"), name), label).click();
  return seat.form;
}

/** Puts an item on a sheet, with any pack powers that it carries. */
const stock = (gm: Seat, holder: string, name: string, type: string, system = {}, carries: string[] = []) =>
  gm.run(`
    const pack = game.packs.get("open-sky.powers");
    const powers = [];
    for (const name of ${JSON.stringify(carries)}) {
      const { img, system } = (await pack.getDocument(pack.index.getName(name)._id)).toObject();
      powers.push({ ...system, id: foundry.utils.randomID(), name, img, ranks: 3 });
    }
    const system = { ...${JSON.stringify(system)}, ...(powers.length && { powers }) };
    await actor("${holder}").createEmbeddedDocuments("Item", [{ name: "${name}", type: "${type}", system }]);`);

test("an engine is built, bought and worn, fuels a device until overdrawn, and the device changes hands", async ({
  gm,
  player,
  psychic,
}) => {
  await enter(await player.sheet("Kestrel", "gear"), "Wealth bonus", "12");
  await button(await player.sheet("Kestrel"), "Engine").click();
  const plan = player.page.locator(".os-item");
  await field(plan, "Energy a round").selectOption("8");
  await expect(plan.locator(".os-price")).toContainText("Purchase DC 15");
  await field(plan, "Size").selectOption("Medium");
  await expect(plan.locator(".os-price")).toContainText("Purchase DC 16");
  await field(plan, "Special effect").selectOption("Technomantic");
  await expect(plan.locator(".os-price")).toHaveText(
    "Purchase DC 17 Energy a round 15 Medium +1 Technomantic +1",
  );
  await button(plan, "Buy").click();
  await expect(player.form).toContainText("80%");
  await player.dice("5");
  await player.confirm();
  // The DC is 5 over her Wealth, which costs 1, and is 15 or more, which costs another.
  await expect(player.card).toContainText("Wealth −2");
  await button(gm.card, "Undo").click();
  await player.closeWindows();
  await expect(gearRow(await player.sheet("Kestrel", "gear"), "Engine")).toContainText("Planned");
  await field(await press(player, "Kestrel", "Engine", "Buy"), "Take 10").check();
  await player.confirm();
  await expect(field(await player.sheet("Kestrel"), "Wealth bonus")).toHaveValue("10");

  const wearing = await press(player, "Kestrel", "Engine", "Wear");
  await field(wearing, "Worn on").selectOption("neck");
  await expect(wearing).toContainText("Engine needs 1 slot, and there are 0.5 free: Neck.");
  await field(wearing, "Worn on").selectOption("back");
  await player.confirm();
  await expect((await player.sheet("Kestrel")).locator(".os-taken")).toHaveText("Back 1 / 4");

  await stock(gm, "Kestrel", "Caster", "device", { specialEffect: "technomancy" });
  await stock(gm, "Kestrel", "Cells", "charge", { energy: 6, level: 2 });
  await (await player.packEntry("powers", "Beam")).dragTo(gearRow(await player.sheet("Kestrel"), "Caster"));
  await expect(gearRow(await player.sheet("Kestrel"), "Caster")).toContainText("Powers Beam");
  await player.run(
    `await item("Kestrel", "Caster").update({ "system.powers": [{ ...item("Kestrel", "Bolt").toObject().system, id: "zap", name: "Zap", img: item("Kestrel", "Bolt").img, ranks: 6 }] })`,
  );
  await player.tab("chat");
  await player.target("Raider 4");
  await player.quick("Kestrel", "Zap");
  await player.told("Caster is not connected to Engine");
  await press(player, "Kestrel", "Caster", "Connect");
  await player.confirm();
  await press(player, "Kestrel", "Cells", "Load");
  await player.confirm();
  await press(player, "Kestrel", "Engine", "Start");
  await expect(gearRow(await player.sheet("Kestrel"), "Engine")).toContainText("Running");

  await gm.fight("Kestrel", "Raider 4");
  await player.dice("", 11);
  await player.quick("Kestrel", "Zap");
  await expect(player.card).toContainText("Engine gives 6 energy");
  // A button ignores clicks until its last action has been stored, which is a little after the card shows.
  await expect(async () =>
    expect(await player.use("Kestrel", "Zap")).toBeVisible({ timeout: 2000 }),
  ).toPass();
  const { form } = player;
  await expect(form).toContainText("Engine is overdrawn: this takes 6, and 2 of its 8 is left this round");
  await field(form, "Paid with").selectOption("Health: 6 (ruled out)");
  await expect(form).toContainText("needs a graft or a converter");
  await field(form, "Paid with").selectOption("Cells: 1 charge");
  await player.confirm();
  // The charge is preset to level II, which takes 4 of its 6.
  await expect(player.card).toContainText("The other 2 is wasted");
  await player.has("Kestrel", { health: 38 });
  await expect(field(await player.use("Kestrel", "Zap"), "Paid with").locator(":checked")).toHaveText(
    "Cells: 1 charge",
  );

  await player.closeWindows();
  await field(await press(player, "Kestrel", "Caster", "Hand over"), "To").selectOption("Mira");
  await player.confirm();
  await expect(gearRow(await psychic.sheet("Mira", "gear"), "Cells")).toContainText(
    "Uses left 5 Energy 6 Level II Loaded in Caster",
  );
  await expect(gearRow(await player.sheet("Kestrel"), "Caster")).toHaveCount(0);
  const handed = gm.titled("Caster");
  await psychic.target("Raider 1");
  await psychic.dice("", 11);
  await psychic.quick("Mira", "Zap");
  await expect(psychic.card).toContainText("A charge from Cells gives 4 energy");
  await button(handed, "Undo").click();
  await expect(gearRow(await player.sheet("Kestrel", "gear"), "Cells")).toContainText("Uses left 4");
});

test("a donor is asked first, life force is never picked unasked, and a converter bursts", async ({
  gm,
  player,
  psychic,
}) => {
  await stock(gm, "Kestrel", "Dagger", "converter");
  await player.target("Raider 4");
  const form = await player.use("Kestrel", "Bolt");
  await field(form, "Paid with").selectOption("A donor's hit points: 2, through Dagger");
  await expect(field(form, "Donor").locator(":checked")).toHaveText("Mira");
  await player.confirm();
  await expect(player.card).toContainText("Mira is asked to give energy");
  await expect(button(player.card, "Give")).toHaveCount(0);
  const before = Number(await gm.run(`return actor("Mira").system.hitPoints.value`));
  await button(psychic.card, "Give").click();
  await gm.has("Mira", { hitPoints: before - 2 });
  await gm.has("Kestrel", { health: 38 });
  await expect(gearRow(await player.sheet("Kestrel", "gear"), "Dagger")).toContainText("Energy 2 of 10");

  await field(await player.use("Kestrel", "Bolt"), "Paid with").selectOption("Life force: 3 hit points");
  await player.confirm();
  await gm.has("Kestrel", { health: 38, hitPoints: 11 });
  await player.quick("Kestrel", "Bolt");
  await gm.has("Kestrel", { health: 32, hitPoints: 11 });

  await player.dice("", 2);
  await gm.dice("2/4 3/4 4/4", 2);
  await press(player, "Kestrel", "Dagger", "Detonate");
  await player.answer("It is destroyed", "Yes");
  await gm.has("Kestrel", { health: 25 });
  await expect(gearRow(await player.sheet("Kestrel"), "Dagger")).toContainText("Broken");
});

test("a fetish expires and is refreshed, and a damaged device jams, stops its power and is repaired", async ({
  gm,
}) => {
  await gm.set("Kestrel", { "system.skills.spellcraft.ranks": 1, "system.skills.repair.ranks": 1 });
  await stock(gm, "Kestrel", "Charm", "fetish", { expires: 3600 }, ["Blur"]);
  await stock(gm, "Kestrel", "Ring", "device", { hitPoints: 10 }, ["Invisibility"]);
  await gm.skip("+1 hour");
  await gm.quick("Kestrel", "Blur");
  await gm.told("Charm has gone inert");
  await field(await press(gm, "Kestrel", "Charm", "Refresh"), "Take 10").check();
  await gm.confirm();
  await gm.quick("Kestrel", "Blur");
  await expect(gm.card).toContainText("Charm is used up");
  await gm.has("Kestrel", { health: 38 });

  await gm.quick("Kestrel", "Invisibility");
  await expect.poll(() => gm.statuses("Kestrel")).toContain("invisible");
  await field(await press(gm, "Kestrel", "Ring", "Damage"), "Amount").fill("3");
  await gm.dice("11");
  await gm.confirm();
  await expect(gearRow(await gm.sheet("Kestrel"), "Ring")).toContainText("Jammed");
  await expect.poll(() => gm.statuses("Kestrel")).not.toContain("invisible");
  await press(gm, "Kestrel", "Ring", "Repair");
  await gm.dice("11");
  await gm.confirm();
  await gm.quick("Kestrel", "Invisibility");
  await expect.poll(() => gm.statuses("Kestrel")).toContain("invisible");
  await gm.run(`await item("Kestrel", "Ring").delete()`);
  await expect.poll(() => gm.statuses("Kestrel")).not.toContain("invisible");
});

test("gear is bought from the compendium, crafted, grafted and worn", async ({ gm, player }) => {
  await gm.set("Kestrel", { "system.wealth.value": 30, "system.skills.craft.ranks": 8 });
  await (await player.packEntry("gear", "Sap")).click();
  await button(player.page.locator(".os-item"), "Buy").click();
  await player.confirm();
  await player.closeWindows();
  await expect(button(await player.sheet("Kestrel", "powers"), "Use Sap")).toBeVisible();

  await stock(gm, "Kestrel", "Vest", "armor", { bonus: 4, maxDex: 2 });
  await press(player, "Kestrel", "Vest", "Put on");
  // Defense 18 gains 4 from the armor, and loses 1 of her +3 Dexterity.
  await expect((await player.sheet("Kestrel")).locator(".os-numbers")).toContainText("Defense21");

  await stock(gm, "Kestrel", "Eye", "device", { planned: true }, ["Blur"]);
  await field(await press(player, "Kestrel", "Eye", "Craft"), "Take 10").check();
  await player.confirm();
  await press(player, "Kestrel", "Eye", "Graft");
  await expect(player.form).toContainText("Purchase DC 18 is within their means");
  await player.confirm();
  const eye = gearRow(await player.sheet("Kestrel"), "Eye");
  await expect(eye).toContainText("Grafted");
  await expect(button(eye, "Hand over")).toHaveCount(0);
  await button(eye, "Pay for changes").click();
  await player.confirm();
  await expect(player.card).toContainText("Purchase DC 14 is within their means");
});

test("a Datamind takes a manual and is hacked, and the restrictions are advice", async ({
  gm,
  player,
  psychic,
}) => {
  await player.give("Kestrel", "Datamind");
  await gm.give("Mira", "Datalink", { ranks: 4 });
  await gm.set("Mira", { "system.skills.computers.ranks": 8, "system.abilities.int.score": 34 });
  await expect(await psychic.sheet("Mira", "powers")).toContainText("over the cap of 3 ranks");

  await player.target("Mira");
  await button(await player.sheet("Kestrel", "gear"), "Operations manual").click();
  await field(player.form, "Trait").selectOption("Drive");
  await player.confirm();
  await expect(await player.check("Kestrel", "drive")).toContainText("Ranks +5");
  await button(await gm.sheet("Kestrel", "gear"), "EMP").click();
  await expect(player.form).not.toContainText("Ranks +5");
  await player.closeWindows();

  await psychic.target("Kestrel");
  await button(await psychic.sheet("Mira", "gear"), "Hack a Datamind").click();
  await field(psychic.form, "Try to").selectOption("Read the storage");
  await expect(psychic.form).toContainText("needs a Datamind that is Friendly, and this one is Hostile");
  await field(psychic.form, "Try to").selectOption("Break in further");
  await expect(psychic.form.locator(".os-figures dd")).toHaveText([
    "Hostile",
    "+20",
    "DC 20",
    "DC 25",
    "DC 35",
    "DC 45",
  ]);
  await psychic.dice("15");
  await psychic.confirm();
  // 15 on the die, 8 ranks and Int +12 make the 35 that takes Hostile to Friendly.
  await expect(await player.sheet("Kestrel", "conditions")).toContainText("Hacked: Friendly");

  await gm.run(`await item("Mira", "Shock").update({ system: { ranks: 7, descriptor: "psi" } })`);
  await expect(await psychic.sheet("Mira", "powers")).toContainText(
    "Shock is a PSI power, and those stop at 6 ranks",
  );
  await gm.tool("The party");
  await expect(gm.page.locator(".os-party")).toContainText("Mira: Shock is a PSI power");

  await button(await gm.sheet("Mira", "powers"), "Open Datalink").click();
  await gm.page.locator(".os-item .os-tabs [data-tab=learning]").click();
  await field(gm.page.locator(".os-item"), "Cyberspace").check();
  await gm.closeWindows();
  await button(await gm.sheet("Mira", "gear"), "Cyberspace avatar").click();
  await expect(gm.page.locator(".os-npc")).toContainText("The avatar of Mira, with 80 power points");
});
