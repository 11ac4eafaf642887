import { button, field } from "./seat.ts";
import { aimedAt, clickSpace, counts, stand, teach } from "./staging.ts";
import { expect, RAIDERS, test } from "./table.ts";

// Kestrel has 38 Health and Dex +3. A raider has 21 Health, Defense 13 and Reflex +2.

const GRIDS = {
  "squares in metres": { type: 1, distance: 1.5, units: "m" },
  "no grid": { type: 0 },
  "rows of hexagons": { type: 2 },
  "columns of hexagons in metres": { type: 5, distance: 1.5, units: "m" },
};

for (const [name, grid] of Object.entries(GRIDS))
  test(`circles, cones, lines and drawn spaces pick their targets on ${name} @both`, async ({ gm }) => {
    await gm.run(`await game.scenes.active.update({ grid: ${JSON.stringify(grid)} })`);
    for (const power of ["Blast", "Spray", "Line", "Entanglement"]) await gm.give("Kestrel", power);
    // Spaces follow one another in a straight line only along a grid's own grain.
    const along = (step: number, aside = 0): [number, number] =>
      grid.type === 5 ? [6 + aside, 3 + step] : [6 + step, 5 + aside];
    await stand(gm, {
      ...{ Kestrel: along(0), "Raider 1": along(1), "Raider 2": along(2), "Raider 3": along(3) },
      ...{ "Raider 4": along(5), "Raider 5": along(6), Mira: along(-1), "Captain Vane": along(2, 2) },
    });

    // At level I, Blast has a radius of 5 feet, Spray is 10 feet long and Line is 25.
    for (const [power, caught] of [
      ["Blast", RAIDERS.slice(0, 3)],
      ["Spray", RAIDERS.slice(0, 2)],
      ["Line", RAIDERS.slice(0, 4)],
    ] as const) {
      await gm.use("Kestrel", power);
      await clickSpace(gm, ...along(2));
      await expect(aimedAt(gm)).toHaveText(caught);
      await button(gm.form, "Close window").click();
    }

    await gm.dice("", 1);
    await field(await gm.use("Kestrel", "Entanglement"), "Shape").selectOption("Joined squares");
    await button(gm.form, "Use").click();
    await clickSpace(gm, ...along(2));
    await clickSpace(gm, ...along(5));
    await gm.page.keyboard.press("Escape");
    await counts(gm, "Strands", 4);
    await expect
      .poll(() => Promise.all(RAIDERS.map(gm.statuses)))
      .toEqual([[], ["immobile"], ["immobile"], ["immobile"], []]);
    const corners = `[token("Strands"), token("Raider 2")].map(({ _source: { x, y } }) => [x, y])`;
    const [strands, raider] = (await gm.run(`return ${corners}`)) as number[][];
    if (grid.type) expect(strands).toEqual(raider);
  });

test("a line may start at a distance, and an area out of range is refused @both", async ({ gm, player }) => {
  await teach(gm, "Kestrel", "Line", 10, "Ranged");
  await gm.give("Kestrel", "Blast");
  await player.use("Kestrel", "Blast");
  await player.place("Raider 3");
  // Level I reaches 55 feet.
  await gm.put("Kestrel", 15, 7);
  await button(player.form, "Move the area").click();
  await player.place("Raider 3");
  await expect(player.form.locator(".os-refusal")).toContainText("60 ft away, and the range is 55 ft");
  await player.closeWindows();

  await stand(gm, { Kestrel: [11, 7], Mira: [9, 7] });
  await field(await player.use("Kestrel", "Line"), "Start it at a distance").check();
  await player.dice("", 1);
  await gm.dice("", 1);
  await button(player.form, "Use").click();
  await clickSpace(player, 6, 7);
  await expect(player.card.locator(".os-row-name")).toHaveText(["Raider 2", "Raider 3", "Raider 4"]);
  await expect.poll(() => gm.healths(["Kestrel", "Mira", "Raider 2"])).toEqual([22, 32, 17]);
});

test("increments, cover and concealment change a shot, and a critical is confirmed", async ({ gm }) => {
  // Bolt is at +9, and loses 2 for each full 50 feet.
  await gm.put("Kestrel", 15, 7);
  await gm.target("Raider 4");
  const form = await gm.use("Kestrel", "Bolt");
  const odds = form.locator(".os-targets");
  await expect(odds).toContainText("75% to hit");
  await form.getByText("Cover and concealment").click();
  await field(form, "Cover").selectOption("Three quarters");
  await expect(odds).toContainText("40% to hit");
  await field(form, "Cover").selectOption("By the walls");
  await field(form, "Concealment").selectOption("20% miss chance");
  await expect(odds).toContainText("60% to hit");
  await gm.dice("15 20/100");
  await gm.confirm();
  await expect(await gm.open("Raider 4")).toContainText("Lost in concealment");
  await gm.has("Raider 4", { health: 21 });

  // A wall that ends level with the raider's middle hides half of it: +4 Defense.
  await gm.put("Kestrel", 11, 7);
  await gm.run(`await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [520, 600, 520, 745] }])`);
  await gm.target("Raider 4");
  await expect((await gm.use("Kestrel", "Bolt")).locator(".os-targets")).toContainText("65% to hit");
  await gm.dice("20 19", 1);
  await gm.confirm();
  await expect(await gm.open("Raider 4")).toContainText(/Critical/);
});
