import { idle } from "./campaign.ts";
import { button, field, type Seat } from "./seat.ts";
import { stand, stands, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

/** Passes turns in the tracker, and waits until both users are on the new one. */
async function passTurns(gm: Seat, player: Seat, turns: number) {
  const now = "return [game.combat.round, game.combat.turn]";
  for (let left = turns; left > 0; left -= 1) {
    await gm.turn("Next turn");
    await idle(gm);
  }
  await expect.poll(() => player.run(now)).toEqual(await gm.run(now));
}

test("one fight: a charge into a flank, a retreat, a spoiled Bolt, a grapple, an escape and a reload", async ({
  gm,
  player,
}) => {
  test.slow();
  const everyDie = (face: number) => Promise.all([gm.dice("", face), player.dice("", face)]);
  const action = async (seat: Seat, name: string, label: string) =>
    (await seat.sheet(name, "powers"))
      .locator(".os-actions")
      .getByRole("button", { name: new RegExp(`^${label}`) });

  await stand(gm, { Kestrel: [3, 2], "Raider 1": [7, 2], Mira: [8, 2], "Captain Vane": [14, 9] });
  await gm.give("Mira", "Club");
  for (const item of ["Club", "Holdout Pistol", "Pistol Rounds"]) await gm.give("Kestrel", item);
  // On equal dice, Kestrel's grapple check of +6 beats the raider's +4, and loses to his Escape Artist of +7.
  await gm.set("Kestrel", { "system.abilities.str.score": 16 });
  await gm.set("Raider 1", {
    "system.health": { max: 100, value: 100 },
    "system.skills.escapeArtist.ranks": 6,
  });
  await gm.fight("Raider 1", "Kestrel");
  await passTurns(gm, player, 1);

  await test.step("a charge into a flank", async () => {
    await everyDie(15);
    await player.target("Raider 1");
    await (await action(player, "Kestrel", "Charge")).click();
    await expect(player.form.getByLabel("Flanking")).toBeChecked();
    await player.form.getByLabel("Flanking").uncheck();
    await expect(player.form.locator(".os-parts")).not.toContainText("Flanking");
    await player.form.getByLabel("Flanking").check();
    await player.confirm();
    await stands(player, "Kestrel", 6, 2);
    await expect(await player.open("Raider 1")).toContainText("Flanking");
    const sheet = await player.sheet("Kestrel");
    await expect(sheet.locator("[data-slot=standard]")).toHaveAttribute("data-left", "false");
    await expect.poll(() => gm.health("Raider 1")).toBeLessThan(100);
  });

  await test.step("a retreat that draws an attack", async () => {
    await passTurns(gm, player, 2);
    const health = Number(await gm.health("Kestrel"));
    await player.drag("Kestrel", -3);
    await expect(player.card).toContainText("Raider 1 may make an attack of opportunity.");
    await expect(button(player.card, "Let it pass")).toHaveCount(0);
    await gm.dice("19 2/6", 1);
    await button(gm.card, "Attack: Club").click();
    await expect.poll(() => player.health("Kestrel")).toBeLessThan(health);
    await stands(player, "Kestrel", 3, 2);
  });

  await test.step("a Bolt spoiled by one", async () => {
    await passTurns(gm, player, 2);
    await stand(gm, { Kestrel: [6, 2] });
    await stands(player, "Kestrel", 6, 2);
    const raider = await gm.health("Raider 1");
    await player.target("Raider 1");
    const form = await player.use("Kestrel", "Bolt");
    await expect(form).toContainText("Provokes an attack of opportunity from Raider 1.");
    await expect(form.getByLabel("Use it defensively")).not.toBeChecked();
    await everyDie(2);
    await player.confirm();
    await expect(button(gm.card, "Attack: Club")).toBeVisible();
    await gm.dice("19 2/6", 2);
    await button(gm.card, "Attack: Club").click();
    await expect(player.card).toContainText("the attempt is spoiled");
    expect(await gm.health("Raider 1")).toBe(raider);
  });

  await test.step("a grapple and an escape", async () => {
    await passTurns(gm, player, 2);
    await everyDie(15);
    await (await action(player, "Kestrel", "Grapple")).click();
    await expect(player.form).toContainText("Grapple check");
    await player.confirm();
    await button(gm.card, "Let it pass").click();
    await gm.is("Raider 1", "grappled");
    await expect(await action(player, "Kestrel", "Pin")).toBeVisible();

    await passTurns(gm, player, 1);
    await (await action(gm, "Raider 1", "Escape")).click();
    await expect(gm.form).toContainText("Escape Artist");
    await gm.confirm();
    await gm.is("Raider 1");
    await player.is("Kestrel");
  });

  await test.step("a magazine emptied and reloaded", async () => {
    await gm.closeWindows();
    await stand(gm, { "Raider 1": [12, 2] });
    await stands(player, "Raider 1", 12, 2);
    await passTurns(gm, player, 1);
    await everyDie(2);
    await player.target("Raider 1");
    const sheet = await player.sheet("Kestrel", "powers");
    const pistol = sheet.locator(".os-usable", { hasText: "Holdout Pistol" });
    for (const left of [1, 0]) {
      await player.quick("Kestrel", "Holdout Pistol");
      await expect(pistol).toContainText(`Loaded ${left} of 2`);
      await passTurns(gm, player, 2);
    }
    await player.quick("Kestrel", "Holdout Pistol");
    await player.told("Holdout Pistol is empty. Reload it first.");
    await button(pistol, "Reload").click();
    await expect(pistol).toContainText("Loaded 2 of 2 Spare 48");
    await undo(player.card);
    await expect(pistol).toContainText("Loaded 0 of 2 Spare 50");
  });
});

test("the GM is offered a surprise round when a fight starts with some combatants unaware", async ({
  gm,
  player,
}) => {
  await stand(gm, { Kestrel: [3, 2], "Raider 1": [7, 2] });
  await gm.run(`await token("Raider 1").update({ hidden: true })`);
  await gm.fight("Kestrel", "Raider 1");
  await expect(field(gm.form, "Kestrel")).toBeChecked();
  await gm.confirm();
  await player.is("Kestrel", "flatfooted");
  await expect(player.card).not.toContainText("Raider");
  await player.drag("Kestrel", 1);
  await player.told("Kestrel is surprised");
});
