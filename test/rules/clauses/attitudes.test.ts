import { describe, expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { boostsTo } from "../../../module/rules/model/characters/boosts.ts";
import { homebrew, power, World } from "../world.ts";
import { scene, order, swing, attitude } from "./minds.ts";

describe("attitudes", () => {
  const parley = (world: World, check: number, terms = {}) =>
    world.check("hero", "diplomacy", { task: "parley", targets: ["foe"], ...terms }, { check });

  test.each([
    ["indifferent", 14, "indifferent"],
    ["indifferent", 15, "friendly"],
    ["unfriendly", 4, "hostile"],
    ["unfriendly", 15, "indifferent"],
    ["hostile", 19, "hostile"],
    ["hostile", 20, "unfriendly"],
  ] as const)("Diplomacy takes the %s with %i to %s, in secret and until undone", (from, result, to) => {
    const world = scene({}, { attitude: from });
    const played = parley(world, result);
    expect(attitude(world)).toBe(to);
    expect(played.row("foe").lines).toMatchObject([{ key: "attitude", secret: true }]);
    expect(played.roll().dc).toBeUndefined();
    played.undo();
    expect(attitude(world)).toBe(from);
  });

  test.each([
    [9, "hostile", undefined],
    [10, "unfriendly", "againstOrders"],
    [15, "indifferent", "againstOrders"],
  ])("Combat Diplomacy: at +10, %i + 20 leaves a foe %s", (check, to, attack) => {
    const world = scene({ skills: { diplomacy: 20 } }).fight("hero", "foe");
    parley(world, check, { challenges: { combatDiplomacy: 1 } });
    expect([attitude(world), swing(world, "friend")]).toEqual([to, attack]);
    world.attack("friend", "foe");
    expect(swing(world, "friend")).toBeUndefined();
  });

  // A 15 takes the unfriendly to indifferent, and the indifferent to friendly.
  test.each([
    ["friend", "friendly"],
    ["pal", "indifferent"],
  ])("a parley with an unfriendly foe whom %s has warmed by a step leaves it %s", (maker, to) => {
    const warm = homebrew("warm", { duration: "10", effects: [{ kind: "modifier", stat: "attitude" }] });
    const world = scene({}, { attitude: "unfriendly" });
    const holder = world.characters.get(maker)!;
    world.characters.set(maker, { ...holder, build: { ...holder.build, powers: [warm] } });
    world.use(maker, "warm", { targets: ["foe"], overrule: true });
    parley(world, 15);
    expect(attitude(world)).toBe(to);
  });

  test("a parley starts from the attitude behind a coerced one", () => {
    const world = scene({}, { attitude: "hostile" });
    world.check("hero", "intimidate", { task: "coerce", targets: ["foe"] });
    parley(world, 15);
    expect(attitude(world)).toBe("hostile");
  });

  test("Combat Diplomacy: a helpful foe joins your side", () => {
    const rally = homebrew("rally", { effects: [{ kind: "modifier", when: "ally", stat: "attack" }] });
    const world = scene({ skills: { diplomacy: 40 }, powers: [rally] }).fight("hero", "foe");
    parley(world, 15, { challenges: { combatDiplomacy: 1 } });
    world.use("hero", "rally", { targets: ["foe"] });
    expect([attitude(world), total(boostsTo(world.get("foe"), "attack"))]).toEqual(["helpful", 1]);
  });

  // A 14 leaves either where they are, and a 15 would move them both a step.
  test.each([
    ["unfriendly", "unfriendly"],
    ["indifferent", "friendly"],
  ] as const)("Charm: its user is shown +1 on the %s, who end up %s", (from, to) => {
    const world = scene({ powers: [power("charm", 1)] }, { attitude: from });
    world.use("hero", "charm", { targets: ["foe"] });
    expect([parley(world, 14).roll().modifier, attitude(world)]).toEqual([1, to]);
  });

  test.each([
    ["indifferent", []],
    ["unfriendly", ["bonusIsApparent", "failsInTruth"]],
  ] as const)("Charm: against a typed DC its user is shown the same roll on the %s", (attitude, secrets) => {
    const world = scene({ powers: [power("charm", 1)] }, { attitude });
    world.use("hero", "charm", { targets: ["foe"] });
    const played = world.check("hero", "gamble", { targets: ["foe"], dc: 15 }, { check: 14, will: 1 });
    expect(played.roll()).toMatchObject({ dc: 15, total: 15, success: true });
    expect(played.lines.filter(({ t }) => t === "note")).toMatchObject(
      secrets.map((key) => ({ key, who: "foe", secret: true })),
    );
    expect(played.row("open").facts?.margin).toBe(secrets.length ? -1 : 0);
  });

  test("Broadcast Empath: RAPs from MIND to under twice MIND take the suspicious to friendly, for a time", () => {
    const world = scene(
      { powers: [power("broadcast-empath", 8)] },
      { attitude: "unfriendly", attributes: { mind: 3 } },
    );
    const picks = { use: "adjust", way: "warmer" };
    const [{ raps }] = world.use(
      "hero",
      "broadcast-empath",
      { targets: ["foe"], picks },
      { d10: [2, 3] },
    ).actions;
    expect([raps >= 3 && raps < 6, attitude(world)]).toEqual([true, "friendly"]);
    world.skip(3600);
    expect(attitude(world)).toBe("unfriendly");
  });

  test("Broadcast Empath: the calmed make no attacks", () => {
    const world = scene({ powers: [power("broadcast-empath", 6)] });
    world.use(
      "hero",
      "broadcast-empath",
      { targets: ["foe"], picks: { use: "impose", emotion: "calm" } },
      { d10: [9, 8] },
    );
    expect(swing(world, "friend")).toBe("againstOrders");
  });

  test("Thought hacking: Diplomacy at DC 15 + 5 a step moves an attitude for good, and a suggestion sets a course", () => {
    const skills = { telepathicMastery: 6, bluff: 20, senseMotive: 20, diplomacy: 20 };
    const world = scene({ skills, will: 20, powers: [power("thought-hacking", 0)] }, { attitude: "hostile" });
    const hack = (picks) => world.use("hero", "thought-hacking", { targets: ["foe"], picks });
    expect(hack({ goal: "person", steps: 2 }).rolls.at(-1)?.dc).toBe(25);
    world.skip(86_400);
    hack({ goal: "suggestion" });
    order(world, "spare", "friend");
    expect([attitude(world), swing(world, "friend")]).toEqual(["indifferent", "againstOrders"]);
  });
});
