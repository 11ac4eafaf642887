import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { turnLeftOf } from "../../../module/rules/mechanics/actions/turn-left.ts";
import { Refusal } from "../../../module/rules/core/refusal.ts";
import { type Faces, refusal, type World } from "../world.ts";
import { asked, drag, foe, hero, melee, nextRound, squareOf } from "./melee.ts";

const take = (world: World, action: string, targets: string[] = [], faces: Faces = {}) =>
  world.play({ type: "combatAction", action, actor: "hero", targets }, faces);
const defense = (world: World, item = "sword") =>
  world.rehearse({ type: "attack", actor: "foe", targets: ["hero"], item, overrule: true }).roll("attack").dc;
const always = { opportunities: "always" } as const;

describe("a charge", () => {
  test("moves to the first space in reach, attacks at +2, and costs 2 Defense until the next turn", () => {
    const world = melee({ hero: hero(0, 5), foe: foe(13, 5), ally: hero(14, 5) });
    const card = take(world, "charge", ["foe"]);
    expect(squareOf(world, "hero")).toEqual([12, 5]);
    expect(card.roll("attack").parts).toEqual([
      ["combatAction.charge", 2],
      ["part.flanking", 2],
    ]);
    expect(turnLeftOf(world.get("hero"))).toMatchObject({ standard: false, moves: 0, step: false, feet: 0 });
    expect(defense(world)).toBe(8);
    nextRound(world);
    expect(defense(world)).toBe(10);
  });

  test.each([
    ["chargeTooShort", { foe: foe(2, 5) }, {}],
    ["chargeTooFar", { foe: foe(14, 5) }, {}],
    ["chargeBlocked", { foe: foe(6, 5), other: foe(3, 5) }, {}],
    ["chargeBlocked", { foe: foe(6, 5), ally: hero(5, 5) }, {}],
    ["chargeWalled", { foe: foe(6, 5) }, { walls: [[3, 0, 3, 10]] as const }],
    [undefined, { foe: foe(3, 5), ally: hero(1, 5) }, {}],
    [undefined, { foe: foe(6, 5), other: foe(3, 5, { hidden: true }) }, {}],
  ])("is refused with %s", (key, others, setup) => {
    const world = melee({ hero: hero(0, 5), ...others }, setup);
    expect(refusal(() => take(world, "charge", ["foe"]))).toBe(key);
    expect(world.get("hero").deeds.length > 0).toBe(!key);
  });

  test("cannot follow a step, and covers only one's speed when it is the turn's one action", () => {
    const stepped = melee({ hero: hero(0, 5), foe: foe(8, 5) });
    drag(stepped, "hero", [[1, 5]]);
    expect(refusal(() => take(stepped, "charge", ["foe"]))).toBe("movedAlready");
    const limited = (x: number) => {
      const world = melee({ hero: hero(0, 5), foe: foe(x, 5) });
      world.play({ type: "surprise", targets: ["hero", "foe"], unaware: ["foe"] });
      return refusal(() => take(world, "charge", ["foe"]));
    };
    expect([limited(7), limited(8)]).toEqual([undefined, "chargeTooFar"]);
  });

  test("keeps what was switched off through a reroll", () => {
    const world = melee({ hero: hero(0, 5, { heroPoints: 1 }), foe: foe(5, 5), ally: hero(6, 5) });
    const card = world.play({
      type: "combatAction",
      action: "charge",
      actor: "hero",
      targets: ["foe"],
      ignored: ["flanking"],
    });
    expect(card.reroll("attack", 15).roll("attack").modifier).toBe(2);
  });

  test("provokes those that it passes, and waits for them", () => {
    const world = melee({ hero: hero(0, 5), foe: foe(8, 5), other: foe(3, 6) });
    const card = take(world, "charge", ["foe"]);
    expect([asked(card), squareOf(world, "hero")]).toEqual(["other", [0, 5]]);
    card.answer(0);
    expect([card.rollsOf("attack").length, squareOf(world, "hero")]).toEqual([2, [7, 5]]);
  });
});

describe("withdrawing", () => {
  test("covers twice one's speed, and the first space is safe", () => {
    const world = melee({ hero: hero(20, 5), foe: foe(21, 5) });
    take(world, "withdraw");
    expect(turnLeftOf(world.get("hero"))).toMatchObject({ standard: false, step: false, feet: 60 });
    expect(asked(drag(world, "hero", [[8, 5]]))).toBeUndefined();
  });

  test("a later threatened space is not", () => {
    const world = melee({ hero: hero(4, 5), foe: foe(5, 5) });
    take(world, "withdraw");
    expect(asked(drag(world, "hero", [[4, 0]]))).toBe("foe");
  });
});

