import { describe, expect, test } from "@jest/globals";
import { actionsSpent } from "../../../module/rules/mechanics/actions/turn.ts";
import { refused } from "../gear/kit.ts";
import { homebrew, levels, type Played, type Sketch, weapon, World } from "../world.ts";
import { armed, held, lost } from "./arms.ts";

const ring = (a: Sketch, b: Sketch = {}) =>
  new World({ a: { at: [1, 1], ...a }, b: { at: [2, 1], ...b }, c: { at: [1, 2] }, far: { at: [9, 9] } });
const full = (world: World, item: string, targets = ["b"], terms = {}, faces = {}) =>
  world.play({ type: "attack", actor: "a", item, targets, full: true, ...terms }, { attack: 18, ...faces });
const bonuses = (played: Played) => played.rollsOf("attack").map(({ modifier }) => modifier);
const amounts = (played: Played) => played.hits.map(({ amount }) => amount);
const fighter = (level: number, ...slugs: string[]) => ({
  ...armed(slugs),
  classes: [levels("strong", level)],
});
const natural = (id: string, changes: object) => ({
  ...weapon("club", { natural: "primary", ...changes }),
  id,
  name: id,
});

test.each([
  [5, [5]],
  [6, [6, 1]],
  [11, [11, 6, 1]],
  [16, [16, 11, 6, 1]],
  [21, [21, 16, 11, 6]],
])("a base attack bonus of +%d attacks at %j", (level, expected) => {
  expect(bonuses(full(ring(fighter(level, "club")), "club"))).toEqual(expected);
});

test("it is a full-round action, and undo takes all of it back", () => {
  const world = ring(fighter(6, "club")).fight("a", "b");
  const before = world.state;
  const played = full(world, "club");
  expect([actionsSpent(world.get("a")), lost(world, "b")]).toEqual([{ standard: 1, move: 1 }, 6]);
  played.undo();
  expect(world.state).toEqual(before);
});

test("each attack has its own target, and the last named takes the rest", () => {
  const world = ring(fighter(11, "club"));
  const aimed = (targets: string[]) => full(world, "club", targets).card.intent.targets;
  expect(aimed(["b", "c"])).toEqual(["b", "c", "c"]);
  expect(aimed(["b", "b", "c"])).toEqual(["b", "b", "c"]);
  expect([lost(world, "b"), lost(world, "c")]).toEqual([9, 9]);
  refused(world, "outOfReach", () => aimed(["b", "far"]));
  refused(world, "tooManyTargets", () => aimed(["b", "c", "b", "c"]));
  refused(world, "noTarget", () => aimed([]));
});

describe("a later attack whose target has been killed", () => {
  /** The first of two shots kills `b`. */
  function shootTwice(others: Record<string, Sketch>) {
    const world = new World({
      a: { at: [1, 1], side: 1, ...fighter(6, "pistol") },
      b: { at: [4, 1], side: -1, health: 0, heroPoints: 0, con: 3 },
      ...others,
    });
    return { world, played: full(world, "pistol", ["b"], {}, { damage: 6, toughness: 1 }) };
  }
  const enemy = (x: number, y: number, more: Sketch = {}): Sketch => ({ at: [x, y], side: -1, ...more });

  test("can be turned on another enemy, still at -5, and undo gives back both rounds", () => {
    const { world, played } = shootTwice({
      c: enemy(4, 3),
      friend: { at: [1, 5], side: 1 },
      hidden: enemy(4, 5, { hidden: true }),
      far: enemy(90, 1),
    });
    expect(world.has("b", "dead")).toBe(true);
    expect(played.row("t1").question).toMatchObject({ kind: "retarget", who: "a", offers: ["=c"] });
    played.answer(0, { attack: 18, damage: 3 });
    expect([bonuses(played), lost(world, "c"), held(world, "pistol").spent]).toEqual([[6, 1], 6, 2]);
    played.undo();
    expect([lost(world, "c"), held(world, "pistol").spent]).toEqual([0, 0]);
  });

  test("is not made, and keeps its round, if it is let pass or nobody is left", () => {
    const [passed, alone] = [shootTwice({ c: enemy(4, 3) }), shootTwice({})];
    passed.played.answer(-1);
    for (const { world, played } of [passed, alone]) {
      expect(played.notes).toContain("notMade");
      expect([bonuses(played), held(world, "pistol").spent]).toEqual([[6], 1]);
    }
  });
});

test("two weapons are at -6 and -10, or -4 and -8 with a light one, and the off hand adds half Strength", () => {
  const world = ring({ ...armed(["longsword", "club", "knife"]), str: 18 });
  expect(bonuses(full(world, "longsword", ["b"], { offHand: "club" }))).toEqual([4 - 6, 4 - 10]);
  expect(bonuses(full(world, "longsword", ["b"], { offHand: "unarmed" }))).toEqual([4 - 4, 4 - 8]);
  const played = full(world, "longsword", ["b"], { offHand: "knife" });
  expect(bonuses(played)).toEqual([4 - 4, 4 - 8]);
  expect(amounts(played)).toEqual([4 + 4, 2 + 2]);
});

test("a pair must be two one-handed weapons, both melee or both ranged", () => {
  const world = ring(armed(["longsword", "katana", "pistol", "dynamite"]));
  const paired = (item: string, offHand: string) => () => full(world, item, ["b"], { offHand });
  refused(world, "takesBothHands", paired("katana", "longsword"));
  refused(world, "mixedPair", paired("longsword", "pistol"));
  refused(world, "notPaired", paired("longsword", "longsword"));
  refused(world, "notPaired", paired("pistol", "dynamite"));
  refused(world, "itemGone", paired("pistol", "gone"));
  refused(world, "noFullAttack", () => full(world, "dynamite"));
});

test("a creature uses all its natural weapons: the secondary at -5 with half Strength, and none twice for a high bonus", () => {
  const weapons = [
    natural("bite", { natural: "secondary" }),
    natural("claw", { times: "2" }),
    weapon("knife"),
  ];
  const played = full(ring({ weapons, str: 20, classes: [levels("strong", 6)] }), "bite");
  expect(bonuses(played)).toEqual([11, 11, 6]);
  expect(amounts(played)).toEqual([3 + 5, 3 + 5, 3 + 2]);
});

test("a sole natural weapon adds one and a half times Strength, and cannot be disarmed", () => {
  const world = ring({ weapons: [natural("bite", {})], str: 18 });
  world.impose("a", "disarmed");
  expect(amounts(world.attack("a", "b", { item: "bite" }))).toEqual([3 + 6]);
});

test("a second blow waits for the answer to the first", () => {
  const parry = homebrew("parry", {
    reach: "self",
    effects: [
      {
        kind: "trigger",
        on: "attacked",
        passive: true,
        asks: true,
        effects: [{ kind: "negate", what: "attack" }],
      },
    ],
  });
  const world = ring(fighter(6, "club"), { powers: [parry] });
  const played = full(world, "club");
  const states = () => ["t0", "t1"].map((key) => played.row(key).state);
  expect(states()).toEqual(["waiting", "queued"]);
  played.answer(0, { attack: 18 });
  expect(states()).toEqual(["applied", "waiting"]);
  played.answer(-1);
  expect([played.row("t0").result, played.row("t1").result, lost(world, "b")]).toEqual(["negated", "hit", 3]);
});
