import { describe, expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { asRolled } from "../../../module/rules/mechanics/conditions/rolls.ts";
import { saveParts, skillOf, skillParts } from "../../../module/rules/model/characters/stats.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { act } from "../combat/acting.ts";
import { stage, strike } from "../feats/harness.ts";
import { feat, power, refusal, type Sketch, spot, World } from "../world.ts";
import { doing, faceOff, knowing } from "./fixtures.ts";

const FAILS = { check: 20, fortitude: 2, reflex: 2, will: 2 };
const deafen = (world: World) => world.impose("b", "unaware", { detail: "hearing" });
const blind = (world: World) => world.impose("b", "unaware", { detail: "sight" });
const vanish = (world: World) => world.impose("a", "invisible");

const use = (world: World, slug: string) =>
  world.use("a", slug, { targets: ["b"], area: feat(slug).shape === "none" ? undefined : spot(6, 5) }, FAILS);
const having = (slug: string) => stage([feat(slug)], { size: "large", cha: 16 });

describe("of bonuses of one type, only the best counts", () => {
  const bonus = (stat: string, amount: number, more = {}) => ({
    ...{ kind: "modifier", stat, amount: String(amount), bonusType: "morale", passive: true },
    ...more,
  });
  const withBonuses = (...effects: object[]) =>
    faceOff({ powers: effects.map((effect, index) => doing(`p${index}`, effect)) });

  test.each([
    ["will", "saves", "will"],
    ["will", "checks", "will"],
    ["climb", "skills", "climb"],
    ["climb", "checks", "strSkills"],
  ])("on %s, from %s and %s, in a roll and on the sheet", (trait, wide, narrow) => {
    const world = withBonuses(bonus(wide, 2), bonus(narrow, 3));
    const hero = world.get("hero");
    const parts = trait === "will" ? saveParts(hero, trait) : skillParts(hero, skillOf(hero.build, trait)!);
    expect([world.check("hero", trait).rolls[0].modifier, total(asRolled(hero, parts))]).toEqual([3, 3]);
  });

  test("on damage, with a condition and without", () => {
    const dealt = (world: World) => world.attack("hero", "foe", {}, { attack: 18 }).hits[0].amount;
    expect(dealt(withBonuses(bonus("damage", 2), bonus("damage", 3, { provided: "melee" })))).toBe(
      dealt(withBonuses()) + 3,
    );
  });

  test("with Improved Brawl and Combat Sense, which are both competence", () => {
    const world = stage(["improved-brawl", "combat-sense"].map((slug) => feat(slug)));
    use(world, "combat-sense");
    expect(strike(world, "unarmed", { overrule: true }).roll("attack").modifier).toBe(2);
  });
});

describe("what works by being seen", () => {
  describe.each([
    ["gaze", "paralyzed"],
    ["despair", "paralyzed"],
    ["domination", "controlled"],
  ] as const)("%s", (slug, condition) => {
    test.each([
      ["the deaf", deafen, true],
      ["the blind", blind, false],
      ["one who cannot see the invisible", vanish, false],
    ])("against %s", (_who, befall, works) => {
      const world = having(slug);
      befall(world);
      use(world, slug);
      if (slug === "gaze") world.rounds(1, FAILS);
      expect(world.has("b", condition)).toBe(works);
    });
  });

  test("a gaze ends when its maker is knocked out", () => {
    const world = having("gaze");
    use(world, "gaze");
    world.impose("a", "unconscious");
    world.rounds(1, FAILS);
    expect(world.conditions("b")).toEqual([]);
  });
});

test.each([
  ["captivate", false],
  ["dazzle", false],
  ["inspiration", false],
  ["taunt", true],
  ["trick", true],
  ["talk-down", true],
])("%s has to be heard; whether the blind are affected is %s", (slug, affectsBlind) => {
  const affects = (befall: (world: World) => unknown) => {
    const world = having(slug);
    befall(world);
    const before = world.conditions("b").length;
    use(world, slug);
    return world.conditions("b").length > before || world.running("b").some(({ boosts }) => boosts);
  };
  expect([affects(() => 0), affects(deafen), affects(blind)]).toEqual([true, false, affectsBlind]);
});

test.each(["captivate", "dazzle", "inspiration", "taunt"])(
  "the card says that %s did nothing to the deaf",
  (slug) => {
    const [hearing, deaf] = [having(slug), having(slug)];
    deafen(deaf);
    expect(use(deaf, slug).row("b").lines).toMatchObject([{ key: "unaffected" }]);
    expect(use(hearing, slug).notes).not.toContain("unaffected");
  },
);

describe("the Immobile", () => {
  test.each(["trample", "stampede", "nip-up"])("cannot use %s", (slug) => {
    const world = having(slug);
    world.impose("a", "immobile");
    expect(refusal(() => use(world, slug))).toBe("lacks");
  });

  test("cannot stand up", () => {
    const world = stage([]);
    for (const condition of ["prone", "immobile"]) world.impose("a", condition);
    expect(refusal(() => world.play({ type: "act", act: "stand", actor: "a" }))).toBe("lacks");
  });
});

test("a Disabled dragon still breathes, as it would bite", () => {
  const world = having("breath-weapon");
  world.impose("a", "disabled");
  expect(refusal(() => use(world, "breath-weapon"))).toBeUndefined();
});

test("a web is cast with the spider's size modifier, and at -5 while Depleted", () => {
  const world = having("webs");
  const bonus = () =>
    world.rehearse({ type: "power", actor: "a", item: "webs", targets: ["b"] }).roll("attack").modifier;
  expect(bonus()).toBe(-1);
  world.impose("a", "depleted");
  expect(bonus()).toBe(-6);
});

test("Point Blank Shot counts for autofire within 30 feet", () => {
  const bonus = (feats: string[], x: number) =>
    stage(
      feats.map((slug) => feat(slug)),
      {},
      { at: [x, 5] },
    )
      .attack("a", "b", { item: "assault-rifle", autofire: true, area: spot(x, 5) })
      .roll("attack").modifier;
  expect([9, 15].map((x) => bonus(["point-blank-shot"], x) - bonus([], x))).toEqual([1, 0]);
});

describe("a running power that is drained from 10 ranks to 5", () => {
  function drained(slug: string, foe: Sketch) {
    const sap = doing("sap", { kind: "modifier", trait: slug, amount: "-5" });
    const world = faceOff(knowing(slug), { ...foe, powers: [sap, ...(foe.powers ?? [])] });
    world.use("hero", slug);
    world.use("foe", "sap", { targets: ["hero"] });
    return world;
  }
  const ranksIn = ({ parts }) => Object.fromEntries(parts)["part.ranks"];

  test("resists Dispel with 5", () => {
    const dispel = doing("undo", { kind: "negate", what: "running", most: "2" });
    const world = drained("armor", { powers: [dispel] });
    const { rolls } = world.use("foe", "undo", { targets: ["hero"] });
    expect(ranksIn(rolls.find(({ label }) => label === "=Armor")!)).toBe(5);
  });

  test("resists a hero point's counter with 5, and a Suppressed counter has to start first", () => {
    const world = drained("armor", { heroPoints: 2, powers: [power("bolt", 2)] });
    const mark = world.running("hero").find(({ pool }) => pool)?.id;
    const counter = () =>
      world.rehearse({
        type: "heroPoint",
        actor: "foe",
        use: "counter",
        item: "bolt",
        mark,
        targets: ["hero"],
      });
    expect(ranksIn(counter().roll("hold"))).toBe(5);
    world.impose("foe", "suppressed");
    expect(counter().rolls.map(({ label }) => label)).toEqual(["roll.activation"]);
  });

  test("parries a disarm with 5", () => {
    const world = drained("blade", {});
    const { rolls } = act(world, "foe", "disarm", "hero", {}, { d20: 15 });
    expect(ranksIn(rolls.find(({ label }) => label === "roll.keepWeapon")!)).toBe(5);
  });
});

test.each([
  ["falling-object", "fire", false],
  ["acid-splash", "fire", false],
  ["fire", "silver", false],
  ["fire", "fire", true],
  ["thirst", "silver", true],
])("the hazard %s, against Desolid with a weakness to %s: %s", (slug, weakness, affects) => {
  const world = new World({ ghost: { powers: [power("desolid", 10, { picked: { weakness } })] } });
  const { name, system } = readSource(`packs/hazards/${slug}.yaml`);
  world.use("ghost", "desolid");
  const played = world.play({ type: "hazard", hazard: { name, ...system }, targets: ["ghost"] }, { d20: 1 });
  expect(played.row("ghost").changes.length > 0).toBe(affects);
});
