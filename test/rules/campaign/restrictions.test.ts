import { describe, expect, test } from "@jest/globals";
import { linkRange } from "../../../module/rules/procedures/campaign/datamind.ts";
import {
  avatarBudget,
  avatarParts,
  powerBreaches,
  scoreBreaches,
  hasCyberspace,
  techShare,
} from "../../../module/rules/powers/advancement/restrictions.ts";
import { rankCap } from "../../../module/rules/powers/advancement/ranks.ts";
import { Bench, zap } from "../gear/kit.ts";
import { buildOf, levels, power, type Sketch } from "../world.ts";

const of = (descriptor: string, ranks = 1) => zap({ descriptor, ranks });

describe("restrictions", () => {
  test.each<[Sketch, string[]]>([
    [{ powers: [of("psi", 6), of("tech", 7), of("genetic", 7), of("training", 7)] }, []],
    [{ powers: [of("psi", 7)] }, ["psiCap"]],
    [{ str: 24 }, []],
    [{ str: 25, powers: [of("training"), of("psi")] }, ["naturalCap"]],
    [{ str: 25, powers: [of("genetic")] }, []],
    [{ str: 25, powers: [of("tech")] }, []],
  ])("advice, case %#", (sketch, keys) => {
    const build = buildOf(sketch);
    expect(
      [...build.powers.flatMap(powerBreaches), ...scoreBreaches(build, "str")].map(({ key }) => key),
    ).toEqual(keys);
  });

  test("they never block a use", () => {
    expect(new Bench([], { powers: [of("psi", 10)] }).fire("zap").note("used")?.level).toBe("level.4");
  });

  test("the Tech share is counted over the party", () => {
    const party = [[of("tech"), of("tech"), of("tech")], [of("psi")]].map((powers) => buildOf({ powers }));
    expect([techShare(party), techShare([buildOf()])]).toEqual([75, undefined]);
  });
});

describe("Datalink", () => {
  test.each([
    [1, 100],
    [2, 1000],
    [3, 5280],
    [9, 5280],
  ])("at %i ranks reaches %i feet", (ranks, feet) => {
    expect(linkRange(new Bench([], { powers: [power("datalink", ranks)] }).get("a"))).toBe(feet);
  });

  test("is capped at 3 ranks at any level", () => {
    const character = new Bench([], { classes: [levels("smart", 10)] }).get("a");
    expect(rankCap(character, power("datalink", 1))).toBe(3);
  });

  test("meets a system's security with Computers", () => {
    const world = new Bench([], { powers: [power("datalink", 1)], skills: { computers: 6 } });
    expect(world.use("a", "datalink", { picks: { security: "ordinary" } }).rolls).toMatchObject([
      { dc: 25, modifier: 6 },
    ]);
  });

  test("Cyberspace gives an avatar 10 points for each rank in Computers", () => {
    const build = (cyberspace: number) =>
      buildOf({ powers: [power("datalink", 1, { taken: { cyberspace } })], skills: { computers: 7 } });
    expect([hasCyberspace(build(0)), hasCyberspace(build(1)), avatarBudget(build(1))]).toEqual([
      false,
      true,
      70,
    ]);
    const avatar = buildOf({ int: 16, skills: { computers: 8 }, powers: [of("tech", 5)] });
    expect(avatarParts(avatar).map(([, points]) => points)).toEqual([6, 2, 5]);
  });
});

describe("Machine Control", () => {
  test.each([
    ["machine", 14, true],
    ["machine", 15, false],
    ["familiar", 2, false],
  ] as const)("5 ranks on a %s mind that rolls %i: controlled is %s", (mind, will, held) => {
    const world = new Bench([], { powers: [power("machine-control", 5)] }, { mind });
    world.use("a", "machine-control", { targets: ["b"] }, { will });
    expect([world.has("b", "controlled"), world.running("a").length]).toEqual([held, Number(held)]);
  });
});
