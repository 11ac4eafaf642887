import { describe, expect, test } from "@jest/globals";
import type { Card } from "../../../module/rules/cards/card.ts";
import { addToRound, routineRows, withOnlyRows } from "../../../module/rules/cards/round-card.ts";
import { Played } from "../played.ts";
import { power, World } from "../world.ts";

const ROUND_ONE = { combat: "fight", number: 1 };

/** Plays some turns, and gathers their routine rows as the committer does. */
function gather(world: World, turns: number, d20: number) {
  let card: Card | undefined;
  for (let at = 0; at < turns; at += 1) {
    const turn = world.turn({ d20 })?.card;
    if (turn) card = addToRound(card, withOnlyRows(turn, routineRows(turn)), ROUND_ONE, () => ({ at })).card;
  }
  return new Played(world, card!);
}

function twoMutes() {
  const world = new World({ ann: { heroPoints: 2 }, bob: { heroPoints: 2 } }).fight("ann", "bob");
  for (const who of ["ann", "bob"]) world.impose(who, "mute", { save: "will", dc: 15 });
  return world;
}

const routineOf = (played: Played | undefined) => routineRows(played!.card).map(({ who }) => who);

describe("a round's card", () => {
  test("a hero point rerolls one turn's check, and leaves the same character's other turn alone", () => {
    const world = new World({ ann: {}, bob: { heroPoints: 2, powers: [power("force-field", 4)] } });
    world.fight("ann", "bob").use("bob", "force-field");
    for (const who of ["ann", "bob"]) world.impose(who, "mute", { save: "will", dc: 15 });
    const round = gather(world, 3, 3);
    const { die } = round.rolls.find((roll) => round.row(roll.die.split("-")[0]).who === "bob")!;
    const isOther = ({ key }: { key: string }) => !die.startsWith(`${key}-`);
    const others = structuredClone(round.card.rows.filter(isOther));
    expect(others.at(-1)?.who).toBe("bob");
    round.reroll(die, 18);
    expect([world.conditions("ann"), world.conditions("bob")]).toEqual([["mute"], []]);
    expect(world.counters("bob").heroPoints).toBe(1);
    expect(round.card.rows.filter(isOther)).toEqual(others);
  });

  test("each row keeps its own dice", () => {
    const world = twoMutes();
    const [first, second] = [world.turn({ d20: 4 })!.card, world.turn({ d20: 9 })!.card];
    const started = addToRound(undefined, first, ROUND_ONE, () => ({ at: 0 })).card;
    const { card, renameDie } = addToRound(started, second, ROUND_ONE, () => ({ at: 1 }));
    expect(card.dice).toEqual({ "t0-mute": [4], "t1-mute": [9] });
    expect(renameDie("t0-mute")).toBe("t1-mute");
  });

  test("a row is undone alone, and its turn does not come round again", () => {
    const world = twoMutes();
    const round = gather(world, 2, 20).undo("t1");
    expect([world.conditions("ann"), world.conditions("bob")]).toEqual([[], ["mute"]]);
    expect(world.skip(0)).toBeUndefined();
    round.undo();
    expect(world.conditions("ann")).toEqual(["mute"]);
  });
});

describe("what is routine", () => {
  const withField = () => {
    const world = new World({ hero: { powers: [power("force-field", 4)] } }).fight("hero");
    world.use("hero", "force-field");
    return world;
  };

  test("upkeep that is paid is, and a power that lapses is not", () => {
    const world = withField();
    expect(routineOf(world.turn())).toEqual(["hero"]);
    const starved = world.set("hero", { health: 0 }).turn();
    expect(starved?.notes).toContain("lapses");
    expect(routineOf(starved)).toEqual([]);
  });

  test("a check against dying is not, even when it is passed", () => {
    const world = new World({ hero: {} }).fight("hero");
    world.impose("hero", "critical");
    const check = world.rounds(2, { d20: 20 }).find(({ rolls }) => rolls.length);
    expect(routineOf(check)).toEqual([]);
  });

  test("a skip of more than a round is not", () => {
    const world = new World({ hero: {} });
    world.impose("hero", "mute");
    expect(routineOf(world.skip(12))).toEqual([]);
  });
});
