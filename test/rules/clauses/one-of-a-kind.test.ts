import { describe, expect, test } from "@jest/globals";
import { literalLabel, total } from "../../../module/rules/core/parts.ts";
import { boostsTo } from "../../../module/rules/model/characters/boosts.ts";
import { scoreParts } from "../../../module/rules/model/characters/stats.ts";
import { converter, equipment } from "../gear/kit.ts";
import { homebrew, power, refusal, type Sketch, spot } from "../world.ts";
import { scene, swing } from "./minds.ts";

describe("stopping a check", () => {
  test("Confusion: Overload: a skill needs a contest of Will first", () => {
    const world = scene({ powers: [power("confusion", 16, { taken: { overload: 1 } })] });
    world.use(
      "hero",
      "confusion",
      { targets: ["foe"], picks: { variant: "overwhelm" } },
      { check: 20, will: 1 },
    );
    const climbs = (will: number) =>
      world.check("foe", "climb", { dc: 1 }, { check: 10, will }).rolls.at(-1)?.success;
    expect([climbs(2), climbs(20)]).toEqual([false, true]);
  });

  test("Inhibit: a failed Will save stops a check of the ability, and of no other", () => {
    const world = scene({ powers: [power("inhibit", 4)] });
    world.use("hero", "inhibit", { targets: ["foe"] }, { attack: 19, check: 15, will: 2 });
    const passes = (trait: string, will: number) =>
      world.check("foe", trait, { dc: 1 }, { will }).rolls.at(-1)?.success;
    expect([passes("str", 2), passes("str", 20), passes("dex", 2)]).toEqual([false, true, true]);
  });
});

