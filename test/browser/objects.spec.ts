import { field } from "./seat.ts";
import { direct, stand, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a player bursts a door, and Undo locks it again @both", async ({ gm, player }) => {
  await stand(gm, { Kestrel: [8, 7] });
  const id = await gm.run(`
    const [wall] = await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [900, 700, 900, 800], door: 1, ds: 2 }]);
    return wall.id;`);
  const door = () =>
    player.run(`const wall = game.scenes.active.walls.get("${String(id)}"); return [wall?.ds, wall?.move];`);
  await expect.poll(door).toEqual([2, 20]);
  await player.dice("", 19);
  await gm.dice("", 19);
  await (await player.sheet("Kestrel", "powers")).locator("button[data-id=breakObject]").click();
  await expect(field(player.form, "Door")).toContainText("Door, 5 ft, East");
  await player.confirm();
  await expect.poll(door).toEqual([1, 0]);
  await expect(await player.open("Door")).toContainText("Destroyed");
  await undo(gm.titled("Break"));
  await expect.poll(door).toEqual([2, 20]);
});

test("the GM makes a door of steel, and a shot is aimed at it", async ({ gm, player }) => {
  await stand(gm, { Kestrel: [6, 7] });
  await gm.run(
    `await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [900, 700, 900, 800], door: 1 }]);`,
  );
  await gm.give("Kestrel", "Rifle");
  const form = await gm.tool("Doors");
  await field(form, "Material").selectOption("Steel door");
  await expect(form).toContainText("120 / 120");
  await gm.confirm();
  await player.dice("15 10/10 10/10");
  await field(await player.use("Kestrel", "Rifle"), "Aim at").selectOption({ index: 1 });
  await player.confirm();
  await expect(gm.row("Door")).toContainText("Health −10");
  await expect(await gm.tool("Doors")).toContainText("110 / 120");
});

test("a Blade's dialog makes a called shot at an item", async ({ gm, player }) => {
  await stand(gm, { Kestrel: [8, 7], "Raider 1": [9, 7] });
  await gm.give("Kestrel", "Blade", { ranks: 3 });
  await gm.give("Raider 1", "Katana");
  await player.quick("Kestrel", "Blade");
  await player.target("Raider 1");
  await direct(player, "Kestrel", "Strike");
  await field(player.form, "Aim at").selectOption("Their Katana");
  for (const seat of [gm, player]) await seat.dice("", 18);
  await player.confirm();
  await expect
    .poll(() =>
      gm.run(
        `const { damage, damageTaken } = item("Raider 1", "Katana").system; return [damage, damageTaken];`,
      ),
    )
    .toEqual(["2d6", 10]);
  await expect(await gm.open("Raider 1")).toContainText("Katana is destroyed");
});
