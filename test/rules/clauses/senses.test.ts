import { describe, expect, test } from "@jest/globals";
import { isImmune } from "../../../module/rules/model/characters/grants.ts";
import { adept } from "../powers/arena.ts";
import { granting, LitWorld, notesOf, PLAINLY, UNPLACED } from "../senses/scene.ts";
import { homebrew, power, refusal, type Setup, type Sketch, spot } from "../world.ts";
import { scene, foeAt, taking, infrared, WALL } from "./senses.ts";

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
