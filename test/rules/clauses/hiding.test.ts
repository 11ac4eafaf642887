import { describe, expect, test } from "@jest/globals";
import { WorkingState } from "../../../module/rules/engine/working-state.ts";
import { secretsOn, seesThrough } from "../../../module/rules/mechanics/senses/secrets.ts";
import { sensesOf } from "../../../module/rules/model/senses/held.ts";
import { device, engine, glow } from "../gear/kit.ts";
import { LitWorld, PLAINLY, UNPLACED } from "../senses/scene.ts";
import { power, refusal, type Setup, type Sketch, spot, weapon } from "../world.ts";
import { scene, foeAt, taking, infrared, SCREEN } from "./senses.ts";

describe("veils", () => {
  test("Blind: takes smell or the special senses, and leaves sight", () => {
    for (const [sense, left] of [
      ["smell", ["sight", "hearing", "blindsight"]],
      ["exotic", ["sight", "hearing", "scent"]],
    ] as const) {
      const foe = foeAt(12, 10, { senses: { scent: 30, blindsight: 30 } });
      const world = scene("blind", 4, { picked: { sense } }, { foe });
      world.use("hero", "blind", { targets: ["foe"] }, { check: 20, fortitude: 2 });
      expect(sensesOf(world.get("foe")).map(({ id }) => id)).toEqual(left);
    }
  });

  test("Unaware: with no accurate sense every foe is hidden, and blindsight makes up for eyes", () => {
    const world = new LitWorld({ a: { at: [0, 0] }, b: foeAt(1, 0, { senses: { blindsight: 30 } }) });
    for (const who of ["a", "b"]) world.impose(who, "unaware", { detail: "sight" });
    expect([world.sees("a", "b"), world.sees("b", "a")]).toEqual([{ ...UNPLACED, aware: true }, PLAINLY]);
    expect(world.attack("b", "a").roll("attack").modifier).toBe(2);
    world.impose("b", "unaware");
    expect(world.sees("b", "a")).toEqual({ ...UNPLACED, aware: false });
  });

  const shooter = (sketch: Sketch = {}) => foeAt(12, 10, { weapons: [weapon("pistol")], ...sketch });
  const blurOn = (world: LitWorld, who = "foe") =>
    world
      .rehearse({ type: "attack", actor: who, item: "pistol", targets: ["hero"], overrule: true })
      .roll("attack")
      .parts.find(([label]) => label.includes("Blur"))?.[1];

  test("Blur: −2 a level on shots and Notice, half at a run, and nothing against infrared", () => {
    const world = scene("blur", 4, {}, { foe: shooter(), snake: shooter({ ...infrared, at: [10, 12] }) });
    world.use("hero", "blur", { level: 2 });
    expect([blurOn(world), blurOn(world, "snake")]).toEqual([-4, undefined]);
    expect(world.check("foe", "notice", { targets: ["hero"] }).roll().modifier).toBe(-4 - 1);
    world.fight("hero").play({ type: "combatAction", actor: "hero", action: "run" });
    expect(blurOn(world)).toBe(-2);
  });

  test("Blur: Additional Visual Spectrum: covers infrared even at level I", () => {
    const world = scene("blur", 10, taking("extraSpectrum"), { foe: shooter(infrared) });
    world.use("hero", "blur", { level: 1, picks: { infrared: 1 } });
    expect(blurOn(world)).toBe(-2);
  });

  test("Invisibility: infrared finds the user unless it is covered, and in fog it is half concealment", () => {
    const fog = power("alter-environment", 1);
    const world = scene(
      "invisibility",
      4,
      {},
      { foe: foeAt(12, 10, { powers: [fog] }), snake: foeAt(8, 10, infrared) },
    );
    const use = world.use("hero", "invisibility");
    expect(world.sees("foe", "hero")).toMatchObject(UNPLACED);
    expect(world.sees("snake", "hero")).toEqual(PLAINLY);
    use.undo();
    world.use("hero", "invisibility", { picks: { infrared: 1 } });
    expect(world.sees("snake", "hero")).toMatchObject(UNPLACED);
    world.use("foe", "alter-environment", { area: spot(10, 10), picks: { change: "haze" } });
    expect(world.sees("snake", "hero")).toMatchObject({ located: true, missChance: 20 });
  });

  test("Invisibility: Additional Visual Sense: one more spectrum, for 1 more energy", () => {
    const world = scene("invisibility", 10, taking("extraSense"), { snake: foeAt(8, 10, infrared) });
    world.use("hero", "invisibility", { level: 1, picks: { infrared: 1 } });
    expect([world.sees("snake", "hero").located, world.counters("hero").health]).toEqual([false, 1000 - 6]);
  });

  test.each(["knockback", "lift"])(
    "%s: Spot's modifiers for distance and haze apply to the attack",
    (slug) => {
      const world = scene(slug, 1, {}, { foe: foeAt(16, 10, { powers: [power("alter-environment", 4)] }) });
      const bonus = () =>
        world.rehearse({ type: "power", actor: "hero", item: slug, targets: ["foe"] }).roll("attack");
      expect(bonus().modifier).toBe(1 - 3);
      world.use("foe", "alter-environment", { level: 2, area: spot(17, 10), picks: { change: "haze" } });
      expect(bonus().parts.find(([label]) => label.toLowerCase().includes(slug))?.[1]).toBe(-3 - 2);
    },
  );
});