describe("running", () => {
  test("covers four times one's speed, loses Dexterity to Defense and gains 2 against shots", () => {
    const world = melee({
      hero: hero(4, 5, { dex: 16, opportunities: "never" }),
      foe: hero(5, 5, { side: -1 }),
    });
    take(world, "run");
    expect(turnLeftOf(world.get("hero")).feet).toBe(120);
    expect([defense(world), defense(world, "gun")]).toEqual([10, 12]);
    expect(asked(drag(world, "hero", [[3, 5]]))).toBe("foe");
  });

  test.each([
    [[[9, 3]], false],
    [
      [
        [5, 0],
        [5, 5],
      ],
      true,
    ],
  ])("by way of %j, is said to be crooked: %s", (squares, crooked) => {
    const world = melee({ hero: hero(0, 0), foe: foe(50, 50) });
    take(world, "run");
    expect(drag(world, "hero", squares).notes.includes("crookedRun")).toBe(crooked);
  });

  test("after Con score rounds it takes a check at DC 10, then 11, and a failure calls for a minute's rest", () => {
    const world = melee({ hero: hero(0, 0, { con: 3 }), foe: foe(50, 50) });
    const dcs = [20, 20, 20, 20, 2].map((con) => {
      const [roll] = take(world, "run", [], { con }).rolls;
      nextRound(world);
      return roll?.dc;
    });
    expect(dcs).toEqual([undefined, undefined, undefined, 10, 11]);
    expect(refusal(() => take(world, "run"))).toBe("winded");
    for (let rounds = 9; rounds > 0; rounds -= 1) nextRound(world);
    expect(take(world, "run").rolls).toEqual([]);
  });
});

describe("tumbling", () => {
  const tumbler = (others: Parameters<typeof melee>[0] = { foe: foe(5, 5) }) => {
    const world = melee({ hero: hero(4, 5, { skills: { acrobatics: 1 } }), ...others });
    take(world, "tumble");
    return world;
  };

  test.each([
    ["past", [4, 0], 14, 15, undefined],
    ["past", [4, 0], 13, 15, "foe"],
    ["through", [7, 5], 19, 25, "foe"],
  ])("%s a foe, to %j, on a %i", (_, square, acrobatics, dc, who) => {
    const card = drag(tumbler(), "hero", [square], { acrobatics });
    expect([card.roll("acrobatics").dc, asked(card)]).toEqual([dc, who]);
  });

  test("covers 20 feet", () => {
    const passing = (y: number) =>
      asked(drag(tumbler({ foe: foe(5, 5), other: foe(5, y) }), "hero", [[4, 20]], { acrobatics: 19 }));
    expect([passing(7), passing(8)]).toEqual([undefined, "other"]);
  });

  test("takes training", () => {
    expect(refusal(() => take(melee({ hero: hero(0, 0), foe: foe(5, 5) }), "tumble"))).toBe("cannotTumble");
  });
});

test("undo restores every character after any run of moves, actions and attacks of opportunity", () => {
  const square = fc.tuple(fc.nat(9), fc.nat(9));
  const deed = fc.oneof(square, fc.constantFrom("charge", "run", "withdraw", "tumble", "gun", "bolt"));
  const check = fc.property(
    fc.array(fc.tuple(deed, fc.integer({ min: 1, max: 20 })), { maxLength: 6 }),
    (deeds) => {
      const world = melee({
        hero: hero(4, 5, { health: 12, skills: { acrobatics: 5 } }),
        foe: foe(8, 5),
        near: foe(3, 4, always),
        far: foe(6, 6),
      });
      const before = structuredClone(
        [...world.characters].map(([, { counters, marks, deeds }]) => ({ counters, marks, deeds })),
      );
      for (const [what, d20] of deeds)
        try {
          const faces = { d20, d6: 6 };
          const card = Array.isArray(what)
            ? drag(world, "hero", [what], faces)
            : what === "gun"
              ? world.attack("hero", "foe", { item: "gun" }, faces)
              : what === "bolt"
                ? world.use("hero", "bolt", { targets: ["foe"] }, faces)
                : take(world, what, ["foe"], faces);
          while (card.card.rows.some(({ question }) => question?.kind === "opportunity"))
            card.answer(0, faces);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      for (const card of world.log.toReversed()) card.undo();
      expect(
        [...world.characters].map(([, { counters, marks, deeds }]) => ({ counters, marks, deeds })),
      ).toEqual(before);
    },
  );
  fc.assert(check, { seed: 15, numRuns: 60 });
});
