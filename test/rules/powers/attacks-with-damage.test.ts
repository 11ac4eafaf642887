import { describe, expect, test } from "@jest/globals";
import { homebrew, refusal, spot } from "../world.ts";
import { atFoe, evolved, lost, modifiers, range } from "./attack-fixtures.ts";

const atBoth = { targets: ["foe", "other"] };

describe("Arc", () => {
  test("it costs for each target, and the save stops only the stun", () => {
    const world = range("arc", 3, {}, { other: { at: [4, 1], fortitude: 10 } });
    world.use("hero", "arc", atBoth);
    expect(lost(world, "hero", "foe", "other")).toEqual([8, 4, 4]);
    expect([world.conditions("foe"), world.conditions("other")]).toEqual([["stunned"], []]);
    expect(refusal(() => range("arc", 1).use("hero", "arc", atBoth))).toBe("tooManyTargets");
  });

  test("it is kept up against Defense 10, on a victim that it struck, until a turn is skipped", () => {
    const world = range("arc", 1, {}, { foe: { defense: 8 } }).fight("hero", "foe");
    world.use("hero", "arc", atFoe, { attack: 18 });
    world.rounds();
    expect(refusal(() => world.direct("hero", "Sustain the arc", "other"))).toBe("notNow");
    expect(world.direct("hero", "Sustain the arc", "foe").roll()).toMatchObject({ dc: 10, modifier: 1 });
    world.rounds();
    world.direct("hero", "Sustain the arc", "foe");
    expect(lost(world, "hero", "foe")).toEqual([6, 6]);
    world.rounds(2);
    expect(world.actions("hero")).toEqual([]);
  });
});

describe("Beam", () => {
  test("a second target doubles the cost and puts -2 on both rolls", () => {
    const world = range("beam", 3);
    expect(modifiers(world.use("hero", "beam", atBoth), "attack")).toEqual([1, 1]);
    expect(lost(world, "hero", "foe", "other")).toEqual([8, 4, 4]);
  });

  test("its targets must all be in front", () => {
    const world = range("beam", 3, {}, { hero: { at: [2, 0] }, other: { at: [0, 0] } });
    expect(refusal(() => world.use("hero", "beam", atBoth))).toBe("outsideArc");
  });

  test("set to stun, it wounds nobody and must get through DR", () => {
    const world = range("beam", 10, evolved("stun"), { other: { at: [4, 1], dr: 8 } });
    world.use("hero", "beam", { ...atBoth, picks: { setting: "probing" } });
    expect(lost(world, "foe", "other")).toEqual([0, 0]);
    expect([world.conditions("foe"), world.conditions("other")]).toEqual([["stunned"], []]);
  });

  test("a second damage type halves DR", () => {
    const world = range("beam", 10, evolved("secondType"), { foe: { dr: 6 } });
    world.use("hero", "beam", atFoe);
    expect(lost(world, "foe")).toEqual([5]);
  });

  test("continuing damage is 1d4 a round for 1d4 rounds", () => {
    const world = range("beam", 10, evolved("continuing")).fight("hero", "foe");
    world.use("hero", "beam", atFoe, { rounds: 3 });
    world.rounds(5);
    expect(lost(world, "foe")).toEqual([8 + 3 * 2]);
  });
});

describe("Blade", () => {
  const formed = (ranks: number, changes = {}, x = 1) => {
    const world = range("blade", ranks, changes, { hero: { str: 14 }, foe: { at: [x, 0] } });
    world.use("hero", "blade");
    return world;
  };

  test("only a blow that lands costs energy", () => {
    const world = formed(1);
    expect(world.direct("hero", "Strike", "foe", { attack: 2 }).roll("attack").modifier).toBe(3);
    expect(lost(world, "hero", "foe")).toEqual([0, 0]);
    world.direct("hero", "Strike", "foe");
    expect(lost(world, "hero", "foe")).toEqual([1, 6]);
  });

  test("forming it again leaves one blade, and letting go leaves none", () => {
    const world = formed(1);
    world.use("hero", "blade");
    expect(world.running("hero")).toHaveLength(1);
    world.direct("hero", "Let go");
    expect(world.actions("hero")).toEqual([]);
  });

  test("a lash reaches 10 feet, trips and binds", () => {
    expect(refusal(() => formed(10, {}, 2).direct("hero", "Strike", "foe"))).toBeDefined();
    const world = formed(10, evolved("lash"), 2);
    for (const action of ["Strike", "Trip", "Bind"]) world.direct("hero", action, "foe");
    expect(world.conditions("foe")).toEqual(["prone", "restrained"]);
    world.direct("foe", "Escape", undefined, ({ roller }) => [roller === "foe" ? 20 : 1]);
    expect(world.conditions("foe")).toEqual(["prone"]);
  });

  test("a keen critical floors, maims and beheads, against ranks + level", () => {
    const world = formed(10, evolved("keen", "keen", "knockdown", "sharp", "vorpal"));
    const card = world.direct("hero", "Strike", "foe", { attack: 18, d6: 1, toughness: 20 });
    expect(card.rollsOf("fortitude").map(({ dc }) => dc)).toEqual([14, 14]);
    expect(world.conditions("foe")).toEqual(expect.arrayContaining(["prone", "dying"]));
    expect(world.counters("foe").hitPoints).toBe(0);
  });

  test("twin blades strike twice, and a thrown one reaches 30 feet", () => {
    const twin = formed(10, evolved("twin"));
    expect(modifiers(twin.direct("hero", "Twin strike", "foe"), "attack")).toEqual([8, 4]);
    expect(lost(twin, "hero", "foe")).toEqual([2, 30]);
    const thrown = formed(10, evolved("thrown"), 6);
    expect(modifiers(thrown.direct("hero", "Throw", "foe"), "attack")).toEqual([10]);
  });

  test("its second shape deals the second damage type", () => {
    const ward = { effects: [{ kind: "grant", what: "immunity", name: "slashing", passive: true }] };
    const foe = { at: [1, 0] as const, powers: [homebrew("ward", ward)] };
    const world = range("blade", 10, evolved("secondType"), { foe });
    world.use("hero", "blade");
    world.direct("hero", "Strike", "foe");
    expect(lost(world, "foe")).toEqual([0]);
    world.direct("hero", "Change shape");
    world.direct("hero", "Strike", "foe");
    expect(lost(world, "foe")).toEqual([15]);
  });

  test("it can carry a dart's effect, at a dart's DC", () => {
    const world = formed(10, { ...evolved("secondary"), picked: { payload: "knowsDefense" } });
    expect(world.direct("hero", "Strike", "foe").roll("fortitude").dc).toBe(22);
    expect(world.defense("foe")).toBe(6);
  });
});

