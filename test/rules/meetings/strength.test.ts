import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, type Sketch, type World } from "../world.ts";
import { atFoe, doing, faceOff, knowing } from "./fixtures.ts";

const atHero = { targets: ["hero"] };
const ray = homebrew("ray", { attack: "normal", effects: [{ kind: "damage", amount: "10" }] });
const sap = (trait: string, amount: number) =>
  doing("sap", { kind: "drain", trait, amount: String(amount), rounds: "10" });
const shot = (world: World) => world.use("foe", "ray", atHero, { d20: 15 });
const punch = (world: World) => world.attack("foe", "hero", {}, { d20: 15 });
const asks = ({ card }: ReturnType<typeof shot>) =>
  card.rows.some(({ question }) => question?.kind === "reaction");

describe("while Neutralized", () => {
  const both = <T>(hero: Sketch, measure: (world: World) => T) =>
    [false, true].map((neutralized) => {
      const world = faceOff(hero, { powers: [ray] });
      if (neutralized) world.impose("hero", "neutralized");
      return measure(world);
    });

  test("nobody deflects or blinks aside", () => {
    expect(both(knowing("deflection"), (world) => asks(shot(world)))).toEqual([true, false]);
    expect(both(knowing("blink", 10, "blinkDefense"), (world) => asks(punch(world)))).toEqual([true, false]);
  });

  test("Soak does not trigger", () => {
    expect(
      both(
        knowing("soak", 10, "reflexive"),
        (world) => (world.harm("hero", 60), world.running("hero").length),
      ),
    ).toEqual([1, 0]);
  });

  test.each(["damage-absorption", "damage-capacity"])("%s takes nothing off a hit", (slug) => {
    const [working, neutralized] = both(
      knowing(slug),
      (world) => (shot(world), world.counters("hero").health),
    );
    expect(working).toBeGreaterThan(90);
    expect(neutralized).toBe(90);
  });

  test("Combat Precognition gives no Defense, unless it is innate", () => {
    const defense = (world: World) => world.defense("hero");
    expect(both(knowing("combat-precognition"), defense)).toEqual([11, 10]);
    expect(both({ powers: [power("combat-precognition", 10, { innate: true })] }, defense)).toEqual([11, 11]);
  });

  test("a power is lost from the moment of the hit, and is back for the hit's reroll", () => {
    const roll = { kind: "roll", type: "attack", success: [{ kind: "condition", condition: "neutralized" }] };
    const world = faceOff(knowing("combat-precognition"), {
      powers: [doing("null", roll, roll)],
      heroPoints: 1,
    });
    const card = world.use("foe", "null", atHero, { d20: 15 });
    const defenses = () => card.rollsOf("attack").map(({ dc }) => dc);
    expect(defenses()).toEqual([11, 10]);
    card.reroll("attack", 16);
    expect(defenses()).toEqual([11, 10]);
  });
});

describe("Deflection", () => {
  const deflecting = (spell: ReturnType<typeof doing>) => {
    const world = faceOff(knowing("deflection", 6), { powers: [ray, spell] });
    world.use("foe", spell.id, atHero);
    return shot(world);
  };

  test("is not offered at 0 ranks", () => expect(asks(deflecting(sap("deflection", 6)))).toBe(false));
  test("rolls the ranks that are left", () =>
    expect(deflecting(sap("deflection", 4)).answer(0).roll().modifier).toBe(2));
  test("counts a Dex boost", () =>
    expect(
      deflecting(doing("quick", { kind: "modifier", stat: "dex", amount: "4" }))
        .answer(0)
        .roll().modifier,
    ).toBe(8));

  test("needs an activation check while Suppressed", () => {
    const world = faceOff(knowing("deflection", 6), { powers: [ray] });
    world.impose("hero", "suppressed");
    const card = shot(world).answer(0, { activation: 2, check: 20 });
    expect([card.notes.includes("failsToStart"), world.counters("hero").health]).toEqual([true, 90]);
  });
});

test("a Blade that is already formed weakens as it is drained", () => {
  const world = faceOff(knowing("blade"), { powers: [sap("blade", 5)] });
  world.use("hero", "blade");
  world.use("foe", "sap", atHero);
  const card = world.direct("hero", "Strike", "foe");
  // 5 ranks are level II, which deals 3d6.
  expect([card.roll("attack").modifier, card.hits[0].amount]).toEqual([5, 9]);
  world.use("foe", "sap", atHero);
  expect(refusal(() => world.direct("hero", "Strike", "foe"))).toBe("notNow");
});

describe("a standby Power Defense", () => {
  const isRaised = (attacker: Sketch, attack: (world: World) => unknown) => {
    const world = faceOff(attacker, knowing("power-defense"));
    world.use("foe", "power-defense", { picks: { mode: "standby" } });
    attack(world);
    world.skip(6);
    return world.running("foe").some(({ upkeep }) => upkeep);
  };
  const dart = (payload: string) => ({ powers: [power("dart", 1, { picked: { payload } })] });
  const shoot = (world: World) => world.use("hero", "dart", atFoe, { attack: 12 });

  test("rises against a Dart that drains", () => expect(isRaised(dart("knowsAbility"), shoot)).toBe(true));
  test("stays down against one that does not", () =>
    expect(isRaised(dart("knowsDefense"), shoot)).toBe(false));
  test("stays down against a plain Blade", () =>
    expect(
      isRaised(knowing("blade", 1), (world) => [
        world.use("hero", "blade"),
        world.direct("hero", "Strike", "foe"),
      ]),
    ).toBe(false));
  test("is not raised by the Unconscious", () => {
    const world = faceOff(dart("knowsAbility"), knowing("power-defense"));
    world.use("foe", "power-defense", { picks: { mode: "standby" } });
    world.impose("foe", "unconscious");
    const card = shoot(world);
    expect([card.rollsOf("check"), world.running("foe").filter(({ pool }) => pool)]).toEqual([[], []]);
  });
});

describe("a running power that is drained from 10 ranks to 5", () => {
  const save = { kind: "roll", save: "will", failure: [{ kind: "condition" }] };
  const running = (trigger: object) => {
    const aura = homebrew("aura", { ranks: 10, reach: "self", effects: [{ kind: "trigger", ...trigger }] });
    const world = faceOff({ powers: [aura] }, { powers: [sap("aura", 5)] });
    world.use("hero", "aura");
    return world;
  };

  // The usual DC is 8 + ranks + level, and these are levels IV and II.
  test("has a lower DC in the actions that it gives", () => {
    const world = running({ on: "action", name: "Glare", range: "30", effects: [save] });
    const dc = () => world.direct("hero", "Glare", "foe", { will: 20 }).roll("will").dc;
    expect([dc(), (world.use("foe", "sap", atHero), dc())]).toEqual([22, 15]);
  });

  test("has a lower DC against whoever touches its user, and does nothing at 0 ranks", () => {
    const world = running({ on: "contact", effects: [{ ...save, to: "other" }] });
    const dcs = [0, 1, 2].map(() => {
      const rolls = world.attack("foe", "hero", {}, { attack: 15, will: 20 }).rollsOf("will");
      world.use("foe", "sap", atHero);
      return rolls.map(({ dc }) => dc);
    });
    expect(dcs).toEqual([[22], [15], []]);
  });
});