describe("secrets", () => {
  const fools = (world: LitWorld, who: string) => {
    const [illusion] = world.constructs;
    return !seesThrough(
      new WorkingState(world.inputs().snapshot),
      who,
      illusion,
      secretsOn(world.get(illusion))[0],
    );
  };

  test("Illusion: each viewer is fooled until their Notice meets its check, or a sense shows it up", () => {
    const world = scene(
      "illusion",
      1,
      {},
      { foe: foeAt(13), other: foeAt(12, 11), snake: foeAt(14, 10, infrared) },
    );
    const { total } = world.use("hero", "illusion", { area: spot(12, 10) }).roll();
    const look = (check: number) =>
      world.check("foe", "notice", { targets: world.constructs }, { check }).notes;
    expect([look(total - 1), look(total)]).toEqual([[], ["seesThrough"]]);
    expect(["foe", "other", "snake"].map((who) => fools(world, who))).toEqual([false, true, false]);
  });

  test("Illusion: Additional Sense: a third sense at level I fools a keen nose", () => {
    const fooled = (smell: number) => {
      const world = scene("illusion", 10, taking("moreSenses"), {
        dog: foeAt(14, 10, { senses: { scent: 30 } }),
      });
      world.use("hero", "illusion", { level: 1, area: spot(12, 10), picks: { sight: 1, sound: 1, smell } });
      return fools(world, "dog");
    };
    expect([fooled(0), fooled(1)]).toEqual([false, true]);
  });

  test("Assimilate: Hidden: Notice against the Sleight of Hand check finds the device", () => {
    const world = scene("assimilate", 10, taking("hidden"), { foe: foeAt(11) });
    world.use("hero", "assimilate", {}, { check: 14 });
    const look = (check: number) => world.check("foe", "notice", { targets: ["hero"] }, { check }).notes;
    expect([look(13), look(14)]).toEqual([[], ["seesThrough"]]);
  });

  test("Quick Change: anyone within 10 feet sees through it", () => {
    const world = new LitWorld({ hero: { at: [10, 10] }, near: foeAt(12), far: foeAt(13) });
    const played = world.check("hero", "disguise", { challenges: { quickChange: 1 } }, { check: 20 });
    expect(played.lines.filter((line) => line.t === "note" && line.key === "notFooled")).toMatchObject([
      { who: "near" },
    ]);
    const look = () => world.check("far", "notice", { targets: ["hero"] }, { check: 2 }).notes;
    expect(look()).toEqual([]);
    world.walk("far", 10, 12);
    expect(look()).toEqual(["seesThrough"]);
  });

  test("Lip Reading: the speaker must be in sight within 30 feet", () => {
    const world = new LitWorld({ hero: { at: [10, 10] }, near: foeAt(16), far: foeAt(17) });
    const read = (who: string) =>
      refusal(() => world.check("hero", "notice", { targets: [who], dc: 10, challenges: { lipReading: 1 } }));
    expect([read("near"), read("far")]).toEqual([undefined, "outOfRange"]);
    world.impose("near", "invisible");
    expect(read("near")).toBe("cannotSee");
  });

  test("Corruption: registers as evil to Sense Motive", () => {
    const world = new LitWorld({ hero: { at: [10, 10] }, foe: foeAt(11) });
    const read = () => world.check("hero", "senseMotive", { targets: ["foe"], dc: 10 }, { check: 10 }).notes;
    expect(read()).toEqual([]);
    const deeds = Array(3).fill({ what: "forced", time: 0 });
    world.characters.set("foe", { ...world.characters.get("foe")!, deeds });
    expect(read()).toEqual(["sensesEvil"]);
  });
});

