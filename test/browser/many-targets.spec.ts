import { button } from "./seat.ts";
import { teach } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a long card shows its first 60 rows, and any later one that asks a question", async ({
  gm,
  player,
}) => {
  await teach(gm, "Kestrel", "Deflection", 10);
  await gm.dice("", 19);
  await gm.run(`
    const source = token("Raider 4").toObject();
    const crowd = await game.scenes.active.createEmbeddedDocuments("Token", Array.from({ length: 63 }, () => ({ ...source, _id: null, name: "Extra" })));
    const system = { targets: "99", range: "100", attack: "normal", effects: [{ kind: "damage", amount: "1" }] };
    await token("Raider 4").actor.createEmbeddedDocuments("Item", [{ name: "Roar", type: "power", system }]);
    await api.usePower(item("Raider 4", "Roar"), { targets: [...crowd, token("Kestrel")] });`);
  for (const seat of [player, gm]) await expect(button(seat.card, "Don't react")).toBeVisible();
  const rows = gm.titled("Roar").locator("details[data-row]");
  await expect(rows).toHaveCount(61);
  await button(gm.card, "Show 3 more").click();
  await expect(rows).toHaveCount(64);
});

test("where a later target takes more of the dice that all share, its user rolls only the rest", async ({
  gm,
  player,
}) => {
  await gm.run(`
    const system = { targets: "2", range: "100", effects: [{ kind: "damage", amount: "(nth > 1 ? 3 : 2)d6" }] };
    await actor("Kestrel").createEmbeddedDocuments("Item", [{ name: "Surf", type: "power", system }]);`);
  await gm.dice("", 20);
  await player.dice("1/6 2/6 4/6", 20);
  await player.run(
    `await api.usePower(item("Kestrel", "Surf"), { targets: [token("Raider 3"), token("Raider 4")] })`,
  );
  await gm.has("Raider 3", { health: 21 - 3 });
  await gm.has("Raider 4", { health: 21 - 7 });
});
