import { expect, test } from "@jest/globals";
import { lookUp, SHARED } from "../../../module/rules/core/formula.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { type Change, inverse } from "../../../module/rules/engine/changes.ts";
import { WorkingState } from "../../../module/rules/engine/working-state.ts";
import { boostsTo, STATS } from "../../../module/rules/model/characters/boosts.ts";
import { CONDITION_IDS } from "../../../module/rules/model/conditions/table.ts";
import { withCurrentPassives, withFreshBuild } from "../../../module/rules/powers/definition/passives.ts";
import { UNHELD_VARIABLES, userNames } from "../../../module/rules/powers/definition/user-variables.ts";
import { homebrew } from "../builds.ts";
import { armor, device, equipment } from "../gear/kit.ts";
import { feat, type Sketch, World } from "../world.ts";

const stateOf = (hero: Sketch) =>
  new WorkingState(new World({ hero, thief: {} }).inputs().snapshot, withCurrentPassives);

test.each([
  ["armor that breaks", armor({ worn: true, bonus: 1 }), { t: "stock", stock: "damage", by: 1000 }],
  [
    "equipment that is dropped",
    equipment({ effects: [{ kind: "modifier", stat: "defense", amount: "1" }] }),
    { t: "tune", from: { dropped: false }, to: { dropped: true } },
  ],
])("%s gives nothing for the rest of the action, and does again on undo", (_, gear, change) => {
  const state = stateOf({ gear: [gear] });
  const bonus = () => total(boostsTo(state.character("hero")!, "defense"));
  expect(bonus()).toBe(1);
  const made = state.apply("hero", { ...change, item: gear.id } as Change);
  expect(bonus()).toBe(0);
  state.apply("hero", inverse(made!));
  expect(bonus()).toBe(1);
});

test("armor that changes hands protects neither, and its weight goes with it, until it is handed back", () => {
  const vest = armor({ worn: true, bonus: 4, maxDex: 1, weight: 40 });
  const state = stateOf({ gear: [vest] });
  const read = (who: string) => {
    const character = state.character(who)!;
    const { maxDex, burden } = character.build;
    return { defense: total(boostsTo(character, "defense")), maxDex, burdened: burden !== undefined };
  };
  // Strength 10 carries 33 pounds lightly.
  expect(read("hero")).toEqual({ defense: 4, maxDex: 1, burdened: true });
  const made = state.apply("hero", { t: "hand", item: vest.id, from: "hero", to: "thief", as: "taken" });
  expect(read("hero")).toEqual({ defense: 0, burdened: false });
  expect(read("thief")).toEqual({ defense: 0, burdened: true });
  state.apply("hero", inverse(made!));
  expect([read("hero").burdened, read("thief").burdened]).toEqual([true, false]);
});

test("a device's passive changes hands with it, and its powers can still be finished by the giver", () => {
  const ward = homebrew("ward", {
    effects: [{ kind: "modifier", stat: "defense", amount: "2", passive: true }],
  });
  const belt = device({ powers: [ward] });
  const state = stateOf({ gear: [belt] });
  const bonuses = () => ["hero", "thief"].map((who) => total(boostsTo(state.character(who)!, "defense")));
  expect(bonuses()).toEqual([2, 0]);
  state.apply("hero", { t: "hand", item: belt.id, from: "hero", to: "thief", as: "taken" });
  expect(bonuses()).toEqual([0, 2]);
  expect(state.character("hero")!.build.powers.map(({ name }) => name)).toContain(ward.name);
});

test("a bestowed feat is held once, however often the build is made afresh", () => {
  const gift = { kind: "advantage", name: "Great Fortitude", power: feat("great-fortitude") };
  const hero = { ...new World({ hero: {} }).get("hero"), marks: [{ id: "m", cause: "=Gift", gift }] };
  expect(withFreshBuild(withFreshBuild(hero)).build.feats).toHaveLength(1);
});

test("after any condition or boost, a passive's formulas read their user as a power's do", () => {
  const marks = [
    ...CONDITION_IDS.map((condition) => ({ id: "m", condition, detail: "dex" })),
    ...STATS.map((stat) => ({ id: "m", cause: "=Boost", boosts: [{ stat, value: 4 }] })),
  ];
  for (const mark of marks) {
    const state = stateOf({ str: 18, dex: 18, feats: [feat("dodge"), feat("great-fortitude")] });
    state.apply("hero", { t: "mark", mark, by: 1 });
    const hero = state.character("hero")!;
    const { scope } = hero.build.passives!.find((passive) => passive.scope)!;
    const afresh = { [SHARED]: userNames({ ...hero, build: { ...hero.build, passives: undefined } }) };
    const differing = Object.keys(UNHELD_VARIABLES).filter(
      (name) => lookUp({ [SHARED]: scope![SHARED] }, name) !== lookUp(afresh, name),
    );
    expect([mark, differing]).toEqual([mark, []]);
  }
});
