import { describe, expect, test } from "@jest/globals";
import { WorkingState } from "../../../module/rules/engine/working-state.ts";
import { secretsOn, seesThrough } from "../../../module/rules/mechanics/senses/secrets.ts";
import { isImmune } from "../../../module/rules/model/characters/grants.ts";
import { sensesOf } from "../../../module/rules/model/senses/held.ts";
import { device, engine, glow } from "../gear/kit.ts";
import { adept } from "../powers/arena.ts";
import { FOE, granting, LitWorld, notesOf, PLAINLY, UNPLACED } from "../senses/scene.ts";
import { homebrew, power, refusal, type Setup, type Sketch, spot, weapon } from "../world.ts";

/** The hero, with one power and all that it requires, and others. */
function scene(slug: string, ranks: number, changes: object, others: Record<string, Sketch>, setup?: Setup) {
  const hero = adept(power(slug, ranks, { ...changes }), { at: [10, 10] });
  return new LitWorld(
    { hero: { ...hero, skills: { ...hero.skills, notice: 0, sleightOfHand: 0 } }, ...others },
    setup,
  );
}
const foeAt = (x: number, y = 10, sketch: Sketch = {}): Sketch => ({ ...FOE, at: [x, y], ...sketch });
const taking = (...ids: string[]) => ({ taken: Object.fromEntries(ids.map((id) => [id, 1])) });
const infrared = { senses: { infrared: 100 } };
const WALL: Setup = { walls: [[12, 0, 12, 20]] };
const SCREEN: Setup = { walls: [[11, 10.7, 11, 14]] };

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

