import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, World } from "../world.ts";
import { adept, figures } from "./arena.ts";
import { dice, LOSE, sitting, taking, WIN } from "./telepathy-table.ts";

const PROBE = homebrew("probe", {
  group: "telepathy",
  throughWalls: true,
  effects: [{ kind: "condition", condition: "mute", rounds: "5" }],
});
const WALL = { walls: [[1, -5, 1, 5]] } as const;

describe("Empathic Scan", () => {
  test.each([
    [10, 15],
    [11, 16],
    [50, 18],
    [100, 20],
    [130, 23],
  ])("among %i people, a bearing is DC %i", (crowd, dc) => {
    expect(figures("empathic-scan", 1, {}, {}, { depth: "bearing", crowd }).dc).toBe(dc);
  });

  test("reaches as far as its DC allows, and never past the limit that Mastery sets", () => {
    const { world, use } = sitting("empathic-scan", 1);
    world.pieces.clear();
    expect(use({ depth: "movement" }).note("scan.offMap")).toEqual({ feet: 90 });
    expect(use({ depth: "identity" }).note("scan.offMap")).toEqual({ feet: 150 });
    expect(use({ depth: "identity" }, LOSE).notes).not.toContain("scan.offMap");
  });

  test("is held to the level of Telepathic Mastery", () => {
    const skills = { telepathicMastery: 3, senseMotive: 3 };
    const world = new World({ psi: { skills, powers: [power("empathic-scan", 10)] } });
    expect(world.use("psi", "empathic-scan").note("used")).toMatchObject({ level: "level.2" });
  });

  test("Remote Contact sends a power through a wall, two levels down", () => {
    const powers = [power("empathic-scan", 10, taking("conduit")), power("confusion", 10)];
    const skills = { telepathicMastery: 10, senseMotive: 3 };
    const world = new World({ psi: { at: [0, 0], powers, skills }, foe: { at: [4, 0] } }, WALL);
    const picks = { aimed: "channel", sent: "confusion" };
    expect(world.use("psi", "empathic-scan", { targets: ["foe"], picks }, WIN).rolls[0].dc).toBe(15);
    expect(world.counters("psi").health).toBe(98);
    expect(world.check("foe", "climb").roll().modifier).toBe(-3);
  });

  test("Sense the Invisible trades the miss chance for a penalty", () => {
    const { world, use } = sitting("empathic-scan", 10, taking("unveiling"));
    const before = world.attack("psi", "subject").roll("attack").modifier;
    world.impose("subject", "invisible");
    use({ aimed: "track" });
    const { modifier, missChance } = world.attack("psi", "subject").roll("attack");
    expect([modifier - before, missChance ?? 0]).toEqual([-2, 0]);
  });
});

describe("Detect Psionics", () => {
  test("each question has its DC, and waits for its level or evolution", () => {
    const { use } = sitting("detect-psionics", 10, taking("fingerprint"));
    const dcs = ["activity", "bearing", "parties", "signature"].map((sought) => use({ sought }).roll().dc);
    expect(dcs).toEqual([10, 15, 18, 25]);
    expect(refusal(() => use({ sought: "technique" }))).toBeDefined();
  });
});

describe("Precognition", () => {
  test("needs a trance, and a year beyond the first adds 1 to the DC", () => {
    const { use } = sitting("precognition", 1);
    expect(use({}, LOSE).rolls).toHaveLength(1);
    expect(use({ horizon: "year", years: 3 }).rolls.map(({ dc }) => dc)).toEqual([15, 43]);
  });

  test("a failed search bars it for 1d20 hours less Wisdom", () => {
    const { world, use } = sitting("precognition", 1, {}, {}, { wis: 14 });
    use({ horizon: "day" }, dice(10, 10, 5));
    world.skip(3 * 3600 - 6);
    expect(refusal(use)).toBe("recovering");
    world.skip(6);
    expect(refusal(use)).toBeUndefined();
  });
});

