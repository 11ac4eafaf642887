import { describe, expect, test } from "@jest/globals";
import { homebrew, type Played, power, refusal, type Sketch, World } from "../world.ts";

const powers = [power("blast", 1), power("bolt", 1), power("force-field", 1), power("ability-boost", 1)];
const table = (a: Sketch = {}, hero: Sketch = {}) =>
  new World({ hero: { powers, heroPoints: 2, ...hero }, a: { heroPoints: 1, ...a }, b: {} });
const blast = (world: World) => world.use("hero", "blast", { targets: ["a", "b"] }, { reflex: 2 });
const healths = (world: World) => ["hero", "a", "b"].map((who) => world.counters(who).health);
const states = (played: Played) => ["a", "b"].map((who) => played.row(who).state);

describe("revisions", () => {
  test("a reroll changes one row, keeps the other dice and pays once, however often it is asked", () => {
    const world = table();
    const card = blast(world).reroll("t0-reflex", 15, { d6: 6 });
    card.choose("t0-reflex", "reroll");
    expect([healths(world), world.counters("a").heroPoints]).toEqual([[98, 94, 88], 0]);
  });

  test("a reroll of the attack does not pay for the power again, and undo refunds everything", () => {
    const world = table().fight("hero");
    const before = world.state;
    const card = world
      .use("hero", "bolt", { targets: ["a"] }, { attack: 2 })
      .reroll("attack", 5, { reflex: 2 });
    expect([healths(world), world.counters("hero").heroPoints]).toEqual([[98, 94, 100], 1]);
    card.undo();
    expect(world.state).toEqual(before);
  });

  test("rerolling a natural 1 takes back the surge that it caused", () => {
    const world = table({}, { surges: true });
    const card = world.use("hero", "bolt", { targets: ["a"] }, { attack: 1 });
    expect(world.has("hero", "stunned")).toBe(true);
    card.reroll("attack", 12);
    expect(world.get("hero").marks).toEqual([]);
  });

  test("what an effort cost afterward does not reach back into its attack", () => {
    const world = table();
    const card = world.use("hero", "bolt", { targets: ["a"], effort: { lastDitch: 2 } }, { attack: 5 });
    const toll = world.marks("hero");
    card.reroll("reflex", 19);
    expect(card.roll("attack")).toMatchObject({ modifier: 5, success: true });
    expect(world.marks("hero")).toEqual(toll);
  });

  test("fatigue that has been bought off stays off when a target rerolls", () => {
    const world = table();
    const card = world.use("hero", "bolt", { targets: ["a"], effort: { fatigue: 1 } });
    world.spend("hero", "cancelFatigue");
    card.reroll("reflex", 19);
    expect(world.conditions("hero")).toEqual([]);
  });

  test("a power that its user's surge ended stays ended when its target rerolls", () => {
    const grip = homebrew("grip", {
      upkeep: 1,
      save: "will",
      dc: 30,
      effects: [{ kind: "modifier", amount: -2 }],
    });
    const world = table({}, { powers: [grip], surges: true });
    world.use("hero", "grip", { targets: ["a"], effort: { heroPoints: 1 } }).reroll("will", 11);
    expect(world.running("a")).toEqual([]);
  });

  test("an answer that is not on offer is refused", () => {
    expect(refusal(() => blast(table()).choose("t0-reflex", "twice"))).toBe("notAnAnswer");
  });
});

describe("rows that wait", () => {
  const doomed = { health: 1, toughness: -30 };

  test("one target's question holds up no other, and later rows for that target queue behind it", () => {
    const world = table(doomed);
    const first = blast(world);
    const second = world.use("hero", "ability-boost", { targets: ["a"] });
    expect([states(first), second.row("a").state]).toEqual([["waiting", "applied"], "queued"]);
    first.answer("spend");
    expect([first.row("a").state, second.row("a").state]).toEqual(["applied", "applied"]);
    expect([world.running("a").length, world.counters("hero").health]).toEqual([1, 94]);
  });

  test("undoing the waiting card frees the queue", () => {
    const world = table(doomed);
    const first = blast(world);
    world.harm("a", 1);
    first.undo();
    expect(healths(world)).toEqual([100, 0, 100]);
  });

  test("with confirming on, the cost is paid at once and each target on the GM's click", () => {
    const world = table();
    world.confirms = true;
    const card = blast(world);
    expect([states(card), healths(world)]).toEqual([
      ["pending", "pending"],
      [98, 100, 100],
    ]);
    card.apply("t1", { d20: 20 });
    expect(healths(world)).toEqual([98, 100, 88]);
    card.apply().apply();
    expect(healths(world)).toEqual([98, 88, 88]);
  });

  test("with no GM a player commits what they own, and the rest waits", () => {
    const world = table();
    world.mayWrite = (who) => who !== "b";
    const card = blast(world);
    expect(states(card)).toEqual(["applied", "pending"]);
    world.mayWrite = () => true;
    card.apply("t1", { reflex: 2 });
    expect(healths(world)).toEqual([98, 88, 88]);
  });
});

describe("undo", () => {
  test("it works by difference, for a row or the card, and only once", () => {
    const world = table();
    const card = blast(world);
    world.harm("a", 5);
    card.undo("t0");
    expect(healths(world)).toEqual([98, 95, 88]);
    card.undo().undo();
    expect(healths(world)).toEqual([100, 95, 100]);
  });

  test("it gives back what was really taken", () => {
    const world = table().set("a", { health: 3 });
    world.harm("a", 50, { lethal: false }, { d20: 20 }).undo();
    expect(world.counters("a").health).toBe(3);
  });

  test("it says what it had to skip", () => {
    const world = table();
    const card = blast(world);
    world.set("a", { health: 95 });
    card.undo();
    expect(healths(world)).toEqual([100, 100, 100]);
    expect([card.row("a").skipped, card.row("b").skipped]).toEqual([
      [{ t: "counter", counter: "health", by: -12 }],
      undefined,
    ]);
  });

  test("undoing one cause leaves the others, and one Bruise leaves the rest", () => {
    const world = table();
    const cards = ["stunned", "bruised", "dazed", "bruised"].map((condition) => world.impose("a", condition));
    for (const card of cards.slice(0, 2)) card.undo();
    expect(world.conditions("a")).toEqual(["bruised", "dazed"]);
  });
});