describe("stealth", () => {
  const sneak = (challenges: object, setup = SCREEN) => {
    const world = new LitWorld({ hero: { at: [10, 10] }, foe: foeAt(18) }, setup).fight("hero", "foe");
    world.check("hero", "stealth", { challenges }, { check: 20, notice: 1 });
    return world;
  };

  test("Accelerated Stealth: half speed without it, and full speed with it", () => {
    const stays = (challenges: object, squares: number) => {
      const world = sneak(challenges, { walls: [[11, 10.7, 11, 30]] });
      world.drag("hero", [10, 10 + squares]);
      return world.has("hero", "hidden");
    };
    const fast = { acceleratedStealth: 1 };
    expect([stays({}, 3), stays({}, 4), stays(fast, 6), stays(fast, 7)]).toEqual([true, false, true, false]);
  });

  test("Slip Between Cover: crosses a 5-foot doorway unseen", () => {
    const seen = (challenges: object) => {
      const doorway: Setup = {
        walls: [
          [11, 0, 11, 10],
          [11, 11, 11, 20],
        ],
      };
      const world = new LitWorld({ hero: { at: [10, 9] }, foe: foeAt(18) }, doorway).fight("hero", "foe");
      world.check("hero", "stealth", { challenges }, { check: 20 });
      world.drag("hero", [10, 11]);
      return world.marks("hero")[0].noticedBy;
    };
    expect([seen({}), seen({ slipBetweenCover: 1 })]).toEqual([["foe"], []]);
  });

  test("outside combat too, crossing a foe's plain view gives a hidden character away", () => {
    const walls = [
      [11, 0, 11, 10],
      [11, 11, 11, 40],
    ] as const;
    const world = new LitWorld({ hero: { at: [10, 9] }, foe: foeAt(18) }, { walls });
    world.check("hero", "stealth", {}, { check: 20 });
    expect(world.marks("hero")[0].noticedBy).toEqual([]);
    world.drag("hero", [10, 11]);
    expect(world.marks("hero")[0].noticedBy).toEqual(["foe"]);
  });

  test("Vanishing: hides in the open, if there is cover within a move", () => {
    const hides = (wall: number) =>
      !sneak({ vanishing: 1 }, { walls: [[11, wall, 11, 40]] }).sees("foe", "hero").located;
    expect([hides(13), hides(25)]).toEqual([true, false]);
    expect(sneak({}, { walls: [[11, 13, 11, 40]] }).has("hero", "hidden")).toBe(false);
  });

  test("Dart: Suppressed: DC 14 to notice and DC 16 to trace, and the user stays hidden until traced", () => {
    const fire = (total: number) => {
      const world = scene("dart", 10, taking("suppressed"), { foe: foeAt(18) }, SCREEN);
      world.check("hero", "stealth", {}, { check: 20, notice: 1 });
      const { notes } = world.use("hero", "dart", { targets: ["foe"] }, { notice: total + 4, attack: 1 });
      return [
        notes.filter((key) => key === "glimpses" || key === "traces"),
        world.sees("foe", "hero").located,
      ];
    };
    expect([13, 14, 16].map(fire)).toEqual([
      [[], false],
      [["glimpses"], false],
      [["traces"], true],
    ]);
  });

  test.each([
    ["Arcane", "arcane", -2],
    ["Mechanical", "mechanical", 2],
  ])("%s: changes the Notice check that traces a power to its hidden user", (_, specialEffect, modifier) => {
    const gear = [device({ specialEffect, powers: [glow()] }), engine({ specialEffect })];
    const world = new LitWorld({ hero: { at: [10, 10], gear }, foe: foeAt(18) }, SCREEN);
    world.check("hero", "stealth", {}, { check: 12, notice: 1 });
    expect(world.use("hero", "gunglow").roll("notice")).toMatchObject({ modifier: modifier - 4, dc: 12 });
  });
});
