import { fightOn, idle, pass, use } from "../campaign.ts";
import { button, type Seat } from "../seat.ts";
import { regions, stand, teach } from "../staging.ts";
import { expect, test } from "../table.ts";

/** Gives a power that leaves a zone for ten rounds, which calls for a save each round. */
const giveMire = (gm: Seat, name: string) =>
  gm.run(`
    const save = { kind: "roll", type: "save", save: "will", dc: "5", failure: [{ kind: "condition", condition: "dazed" }] };
    const inside = [{ kind: "damage", amount: "1" }, { kind: "trigger", on: "round", effects: [save] }];
    const system = { ranks: 2, energy: "0", reach: "ranged", shape: "circle", size: "5", duration: "10", attack: "none" };
    await actor("${name}").createEmbeddedDocuments("Item", [
      { name: "Mire", type: "power", system: { ...system, effects: [{ kind: "zone", effects: inside }] } },
    ]);`);

test("a zone is drawn for as long as it acts, through a deletion, a restoring and an import @both", async ({
  gm,
  sandbox,
}) => {
  await stand(gm, { "Raider 1": [5, 7], Kestrel: [6, 6] });
  await giveMire(gm, "Raider 1");
  await use(gm, "Raider 1", "Mire", [8, 7]);
  await gm.run(`window.saved = token("Raider 1").toObject(); await token("Raider 1").delete()`);
  await idle(gm);
  await expect(regions(gm)).toHaveCount(1);
  await gm.run(`await game.scenes.active.createEmbeddedDocuments("Token", [window.saved], { keepId: true })`);
  await pass(gm, 54);
  await expect(regions(gm)).toHaveCount(1);
  await pass(gm, 6);
  await expect(regions(gm)).toHaveCount(0);

  await giveMire(gm, "Kestrel");
  await gm.run(`window.saved = JSON.stringify(actor("Kestrel").toObject())`);
  await use(gm, "Kestrel", "Mire", [8, 7]);
  await expect(regions(gm)).toHaveCount(1);
  sandbox.setLatency(50);
  await gm.run(`await actor("Kestrel").importFromJSON(window.saved)`);
  await expect(regions(gm)).toHaveCount(0);
});

test("a player is shown a foe's saves against their zone, and a veto of the zone is asked once @both", async ({
  gm,
  player,
}) => {
  await stand(gm, { "Raider 4": [8, 7], Kestrel: [6, 6] });
  await giveMire(gm, "Kestrel");
  await gm.dice("", 20);
  await use(gm, "Kestrel", "Mire", [8, 7]);
  await pass(gm, 6);
  await expect(player.row("Raider 4", player.titled("Time passes"))).toContainText("Will");

  await gm.run(`window.asked = 0; Hooks.on("preCreateChatMessage", () => !(window.asked += 1))`);
  await gm.put("Raider 3", 8, 8);
  await gm.told("A module stopped that");
  await idle(gm);
  const asked = await gm.run("return window.asked");
  await idle(gm);
  expect(await gm.run("return window.asked")).toBe(asked);
});

test("while a card waits, a counter changes at once, and time catches up with the answer", async ({
  gm,
  player,
}) => {
  await teach(gm, "Kestrel", "Deflection", 10);
  await stand(gm, { "Raider 4": [7, 7] });
  await use(gm, "Kestrel", "Force Field");
  await gm.target("Kestrel");
  await gm.dice("19", 11);
  await gm.quick("Raider 4", "Pistol");
  await expect(button(player.titled("Pistol"), "Don't react")).toBeVisible();
  await gm.run(`await actor("Kestrel").modifyTokenAttribute("health", 20, false, true)`);
  await gm.has("Kestrel", { health: 20 });
  await pass(gm, 3600);
  await button(player.titled("Pistol"), "Don't react").click();
  await expect(gm.titled("Time passes")).toContainText("Force Field");
});

test("a beaten foe whose token is deleted still gives gains @both", async ({ gm }) => {
  await gm.set("Kestrel", { "system.kiRating.value": 1000 });
  await gm.set("Raider 1", { "system.kiRating.value": 1500 });
  const combat = await fightOn(gm, "", "Kestrel", "Raider 1");
  await gm.afflict("Raider 1", "dead");
  await gm.run(`await token("Raider 1").delete()`);
  await idle(gm);
  await combat("delete()");
  expect(await gm.run(`return actor("Kestrel").system.kiRating.value`)).toBe(1045);
});

test("a row that is queued behind an answer is dropped once its maker is deleted", async ({ gm }) => {
  await stand(gm, { "Captain Vane": [5, 7], Kestrel: [9, 7] });
  await teach(gm, "Kestrel", "Deflection", 10, "Reflect");
  await gm.dice("", 18);
  const first = await use(gm, "Captain Vane", "Bolt", ["Kestrel"]);
  const second = await use(gm, "Captain Vane", "Bolt", ["Kestrel"]);
  const stateOn = (id: unknown) =>
    gm.run(`return game.messages.get("${id}").system.card.rows.find(({ key }) => key === "t0").state`);
  expect([await stateOn(first), await stateOn(second)]).toEqual(["waiting", "queued"]);
  await gm.run(`await token("Captain Vane").delete(); await api.undo(game.messages.get("${first}"))`);
  await expect.poll(() => stateOn(second)).toBe("undone");
  await gm.has("Kestrel", { health: 38 });
});
