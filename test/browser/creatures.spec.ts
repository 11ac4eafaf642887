import { button, enter, field } from "./seat.ts";
import { counts, regions, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

// A raider has 21 Health and Reflex +2.

test("a GM makes a troll on the sheet, and players are not shown what it resists", async ({ gm, player }) => {
  const sheet = await gm.sheet("Raider 4", "details");
  await field(sheet, "Size").selectOption("large");
  await expect.poll(() => gm.run(`return actor("Raider 4").token.width`)).toBe(2);
  await gm.sheet("Raider 4", "creature");
  await field(sheet, "Type").selectOption("giant");
  await enter(sheet, "Regeneration", "5");
  await button(sheet, "Add a resistance, immunity or vulnerability").click();
  await enter(sheet, "To", "Cold");
  await expect(sheet.locator(".os-creature-facts")).toHaveText("Regeneration 5 Resists Cold 10");
  await gm.closeWindows();

  await gm.target("Raider 4");
  await gm.dice("20");
  await gm.run(`void game.system.api.follow("@Damage[30 cold, Reflex DC 15 half]")`);
  await expect(field(gm.form, "Damage type")).toHaveValue("cold");
  await gm.confirm();
  await gm.has("Raider 4", { health: 16 });
  await expect(gm.card).toContainText("Resistance −10");
  await expect(player.card).toContainText("Raider 4");
  await expect(player.card).not.toContainText(/Resistance|Regeneration/);
  await gm.skip("+6 s");
  await gm.has("Raider 4", { health: 21 });
});

test("size sets a world actor's tokens, now and later, and a hazard can be opened", async ({ gm }) => {
  const widths = await gm.run(`
    const ogre = await Actor.implementation.create({ name: "Ogre", type: "npc", system: { size: "large" } });
    const made = ogre.prototypeToken.width;
    await ogre.update({ "system.size": "huge" });
    await game.actors.getName("Kestrel").update({ "system.size": "large" });
    return [made, ogre.prototypeToken.width];`);
  expect(widths).toEqual([2, 3]);
  await expect.poll(() => gm.run(`return game.scenes.active.tokens.getName("Kestrel").height`)).toBe(2);

  await (await gm.packEntry("hazards", "Anthrax")).click();
  const sheet = gm.page.locator(".os-item");
  await expect(sheet).toContainText("Drag it onto a token");
  await sheet.locator("[data-tab=workings]").first().click();
  await expect(sheet.locator(".os-builder")).toContainText("disease");
});

test("a GM gives a quick effect, and drags hazards onto a token and the map", async ({ gm, player }) => {
  await gm.target("Kestrel");
  await field(await gm.tool("Quick effect"), "Name").fill("Rallied");
  await field(gm.form, "Modifier").selectOption("saves");
  await expect(field(gm.form, "By")).toHaveValue("2");
  await gm.confirm();
  await gm.closeWindows();

  await gm.dice("", 1);
  await (await gm.packEntry("hazards", "Arsenic")).dragTo(gm.token("Kestrel").locator(".handle"));
  await expect(player.card).toContainText("Rallied +2");
  await gm.skip("+1 min");
  await expect(player.card).toContainText("Takes 2 Constitution damage");
  await gm.closeWindows();

  const smoke = await gm.packEntry("hazards", "Smoke");
  await smoke.dragTo(gm.page.locator("#board"), { targetPosition: { x: 900, y: 700 } });
  await gm.confirm();
  await expect(regions(player)).toHaveCount(1);
  await gm.closeWindows();
  await gm.tab("chat");
  await undo(gm.card);
  await counts(player, "Smoke", 0);
  await expect(regions(player)).toHaveCount(0);
});
