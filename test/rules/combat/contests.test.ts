import { describe, expect, test } from "@jest/globals";
import { oddsOf } from "../../../module/rules/cards/odds.ts";
import { isArmed } from "../../../module/rules/mechanics/positions/threat.ts";
import { levels, type Played, refusal, type Setup, type Sketch, weapon, World } from "../world.ts";
import { act } from "./acting.ts";

const duel = (ann: Sketch = {}, bob: Sketch = {}, setup?: Setup) =>
  new World({ ann: { at: [5, 5], ...ann }, bob: { at: [6, 5], powerLevel: 3, ...bob } }, setup).fight(
    "bob",
    "ann",
  );

describe("trip", () => {
  test("is a touch attack, and then Strength against the better of Strength and Dexterity", () => {
    const world = duel({ str: 14 }, { str: 12, dex: 16, armor: 5 });
    const card = act(world, "ann", "trip", "bob", {}, { attack: 11, trip: 12 });
    expect(card.roll("attack")).toMatchObject({ dc: 13, success: true });
    expect([card.roll("trip").modifier, card.roll("tripResisted").modifier]).toEqual([2, 3]);
    expect(world.conditions("bob")).toEqual(["prone"]);
  });

  test("the larger gets +4 for each size, and a stable target another +4", () => {
    const big = act(duel({ size: "huge" }), "ann", "trip", "bob", {}, { attack: 19 });
    expect([big.roll("trip").modifier, big.roll("tripResisted").modifier]).toEqual([8, 0]);
    const small = act(duel({}, { size: "large" }), "ann", "trip", "bob", { stable: true });
    expect([small.roll("trip").modifier, small.roll("tripResisted").modifier]).toEqual([0, 8]);
  });

  test("a target who wins tries to trip back, and one who is missed does not", () => {
    const world = duel();
    expect(act(world, "ann", "trip", "bob", {}, { attack: 9, counter: 20 }).rolls).toHaveLength(1);
    const card = act(world, "ann", "trip", "bob", {}, { trip: 5, counter: 15 });
    expect([world.conditions("ann"), world.conditions("bob"), card.row("bob").result]).toEqual([
      ["prone"],
      [],
      "won",
    ]);
  });

  test("a natural 20 on the touch threatens nothing", () => {
    expect(act(duel(), "ann", "trip", "bob", {}, { attack: 20 }).rollsOf("confirm")).toEqual([]);
  });

  test("the odds are those of the touch and of the contest", () => {
    const { card } = duel({ str: 14 }).rehearse({
      type: "combatAction",
      actor: "ann",
      action: "trip",
      targets: ["bob"],
    });
    // With +2 and the tie, 1 to 17 on her die beat 3 to 19 faces of his, and the rest beat all 20.
    const wins = ((3 + 19) * 17) / 2 + 3 * 20;
    expect(oddsOf(card).map(({ chance }) => chance)).toEqual([0.65, expect.closeTo(wins / 400)]);
  });

  test("a second attack is at −5, and only for one who has it", () => {
    const world = duel({ classes: [levels("strong", 6)] });
    expect(refusal(() => act(world, "ann", "trip", "bob", { attackNumber: "2" }))).toBe("attacksInOrder");
    act(world, "ann", "trip", "bob", {}, { attack: 1 });
    const second = act(world, "ann", "trip", "bob", { attackNumber: "2" }, { attack: 1 });
    expect([second.roll("attack").modifier, second.notes]).toEqual([1, []]);
    expect(refusal(() => act(world, "ann", "trip", "bob", { attackNumber: "3" }))).toBe("unknownValue");
  });
});

describe.each(["trip", "bullRush", "overrun", "grapple"])(
  "%s says why it is impossible, and spends nothing",
  (action) => {
    test.each<[string, Sketch, string[]]>([
      ["tooLarge", { size: "huge" }, ["bob"]],
      ["outOfReach", { at: [8, 5] }, ["bob"]],
      ["noTarget", {}, []],
      ["targetsSelf", {}, ["ann"]],
    ])("%s", (reason, bob, targets) => {
      const world = duel({}, bob);
      const before = world.state;
      expect(refusal(() => act(world, "ann", action, targets))).toBe(reason);
      expect(world.state).toEqual(before);
    });
  },
);

