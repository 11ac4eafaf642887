import { describe, expect, test } from "@jest/globals";
import { valueOf } from "../../../module/rules/core/formula.ts";
import { preparePower } from "../../../module/rules/powers/definition/prepared.ts";
import { buildOf, homebrew, World } from "../world.ts";

describe("what the rules keep between uses", () => {
  const dart = homebrew("dart", {
    energy: "level + force + targets + dex",
    choices: [{ id: "force", name: "Force", style: "number", when: "use", total: "9", picked: "1" }],
  });
  const strength = { ranks: 4, level: 2 };

  test("a power is prepared again for another level, pick, number of targets or user", () => {
    const user = { build: buildOf(), marks: [] };
    const cost = (...terms: Parameters<typeof preparePower>) => preparePower(...terms).scope.cost;
    for (let round = 0; round < 2; round += 1) {
      expect(cost(user, dart, strength)).toBe(2 + 1 + 1);
      expect(cost(user, dart, { ranks: 4, level: 1 })).toBe(1 + 1 + 1);
      expect(cost(user, dart, strength, { force: 5 })).toBe(2 + 5 + 1);
      expect(cost(user, dart, strength, {}, { targets: 3 })).toBe(2 + 1 + 3);
      expect(cost({ ...user, build: buildOf({ dex: 16 }) }, dart, strength)).toBe(2 + 1 + 1 + 3);
    }
  });

  test("a formula that is refused is refused every time", () => {
    for (let round = 0; round < 2; round += 1) expect(() => valueOf("2 +", {})).toThrow("formulaSyntax");
  });

  test("in an effect, the target's name comes before an option that is called the same", () => {
    const sting = homebrew("sting", {
      reach: "ranged",
      range: "30",
      attack: "none",
      choices: [{ id: "sort", name: "Sort", options: [{ id: "health", name: "Health" }] }],
      effects: [{ kind: "damage", amount: "health / 10" }],
    });
    const world = new World({ ann: { powers: [sting] }, bob: { health: 70 } });
    world.use("ann", "sting", { targets: ["bob"] });
    expect(world.counters("bob").health).toBe(63);
  });
});
