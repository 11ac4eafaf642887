import { field, type Seat } from "./seat.ts";
import { clickSpace, direct, end, stand, stands, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

const hovers = (seat: Seat, name: string, height: number) =>
  expect.poll(() => seat.run(`return token("${name}").elevation`)).toBe(height);

test("a push stops at a wall, a pull draws in, a lift raises, and each is undone", async ({ gm }) => {
  for (const power of ["Push/Pull", "Lift"]) await gm.give("Kestrel", power);
  await stand(gm, { "Raider 4": [14, 7] });
  await gm.target("Raider 4");
  // The user's dice come first, with those for a collision that may follow.
  // Strength 16 beats the raider's 13 by 4, for 20 feet. The wall comes after 10, for 2d6.
  await gm.dice("15 12 1/6 1/6 10", 1);
  await gm.quick("Kestrel", "Push/Pull");
  await stands(gm, "Raider 4", 16, 7);
  await gm.has("Raider 4", { health: 19 });
  await undo(gm.card);
  await stands(gm, "Raider 4", 14, 7);

  await field(await gm.use("Kestrel", "Push/Pull"), "Direction").selectOption("Pull");
  await gm.dice("15 9 10", 1);
  await gm.confirm();
  await stands(gm, "Raider 4", 13, 7);
  await undo(gm.card);
  await stands(gm, "Raider 4", 14, 7);

  // Lift raises 20 feet a round, which is 6 metres.
  await gm.run(`await game.scenes.active.update({ grid: { distance: 1.5, units: "m" } })`);
  await gm.target("Raider 4");
  await gm.dice("15", 1);
  await gm.quick("Kestrel", "Lift");
  await expect(gm.token("Raider 4").locator(".elevation")).toHaveText("+6 m");
  await gm.skip("+6 s");
  await hovers(gm, "Raider 4", 0);
  await undo(gm.card);
  await hovers(gm, "Raider 4", 6);
});

test("a push on hexagons ends in the middle of one", async ({ gm }) => {
  await gm.run(`await game.scenes.active.update({ grid: { type: 4 } })`);
  await gm.give("Kestrel", "Push/Pull");
  await stand(gm, { Kestrel: [7, 2], "Raider 4": [7, 6] });
  const goal = await gm.space("Raider 4");
  await gm.drag("Raider 4", 0, -1.5);
  await expect.poll(() => gm.space("Raider 4")).not.toEqual(goal);
  await gm.target("Raider 4");
  await gm.dice("15 10 10", 1);
  await gm.quick("Kestrel", "Push/Pull");
  await expect.poll(() => gm.space("Raider 4")).toEqual(goal);
});

test("Blink goes through a wall, and Flight holds its user up until they land", async ({ gm, player }) => {
  for (const power of ["Blink", "Flight"]) await gm.give("Kestrel", power);
  const form = await player.use("Kestrel", "Blink");
  await clickSpace(player, 10, 12);
  // A blind jump to a memorized site is DC 15, and level I costs 6.
  await field(form, "If the spot is out of sight").selectOption("Memorized");
  await player.dice("13");
  await player.confirm();
  await stands(gm, "Kestrel", 10, 12);
  await gm.has("Kestrel", { health: 32 });
  await undo(gm.card);
  await stands(player, "Kestrel", 11, 7);

  await player.use("Kestrel", "Flight");
  await player.confirm();
  await gm.has("Kestrel", { health: 36 });
  await player.hud("Kestrel");
  await player.page.locator("#token-hud [name=elevation]").fill("20");
  await player.page.keyboard.press("Enter");
  await hovers(gm, "Kestrel", 20);
  await direct(player, "Kestrel", "Land");
  await hovers(gm, "Kestrel", 0);
  await undo(gm.card);
  await hovers(player, "Kestrel", 20);
  await end(player, "Kestrel", "Flight");
  await hovers(gm, "Kestrel", 0);
});

test("a dazed token's drags add up over its turn, apart from where the GM puts it", async ({
  gm,
  player,
}) => {
  await stand(gm, { Kestrel: [8, 3] });
  await gm.fight("Kestrel", "Raider 4");
  await gm.dice("", 1);
  await gm.afflict("Kestrel", "dazed");
  await player.is("Kestrel", "dazed");
  // Dazed leaves one move action, of 30 feet.
  await player.drag("Kestrel", 4);
  await stands(gm, "Kestrel", 12, 3);
  await player.drag("Kestrel", -3);
  await player.told("Kestrel can move only 30 ft this turn");
  await gm.drag("Kestrel", -4);
  await stands(player, "Kestrel", 8, 3);
  await player.drag("Kestrel", 2);
  await stands(gm, "Kestrel", 10, 3);

  await gm.turn("Next turn", "Next turn");
  await expect.poll(() => player.run(`return token("Kestrel").movementHistory`)).toEqual([]);
  // Four spaces there and three back are 35 feet, though it would end one space away.
  await player.run(`await token("Kestrel").move([{ x: 1400 }, { x: 1100 }])`);
  await stands(player, "Kestrel", 10, 3);
  await player.run(`await token("Kestrel").move([{ x: 1300 }, { y: 600 }])`);
  await stands(gm, "Kestrel", 13, 6);
});

test("a drag that the GM has yet to count still adds to the next", async ({ gm, player }) => {
  await stand(gm, { Kestrel: [8, 3] });
  await gm.fight("Kestrel", "Raider 4");
  await gm.dice("", 1);
  await gm.afflict("Kestrel", "dazed");
  await player.is("Kestrel", "dazed");
  await player.run(`for (const x of [1200, 900]) await token("Kestrel").move({ x })`);
  await player.told("Kestrel can move only 30 ft this turn");
  await stands(gm, "Kestrel", 12, 3);
});

test("a charge pays for a region's movement cost", async ({ gm }) => {
  await stand(gm, { Kestrel: [8, 3], "Raider 4": [13, 3] });
  await gm.run(`await game.scenes.active.createEmbeddedDocuments("Region", [{
    name: "Bog",
    shapes: [{ type: "rectangle", x: 900, y: 300, width: 400, height: 100 }],
    behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 4 } } }],
  }])`);
  const charge = `await api.attack(actor("Kestrel").itemTypes.weapon.find(({ system }) => system.handling === "melee"),
    { targets: [token("Raider 4")], charge: true })`;
  await gm.give("Kestrel", "Knife");
  await expect(gm.run(charge)).rejects.toThrow("80 ft");
});

test("an item that is dropped on stacked tokens goes to the one on top", async ({ gm }) => {
  await stand(gm, { Kestrel: [11, 7], "Raider 4": [11, 7] });
  const drop = async (changes: object, taker: string) => {
    await gm.run(`await token("Kestrel").update(${JSON.stringify(changes)})`);
    await (await gm.packEntry("powers", "Blink")).dragTo(gm.token(taker).locator(".handle"));
    await expect.poll(() => gm.run(`return item("${taker}", "Blink")?.name`)).toBe("Blink");
    await gm.closeWindows();
  };
  await drop({ sort: 3 }, "Kestrel");
  await drop({ elevation: -5 }, "Raider 4");
});
