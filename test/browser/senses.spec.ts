import { button } from "./seat.ts";
import { clickSpace, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

const NIGHT = `await game.scenes.active.update({ environment: { darknessLevel: 1, globalLight: { enabled: false } } })`;

// Kestrel stands 35 feet from Raider 4, and 45 feet from Raider 2.

test("a token's sight and light follow its sheet, and nothing is stored @both", async ({ gm, player }) => {
  await gm.run(NIGHT);
  await expect(player.token("Raider 4")).toHaveCount(0);
  await gm.set("Kestrel", { system: { senses: { darkvision: 35 } } });
  await expect(player.token("Raider 4")).toBeVisible();
  await expect(player.token("Raider 2")).toHaveCount(0);

  await gm.give("Raider 2", "Torch", { worn: true });
  await expect(player.token("Raider 2")).toBeVisible();
  const stored = `return [token("Kestrel")._source.sight.range, token("Raider 2")._source.light.dim]`;
  expect(await gm.run(stored)).toEqual([0, 0]);
});

test("Darkness hides a raider from all but its maker, until it is undone @both", async ({ gm, player }) => {
  await gm.give("Kestrel", "Darkness", { aps: 4 });
  await gm.run(`await api.usePower(item("Kestrel", "Darkness"), { area: { x: 450, y: 750 } })`);
  await expect(gm.page.locator("#board .darkness")).toHaveCount(1);
  await expect(player.token("Raider 4")).toBeVisible();
  await gm.afflict("Kestrel", "unaware");
  await expect(player.token("Raider 4")).toHaveCount(0);
  await undo(gm.titled("Darkness"));
  await expect(player.token("Raider 4")).toBeVisible();
  expect(await gm.run(`return game.scenes.active.lights.size`)).toBe(0);
});

test("a raider in a dark region leaves a mark that only the GM can name @both", async ({ gm, player }) => {
  await gm.give("Raider 4", "Slow");
  await gm.put("Raider 4", 10, 7);
  await gm.run(`await game.scenes.active.update({ environment: { globalLight: { darkness: { max: 0.5 } } } });
    await game.scenes.active.createEmbeddedDocuments("Region", [{
      name: "Cellar",
      shapes: [{ type: "rectangle", x: 1000, y: 700, width: 100, height: 100 }],
      behaviors: [{ type: "adjustDarknessLevel", system: { mode: 0, modifier: 1 } }],
    }])`);
  await gm.dice("", 2);
  await gm.run(`await api.usePower(item("Raider 4", "Slow"), { targets: [token("Kestrel")] })`);
  await expect(player.card).toContainText("Something unseen");
  const sheet = await player.sheet("Kestrel", "conditions");
  await expect(sheet).toContainText("Something unseen");
  await expect(sheet).not.toContainText(/Slow\b/);
  await expect(await gm.sheet("Kestrel", "conditions")).toContainText(/Slow\b/);
});

test("a player attacks the space of an invisible raider, and is not told its name", async ({
  gm,
  player,
}) => {
  await gm.put("Raider 4", 10, 7);
  await gm.afflict("Raider 4", "invisible");
  await expect(player.token("Raider 4")).toHaveCount(0);
  await player.dice("18", 18);
  await gm.dice("", 18);
  await button(await player.sheet("Kestrel", "powers"), "Attack a space").click();
  await clickSpace(player, 10, 7);
  await expect(player.form).toBeVisible();
  await player.confirm();
  await expect(player.card).toContainText("strikes something");
  await expect(player.card).not.toContainText("Raider");
  await expect(gm.row("Raider 4")).toBeVisible();
});

test("a scan shows a raider behind a wall to its own player alone", async ({ gm, player }) => {
  await gm.put("Raider 4", 19, 7);
  await gm.give("Mira", "Empathic Scan", { ranks: 1 });
  await gm.give("Kestrel", "Empathic Scan", { ranks: 1 });
  const skills = { telepathicMastery: { ranks: 4 }, senseMotive: { ranks: 3 } };
  const scan = async (name: string) => {
    await gm.set(name, { system: { skills } });
    await gm.run(`await api.usePower(item("${name}", "Empathic Scan"), { picks: { depth: "movement" } })`);
  };
  await gm.dice("", 20);
  await scan("Mira");
  await expect(gm.card).toContainText("Minds found");
  await expect(player.card).toContainText("Empathic Scan");
  await expect(player.card).not.toContainText("Minds found");
  await expect(player.token("Raider 4")).toHaveCount(0);
  await scan("Kestrel");
  await expect(player.card).toContainText("A mind: East, 40 ft");
  await expect(player.token("Raider 4")).toBeVisible();
});
