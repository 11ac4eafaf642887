import { idle, leftovers, newScene, nothingIsLeft, pass, use } from "./campaign.ts";
import { button, type Seat } from "./seat.ts";
import { counts, end, regions, stand, stands, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

const DAY = 86_400;
const strands = (gm: Seat) =>
  gm.run(`return game.scenes.active.tokens.filter(({ name }) => name === "Strands").length`);

/** Every die shows its lowest face, so Kestrel is caught, and the web lasts a minute. */
async function webKestrel(gm: Seat) {
  await gm.give("Raider 1", "Entanglement", { ranks: 4 });
  await stand(gm, { Kestrel: [8, 7], "Raider 1": [5, 7] });
  await gm.dice("", 1);
  await use(gm, "Raider 1", "Entanglement", [8, 7]);
  await expect.poll(() => gm.statuses("Kestrel")).toContain("immobile");
}

async function giveStorm(gm: Seat, name: string) {
  await gm.give(name, "Alter Environment", { ranks: 6 });
  await gm.give(name, "Control Environment");
}

test("a deleted foe's web runs out on time, and holds on its own scene alone", async ({ gm }) => {
  await newScene(gm, "Cellar", "Kestrel");
  await webKestrel(gm);
  const count = await strands(gm);
  await gm.run(`await game.scenes.getName("Cellar").tokens.contents[0].update({ x: 100, y: 100 })`);
  await gm.run(`await token("Raider 1").delete()`);
  await pass(gm, 54);
  expect([await strands(gm), await gm.statuses("Kestrel")]).toEqual([
    count,
    expect.arrayContaining(["immobile"]),
  ]);
  await pass(gm, 6);
  await nothingIsLeft(gm);
  await gm.is("Kestrel");
});

for (const [what, script] of [
  ["her token", `await token("Kestrel").delete()`],
  ["the scene", `await game.scenes.active.delete()`],
])
  test(`deleting ${what} frees a webbed hero`, async ({ gm }) => {
    await webKestrel(gm);
    await gm.run(script!);
    await expect.poll(() => gm.run(`return [...game.actors.getName("Kestrel").statuses]`)).toEqual([]);
  });

test("what the dead left on a scene that is no longer in view ends too", async ({ gm }) => {
  await giveStorm(gm, "Raider 1");
  await gm.give("Raider 1", "Barrier", { ranks: 4 });
  await stand(gm, { "Raider 1": [5, 7] });
  await use(gm, "Raider 1", "Barrier", [6, 9]);
  await use(gm, "Raider 1", "Control Environment", [8, 7]);
  await gm.afflict("Raider 1", "dead");
  expect(await leftovers(gm)).toContain("Raider: Barrier");
  await gm.run(`await game.scenes.get("${await newScene(gm, "Cellar", "Kestrel")}").activate()`);
  await pass(gm, DAY);
  await nothingIsLeft(gm);
});

test("a copy has no part in the original's powers", async ({ gm }) => {
  await giveStorm(gm, "Kestrel");
  await gm.give("Kestrel", "Barrier", { ranks: 4 });
  await gm.dice("", 1);
  await use(gm, "Kestrel", "Barrier", [10, 9]);
  await use(gm, "Kestrel", "Control Environment", [8, 7]);
  await idle(gm);
  const [before, health] = [await leftovers(gm), await gm.health("Kestrel")];
  await gm.run(`
    await actor("Kestrel").clone({ name: "Twin" }, { save: true });
    await game.scenes.active.clone({ name: "Copy", active: false }, { save: true });`);
  await expect.poll(() => leftovers(gm)).toEqual(before);
  expect(await gm.run(`return game.actors.getName("Twin").system.health.value`)).toBe(health);
  await gm.put("Raider 4", 8, 7);
  await idle(gm);
  await gm.has("Raider 4", { health: 18 });
});

test("a base actor's condition stops nobody's time", async ({ gm }) => {
  await gm.run(`await token("Raider 1").baseActor.toggleStatusEffect("dazed")`);
  await gm.afflict("Kestrel", "dazed");
  await gm.is("Raider 2", "dazed");
  await gm.dice("", 20);
  await pass(gm, 6);
  await gm.is("Kestrel");
  await gm.is("Raider 2");
});

test("a zone hits once when the GM confirms it, and its maker is shown each round's harm", async ({
  gm,
  player,
}) => {
  await giveStorm(gm, "Kestrel");
  await gm.setting("confirm", true);
  await gm.put("Raider 4", 8, 7);
  for (const seat of [gm, player]) await seat.dice("", 1);
  await use(player, "Kestrel", "Control Environment", [8, 7]);
  await expect(regions(gm)).toHaveCount(1);
  await idle(gm);
  await gm.has("Raider 4", { health: 21 });
  await button(gm.titled("Control Environment"), "Apply").click();
  await gm.has("Raider 4", { health: 18 });
  await pass(gm, 6);
  await gm.has("Raider 4", { health: 15 });
  await expect(player.row("Raider 4", player.titled("Time passes"))).toContainText("Hurt");
  await end(player, "Kestrel", "Control Environment");
});

test("deleting a Point ends its upkeep, and an undone push leaves a token that has moved on", async ({
  gm,
}) => {
  await gm.give("Kestrel", "Point", { ranks: 4 });
  await gm.give("Kestrel", "Knockback", { ranks: 10 });
  await use(gm, "Kestrel", "Point", [10, 9]);
  await counts(gm, "Point", 1);
  await gm.run(`await token("Point").delete()`);
  await nothingIsLeft(gm);

  await stand(gm, { Kestrel: [8, 7], "Raider 4": [9, 7] });
  await gm.dice("19 6/6 6/6 2", 2);
  await use(gm, "Kestrel", "Knockback", ["Raider 4"]);
  expect(await gm.space("Raider 4")).not.toEqual([9, 7]);
  await gm.put("Raider 4", 4, 7);
  await undo(gm.titled("Knockback"));
  await expect(gm.titled("Knockback")).toContainText("the token's position");
  await stands(gm, "Raider 4", 4, 7);
});

test("the GM builds no actor of a foe left on another scene, until something falls due for it", async ({
  gm,
}) => {
  const cellar = `game.scenes.get("${await newScene(gm, "Cellar", "Raider 1", "Raider 2", "Raider 3")}").tokens`;
  await gm.run(`
    const [stunned, dead] = ${cellar}.contents;
    await stunned.actor.toggleStatusEffect("stunned");
        await dead.actor.toggleStatusEffect("dead");
    await api.rollCheck(${cellar}.contents[2].actor, { skill: "climb" });`);
  await idle(gm);
  await gm.page.reload();
  await gm.page.waitForFunction("game.ready");
  await gm.dice("", 20);
  const built = () => gm.run(`return ${cellar}.filter((one) => one._synthetic).map(({ name }) => name)`);
  await expect(gm.titled("Climb")).toBeVisible();
  await pass(gm, 30);
  expect(await built()).toEqual([]);
  await pass(gm, 30);
  await expect.poll(built).toEqual(["Raider 1"]);
  await expect.poll(() => gm.run(`return ${cellar}.contents[0].hasStatusEffect("stunned")`)).toBe(false);
});
