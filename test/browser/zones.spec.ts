import { button, field } from "./seat.ts";
import { clickSpace, counts, direct, end, regions, stand, stands, teach, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

// Kestrel has 38 Health and Mira 32. A raider has 21 Health and Fortitude +3.

test("a zone acts on whoever enters or stays, and goes on End and on Undo", async ({ gm, player }) => {
  await gm.give("Kestrel", "Alter Environment", { ranks: 6 });
  await gm.give("Kestrel", "Control Environment");
  await gm.fight("Kestrel", "Raider 4");
  // Every save fails. Level I is 10 feet in radius, deals 1d4 + 2 and costs 4 a round.
  await gm.dice("", 1);
  await player.dice("", 1);
  await player.quick("Kestrel", "Control Environment");
  await clickSpace(player, 8, 7);
  await expect(regions(player)).toHaveCount(1);
  await undo(gm.titled("Control Environment"));
  await expect(regions(player)).toHaveCount(0);

  await player.quick("Kestrel", "Control Environment");
  await clickSpace(player, 8, 7);
  await expect(regions(gm)).toHaveCount(1);
  await gm.drag("Raider 4", 2);
  await gm.has("Raider 4", { health: 18 });
  await gm.turn("Next turn");
  await gm.has("Raider 4", { health: 15 });
  await gm.drag("Raider 4", -2);
  await stands(gm, "Raider 4", 4, 7);
  await gm.turn("Next turn", "Next turn");
  await gm.has("Kestrel", { health: 30 });
  await gm.has("Raider 4", { health: 15 });

  // Walking clean through hurts, and being set down beyond it does not.
  await gm.drag("Raider 4", 8);
  await gm.has("Raider 4", { health: 12 });
  await gm.put("Raider 4", 4, 7);

  // Concentration holds other powers back, and the zone lingers a round after it.
  await player.quick("Kestrel", "Force Field");
  await player.told("concentrating on Control Environment");
  await end(player, "Kestrel", "Control Environment");
  await expect(player.card).toContainText("lingers for 1 round");
  await end(player, "Kestrel", "Control Environment");
  await expect(regions(player)).toHaveCount(0);
  await gm.has("Raider 4", { health: 12 });
});

test("an aura follows its maker", async ({ gm, player }) => {
  await teach(gm, "Kestrel", "Blur", 10, "Radius");
  const sheet = await gm.sheet("Mira", "conditions");
  await player.quick("Kestrel", "Blur");
  await expect(sheet).toContainText("While inside");
  const circle = regions(player).locator("circle");
  await expect(circle).toHaveAttribute("transform", /translate\(1150 750\)/);
  await player.drag("Kestrel", -3);
  await expect(circle).toHaveAttribute("transform", /translate\(850 750\)/);
  await expect(sheet).not.toContainText("While inside");
  await player.drag("Kestrel", 3);
  await expect(sheet).toContainText("While inside");
  await end(player, "Kestrel", "Blur");
  await expect(sheet).not.toContainText("While inside");
  await expect(circle).toHaveCount(0);
});

test("a barrier stops a walk and a shot until it is broken", async ({ gm, player }) => {
  await gm.give("Kestrel", "Barrier");
  await player.quick("Kestrel", "Barrier");
  await clickSpace(player, 9, 7);
  await player.meet("Barrier");
  await player.drag("Kestrel", -4);
  await player.told("A barrier is in the way");
  await stands(player, "Kestrel", 11, 7);
  await player.run(`await token("Kestrel").move([{ y: 400 }, { x: 700 }, { y: 700 }])`);
  await stands(player, "Kestrel", 7, 7);
  await stand(gm, { Kestrel: [11, 7] });
  await stands(player, "Kestrel", 11, 7);
  await player.target("Raider 4");
  await player.quick("Kestrel", "Bolt");
  await player.told("Raider 4 is behind a wall");

  // Level I has 10 points and DR 1. Bolt's four dice show 2, and then 6.
  await player.target("Barrier");
  await gm.dice("", 1);
  await player.dice("15 2/6 2/6 2/6 2/6 15 6/6 6/6 6/6 6/6");
  await player.quick("Kestrel", "Bolt");
  await gm.has("Barrier", { health: 3 });
  await expect(await player.sheet("Barrier")).toContainText("It has no actions of its own");
  await player.quick("Kestrel", "Bolt");
  await counts(player, "Barrier", 0);
  await undo(gm.titled("Bolt"));
  await counts(player, "Barrier", 1);
  await player.has("Barrier", { health: 3 });
});

test("an entanglement holds until it is escaped, and its strands can be shot", async ({ gm }) => {
  await gm.give("Kestrel", "Entanglement");
  // Strands can be pointed at even on a creature that has been brought to the front.
  await gm.run(
    `await game.scenes.active.updateEmbeddedDocuments("Token", game.scenes.active.tokens.map(({ id }) => ({ _id: id, sort: 9 })))`,
  );
  await gm.dice("", 1);
  await field(await gm.use("Kestrel", "Entanglement"), "5-foot steps off the radius").fill("1");
  await button(gm.form, "Use").click();
  await clickSpace(gm, 5, 7);
  await counts(gm, "Strands", 5);
  await gm.is("Raider 4", "immobile");
  // A strand has 25 points.
  await gm.meet("Strands");
  await gm.target("Strands");
  await gm.dice("15", 1);
  await gm.quick("Kestrel", "Bolt");
  await gm.has("Strands", { health: 21 });
  await gm.dice("10", 10);
  await direct(gm, "Raider 4", "Escape");
  await gm.is("Raider 4");
  await end(gm, "Kestrel", "Entanglement");
  await counts(gm, "Strands", 0);
});

test("a seeker waits for a GM, and is then its maker's to drag and direct", async ({ player, sit }) => {
  await player.give("Kestrel", "Seeker");
  await player.quick("Kestrel", "Seeker");
  await clickSpace(player, 9, 7);
  await expect(player.card).toContainText("Waiting for a GM");
  await counts(player, "Seeker", 0);
  const gm = await sit("Gamemaster");
  await gm.card.getByRole("button", { name: "Apply" }).first().click();
  await player.meet("Seeker");
  await player.has("Seeker", { health: 15 });
  await player.has("Kestrel", { health: 34 });
  await player.drag("Seeker", -1);
  await stands(gm, "Seeker", 8, 7);

  // It closes in, and strikes at +6 for 1d4.
  await player.target("Raider 4");
  for (const seat of [gm, player]) await seat.dice("", 12);
  await direct(player, "Kestrel", "Strike");
  await gm.has("Raider 4", { health: 18 });
  await stands(gm, "Seeker", 5, 7);
  await expect(await player.sheet("Seeker")).toContainText("Made by Kestrel");
  await end(player, "Kestrel", "Seeker");
  await counts(gm, "Seeker", 0);
  await undo(gm.card);
  await counts(player, "Seeker", 1);
  await gm.skip("+1 min");
  await counts(player, "Seeker", 0);
});

test("points, animations and illusions are tokens that go with their power", async ({ gm, player }) => {
  await stand(gm, { Kestrel: [7, 7] });
  for (const power of ["Animation", "Illusion", "Point"]) await gm.give("Kestrel", power);
  for (const seat of [gm, player]) await seat.dice("", 15);
  for (const [power, action] of [
    ["Animation", "Strike"],
    ["Illusion", ""],
    ["Point", "Strike"],
  ] as const) {
    await player.quick("Kestrel", power);
    await clickSpace(player, 6, 7);
    await player.meet(power);
    await player.drag(power, -1);
    await stands(gm, power, 5, 7);
    if (action) {
      await player.target("Raider 4");
      await direct(player, "Kestrel", action);
      await expect(player.row("Raider 4", player.titled(action))).toBeVisible();
    } else await expect(player.token(power).locator(".art")).toHaveCSS("opacity", "0.4");
    await (power === "Illusion" ? undo(gm.titled(power)) : end(player, "Kestrel", power));
    await counts(gm, power, 0);
  }
});
