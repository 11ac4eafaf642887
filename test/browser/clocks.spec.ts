import { fightOn, idle, newScene, pass, use } from "./campaign.ts";
import type { Seat } from "./seat.ts";
import { undo } from "./staging.ts";
import { expect, test } from "./table.ts";

const DAY = 86_400;

/** Raises Kestrel's Force Field, and returns a way to ask how many rounds of it she has paid for since. */
async function raiseField(gm: Seat) {
  await use(gm, "Kestrel", "Force Field");
  const health = Number(await gm.health("Kestrel"));
  const upkeep = Number(await gm.run(`return api.powerStats(item("Kestrel", "Force Field")).upkeep`));
  return async () => (health - Number(await gm.health("Kestrel"))) / upkeep;
}

test("a forgotten combat stops nobody's time", async ({ gm, player }) => {
  await fightOn(gm, "", "Kestrel", "Raider 1");
  await gm.run(`await game.scenes.get("${await newScene(gm, "Cellar", "Kestrel", "Raider 2")}").activate()`);
  await gm.told("has not been ended");
  const cellar = await fightOn(gm, "Cellar", "Kestrel", "Raider 2");
  const paid = await raiseField(gm);
  await cellar("nextRound()");
  await cellar("nextRound()");
  expect(await paid()).toBe(2);
  await cellar("delete()");
  await player.run(`await actor("Kestrel").sheet.render({ force: true })`);
  await player.page.locator(".os-actor").getByRole("button", { name: "Rest" }).click();
  await player.confirm();
  await expect(player.card).toContainText("Kestrel");
  expect(await paid()).toBeLessThan(2);
});

test("one of two combats charges for its own rounds, and not for a turn that never came", async ({ gm }) => {
  const ours = await fightOn(gm, "", "Raider 1", "Kestrel");
  const theirs = await fightOn(gm, "", "Mira", "Raider 2");
  await ours("nextTurn()");
  const paid = await raiseField(gm);
  for (let round = 0; round < 3; round += 1) await theirs("nextRound()");
  await ours("nextRound()");
  await ours("delete()");
  expect(await paid()).toBe(0);
  await pass(gm, 6);
  expect(await paid()).toBe(1);
});

test("setting the clock back gives nothing away, and an undone round is not played again", async ({ gm }) => {
  const paid = await raiseField(gm);
  await pass(gm, -DAY);
  await pass(gm, 6);
  expect(await paid()).toBe(1);

  const combat = await fightOn(gm, "", "Kestrel", "Raider 1");
  await combat("nextRound()");
  expect(await paid()).toBe(2);
  await undo(gm.card);
  await expect.poll(paid).toBe(1);
  await combat("nextTurn()");
  expect(await paid()).toBe(1);
  await combat("nextTurn()");
  expect(await paid()).toBe(2);
});

test("passing time with nothing due has a card, and what was begun since keeps its time through the undo", async ({
  gm,
}) => {
  const form = await gm.tool("Pass time");
  await form.getByRole("combobox").selectOption("day");
  await gm.confirm();
  await expect(gm.titled("Time passes")).toBeVisible();
  const paid = await raiseField(gm);
  await undo(gm.titled("Time passes"));
  await expect.poll(() => gm.run("return game.time.worldTime")).toBe(0);
  await idle(gm);
  await pass(gm, 6);
  expect(await paid()).toBe(1);
});

test("a combatant is flat-footed until their first turn, whatever the order says", async ({ gm }) => {
  const defenseOf = async (name: string) => {
    await gm.dice("", 2);
    const id = await use(gm, "Captain Vane", "Bolt", [name]);
    return gm.run(
      `return game.messages.get("${id}").system.card.rows.flatMap(({ lines }) => lines).find(({ kind }) => kind === "attack").dcParts.some(([label]) => label === "condition.flatfooted")`,
    );
  };
  await gm.put("Captain Vane", 9, 6);
  const combat = await fightOn(gm, "", "Kestrel", "Captain Vane");
  await combat("nextTurn()");
  await combat(`getCombatantsByToken(token("Kestrel"))[0].update({ initiative: 1 })`);
  expect(await defenseOf("Kestrel")).toBe(false);
  await combat("nextRound()");
  await combat(
    `createEmbeddedDocuments("Combatant", [{ tokenId: token("Mira").id, sceneId: game.scenes.active.id, actorId: token("Mira").actorId, initiative: 0 }])`,
  );
  expect(await defenseOf("Mira")).toBe(true);
});