describe("Combat Precognition", () => {
  test.each([
    [1, [], 10, 12, 0],
    [3, [], 11, 13, 0],
    [10, [], 11, 14, 1],
    [10, ["forewarned"], 11, 15, 2],
    [10, ["forewarned", "dangerSense"], 11, 16, 2],
  ])("at %i ranks with %j, Defense goes from %i to %i", (ranks, taken, passive, active, reflex) => {
    const { world, use, bonus } = sitting("combat-precognition", ranks, taking(...taken));
    expect(world.defense("psi")).toBe(passive);
    use();
    expect([world.defense("psi"), bonus("psi", "reflex")]).toEqual([active, reflex]);
  });

  test("Precognitive Defense is never caught flat-footed", () => {
    const { world } = sitting("combat-precognition", 10, taking("forewarned"));
    world.impose("psi", "flatfooted");
    expect(world.defense("psi")).toBe(11);
  });
});

describe("Mental Cloaking", () => {
  function cloaked(setup = {}) {
    const psi = adept(power("mental-cloaking", 3), { at: [0, 0] });
    const cast = {
      psi: { ...psi, powers: [...psi.powers!, PROBE] },
      foe: { at: [4, 0], powers: [PROBE] },
    } as const;
    const world = new World(cast, setup);
    world.use("psi", "mental-cloaking");
    return world;
  }

  test("stops an unseeing telepath who loses the contest", () => {
    const world = cloaked(WALL);
    world.use("foe", "probe", { targets: ["psi"] }, WIN);
    expect(world.has("psi", "mute")).toBe(false);
    world.use("foe", "probe", { targets: ["psi"] }, LOSE);
    expect(world.has("psi", "mute")).toBe(true);
  });

  test("is no help in plain sight", () => {
    const world = cloaked();
    world.use("foe", "probe", { targets: ["psi"] }, WIN);
    expect([world.has("psi", "mute"), world.running("psi")]).toEqual([true, []]);
  });

  test("hampers skills until telepathy drops it", () => {
    const world = cloaked();
    expect(world.check("psi", "climb").roll().modifier).toBe(8);
    world.use("psi", "probe", { targets: ["foe"] });
    expect([world.check("psi", "climb").roll().modifier, world.has("foe", "mute")]).toEqual([10, true]);
  });
});

describe("Mental Feedback", () => {
  function intrude(ranks: number, picks = {}, faces = WIN) {
    const evolved = taking("lastingDaze", "lockout");
    const { world, use } = sitting("mental-feedback", ranks, evolved, { powers: [PROBE] });
    use(picks);
    world.use("subject", "probe", { targets: ["psi"] }, faces);
    return world;
  }

  test.each([
    [1, {}, 97, ["dazed"]],
    [10, {}, 94, ["stunned"]],
    [10, { variant: "reel" }, 94, ["dazed"]],
    [10, { variant: "jam" }, 94, []],
  ])("at %i ranks with %j, leaves an intruder %i Health and %j", (ranks, picks, health, conditions) => {
    const world = intrude(ranks, picks);
    expect([world.counters("subject").health, world.conditions("subject")]).toEqual([health, conditions]);
  });

  test("does nothing to one who makes the Will save", () => {
    const world = intrude(1, {}, LOSE);
    expect([world.counters("subject").health, world.conditions("subject")]).toEqual([100, []]);
  });

  test("Lockout bars the intruding power for three rounds", () => {
    const world = intrude(10, { variant: "jam" });
    const again = () => world.use("subject", "probe", { targets: ["bystander"] });
    world.skip(12);
    expect(refusal(again)).toBe("recovering");
    world.skip(6);
    expect(refusal(again)).toBeUndefined();
  });

  test("lasts past its duration while the user concentrates", () => {
    const { world, use } = sitting("mental-feedback", 1);
    use({ held: 1 });
    world.skip(60);
    expect(world.running("psi")).toHaveLength(1);
  });
});
