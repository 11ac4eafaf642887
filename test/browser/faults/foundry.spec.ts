import { button, type Seat } from "../seat.ts";
import { expect, isV14, test } from "../table.ts";

const rollMode = (seat: Seat, mode: string) =>
  seat.page.locator("#roll-mode").selectOption(isV14() ? mode : `${mode}roll`);

const LAST = "game.messages.contents.at(-1)";

test("the turn stays where it is when newcomers roll in mid-fight, and when that is undone", async ({
  gm,
}) => {
  const order = "return [game.combat.combatant.name, game.combat.turn]";
  await gm.fight("Kestrel", "Raider 4");
  await gm.turn("Next turn");
  await gm.dice("", 20);
  await gm.run(`
    await TokenDocument.implementation.createCombatants([token("Raider 1"), token("Raider 2")]);
    await game.combat.rollAll();`);
  expect(await gm.run(order)).toEqual(["Raider 4", 3]);
  await gm.run(`await api.undo(${LAST})`);
  expect(await gm.run(order)).toEqual(["Raider 4", 1]);
});

test("with token vision on, a player sees an invisible ally, and an invisible foe while it is Revealed", async ({
  gm,
  player,
}) => {
  await gm.run(`await game.scenes.active.update({ tokenVision: true })`);
  for (const name of ["Mira", "Raider 4"]) await gm.afflict(name, "invisible");
  await expect(player.token("Raider 4")).toHaveCount(0);
  await expect(player.token("Mira")).toBeVisible();
  await gm.afflict("Raider 4", "revealed");
  await player.target("Raider 4");
  expect(await player.run("return game.user.targets.size")).toBe(1);
  await gm.afflict("Raider 4", "revealed");
  await expect(player.token("Raider 4")).toHaveCount(0);
});

test("a card's text tells what an onlooker sees, and a player cannot reveal a blind one", async ({
  gm,
  player,
}) => {
  const text = () => gm.run(`return ${LAST}.content`);
  await gm.dice("", 1);
  await player.dice("14 1/6 2/6 3/6 4/6");
  await gm.run(`await token("Raider 4").update({ name: "<b>Four</b>" })`);
  await player.run(`await api.usePower(item("Kestrel", "Bolt"), { targets: [token("<b>Four</b>")] })`);
  expect(await text()).toMatch(
    /^Kestrel: Bolt · &lt;b&gt;Four&lt;\/b&gt;: Attack \d+, Damage 10, Failed save, Hurt$/,
  );
  await gm.run(`await api.undo(${LAST})`);
  expect(await text()).toBe("Kestrel: Bolt · Undone");

  await gm.give("Captain Vane", "Blast", { ranks: 3 });
  await gm.put("Captain Vane", 11, 2);
  await gm.put("Raider 1", 12, 7);
  await gm.run(`
    for (const name of ["Captain Vane", "Raider 1"]) await token(name).update({ hidden: true });
    await api.usePower(item("Captain Vane", "Blast"), { targets: [], area: { x: 1250, y: 750 } });`);
  expect(await text()).toMatch(/^Something unseen · .*Kestrel: /);
  expect(await text()).not.toMatch(/Vane|Blast|Raider 1|\d\d/);

  await rollMode(player, "blind");
  await player.run(`await api.rollCheck(actor("Kestrel"), { skill: "notice", dc: 15 })`);
  expect(await text()).toBe("Private roll");
  const readable = `return ${LAST}.isContentVisible`;
  expect([await player.run(readable), await gm.run(readable)]).toEqual([false, true]);
  const reveal = `await ${LAST}.update({ whisper: [], blind: false }); return ${LAST}.blind`;
  expect([await player.run(reveal), await gm.run(reveal)]).toEqual([true, false]);
  await expect(player.card).toContainText("DC 15");
});

test("a player's draft has a subtype of its own, and a GM applies it, or one of the old subtype", async ({
  player,
  sit,
}) => {
  await player.dice("14 1/6 2/6 3/6 4/6");
  await player.run(`await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] })`);
  // Nothing guards a field of this name on a draft, so it must count for nothing.
  expect(await player.run(`return [${LAST}.type, ${LAST}.system.schema.has("record")]`)).toEqual([
    "draft",
    false,
  ]);

  const gm = await sit("Gamemaster");
  const stored = `return [${LAST}.type, ${LAST}.system.draft ?? null, ${LAST}.system.record?.rows.at(-1).state]`;
  const draft = await gm.run(`return JSON.stringify(${LAST}.toObject())`);
  await gm.dice("14 1/6 2/6 3/6 4/6", 1);
  await button(gm.row("Raider 4"), "Apply").click();
  await player.has("Raider 4", { health: 11 });
  await expect.poll(() => gm.run(stored)).toEqual(["card", null, "applied"]);

  await gm.run(`await ChatMessage.create({ ...${draft}, type: "card", content: "" })`);
  await gm.dice("14 1/6 2/6 3/6 4/6", 1);
  await button(gm.row("Raider 4"), "Apply").click();
  await player.has("Raider 4", { health: 1 });
  await expect.poll(() => gm.run(stored)).toEqual(["card", null, "applied"]);
});

test("with Dice So Nice, each user sees the dice that their card shows, and the card waits for them", async ({
  gm,
  player,
}) => {
  for (const seat of [gm, player])
    await seat.run(`
      Object.assign(globalThis, { shown: [], falling: [], heard: 0 });
      foundry.audio.AudioHelper.play = () => (heard += 1);
      game.dice3d = {
        showForRoll({ formula, total }, user, everywhere) {
          shown.push([formula, total, everywhere]);
          return new Promise((resolve) => falling.push(resolve));
        },
      };`);
  const shown = (seat: Seat) => expect.poll(() => seat.run("return shown"));
  const land = (seat: Seat) => seat.run("shown.length = 0; for (const land of falling) land(true)");

  await player.dice("14");
  const asked = player.run(`await api.rollCheck(actor("Kestrel"), { skill: "notice" })`);
  await shown(player).toEqual([["1d20", 14, true]]);
  await gm.run(`await api.harm(token("Mira"), { amount: 1 })`);
  await expect(gm.cards).toHaveCount(1);
  await land(player);
  await asked;
  await expect(gm.cards).toHaveCount(2);
  await shown(gm).toEqual([]);

  const save = (...names: string[]) =>
    gm.run(`
      canvas.tokens.setTargets(${JSON.stringify(names)}.map((name) => token(name).id));
      await api.follow("@Condition[Dazed, Will DC 15]", { quick: true });`);
  await gm.dice("3 17");
  await save("Kestrel", "Raider 4");
  await shown(gm).toEqual([["2d20", 20, false]]);
  await shown(player).toEqual([["1d20", 3, false]]);
  await expect(player.card).toContainText("Rolling");
  await expect(player.row("Kestrel")).toBeHidden();
  for (const seat of [gm, player]) await land(seat);
  await expect(player.row("Kestrel")).toBeVisible();

  await save("Raider 1");
  await expect(player.row("Raider 1")).toBeVisible();
  expect(await player.run("return [shown, heard]")).toEqual([[], 1]);
});
