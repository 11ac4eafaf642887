import { button, enter, field } from "./seat.ts";
import { aimedAt, clickSpace, stand, stands } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a player throws dynamite, and it goes astray", async ({ gm, player }) => {
  await gm.give("Kestrel", "Dynamite");
  await stand(gm, { Kestrel: [6, 5], "Raider 1": [10, 5] });
  await stands(player, "Raider 1", 10, 5);
  await player.dice("", 2);
  await player.use("Kestrel", "Dynamite");
  await clickSpace(player, 10, 5);
  await expect(aimedAt(player)).toContainText(["Raider 1"]);
  // +3 for her class, +3 for Dexterity and -4 for range, against Defense 10.
  await expect(player.form).toContainText("65%");
  await player.confirm();
  await expect(player.card).toContainText("It goes astray");
});

test("a GM gives a foe claws and a bite, and splits its full attack", async ({ gm }) => {
  await stand(gm, { Kestrel: [6, 5], Mira: [6, 6], "Raider 1": [7, 5] });
  for (const [kind, times] of [
    ["Claw", "2"],
    ["Bite", "1"],
  ]) {
    await button(await gm.sheet("Raider 1", "powers"), "Add a natural attack").click();
    await field(gm.form, kind).check();
    await enter(gm.form, "How many", times);
    await gm.confirm();
  }
  await gm.target("Kestrel", "Mira");
  await gm.dice("", 18);
  await button(await gm.sheet("Raider 1"), "Full attack").click();
  const { form } = gm;
  await field(form, "2. Claw +4").selectOption({ label: "Kestrel" });
  await expect(field(form, "3. Bite −1")).toBeVisible();
  await expect(aimedAt(gm)).toHaveText(["Kestrel", "Kestrel", "Mira"]);
  await gm.confirm();
  await expect(gm.card).toContainText("Attack 3 of 3: Bite.");

  await field(await gm.use("Raider 1", "Club"), "Full").check();
  await field(gm.form, "Off hand").selectOption({ label: "Unarmed strike" });
  await expect(field(gm.form, "2. Unarmed strike −4")).toBeVisible();

  const rows = await gm.run(`
    const { attack } = game.system.api;
    const card = await attack(actor("Raider 1").items.getName("Bite"), { targets: [token("Mira")], full: true });
    return card.system.card.rows.filter(({ key }) => key.startsWith("t")).map(({ name }) => name);`);
  expect(rows).toEqual(["Mira", "Mira", "Mira"]);
});
