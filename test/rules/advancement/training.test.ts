import { describe, expect, test } from "@jest/globals";
import { adviceOn, waitOf } from "../../../module/rules/powers/advancement/ranks.ts";
import { preparePower } from "../../../module/rules/powers/definition/prepared.ts";
import { fullStrength } from "../../../module/rules/powers/definition/stats.ts";
import { levelToTrain } from "../../../module/rules/procedures/advancement/training.ts";
import { DAY, zap } from "../gear/kit.ts";
import { homebrew, refusal, World } from "../world.ts";

function pupil(ranks: number) {
  const power = zap({ ranks, evolutions: [{ id: "wide", name: "Wide" }], taken: { wide: 1 } });
  const world = new World({ a: { powers: [power, homebrew("hum", { ranks: 3 })] } });
  return {
    world,
    power,
    // Ones on every die: 2 days, and 1 for each level.
    train: (terms = {}) =>
      world.play({ type: "study", study: "train", actor: "a", item: "zap", ...terms }, { d10: 1, d4: 1 }),
    level: () => fullStrength(world.get("a"), power).level,
    offered: () => levelToTrain(world.get("a"), power),
  };
}

describe("training", () => {
  test("ranks with no training count as trained, and a level in training waits for its last day", () => {
    const { world, power, train, level, offered } = pupil(3);
    expect([level(), offered()]).toEqual([2, 2]);
    expect(train().note("trains")).toMatchObject({ level: "level.2", seconds: 4 * DAY });
    expect([level(), offered()]).toEqual([1, 2]);
    expect(adviceOn(world.get("a"), power).map(({ key }) => key)).toEqual(["inTraining"]);
    expect(refusal(() => world.use("a", "zap", { level: 2 }))).toBe("notWhole");
    world.skip(4 * DAY - 60);
    expect(level()).toBe(1);
    world.skip(60);
    expect([level(), offered()]).toEqual([2, 3]);
  });

  test("training ahead of the ranks takes nothing away, and nor does training that is undone", () => {
    const { world, train, level, offered } = pupil(3);
    world.command(train(), { do: "undo" });
    expect([level(), offered()]).toEqual([2, 2]);
    train({ level: 3 });
    expect(level()).toBe(2);
  });

  test("a power whose level I is in training cannot be used", () => {
    const { world, train } = pupil(1);
    train();
    expect(refusal(() => world.use("a", "zap"))).toBe("inTraining");
  });

  test("evolutions wait with level IV", () => {
    const { world, power, train } = pupil(10);
    const wide = () => preparePower(world.get("a"), power, fullStrength(world.get("a"), power)).scope.wide;
    expect(wide()).toBe(1);
    train();
    expect([wide(), waitOf(world.get("a"), power, power.evolutions[0])?.key]).toEqual([0, "needsLevelFour"]);
  });

  test("a power has one training at a time, and another power's is its own", () => {
    const { world, train } = pupil(6);
    train();
    expect(refusal(() => train({ level: 4 }))).toBe("alreadyTraining");
    train({ item: "hum" });
    expect(world.running("a").map((mark) => mark.training)).toEqual([
      { power: "zap", name: "=zap", level: 3 },
      { power: "hum", name: "=hum", level: 2 },
    ]);
  });
});
