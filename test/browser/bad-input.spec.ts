import { button, field } from "./seat.ts";
import { expect, test } from "./table.ts";

test("a use that cannot be made names the cause and writes nothing", async ({ gm, player, sandbox }) => {
  await gm.give("Kestrel", "Blast");
  await gm.give("Kestrel", "Shock", { energy: "3 *" });
  // With vision on, a player could not target the raider behind the wall.
  await gm.run(`await game.scenes.active.update({ tokenVision: false })`);
  await gm.put("Raider 5", 20, 7);
  await gm.put("Raider 1", 0, 0);
  await gm.set("Kestrel", { "system.health.value": 5 });
  await player.has("Kestrel", { health: 5 });
  sandbox.requests.length = 0;

  await player.quick("Kestrel", "Bolt");
  await player.told("No target");
  await player.target("Raider 4");
  const form = await player.use("Kestrel", "Bolt");
  const poor = "Kestrel has too little Health: Bolt costs 6, with 5 left.";
  await expect(form.locator(".os-refusal")).toHaveText(poor);
  await button(form, "Use").click();
  await player.told(poor);
  await field(form, "II").check();
  await expect(form.locator(".os-refusal")).toHaveCount(0);

  await player.target("Raider 4", "Raider 3");
  await player.quick("Kestrel", "Bolt");
  await player.told("Bolt has too many targets: it takes 1, and 2 are targeted");
  await player.target("Raider 5");
  await player.quick("Kestrel", "Bolt");
  await player.told("Raider 5 is behind a wall");
  await player.target("Raider 4");
  await player.quick("Kestrel", "Knife");
  await player.told("Raider 4 is out of reach: 35 ft away");
  await player.quick("Kestrel", "Blast");
  await player.place("Raider 1");
  await player.told(/That spot is out of range: \d+ ft away, and the range is 55 ft/);
  await player.use("Kestrel", "Shock");
  await player.told('The formula "3 *" cannot be read');

  await player.use("Kestrel", "Blast");
  await expect(player.page.locator("#board .preview").first()).toBeAttached();
  await player.page.mouse.click(200, 600, { button: "right" });
  await expect(player.page.locator("#board .preview")).toHaveCount(0);
  await expect(player.form).toHaveCount(0);

  await gm.target("Raider 4");
  await field(await gm.tool("Deal damage"), "Amount").fill("2d");
  await button(gm.form, "Confirm").click();
  await gm.told('The formula "2d"');
  expect(sandbox.requests).toEqual([]);
});

test("a drop where it does not belong names the cause and writes nothing", async ({ player, sandbox }) => {
  const knife = await player.packEntry("gear", "Knife");
  await knife.dragTo(player.token("Mira").locator(".handle"));
  await player.told("You do not own that character");
  await knife.dragTo(player.page.locator("#board"), { targetPosition: { x: 900, y: 700 } });
  await player.told("Drop Knife on a token or a character sheet");
  await knife.dragTo(player.page.locator('#hotbar [data-slot="3"]'));
  await player.told("Knife cannot go on the hotbar");

  const sheet = await player.sheet("Kestrel");
  await player.tab("actors");
  const mira = player.page.locator("#sidebar .directory-item", { hasText: "Mira" });
  await mira.dragTo(sheet.locator(".os-toolbar"));
  await player.told("Kestrel cannot hold Mira");
  await button(sheet, "Open Bolt").click();
  await mira.dragTo(player.page.locator(".os-item .os-levels"));
  await player.told("That cannot be dropped on Bolt");
  expect(sandbox.requests).toEqual([]);
});