describe("scans", () => {
  const scan = (world: LitWorld, depth: string, faces = {}) =>
    world.use("hero", "empathic-scan", { level: 1, picks: { depth } }, { check: 20, ...faces });

  test("Empathic Scan: finds sentient minds through walls, within 30, 60 or 90 feet, for its user alone", () => {
    const others = {
      ally: { at: [-10, 10] },
      foe: foeAt(22),
      far: foeAt(29),
      dog: foeAt(13, 10, { mind: "mammal" }),
    } as const;
    const world = scene("empathic-scan", 10, {}, others, WALL);
    expect(scan(world, "whether").notes).toContain("scan.nothing");
    expect(scan(world, "bearing").note("scan.nearest")).toMatchObject({ feet: 60, way: "compass.0" });
    expect(world.sees("hero", "foe").located).toBe(false);
    const played = scan(world, "movement");
    expect(played.lines).toContainEqual(expect.objectContaining({ slots: { count: 1 }, private: true }));
    expect([world.sees("hero", "foe"), world.sees("ally", "foe")]).toMatchObject([
      { located: true, missChance: 50 },
      { located: false },
    ]);
    played.undo();
    expect(world.sees("hero", "foe").located).toBe(false);
  });

  test("Empathic Scan: Sense the Invisible: one creature has no concealment, and is attacked at −2", () => {
    const world = scene("empathic-scan", 10, taking("unveiling"), { foe: foeAt(11), other: foeAt(9) });
    for (const who of ["foe", "other"]) world.impose(who, "invisible");
    world.use("hero", "empathic-scan", { targets: ["foe"], picks: { aimed: "track" } }, { check: 20 });
    const [fixed, other] = ["foe", "other"].map((who) => world.attack("hero", who).roll("attack"));
    expect([fixed.missChance, other.missChance, fixed.modifier - other.modifier]).toEqual([
      undefined,
      50,
      -2,
    ]);
  });

  test("Mental Cloaking: a scan from out of sight finds the mind only by winning the opposed check", () => {
    const found = (cloak: number) => {
      const foe = adept(power("mental-cloaking", 4), foeAt(14));
      const world = scene("empathic-scan", 10, {}, { foe }, WALL);
      world.use("foe", "mental-cloaking");
      scan(world, "movement", { check: 19, cloak });
      return world.sees("hero", "foe").located;
    };
    expect([found(14), found(15)]).toEqual([true, false]);
  });

  const grip = homebrew("Grip", {
    ...{ group: "telepathy", ranks: 4, duration: "100" },
    effects: [{ kind: "modifier", stat: "attack", amount: "-1" }],
  });
  const detect = (changes: object, use = true) => {
    const others = { foe: foeAt(15, 10, { powers: [grip] }), victim: foeAt(14) };
    const world = scene("detect-psionics", 10, changes, others, WALL);
    if (use) world.use("foe", "Grip", { targets: ["victim"], level: 2 });
    const listen = (sought: string, more = {}, targets: string[] = []) =>
      world.use(
        "hero",
        "detect-psionics",
        { targets, picks: { sought, ...more } },
        { check: 20, "open-check": 20 },
      );
    const hero = world.characters.get("hero")!;
    const skills = { ...hero.build.skills, notice: { ranks: 10, bonus: 0 } };
    world.characters.set("hero", { ...hero, build: { ...hero.build, skills } });
    return { world, listen };
  };

  test("Detect Psionics: finds a running power, its bearing and its parties, and an hour's traces", () => {
    expect(detect({}, false).listen("activity").notes).toContain("scan.nothing");
    const { world, listen } = detect({});
    expect(listen("activity").notes).toContain("scan.something");
    expect(listen("bearing").note("scan.power")).toEqual({ feet: 20, way: "compass.0" });
    expect(Object.values(listen("parties").note("scan.parties")!).join()).toMatch(/foe.*victim/);
    world.skip(30 * 60);
    world.walk("victim", 11, 10);
    const past = (sought: string) =>
      listen(sought, { where: "person" }, ["victim"]).notes.includes("scan.power");
    expect([listen("parties").notes.includes("scan.power"), past("bearing"), past("parties")]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("Detect Psionics: Analysis: tells a power's kind and strength, and not its name", () => {
    const played = detect(taking("analysis")).listen("nature");
    expect(notesOf(played, "scan.nature")).toEqual([{ kind: "group.telepathy", level: "level.2" }]);
    expect(played.notes).not.toContain("scan.technique");
  });

  test("Detect Psionics: Recognition: names the technique", () => {
    expect(detect(taking("recognition")).listen("technique").note("scan.technique")?.power).toContain("Grip");
  });

  test("Detect Psionics: Mental Fingerprint: a telepath is known again from the slightest scan", () => {
    const { listen } = detect(taking("fingerprint"));
    expect(listen("bearing").notes).not.toContain("scan.parties");
    listen("signature");
    expect(listen("bearing").notes).toContain("scan.parties");
  });

  test("Seeker: Scouter: its maker can place what it sees", () => {
    const places = (changes: object) => {
      const world = scene("seeker", 10, changes, { foe: foeAt(14) }, WALL);
      world.use("hero", "seeker", { area: spot(11, 10) });
      world.walk(world.constructs[0], 13, 10);
      return world.sees("hero", "foe").located;
    };
    expect([places({}), places(taking("scouter"))]).toEqual([false, true]);
  });
});

describe("Acuity", () => {
  const acute = (picks: Record<string, number>, foe: Sketch, setup?: Setup) => {
    const world = scene("acuity", 3, taking("mysticLink", "supernatural"), { foe }, setup);
    world.use("hero", "acuity", { picks });
    return world;
  };

  test.each(["thermal", "ultra", "truesight", "life", "radar", "sonar", "directional", "xray"])(
    "Acuity: 3 APs of %s find the invisible out to 80 feet",
    (sense) => {
      const finds = (x: number) => {
        const world = acute({ [sense]: 3 }, foeAt(x));
        world.impose("foe", "invisible");
        return world.sees("hero", "foe").sensed;
      };
      expect([finds(26), finds(27)]).toEqual([true, false]);
    },
  );

  test("Acuity: X-Ray Vision and Remote Sensing pass walls, and Full Vision cannot be flanked", () => {
    const places = (sense: string) => acute({ [sense]: 3 }, foeAt(14), WALL).sees("hero", "foe").located;
    expect(["xray", "remote", "radar"].map(places)).toEqual([true, true, false]);
    expect(isImmune(acute({ fullVision: 3 }, foeAt(14)).get("hero"), "flanking")).toBe(true);
  });

  test("Acuity: Extended Hearing helps the ears alone", () => {
    const world = acute({ extended: 3 }, foeAt(14));
    const bonus = (task: "sight" | "hearing") => world.check("hero", "notice", { task }).roll().modifier;
    expect([bonus("hearing"), bonus("sight")]).toEqual([3, 0]);
  });

  test("Acuity: Supernatural: Awareness places minds through walls, and Magic Sense those with a power running", () => {
    expect(acute({ cosmic: 3 }, foeAt(14), WALL).sees("hero", "foe").located).toBe(true);
    const world = acute({ magic: 3 }, foeAt(14, 10, { powers: [power("blur", 1)] }), WALL);
    expect(world.sees("hero", "foe").located).toBe(false);
    world.use("foe", "blur");
    expect(world.sees("hero", "foe").located).toBe(true);
  });
});

describe("light and obscurement", () => {
  const altered = (change: string) => {
    const world = scene("alter-environment", 7, {}, { a: foeAt(14, 2), b: foeAt(14, 18), inside: foeAt(14) });
    world.use("hero", "alter-environment", { level: 2, area: spot(14, 10), picks: { change } });
    const notice = (who: string, task: "sight" | "hearing", target?: string) =>
      world.check(who, "notice", { task, targets: target ? [target] : [] }).roll().modifier;
    return { world, notice };
  };

  test("Alter Environment: 20% darkness is −2 to see, in it or into it, and nothing to hear", () => {
    const { notice } = altered("darkness");
    expect([notice("inside", "sight"), notice("inside", "hearing"), notice("a", "sight", "inside")]).toEqual([
      -2,
      0,
      -4 - 2,
    ]);
    const hush = altered("hush");
    expect([hush.notice("inside", "sight"), hush.notice("inside", "hearing")]).toEqual([0, -2]);
  });

  test("Alter Environment: 20% haze is a 20% miss chance right through it", () => {
    expect(altered("haze").world.sees("a", "b")).toEqual({ ...PLAINLY, missChance: 20 });
  });

  test("Darkness: stops sight and darkvision but not its maker or infrared, until it is undone or runs out", () => {
    const others = {
      foe: foeAt(16),
      elf: foeAt(30, 10, { senses: { darkvision: 200 } }),
      snake: foeAt(16, 25, infrared),
    };
    const world = scene("darkness", 4, {}, others);
    const sighted = () => ["hero", "elf", "snake"].map((who) => world.sees(who, "foe").sensed);
    const use = world.use("hero", "darkness", { area: spot(16, 10) });
    expect(sighted()).toEqual([true, false, true]);
    use.undo();
    expect(sighted()).toEqual([true, true, true]);
    world.use("hero", "darkness", { area: spot(16, 10) });
    world.remove("hero");
    expect(world.sees("elf", "foe").sensed).toBe(false);
    world.skip(3600);
    expect(world.sees("elf", "foe").sensed).toBe(true);
  });

  test("Entanglement: Opaque: blocks the line of sight across it", () => {
    const across = (changes: object) => {
      const world = scene("entanglement", 10, changes, { foe: foeAt(22) });
      world.use("hero", "entanglement", { level: 1, area: spot(16, 10) });
      return world.sees("hero", "foe");
    };
    expect([across({}), across(taking("opaque"))]).toMatchObject([PLAINLY, UNPLACED]);
  });

  const throughCrystal = (changes: object, picks = {}) => {
    const world = scene("crystal-production", 8, changes, { foe: foeAt(14) });
    world.use("hero", "crystal-production", { area: { ...spot(12, 10), squares: [spot(12, 10)] }, picks });
    return world.sees("hero", "foe").sensed;
  };

  test("Crystal Production: its opacity is settled when it is bought", () => {
    expect([throughCrystal({}), throughCrystal({ picked: { tint: "clouded" } })]).toEqual([true, false]);
  });

  test("Crystal Production: Selectively Opaque: is chosen each time", () => {
    const bonus = taking("selectivelyOpaque");
    expect([throughCrystal(bonus), throughCrystal(bonus, { opaque: 1 })]).toEqual([true, false]);
  });
});

test("a sense that the table lacks is refused by name", () => {
  const world = new LitWorld({ hero: { powers: [granting("sense", "smellovision")] } });
  expect(refusal(() => world.use("hero", "sensesmellovision"))).toBe("unknownValue");
});