test("Blast's secondary effect has its own save, whatever became of the first", () => {
  const world = range("blast", 10, { ...evolved("secondary"), picked: { aftermath: "stuns" } });
  world.use("hero", "blast", { area: spot(5, 0) }, { reflex: 20, d6: 2 });
  const tough = range("blast", 10, evolved("secondary"), { foe: { fortitude: 12 } });
  tough.use("hero", "blast", { area: spot(5, 0) });
  expect([world.conditions("foe"), tough.conditions("foe"), tough.conditions("other")]).toEqual([
    ["stunned"],
    [],
    ["prone"],
  ]);
});

describe("Bolt", () => {
  test("extra bolts each lose a die and roll for themselves", () => {
    const world = range("bolt", 10, evolved("rapid", "rapid"));
    const card = world.use("hero", "bolt", atBoth);
    expect(modifiers(card, "attack")).toEqual([10, 10, 10]);
    expect(lost(world, "hero", "foe", "other")).toEqual([8, 18, 9]);
  });

  test("a single bolt keeps all its dice", () => {
    const world = range("bolt", 10, evolved("rapid"));
    world.use("hero", "bolt", { ...atFoe, picks: { extra: 0 } });
    expect(lost(world, "foe")).toEqual([15]);
  });

  test("increased range puts off the first penalty by a quarter", () => {
    const at = (x: number) => range("bolt", 10, evolved("far"), { foe: { at: [x, 9] } });
    expect([12, 13].flatMap((x) => modifiers(at(x).use("hero", "bolt", atFoe), "attack"))).toEqual([10, 8]);
  });

  test("its secondary effect lasts a round", () => {
    const world = range("bolt", 10, { ...evolved("secondary"), picked: { aftermath: "roots" } });
    world.fight("hero", "foe").use("hero", "bolt", atFoe);
    expect(world.conditions("foe")).toEqual(["immobile"]);
    world.rounds();
    expect(world.conditions("foe")).toEqual([]);
  });
});

describe("Spray", () => {
  const sprayed = (...ids: string[]) => {
    const world = range("spray", 10, evolved(...ids), { foe: { at: [1, 0] } }).fight("hero", "foe", "other");
    return { world, card: world.use("hero", "spray", { area: spot(0, 0) }, { random: 3 }) };
  };

  test("it allows no save, and stops at 10 feet", () => {
    const { world, card } = sprayed();
    expect(card.rolls).toEqual([]);
    expect(lost(world, "hero", "foe", "other")).toEqual([8, 8, 0]);
  });

  test("it clings after a failed Reflex save", () => {
    const { world, card } = sprayed("continuing");
    expect(card.roll("reflex").dc).toBe(16);
    world.rounds(5);
    expect(lost(world, "foe")).toEqual([8 + 3 * 2]);
  });

  test.each([
    [["continuing", "contaminating"], 2],
    [["continuing", "contaminating", "sticky"], 2 + 2 * 2],
  ])("with %j, walking through costs %i", (ids, damage) => {
    const { world } = sprayed(...ids);
    world.walk("other", 1, 1);
    world.walk("other", 8, 8);
    world.rounds(5);
    expect(lost(world, "foe", "other")).toEqual([14, damage]);
  });

  test("a sticky spray rubs off on a melee attacker", () => {
    const { world } = sprayed("continuing", "sticky");
    world.walk("other", 2, 0);
    expect(world.attack("other", "foe", {}, { attack: 15 }).roll("reflex").dc).toBe(15);
    world.rounds(5);
    expect(lost(world, "other")).toEqual([4]);
  });
});
