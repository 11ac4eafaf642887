import { playFight, stageFor } from "../../../module/rules/forecast/fight.ts";
import { difficultyOf, forecastFights, intervalOf, marginOf } from "../../../module/rules/forecast/report.ts";
import { power, refusal, weapon } from "../world.ts";
import { scenarioOf } from "./cast.ts";

/** Three standard errors. */
const near = (measured: number, exact: number, fights: number) =>
  expect(Math.abs(measured - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / fights));

test("identical sides win half the time", () => {
  const brawler = { health: 4, attack: 6, weapons: [weapon("club", { damage: "5d6" })] };
  const blaster = {
    health: 12,
    powers: [power("bolt", 4)],
    weapons: [weapon("knife", { damage: "4d6" })],
    hitPoints: 4,
  };
  const { wins, draws } = forecastFights(
    scenarioOf(
      { a1: { ...brawler, at: [7, 9] }, a2: { ...blaster, at: [6, 10] } },
      { b1: { ...brawler, at: [12, 10] }, b2: { ...blaster, at: [13, 9] } },
    ),
    300,
  );
  near(wins + draws / 2, 0.5, 300);
  expect(draws).toBeLessThan(0.05);
});

test("a duel that can be solved by hand gives the worked answer", () => {
  // Any hit ends it. Against Defense 10, +0 hits on 10 or more and -5 on 15 or more.
  const [p, q] = [11 / 20, 6 / 20];
  // The slower one wins initiative only by rolling more than 2 higher, since a tie goes to the higher modifier.
  const first = 1 - (17 * 18) / 2 / 400;
  const ends = 1 - (1 - p) * (1 - q);
  const duellist = { health: 1, hitPoints: 1, weapons: [weapon("club", { damage: "50" })] };
  const fights = 1000;
  const { wins, rounds, byRound } = forecastFights(
    scenarioOf(
      { quick: { ...duellist, initiative: 2, at: [5, 5] } },
      { slow: { ...duellist, attack: -5, at: [6, 5] } },
    ),
    fights,
  );
  near(wins, (first * p + (1 - first) * (1 - q) * p) / ends, fights);
  near((byRound[0].won + byRound[0].lost) / fights, ends, fights);
  expect(Math.abs(rounds - 1 / ends)).toBeLessThan((3 * Math.sqrt((1 - ends) / fights)) / ends);
});

const skirmish = () =>
  scenarioOf(
    { hero: { health: 20, powers: [power("bolt", 6), power("force-field", 4)], at: [3, 3] } },
    {
      near: { health: 8, powerLevel: 1, weapons: [weapon("club")], at: [9, 3] },
      far: { health: 8, powerLevel: 1, weapons: [weapon("club")], at: [12, 8] },
    },
    { walls: [[7, 1, 7, 6]] },
  );

test("a fight is the same whoever plays it, and whatever they played before", () => {
  const [inOrder, backwards] = [stageFor(skirmish()), stageFor(structuredClone(skirmish()))];
  const numbers = [0, 1, 2, 3, 4, 5];
  const results = numbers.map((fight) => playFight(inOrder, 7, fight));
  expect(numbers.toReversed().map((fight) => playFight(backwards, 7, fight))).toEqual(results.toReversed());
  expect(numbers.map((fight) => playFight(inOrder, 8, fight))).not.toEqual(results);
});

test("a forecast changes nothing that it is given", () => {
  const scenario = skirmish();
  const before = JSON.stringify(scenario);
  forecastFights(scenario, 3);
  expect(JSON.stringify(scenario)).toBe(before);
});

test("the margin is Wilson's", () => {
  expect(marginOf(0.5, 100)).toBeCloseTo(0.0962, 3);
  expect(marginOf(1, 20)).toBeCloseTo(0.1611, 3);
  expect(intervalOf(1, 20)).toEqual([expect.closeTo(0.8389, 3), 1]);
  expect(intervalOf(0, 20)).toEqual([0, expect.closeTo(0.1611, 3)]);
});

test("a fight that is won at the price of a life is not easy", () => {
  expect([difficultyOf(1, 0), difficultyOf(1, 0.5), difficultyOf(0.1, 0)]).toEqual([
    "easy",
    "desperate",
    "deadly",
  ]);
});

test("sides that are no fight are refused", () => {
  const refused = (...sides: string[][]) => refusal(() => stageFor({ ...skirmish(), sides }));
  expect(refused(["hero"], [])).toBe("forecastNeedsSides");
  expect(refused(["hero"], ["near", "hero"])).toBe("forecastTwice");
  expect(refused(["hero"], Array(60).fill("near"))).toBe("forecastTooMany");
});
