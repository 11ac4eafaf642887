import { FIRST_LEVEL, follow, LATER_LEVELS } from "../../tools/bench/hero-route.ts";
import { button } from "./seat.ts";
import { expect, test } from "./table.ts";

test("a player builds a hero from nothing, reaches Fast 3 / Gunslinger 3, and loots a raider", async ({
  gm,
  player,
}) => {
  test.slow();
  await gm.run(`
    const wren = await Actor.implementation.create({ name: "Wren", type: "character", ownership: { default: 3 } });
    const data = await wren.getTokenDocument({ x: 100, y: 100, actorLink: true });
    await game.scenes.active.createEmbeddedDocuments("Token", [data.toObject()]);`);
  await player.meet("Wren");
  await player.dice("", 2);
  await player.sheet("Wren");
  for (const clicks of [FIRST_LEVEL, ...LATER_LEVELS]) await follow(player.page, clicks);

  const numbers = await player.run(`
    const { level, baseAttack, defense, initiative, health, saves, skills, wealth } = actor("Wren").getRollData();
    return { level, baseAttack, defense, initiative, health: health.max, wealth: wealth.value, stealth: skills.stealth.total,
      saves: [saves.fortitude.total, saves.reflex.total, saves.will.total] };`);
  // Dexterity 16, Constitution 14, Wisdom 12. Each sum is of Fast 3, Gunslinger 3, the ability and then any feat.
  expect(numbers).toEqual({
    level: 6,
    baseAttack: 2 + 2,
    defense: 10 + 4 + 2 + 3,
    initiative: 3 + 4,
    health: 8 + 2 * 5 + 3 * 6 + 6 * 2,
    saves: [1 + 1 + 2, 2 + 2 + 3, 1 + 2 + 1 + 2],
    // A Criminal has +1 to each, and every roll for Wealth has failed.
    wealth: 5 + 1,
    stealth: 9 + 3 + 1,
  });
  await expect(player.page.locator(".os-levels-taken .os-parts")).toHaveText([
    "Simple Weapons Proficiency, Evasion, Point Blank Shot, Dodge",
    "Double Tap",
    "Uncanny Dodge 1, Improved Initiative",
    "Close Combat Shot",
    "Weapon Focus",
    "Precise Shot, Iron Will",
  ]);
  await expect((await player.sheet("Wren", "details")).locator(".os-background .os-derived")).toHaveText(
    "+2",
  );

  await gm.afflict("Raider 1", "dead");
  await button(await player.sheet("Wren", "gear"), "Search").click();
  await button(
    player.page.locator(".os-search").getByRole("region", { name: "Raider 1" }),
    "Take Pistol",
  ).click();
  await expect(player.card).toContainText("Takes Pistol from Raider 1");
  await player.closeWindows();
  // Base attack, Dexterity and Weapon Focus.
  await expect(
    (await player.sheet("Wren", "powers")).locator(".os-usable", { hasText: "Pistol" }),
  ).toContainText("+8");
});
