import { field, type Seat } from "./seat.ts";
import { end, stand, stands, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

const spans = (seat: Seat, name: string, spaces: number) =>
  expect.poll(() => seat.run(`return token("${name}").width`)).toBe(spaces);

test("a token grows with its character, and shrinks on undo and when the power ends", async ({ gm }) => {
  for (const name of ["Kestrel", "Raider 4"]) {
    await gm.give(name, "Alter Self", { ranks: 10 });
    await field(await gm.use(name, "Alter Self"), "Size").selectOption("One step larger");
    await gm.confirm();
    await spans(gm, name, 2);
    await (name === "Kestrel" ? undo(gm.card) : end(gm, name, "Alter Self"));
    await spans(gm, name, 1);
    await gm.closeWindows();
  }
});

test("a desolid token is dragged through a wall, and a climb is counted at a quarter of its speed @both", async ({
  gm,
  player,
}) => {
  await gm.give("Kestrel", "Desolid");
  await stand(gm, { Kestrel: [16, 7] });
  await player.quick("Kestrel", "Desolid");
  await player.is("Kestrel", "flying");
  await player.closeWindows();
  await player.drag("Kestrel", 1);
  await stands(gm, "Kestrel", 17, 7);
  await end(player, "Kestrel", "Desolid");
  await player.is("Kestrel");
  await player.closeWindows();

  await stand(gm, { Kestrel: [8, 3] });
  await gm.fight("Kestrel", "Raider 4");
  await player.hud("Kestrel");
  await player.page.getByLabel("Movement action").selectOption("climb");
  await player.drag("Kestrel", 1);
  await expect(player.card).toContainText("further than any Climb check");
  // 5 feet take 20 of the 60 in two moves.
  await expect(await player.sheet("Kestrel")).toContainText("40 ft");
});

test("Slow moves its target down the tracker, at once or as the next round begins @both", async ({ gm }) => {
  await gm.give("Kestrel", "Slow");
  await gm.fight("Kestrel", "Raider 4");
  const initiative = () => gm.run(`return token("Raider 4").combatant.initiative`);
  const rolled = Number(await initiative());
  await stand(gm, { "Raider 4": [14, 7] });
  await gm.target("Raider 4");
  await gm.dice("", 1);
  await gm.quick("Kestrel", "Slow");
  await expect.poll(initiative).toBe(rolled - 2);
  await undo(gm.card);
  await expect.poll(initiative).toBe(rolled);

  // Kestrel has had her turn, and would get another if she dropped below the raider now.
  await gm.give("Raider 4", "Slow");
  await gm.turn("Next turn");
  await gm.target("Kestrel");
  await gm.quick("Raider 4", "Slow");
  await expect(gm.card).toContainText("Initiative changes next round");
  await gm.turn("Next turn");
  await expect
    .poll(() =>
      gm.run(
        `const { round, turn, turns } = game.combat; return [round, turn, turns.map(({ name }) => name)]`,
      ),
    )
    .toEqual([2, 0, ["Raider 4", "Kestrel"]]);
});