describe("one of a kind", () => {
  test("Dart: Treat Injury at DC 15 ends its daze early", () => {
    const world = scene({ powers: [power("dart", 4, { picked: { payload: "knowsDrug" } })] });
    world.use("hero", "dart", { targets: ["foe"], picks: { loaded: "numbs" } }, { attack: 19, fortitude: 1 });
    const after = (check: number) => {
      world.check("pal", "treatInjury", { task: "revive", targets: ["foe"] }, { check });
      return world.conditions("foe");
    };
    expect([after(14), after(15)]).toEqual([["dazed"], []]);
  });

  test("Deflection: Improved Reflection: the shot hits any other target, at −6", () => {
    const deflection = power("deflection", 16, { taken: { reflect: 1, redirect: 1 } });
    const world = scene({ powers: [deflection] }, { powers: [power("bolt", 1)] });
    const shot = world.use("foe", "bolt", { targets: ["hero"] }, { attack: 15 }).answer(1);
    const { offers = [] } = shot.row("hero").question ?? {};
    shot.answer(offers.indexOf(literalLabel("pal")));
    const { parts } = shot.rollsOf("attack")[1];
    expect([parts[0][1], world.counters("pal").health < 100, world.counters("hero").health]).toEqual([
      16 - 6,
      true,
      96,
    ]);
  });

  test("Mimic: Power Leech: the thief has the stolen ability for as long as its owner lacks it", () => {
    const powers = [power("mimic", 16, { taken: { leech: 1 } }), power("inhibit", 1)];
    const world = scene({ at: [9, 5], powers }, { str: 18 });
    world.use(
      "hero",
      "mimic",
      { targets: ["foe"], picks: { method: "stealing", stolen: "str" } },
      { attack: 19, will: 2 },
    );
    const scores = () => ["hero", "foe"].map((who) => total(scoreParts(world.get(who), "str")));
    expect(scores()).toEqual([18, 0]);
    world.skip(600);
    expect(scores()).toEqual([10, 18]);
  });

  test("Data Storage: 1 AP holds a gigabyte in all", () => {
    const world = scene({ powers: [power("data-storage", 1)] });
    const stored = (amount: number) => {
      world.use("hero", "data-storage", { picks: { amount, unit: "megabytes" } });
      return world.running("hero").length;
    };
    expect([600, 600, 400].map(stored)).toEqual([1, 1, 2]);
  });

  function deflecting(condition: string, activation: number) {
    const world = scene({ powers: [power("deflection", 8)] }, { powers: [power("bolt", 1)] });
    world.impose("hero", condition);
    const shot = world.use("foe", "bolt", { targets: ["hero"] }, { attack: 15 });
    return shot.row("hero").question ? shot.answer(0, { activation }) : undefined;
  }

  test("Suppressed: a reaction needs a rank check against the Recovery DC", () => {
    expect([6, 7].map((face) => deflecting("suppressed", face)?.notes.includes("failsToStart"))).toEqual([
      true,
      false,
    ]);
  });

  test("Drained: a reaction has one rank for each point by which the check is made", () => {
    expect(deflecting("drained", 10)?.roll("check").modifier).toBe(10 + 8 - 15);
  });

  test.each(["Neutralized", "Powerless"])("%s: no reaction is offered, and passives stop", (condition) => {
    expect(deflecting(condition, 20)).toBeUndefined();
    const hide = homebrew("hide", {
      effects: [{ kind: "modifier", stat: "dr", amount: "3", passive: true }],
    });
    const world = scene({ powers: [hide] });
    const dr = () => total(boostsTo(world.get("hero"), "dr"));
    const before = dr();
    world.impose("hero", condition);
    expect([before, dr()]).toEqual([3, 0]);
  });

  test("Weakened: an ability at −10 is Debilitated", () => {
    const world = scene();
    const after = (stacks: number) => {
      world.impose("foe", "weakened", { detail: "str", stacks });
      return swing(world, "friend");
    };
    expect([after(9), after(1)]).toEqual([undefined, "debilitated"]);
    expect(refusal(() => world.check("foe", "int"))).toBeUndefined();
  });

  const READER: Sketch = {
    skills: { telepathicMastery: 6 },
    powers: [power("read-a-mind", 0), power("confusion", 1)],
  };

  test("Eye contact: once caught, the subject resists at −1", () => {
    const world = scene(READER);
    world.use("hero", "read-a-mind", { targets: ["foe"], picks: { approach: "gaze" } }, { reflex: 11 });
    const wills = ["foe", "pal"].map(
      (who) => world.use("hero", "confusion", { targets: [who] }).roll("will").modifier,
    );
    expect(wills).toEqual([-1, 0]);
  });

  test("Reading a mind: the reader is immobile, vulnerable and unable to act until they stop", () => {
    const world = scene({ ...READER, at: [9, 5] });
    world.use("hero", "read-a-mind", { targets: ["foe"] });
    const state = () => [
      world.has("hero", "immobile"),
      world.has("hero", "vulnerable"),
      refusal(() => world.check("hero", "search")),
    ];
    expect(state()).toEqual([true, true, "againstOrders"]);
    world.direct("hero", "Break off the search");
    expect(state()).toEqual([false, false, undefined]);
  });

  test("Arcane material components: each use takes one, and with none there is no use", () => {
    const ward = homebrew("ward", { specialEffect: "arcane", reach: "self", component: " silver DUST" });
    const world = scene({ powers: [ward], gear: [equipment({ name: "Silver dust", count: 1 })] });
    const use = () => refusal(() => world.use("hero", "ward"));
    expect([use(), use()]).toEqual([undefined, "noComponent"]);
    world.log[0].undo();
    expect(use()).toBeUndefined();
  });

  test("An illusion's use of weapons: its attack is no better than its maker's Weapons Training", () => {
    const illusion = power("illusion", 12, { picked: { feat: "combatant" } });
    const world = scene({ skills: { weaponsTraining: 5 }, powers: [illusion] });
    const picks = { sight: 1, substance: 1, mass: 1, movement: 1, sound: 0, arms: "sword", bulk: "medium" };
    world.use("hero", "illusion", { area: spot(9, 5), picks });
    const blow = world.direct(world.constructs[0], "Strike", "foe", { attack: 15, d8: 7 });
    expect([blow.roll("attack").parts[0][1], blow.hits[0].amount]).toEqual([5, 7]);
  });
});

describe("what a refusal must not tell", () => {
  test("drawing on an NPC who has too little Health is played out", () => {
    const world = scene({ at: [9, 5], gear: [converter({ location: "hand" })] }, { health: 1 });
    const played = world.play({
      type: "gear",
      op: "draw",
      actor: "hero",
      item: "dagger",
      targets: ["foe"],
      amount: 4,
    });
    expect(played.notes).toContain("tooLittleToGive");
  });

  test.each([
    ["trip", "prone"],
    ["grapple", "grappled"],
  ])("a %s is played out against the immune, and only the GM reads why it fails", (action, name) => {
    const proof = homebrew("proof", {
      effects: [{ kind: "grant", what: "immunity", name, passive: true }],
    });
    const world = scene({}, { powers: [proof] });
    const played = world.play(
      { type: "combatAction", action, actor: "friend", targets: ["foe"] },
      { attack: 19, [action]: 20 },
    );
    expect([world.conditions("foe"), played.lines.at(-1)]).toMatchObject([
      [],
      { key: "immune", secret: true },
    ]);
  });
});
