import { button } from "../seat.ts";
import { expect, test } from "../table.ts";
import { catchUp, request } from "./requests.ts";

test("a request for what a player has no right to do is refused, and nothing is written", async ({
  gm,
  player,
  psychic,
  sandbox,
}) => {
  await gm.fight("Kestrel", "Raider 4");
  await gm.setting("confirm", true);
  await gm.dice("", 1);
  await player.dice("15", 1);
  const card = await player.run(
    `return (await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] })).id`,
  );
  await expect.poll(() => gm.run(`return game.settings.get("open-sky", "plan")`)).toBe("");
  sandbox.requests.length = 0;

  const intents = {
    notYours: [
      `type: "power", actor: who("Mira"), item: item("Mira", "Shock").id, targets: [who("Raider 4")]`,
      `type: "harm", amount: "9", targets: [who("Raider 4")]`,
      `type: "harm", amount: "9", targets: [who("Raider 4")], actor: who("Kestrel")`,
      `type: "set", setting: { op: "add", condition: "dead" }, targets: [who("Mira")], actor: who("Kestrel")`,
      `type: "initiative", targets: [who("Kestrel")], combatants: [[game.combat.turns[1].uuid]]`,
      `type: "initiative", targets: [who("Kestrel")], combatants: [["clock"]]`,
    ],
    outOfReach: [
      `type: "attack", item: "unarmed", actor: who("Kestrel"), targets: [who("Raider 2")], scene: "elsewhere"`,
    ],
    gmOnly: [
      `type: "adventure", targets: [who("Kestrel")]`,
      `type: "rest", length: "night", clock: true, targets: [who("Kestrel")]`,
      `type: "act", act: "move", actor: who("Kestrel"), overrule: true`,
    ],
  };
  // The server says who is asking, whatever the request claims.
  const claim = "user: game.users.activeGM.id, userId: game.users.activeGM.id";
  for (const [key, asked] of Object.entries(intents))
    for (const intent of asked)
      expect(await request(player, `{ ${claim}, intent: { ${intent} } }`), intent).toBe(key);

  const own = `intent: { type: "harm", amount: "1", targets: [who("Kestrel")] }`;
  expect(await request(player, `{ id: "no card can have this id", ${own} }`)).toBe("badRequest");
  for (const [seat, command, key] of [
    [player, { do: "apply" }, "gmOnly"],
    [player, { do: "anything" }, "gmOnly"],
    [player, { do: "undo" }, "undoGmOnly"],
    [player, { do: "choose", name: "t0-reflex", value: "reroll" }, "notYours"],
    [psychic, { do: "choose", name: "t0-attack", value: "reroll" }, "notYours"],
  ] as const)
    expect(await request(seat, JSON.stringify({ message: card, command }))).toBe(key);
  expect(sandbox.requests).toEqual([]);

  // The card is the player's own message, and still its record is not theirs to rewrite.
  const rewrite = `await game.messages.get("${card}").update({ "system.record.rows": [] })`;
  await expect(player.run(rewrite)).rejects.toThrow("Only a GM");
});

test("a forged card gives its author nothing when the GM presses its buttons", async ({ gm, player }) => {
  await gm.fight("Kestrel", "Raider 4");
  await player.run(`
    const [own, theirs] = [actor("Kestrel").uuid, token("Raider 4").uuid];
    const row = (key, change) => ({ key, who: own, name: "Kestrel", state: "applied", lines: [], changes: [change] });
    const rows = [
      row("t0", { t: "counter", counter: "health", by: 20, who: theirs }),
      row("t1", { t: "dial", dial: "clock", from: 3600, to: 0 }),
      row("t2", { t: "dial", dial: game.combat.turns[1].uuid, from: 1, to: 19 }),
    ];
    const intent = { type: "initiative", targets: [own], combatants: [[]] };
    await ChatMessage.implementation.create({ type: "draft", system: { draft: { title: "=Oops", intent, dice: {}, choices: {}, rows } } });`);
  await button(gm.card, "Undo").click();
  await expect(gm.card).toHaveClass(/os-undone/);
  expect(await gm.health("Raider 4")).toBe(21);
  expect(await gm.run("return [game.time.worldTime, game.combat.turns[1].initiative]")).toEqual([0, 19]);
});

test("each owner decides their own row of a card, and onlookers write nothing", async ({
  gm,
  player,
  psychic,
  sandbox,
}) => {
  await gm.give("Captain Vane", "Blast", { ranks: 3 });
  await gm.put("Captain Vane", 11, 2);
  await gm.put("Raider 4", 12, 7);
  await gm.dice("", 1);
  sandbox.requests.length = 0;
  await gm.run(
    `await api.usePower(item("Captain Vane", "Blast"), { targets: [], area: { x: 1250, y: 750 } })`,
  );
  for (const [seat, own, other] of [
    [player, "Kestrel", "Mira"],
    [psychic, "Mira", "Kestrel"],
  ] as const) {
    await expect(button(await seat.open(own), "Reroll")).toBeVisible();
    for (const name of [other, "Raider 4"])
      await expect((await seat.open(name)).getByRole("button")).toHaveCount(0);
  }

  // Five dice show 1, and a save halves them. Rows that were opened stay open as the card changes.
  await psychic.dice("", 20);
  await button(psychic.row("Mira"), "Reroll").click();
  await player.has("Mira", { health: 32 - 2, heroPoints: 1 });
  await expect(player.row("Mira")).toContainText("Saved");
  await expect(player.card.locator("details[open]")).toHaveCount(3);
  expect(await player.healths(["Kestrel", "Raider 4"])).toEqual([38 - 5, 21 - 5]);

  await gm.run(`await api.harm(actor("Raider 4"), { amount: 60 })`);
  await catchUp(gm, player, psychic);
  expect([...new Set(sandbox.requests.map(({ userId }) => userId))]).toEqual([
    await gm.run("return game.userId"),
  ]);
  for (const { page } of [player, psychic])
    await expect(page.locator("#notifications .notification")).toHaveCount(0);
});