describe("bull rush", () => {
  test.each([
    [10, 0],
    [11, 1],
    [14, 1],
    [15, 2],
    [20, 3],
  ])("%i against 10 pushes %i squares, and the rusher follows", (bullRush, squares) => {
    const world = duel();
    act(world, "ann", "bullRush", "bob", {}, { bullRush });
    expect([world.square("ann"), world.square("bob")]).toEqual([
      [5 + squares, 5],
      [6 + squares, 5],
    ]);
  });

  test.each<[string, Sketch, object, Setup, number]>([
    ["without following", {}, { follows: false }, {}, 7],
    ["the rusher's speed", { speed: 10 }, {}, {}, 8],
    ["a wall", {}, {}, { walls: [[8, 0, 8, 9]] }, 7],
  ])("is cut short by %s", (_, ann, options, setup, x) => {
    const world = duel({ str: 30, ...ann }, {}, setup);
    act(world, "ann", "bullRush", "bob", options, { bullRush: 20 });
    expect(world.square("bob")).toEqual([x, 5]);
  });
});

describe("overrun", () => {
  test("needs a run-up, which a charge gives", () => {
    const world = duel({ at: [2, 5] });
    act(world, "ann", "overrun", "bob", { charge: true }).answer("avoid");
    world.turn();
    const standing = duel();
    standing.turn();
    expect([world.square("ann")[0], refusal(() => act(standing, "ann", "overrun", "bob"))]).toEqual([
      7,
      "needsRunUp",
    ]);
  });

  test("a target may step aside, and nothing is rolled", () => {
    const world = duel();
    const card = act(world, "ann", "overrun", "bob").answer("avoid");
    expect([card.rolls, world.square("ann")]).toEqual([[], [7, 5]]);
  });

  test.each([
    [{ trip: 15 }, 7, [], ["prone"]],
    [{ trip: 5, counter: 5 }, 5, [], []],
    [{ trip: 5, counter: 15 }, 6, ["prone"], []],
  ])("one who blocks is tripped: %o", (faces, x, ann, bob) => {
    const world = duel();
    act(world, "ann", "overrun", "bob").answer("block", faces);
    expect([world.square("ann")[0], world.conditions("ann"), world.conditions("bob")]).toEqual([x, ann, bob]);
  });
});

test("a bull rush at the end of a charge is at +2, and costs 2 Defense", () => {
  const world = duel({ at: [2, 5] });
  const card = act(world, "ann", "bullRush", "bob", { charge: true });
  expect([card.roll("bullRush").modifier, world.defense("ann"), world.square("bob")]).toEqual([2, 8, [7, 5]]);
});

describe("attacks of opportunity", () => {
  const guard = { powerLevel: 3, weapons: [weapon("club")], opportunities: "always" as const };
  function surrounded(ann: Sketch = {}) {
    const world = new World({
      ann: { at: [5, 5], ...ann },
      bob: { at: [6, 5], ...guard },
      dan: { at: [4, 5], ...guard },
    });
    world.fight("bob", "dan", "ann").turn({}, 2);
    return world;
  }
  const attackers = ({ lines, card }: Played) =>
    lines.flatMap((line) =>
      line.t === "note" && line.key === "takesOpportunity" ? (line.who ?? card.intent.targets[0]) : [],
    );

  test.each<[string, Sketch, string[]]>([
    ["trip", {}, ["bob"]],
    ["trip", { strike: true }, []],
    ["bullRush", {}, ["bob", "dan"]],
    ["feint", {}, []],
  ])("%s by %o provokes %j", (action, ann, who) => {
    expect(attackers(act(surrounded(ann), "ann", action, "bob", {}, { attack: 1 }))).toEqual(who);
  });

  test("one that does damage spoils a grapple, and moving in provokes the others", () => {
    const [hurt, missed] = [surrounded(), surrounded()];
    expect(act(hurt, "ann", "grapple", "bob", {}, { attack: 15 }).rollsOf("grapple")).toEqual([]);
    const card = act(missed, "ann", "grapple", "bob", {}, { "open-attack": 1, attack: 15, grapple: 20 });
    expect([attackers(card), missed.has("bob", "grappled")]).toEqual([["bob", "dan"], true]);
  });

  test("whoever is pushed provokes the pusher's allies", () => {
    const world = new World({
      ann: { at: [5, 5] },
      bob: { at: [6, 5], powerLevel: 3 },
      cy: { at: [6, 6], ...guard, powerLevel: null },
    });
    world.fight("cy", "ann", "bob").turn();
    expect(attackers(act(world, "ann", "bullRush", "bob", {}, { bullRush: 20 }))).toEqual(["cy"]);
  });

  test.each(["totalDefense", "grapple"])("nobody threatens after %s", (action) => {
    const world = surrounded();
    act(world, "dan", action, "ann", {}, { attack: 15, grapple: 20 });
    expect(isArmed(world.get("dan"))).toBe(false);
  });
});

