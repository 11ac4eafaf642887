import { expect, isV14, test } from "./table.ts";

test("enforces permissions, hides private rolls and relays without an echo", async ({ join }) => {
  const [gm, player, bystander] = await Promise.all([join("Gamemaster"), join("Player1"), join("Player2")]);
  await gm.run(`await ChatMessage.create({ content: "Mine" })`);
  await expect(player.page.locator("#chat .chat-message")).toHaveCount(1);
  for (const script of [
    `thug1.actor.update({ "system.hp.value": 0 })`,
    `thug1.actor.toggleStatusEffect("dazed")`,
    `thug1.update({ x: 0 })`,
    `ada.actor.update({ "ownership.default": 3 })`,
    `Actor.create({ name: "New", type: "hero" })`,
    `canvas.scene.createEmbeddedDocuments("Token", [ada.toObject()])`,
    `game.messages.contents[0].update({ content: "Forged" })`,
    `ChatMessage.create({ content: "Forged", author: "gamemaster000000" })`,
    `game.settings.set("fixture", "gritty", true)`,
  ]) {
    await expect(player.run(`await ${script}`), script).rejects.toThrow("lacks permission");
  }
  await expect(
    player.run(`await ChatMessage.create({ type: "card", "system.result": null })`),
  ).rejects.toThrow("Only a GM");
  const card = `const card = await ChatMessage.create({ type: "card" });`;
  if (isV14()) await expect(player.run(card)).rejects.toThrow("Only a GM");
  await expect(player.run(`${card} await card.update({ "system.result": { hit: 1 } })`)).rejects.toThrow(
    "Only a GM",
  );

  await player.run("CONFIG.Dice.randomUniform = () => 0");
  await player.page.locator("#roll-mode").selectOption(isV14() ? "blind" : "blindroll");
  await player.page.locator("#chat-message").fill("/r 2d6 + 1d20 - 3");
  await player.page.keyboard.press("Enter");
  await expect(gm.page.locator("#chat .dice-total")).toHaveText("29");
  await expect(player.page.locator("#chat .dice-total")).toHaveText("?");
  await expect(bystander.page.locator("#chat .dice-total")).toHaveText("?");

  await player.run(`game.socket.emit("system.fixture", { hello: new Set([1]) })`);
  await expect
    .poll(() => gm.run("return log"))
    .toEqual([{ payload: { hello: {} }, senderId: "player1000000000" }]);
  const answer = await player.run(`return game.users.activeGM.query("fixture.who", {}, { timeout: 5000 })`);
  expect(answer).toEqual({ name: "Gamemaster", told: ["timeout"] });
  expect(await player.run("return log")).toEqual([]);

  await gm.page.close();
  await expect.poll(() => player.run("return game.users.activeGM")).toBeNull();
});

test("runs turn events on the GM alone, and again after a rewind", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player1")]);
  const click = (action: string, { page } = gm) => page.locator(`#combat [data-action=${action}]`).click();
  for (const { page } of [gm, player]) await page.locator("#sidebar [data-tab=combat]").click();
  await gm.run(`await thug2.delete(); await lurker.delete(); await ada.actor.update({ "system.speed": 0 });
    CONFIG.Dice.randomUniform = () => 0.5;`);
  await click("addAll");
  await click("rollAll");
  await expect(player.page.locator("#combat .token-initiative")).toHaveText(["13", "10"]);
  await click("startCombat");
  await expect(player.page.locator("#combat .combatant.active")).toContainText("Thug");
  await expect(player.run("await game.combat.nextTurn()")).rejects.toThrow("lacks permission");
  await gm.run(
    "await game.combat.nextTurn(); await game.combat.previousTurn(); await game.combat.nextTurn();",
  );
  await click("nextTurn", player);

  const handOver = ["end Thug", "start Ada"];
  const events = ["round 1", "start Thug", ...handOver, ...handOver, "end Ada", "round 2", "start Thug"];
  await expect.poll(() => gm.run("return log")).toEqual(events);
  await expect.poll(() => player.run("return [log, game.time.worldTime]")).toEqual([[], 6]);

  await click("endCombat");
  await gm.page.locator("dialog [data-action=yes]").click();
  await expect(player.page.locator("#combat .combatant")).toHaveCount(0);
});

test("works with no canvas, a second tab and a slow line", async ({ join, sandbox }) => {
  const [gm, twin] = await Promise.all([join("Gamemaster"), join("Gamemaster")]);
  await gm.run(`await game.settings.set("core", "noCanvas", true)`);
  await gm.page.reload();
  await gm.page.waitForFunction("game.ready");
  expect(await gm.run("return [canvas.ready, canvas.scene, canvas.tokens, ada.object]")).toEqual([
    false,
    null,
    undefined,
    null,
  ]);

  sandbox.setLatency(150);
  await gm.run(`await thug1.actor.toggleStatusEffect("dazed")`);
  const [request] = sandbox.requests;
  expect(request.end - request.start).toBeGreaterThan(140);
  await expect(twin.token("thug1").locator(".status")).toHaveCount(1);
  expect(await twin.run("return game.user.isActiveGM")).toBe(true);
});
