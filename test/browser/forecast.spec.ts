import { button, field, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

const SIDES = `[["Kestrel", "Mira"], ["Raider 1", "Raider 2"]].map((names) => names.map(token))`;

const world = (gm: Seat) =>
  gm.run(
    `return JSON.stringify([game.actors, game.scenes, game.combats, game.messages].map((all) => all.map((one) => one.toObject())))`,
  );

const setCores = (gm: Seat, value: number) =>
  gm.run(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${value}, configurable: true })`);

test("the same seed gives the same answer on any number of workers or none, changes nothing, and is the GM's alone", async ({
  gm,
  player,
}) => {
  const forecast = (seed = 5) =>
    gm.run(`return JSON.stringify(await api.forecast({ sides: ${SIDES}, fights: 6, seed: ${seed} }))`);
  const before = await world(gm);
  let workers = 0;
  gm.page.on("worker", () => (workers += 1));
  await setCores(gm, 1);
  const answer = await forecast();
  expect(JSON.parse(answer)).toMatchObject({
    fights: 6,
    wins: expect.any(Number),
    rounds: expect.any(Number),
  });
  await setCores(gm, 2);
  expect(await forecast()).toBe(answer);
  expect(workers).toBe(3);
  await expect.poll(() => gm.page.workers().length).toBe(0);
  await gm.run(`window.Worker = class { constructor() { throw new Error("Another origin"); } }`);
  expect(await forecast()).toBe(answer);
  expect(await forecast(6)).not.toBe(answer);
  expect(await world(gm)).toBe(before);

  await expect(gm.run(`await api.forecast({ sides: [[token("Mira")], ["Raider 1"]] })`)).rejects.toThrow(
    "two lists",
  );
  await expect(player.run(`await api.forecast({ sides: ${SIDES} })`)).rejects.toThrow("GM");
  await player.tab("combat");
  await expect(button(player.page.locator("#sidebar"), "Forecast")).toHaveCount(0);
});

test("the GM forecasts a fight, reads one, makes it fair and places the foes", async ({ gm }) => {
  await setCores(gm, 2);
  // Stronger blows make for short fights.
  await gm.run(
    `for (const name of ["Kestrel", "Mira"]) await item(name, "Knife")?.update({ "system.damage": "20d6" })`,
  );
  await gm.run(`await TokenDocument.implementation.createCombatants(["Kestrel", "Raider 1"].map(token))`);
  await gm.tab("combat");
  await button(gm.page.locator("#sidebar"), "Forecast").click();
  const window = gm.page.locator(".os-forecast");
  const progress = window.locator(".os-forecast-progress");
  await expect(window.locator("tbody th")).toHaveText(["Kestrel"]);
  await button(window, "One more Raider").click();
  await expect(window.locator("li b")).toHaveText("2");
  await expect(progress).toHaveText(/^\s*([5-9]|\d\d) of 200/);
  await button(window, "Cancel").click();
  await expect.poll(() => gm.page.workers().length).toBe(0);
  await expect(window.locator(".os-forecast-odds")).toContainText(/The heroes win \d+% \(\d+–\d+%\)/);

  await button(window, "A win").click();
  await expect(window.locator(".os-forecast-log h2")).toContainText("the heroes win");
  await expect(window.locator(".os-forecast-log")).toContainText(/Raider 1\s+(Hit|Critical|Failed save)/);

  await field(window, "Difficulty").selectOption("Easy");
  await button(window, "Make it easy").click();
  await expect(progress).toContainText("Trying");
  await expect(progress).toContainText("of 200", { timeout: 30_000 });
  await button(window, "One more Raider").click();
  const count = Number(await window.locator("li b").textContent());
  await button(window, "Place on the map").click();
  await gm.told("now matches");
  expect(await gm.run(`return game.combat.combatants.size`)).toBe(1 + count);
  expect(
    await gm.run(
      `return new Set(game.scenes.active.tokens.map(({ x, y }) => x + "," + y)).size === game.scenes.active.tokens.size`,
    ),
  ).toBe(true);
  await gm.closeWindows();
  await expect.poll(() => gm.page.workers().length).toBe(0);
});

test("it opens from the party view and a token's HUD, and takes a foe dropped from a compendium", async ({
  gm,
}) => {
  await setCores(gm, 1);
  const window = gm.page.locator(".os-forecast");
  await gm.run("await api.partyView()");
  await button(gm.page.locator(".os-party"), "Forecast").click();
  await expect(window.locator("li b")).toHaveText(["5", "1"]);
  await gm.closeWindows();

  await gm.hud("Raider 1");
  await button(gm.page.locator("#token-hud"), "Forecast").click();
  await expect(window.locator("li b")).toHaveText(["1"]);
  await gm.run(`
    const dataTransfer = new DataTransfer();
    const { uuid } = game.packs.get("open-sky.actors").index.getName("Wharf Rat");
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    document.querySelector(".os-forecast").dispatchEvent(new DragEvent("drop", { dataTransfer }));`);
  await button(window, "One more Wharf Rat").click();
  await button(window, "One Raider fewer").click();
  await expect(window.locator("tbody th")).toHaveText(["Kestrel", "Mira"]);
  expect(await gm.run(`return game.actors.getName("Wharf Rat")`)).toBeFalsy();
  await button(window, "Place on the map").click();
  await gm.told("now matches");
  expect(
    await gm.run(
      `return ["Wharf Rat", "Wharf Rat 2", "Raider 1"].map(token).map((one) => [one.hidden, one.disposition])`,
    ),
  ).toEqual([
    [false, -1],
    [false, -1],
    [true, -1],
  ]);
});

test("a forecast's fight, replayed through the committer with the same dice, ends the same", async ({
  gm,
  player,
}) => {
  // A second GM sends the intents, as any client does, and leaves every die to the committer.
  await gm.run(`await game.users.getName("Player1").update({ role: CONST.USER_ROLES.ASSISTANT })`);
  const fight = JSON.parse(
    await gm.run(`
      const forecast = await api.forecast({ sides: ${SIDES}, fights: 8, seed: 3 });
      const fights = Array.from({ length: 8 }, (_, index) => forecast.fight(index + 1));
      const has = ({ events }, type) => events.some(({ intent }) => intent?.type === type);
      // The ids of marks, and lots drawn for a tie, would differ at the table.
      const isFit = (fight) =>
        ["power", "attack", "move", "time"].every((type) => has(fight, type)) && !has(fight, "set") && !fight.surged &&
        new Set(fight.events[0].card.rows.map(({ changes }) => changes[0].to)).size === 4;
      return JSON.stringify(fights.filter(isFit).sort((a, b) => a.events.length - b.events.length)[0]);`),
  );
  const cards = fight.events.filter(({ t }) => t === "card");
  await gm.dice(cards.flatMap(({ dice }) => dice.map((die) => die.join("/"))).join(" "));
  const combatants = await gm.run(`
    const random = CONFIG.Dice.randomUniform;
    Object.assign(window, { commits: new Set(), rolled: 0 });
    CONFIG.Dice.randomUniform = () => (rolled++, random());
    Hooks.on("createChatMessage", ({ id }) => commits.add(id));
    Hooks.on("updateActor", ({ system }) => system.stamp && commits.add(system.stamp));
    window.tokenOf = (who) => game.scenes.active.tokens.find((one) => one.uuid === who || one.actor.uuid === who);
    const tokens = ${JSON.stringify(cards[0].intent.targets)}.map(tokenOf);
    await TokenDocument.implementation.createCombatants(tokens);
    return tokens.map(({ combatant }) => [combatant.uuid]);`);
  const send = (job: object) =>
    player.run(`
      const id = foundry.utils.randomID();
      const job = { id, dice: {}, ...${JSON.stringify(job)} };
      game.socket.emit("system.open-sky", { kind: "job", body: { job } });
      return new Promise((resolve) => game.socket.on("system.open-sky", ({ body }) => body?.id === id && resolve(body.reason)));`);

  let [commits, thrown] = [0, 0];
  for (const { t, round, who, intent, commands, dice } of fight.events) {
    if (t === "turn")
      await gm.run(`
        const { combat } = game;
        if (!combat.started) await combat.startCombat();
        const turn = combat.turns.indexOf(tokenOf("${who}").combatant);
        await combat.update({ round: ${round}, turn }, { worldTime: { delta: 6 * (${round} - combat.round) } });`);
    if (t !== "card") continue;
    if (intent.type === "move")
      await gm.run(`await tokenOf("${intent.actor}").move(${JSON.stringify(intent.way.slice(1))})`);
    else if (intent.type !== "time")
      expect(
        await send({ intent: { ...intent, ...(intent.combatants && { combatants }) }, visibility: "public" }),
      ).toBeFalsy();
    await gm.page.waitForFunction(`commits.size >= ${(commits += 1)}`, null, { timeout: 10_000 });
    for (const command of commands)
      expect(
        await send({ message: await gm.run(`return game.messages.contents.at(-1).id`), command }),
      ).toBeFalsy();
    commits += commands.length;
    // A round's card has an id of its own, so the count of commits alone can run ahead.
    await gm.page.waitForFunction(`rolled >= ${(thrown += dice.length)}`, null, { timeout: 10_000 });
  }

  const ending = await gm.run(`
    return ${JSON.stringify(fight.order)}.map(tokenOf).map(({ actor: { system }, _source: { x, y } }) => (
      { x, y, counters: system.state.counters, marks: system.stats.marks.map((mark) => [mark.condition ?? mark.cause, mark.stacks ?? 1].join()).sort() }))`);
  expect(ending).toEqual(
    fight.order.map((who) => {
      const { counters, marks } = fight.characters.find(({ id }) => id === who);
      const { x, y } = fight.tokens.find((token) => token.who === who);
      return {
        x,
        y,
        counters,
        marks: marks.map((mark) => [mark.condition ?? mark.cause, mark.stacks ?? 1].join()).sort(),
      };
    }),
  );
  expect(await gm.run("return rolled")).toBe(thrown);
  expect(cards.length).toBeGreaterThan(10);
});

test("a side that hurts nobody has no one who deals the most", async ({ gm }) => {
  await setCores(gm, 1);
  // A foe who is this badly hurt only runs.
  await gm.set("Raider 1", { "system.health.value": 0, "system.hitPoints.value": 1 });
  await gm.run(`await TokenDocument.implementation.createCombatants(["Kestrel", "Raider 1"].map(token))`);
  await gm.tab("combat");
  await button(gm.page.locator("#sidebar"), "Forecast").click();
  await expect(gm.page.locator(".os-forecast-progress")).toContainText("200 of 200", { timeout: 60_000 });
  await expect(gm.page.locator(".os-forecast-most dd span")).toHaveText(["Kestrel", "Raider 1"]);
});
