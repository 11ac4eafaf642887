import { describe, expect, test } from "@jest/globals";
import type { Gear } from "../../../module/rules/model/gear/gear.ts";
import {
  fuelDc,
  graftDc,
  improvementDc,
  priceParts,
  purchaseDc,
  sizeOf,
} from "../../../module/rules/model/gear/prices.ts";
import { refusal } from "../world.ts";
import { Bench, box, converter, device, engine, fetish, zap } from "./kit.ts";

const mechanical = { specialEffect: "mechanical" } as const;

describe("an engine's Purchase DC", () => {
  test.each([
    [4, 12],
    [8, 15],
    [16, 18],
    [32, 21],
    [64, 24],
  ])("rating %i is DC %i, and gives that much and no more", (rating, dc) => {
    expect(purchaseDc(engine({ rating }))).toBe(dc);
    const draw = (energy: number) =>
      refusal(() =>
        new Bench([engine({ rating }), device({ powers: [zap({ energy: `${energy}` })] })]).fire(
          "gunzap",
          "engine",
        ),
      );
    expect([draw(rating), draw(rating + 1)]).toEqual([undefined, "overdrawn"]);
  });

  test.each([
    [2, 3],
    [4, 2],
    [6, 1],
    [8, 0],
    [10, -1],
    [12, -2],
    [14, -3],
  ])("fuel cost %i adds %i, and machinery's fuel is 1 cheaper", (fuelCost, modifier) => {
    expect(purchaseDc(engine({ fuelCost }))).toBe(12 + modifier);
    expect([fuelDc(engine({ fuelCost })), fuelDc(engine({ fuelCost, ...mechanical }))]).toEqual([
      fuelCost,
      fuelCost - 1,
    ]);
  });

  test.each([
    ["fine", 6, 7],
    ["diminutive", 5, 6],
    ["tiny", 4, 5],
    ["small", 3, 4],
    ["medium", 1, 2],
    ["large", 0, 0],
    ["huge", -2, -1],
    ["gargantuan", -4, -3],
  ] as const)("%s adds %i, or %i to machinery", (size, usual, machine) => {
    expect([engine({ size }), engine({ size, ...mechanical })].map(purchaseDc)).toEqual([
      12 + usual,
      12 + machine,
    ]);
  });

  test.each([
    ["unreliable", -4, -5],
    ["poor", -2, -3],
    ["average", 0, 0],
    ["good", 1, 0],
    ["excellent", 2, 1],
    ["masterwork", 3, 2],
  ] as const)("%s adds %i, or %i to machinery", (reliability, usual, machine) => {
    expect([engine({ reliability }), engine({ reliability, ...mechanical })].map(purchaseDc)).toEqual([
      12 + usual,
      12 + machine,
    ]);
  });

  test("shows its parts, with 1 more for technomancy", () => {
    const plan = engine({
      rating: 16,
      fuelCost: 12,
      size: "tiny",
      reliability: "excellent",
      specialEffect: "technomancy",
    });
    expect(priceParts(plan).map(([, value]) => value)).toEqual([18, -2, 4, 2, 1]);
  });
});

describe("slots on the body", () => {
  /** How many of one size go in one place before it is full. */
  function fits(size: Gear["size"], to: string) {
    const world = new Bench(
      Array.from({ length: 17 }, (_, i) => engine({ id: `e${i}`, size, location: "" })),
    );
    let worn = 0;
    while (!refusal(() => world.handle("wear", `e${worn}`, { to }))) worn += 1;
    world.refuses(["huge", "gargantuan"].includes(size) ? "tooBigToWear" : "slotsFull", () =>
      world.handle("wear", `e${worn}`, { to }),
    );
    return worn;
  }
  const pairs = Object.entries({ UpperArm: 1, Forearm: 1, Thigh: 2, LowerLeg: 1, Hand: 0.25 }).flatMap(
    ([limb, slots]) => ["left", "right"].map((side): [string, number] => [side + limb, slots]),
  );

  test.each([...Object.entries({ chest: 4, back: 4, neck: 0.5, head: 0.25 }), ...pairs])(
    "%s has %d",
    (place, slots) => {
      expect(fits("fine", place)).toBe(4 * slots);
    },
  );

  test.each([
    ["fine", 16],
    ["diminutive", 8],
    ["tiny", 4],
    ["small", 4],
    ["medium", 4],
    ["large", 2],
    ["huge", 0],
    ["gargantuan", 0],
  ] as const)("a chest takes this many %s engines: %i", (size, count) => {
    expect(fits(size, "chest")).toBe(count);
  });
});

describe("other prices", () => {
  test.each([
    [1, 5],
    [2, 5],
    [3, 6],
    [4, 6],
    [20, 14],
  ])("a box of %i-point charges is DC %i", (energy, dc) => {
    expect(purchaseDc(box({ energy }))).toBe(dc);
  });

  test.each([
    [10, 16],
    [20, 18],
    [50, 24],
  ])("a converter for %i is DC %i", (capacity, dc) => {
    expect(purchaseDc(converter({ capacity }))).toBe(dc);
  });

  test.each([
    [[1], 8, 15, 12],
    [[3], 9, 18, 14],
    [[6], 10, 21, 16],
    [[10], 11, 24, 18],
    [[1, 6], 11, 24, 18],
  ])("powers of ranks %j: fetish %i, graft %i, improvement %i", (ranks, ...dcs) => {
    const powers = ranks.map((count) => zap({ ranks: count }));
    expect([
      purchaseDc(fetish({ powers })),
      graftDc(device({ powers })),
      improvementDc(device({ powers })),
    ]).toEqual(dcs);
  });

  test.each([
    [[], 10],
    [[1], 12],
    [[3, 6], 20],
  ])("a device of base 10 with powers of ranks %j is DC %i", (ranks, dc) => {
    expect(purchaseDc(device({ powers: ranks.map((count) => zap({ ranks: count })) }))).toBe(dc);
  });

  test.each([
    ["arcane", "medium", "tiny", 10],
    ["arcane", "diminutive", "fine", 10],
    ["technomancy", "medium", "small", 11],
    ["mechanical", "medium", "medium", 10],
  ] as const)("a %s device on a %s pattern of DC 10 is %s, at DC %i", (specialEffect, size, ...expected) => {
    const made = device({ specialEffect, size, price: 10, powers: [] });
    expect([sizeOf(made), purchaseDc(made)]).toEqual(expected);
  });
});
