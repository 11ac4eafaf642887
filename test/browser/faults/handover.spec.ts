import { button, type Seat } from "../seat.ts";
import { expect, isV14, test } from "../table.ts";
import { addDeputy, catchUp, reload, request } from "./requests.ts";

/** Cuts a GM's line just after it has sent a write that matches, so that the write lands when they have gone. */
const dropOn = (gm: Seat, text: string) =>
  gm.run(`
    game.socket.onAnyOutgoing((event, operations) => {
      if (event !== "write" || !JSON.stringify(operations).includes('${text}')) return;
      game.socket.emit = () => game.socket;
      queueMicrotask(() => game.socket.disconnect());
    });`);

const bruises = (seat: Seat) =>
  seat.run(`return actor("Kestrel").effects.reduce((sum, { system }) => sum + (system.mark.stacks ?? 1), 0)`);

test("a change with no card is made once, however often it is asked for and of whom", async ({
  gm,
  player,
  sit,
}) => {
  await addDeputy(gm);
  await sit("Deputy");
  const bruise = (letter: string) =>
    request(
      player,
      `{ id: "${letter.repeat(16)}", intent: { type: "set", targets: [who("Kestrel")], setting: { op: "add", condition: "bruised" } } }`,
    );
  for (const letter of "abab") expect(await bruise(letter)).toBe("done");
  expect(await bruises(player)).toBe(2);

  await gm.page.close();
  await expect.poll(() => player.run("return game.users.activeGM.name")).toBe("Deputy");
  for (const letter of "abc") expect(await bruise(letter)).toBe("done");
  expect(await bruises(player)).toBe(3);
  await expect(player.cards).toHaveCount(0);
});

test("a write that lands after its GM has gone is not made again by the next", async ({
  gm,
  player,
  sit,
  sandbox,
}) => {
  await addDeputy(gm);
  const deputy = await sit("Deputy");
  await dropOn(gm, `"documentName":"Actor"`);
  sandbox.setLatency(200);
  await player.run(`await Promise.all([3, 4].map((amount) => api.harm(actor("Kestrel"), { amount })))`);
  await expect(deputy.cards).toHaveCount(2);
  await deputy.has("Kestrel", { health: 38 - 3 - 4 });
});

test("two tabs of one GM that open together agree on which commits", async ({ gm, player, sandbox, sit }) => {
  const tab = await sit("Gamemaster");
  // On a line this slow, each is listening by the time that the other's greeting arrives.
  sandbox.setLatency(2000);
  await Promise.all([gm, tab].map(reload));
  await player.run(`await api.harm(actor("Kestrel"), { amount: 1 })`);
  sandbox.setLatency(0);
  await player.run(`await api.harm(actor("Kestrel"), { amount: 3 })`);
  await expect(player.cards).toHaveCount(2);
  await player.has("Kestrel", { health: 34 });
});

test("a player cannot write under a commit that the last GM left unfinished", async ({
  gm,
  player,
  psychic,
  sit,
}) => {
  test.skip(isV14(), "A commit on v14 is one request, so it cannot be left unfinished.");
  await dropOn(gm, "open-sky.plan");
  await expect(player.run(`await api.harm(actor("Kestrel"), { amount: 3 })`)).rejects.toThrow("The GM left");
  await expect(player.run(`await api.harm(actor("Kestrel"), { amount: 4 })`)).rejects.toThrow(
    "The GM left in the middle of an action on that character",
  );
  await psychic.run(`await api.harm(actor("Mira"), { amount: 5 })`);
  await gm.page.close();
  const back = await sit("Gamemaster");
  await expect.poll(() => back.healths(["Kestrel", "Mira"])).toEqual([35, 27]);
  await expect(back.cards).toHaveCount(2);
});

test("what falls due with no GM online is played once, when one returns", async ({
  gm,
  player,
  psychic,
  sit,
}) => {
  await gm.fight("Kestrel", "Mira");
  await gm.set("Mira", { "system.surgePoints.value": 2 });
  await player.run(`await api.usePower(item("Kestrel", "Force Field"), { targets: [] })`);
  // The GM leaves between a surge and the card that hands it over, and with the round just begun.
  await gm.run(`
    Hooks.on("preCreateChatMessage", ({ system }) => void (system.record.intent.type === "surgeCall" && game.socket.disconnect()));`);
  void request(psychic, `{ intent: { type: "vent", targets: [who("Mira")] } }`).catch(() => null);
  await expect.poll(() => player.run("return game.users.activeGM")).toBeNull();
  await gm.page.close();
  await player.turn("End turn");
  await psychic.turn("End turn");
  await player.has("Kestrel", { health: 33 });

  const back = await sit("Gamemaster");
  await player.has("Kestrel", { health: 32 });
  await reload(back);
  await catchUp(back);
  await expect(button(back.cards, "Roll the effect")).toHaveCount(1);
  await back.has("Kestrel", { health: 32 });
});

for (const hook of ["preUpdateActor", "preCreateActiveEffect", "preCreateChatMessage"])
  test(`a module's veto in ${hook} leaves nothing of the commit`, async ({ gm, player }) => {
    await gm.run(`Hooks.on("${hook}", () => false)`);
    await expect(player.run(`await api.usePower(item("Kestrel", "Force Field"))`)).rejects.toThrow(
      "A module stopped that from being saved, so nothing was changed",
    );
    await expect(player.cards).toHaveCount(0);
    expect(
      await player.run(`return [actor("Kestrel").system.health.value, actor("Kestrel").effects.size]`),
    ).toEqual([38, 0]);
  });

test("a player's commit that is cut short with no GM online is finished by the next GM", async ({
  player,
  sit,
}) => {
  test.skip(isV14(), "On v14 it is one request.");
  await player.run(`
    let left = 2;
    game.socket.onAnyOutgoing((event) => {
      if (event !== "write" || --left) return;
      game.socket.emit = () => game.socket;
      queueMicrotask(() => game.socket.disconnect());
    });
    void api.usePower(item("Kestrel", "Force Field"));
    await new Promise((resolve) => game.socket.once("disconnect", resolve));`);
  const gm = await sit("Gamemaster");
  await expect(gm.titled("Force Field")).toBeVisible();
  await gm.has("Kestrel", { health: 33 });
  expect(await gm.run(`return actor("Kestrel").effects.size`)).toBe(1);
});

test("a broken power stops time for its bearer alone, and the GM is told", async ({ gm }) => {
  const effects = [
    { kind: "trigger", on: "round", rounds: "5", effects: [{ kind: "damage", amount: "6 / (1 - rounds)" }] },
  ];
  await gm.give("Mira", "Force Field", { effects });
  await gm.run(`
    for (const name of ["Kestrel", "Mira"]) await api.usePower(item(name, "Force Field"), { targets: [] });`);
  await gm.skip("+6 s");
  await gm.told(
    `What was due to happen to Mira could not be played. The formula "6 / (1 - rounds)" divides by zero`,
  );
  await gm.has("Kestrel", { health: 32 });
});