describe("feint", () => {
  const trio = (bob: Sketch = {}) =>
    new World({
      ann: { at: [5, 5], skills: { bluff: 4 } },
      bob: { at: [6, 5], dex: 16, ...bob },
      cy: { at: [7, 5] },
    });

  test("takes away the Dexterity bonus against the feinter's next attack only", () => {
    const world = trio({ skills: { senseMotive: 2 } });
    const card = act(world, "ann", "feint", "bob");
    expect(card.rolls.map(({ modifier }) => modifier)).toEqual([4, 2]);
    const defenses = ["cy", "ann", "ann"].map(
      (who) => world.attack(who, "bob", {}, { attack: 2 }).roll("attack").dc,
    );
    expect(defenses).toEqual([13, 10, 13]);
  });

  test("is at −8 against an animal, and impossible against the mindless or the blind", () => {
    const resisted = (int: number) =>
      act(trio({ int }), "ann", "feint", "bob").roll("feintResisted").modifier;
    expect(resisted(2) - resisted(10)).toBe(8);
    const [mindless, blind] = [trio({ int: 0 }), trio()];
    blind.impose("bob", "unaware");
    const notes = [mindless, blind].map(
      (world) => act(world, "ann", "feint", "bob", {}, { feint: 20 }).notes,
    );
    expect(notes).toEqual([["noMindToFool"], ["missesFeint"]]);
  });
});

describe("aid another", () => {
  const melee = () => {
    const foe = { powerLevel: 3 };
    const cast = {
      ann: { at: [5, 5] },
      bob: { at: [6, 5], ...foe },
      cy: { at: [6, 6] },
      dan: { at: [7, 7], ...foe },
    } as const;
    const world = new World(cast).fight("ann", "cy", "bob", "dan");
    world.rounds(1);
    return world;
  };
  const miss = (world: World, who: string, target: string) =>
    world.attack(who, target, {}, { attack: 1 }).roll("attack");

  test.each([[["bob", "cy"]], [["cy", "bob"]], [["bob"]], [["cy"]]])(
    "hitting Defense 10 gives +2 against that foe on the friend's next turn: %j",
    (targets) => {
      const world = melee();
      expect(act(world, "ann", "aidAnother", targets, {}, { attack: 10 }).roll("attack").dc).toBe(10);
      world.turn();
      expect([miss(world, "cy", "bob").modifier, miss(world, "cy", "dan").modifier]).toEqual([2, 0]);
      world.turn();
      expect(miss(world, "cy", "bob").modifier).toBe(0);
    },
  );

  test("or +2 Defense against that foe", () => {
    const world = melee();
    act(world, "ann", "aidAnother", "bob", { aid: "defense" });
    world.turn({}, 2);
    expect([miss(world, "bob", "cy").dc, miss(world, "dan", "cy").dc]).toEqual([12, 10]);
  });

  test("a 9 gives nothing, and the foe must be in reach", () => {
    const world = melee();
    act(world, "ann", "aidAnother", "bob", {}, { attack: 9 });
    expect(world.running("cy")).toEqual([]);
    expect(refusal(() => act(world, "ann", "aidAnother", ["cy", "dan"]))).toBe("outOfReach");
    expect(refusal(() => act(world, "ann", "aidAnother", ["bob", "dan"]))).toBe("aidTargets");
  });
});
