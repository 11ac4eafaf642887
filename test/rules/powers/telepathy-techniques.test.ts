import { describe, expect, test } from "@jest/globals";
import { refusal, type Sketch } from "../world.ts";
import { figures } from "./arena.ts";
import { dice, LOSE, sitting, told, WIN } from "./telepathy-table.ts";

describe("every telepathic power", () => {
  /** What is added to the telepath's roll and to the subject's, beyond Confusion's own level. */
  function edges(subject: Sketch, contact = {}, psi: Sketch = {}) {
    const { world } = sitting("confusion", 1, {}, { at: [5, 0], ...subject }, psi);
    const [ours, theirs] = world.use("psi", "confusion", { targets: ["subject"], contact }).rolls;
    return [ours.modifier - 1, theirs.modifier];
  }

  test.each([
    ["familiar", 0, 0],
    ["similar", -2, 1],
    ["dissimilar", -4, 4],
    ["alien", -8, 6],
    ["hive", -4, 5],
  ] as const)("meets a %s mind at %i, which saves at +%i", (mind, check, save) => {
    expect(edges({ mind })).toEqual([check, save]);
    expect(edges({ mind }, {}, { xenopath: true })).toEqual([check / 2, save]);
  });

  test("gains from nearness, eye contact and touch together", () => {
    expect([edges({ at: [2, 0] }), edges({ at: [3, 0] })]).toEqual([
      [1, 0],
      [0, 0],
    ]);
    expect(edges({ at: [1, 0] }, { eyes: true, skin: true })).toEqual([1, -5]);
  });

  test.each([
    ["mammal", -2],
    ["reptile", -4],
    ["insect", -4],
  ] as const)("a %s is safe from what needs a sentient mind, and is read at %i", (mind, penalty) => {
    expect(sitting("confusion", 1, {}, { mind }).use().notes).toContain("noMindToReach");
    expect(
      sitting("read-a-mind", 0, {}, { mind, at: [5, 0] })
        .use()
        .roll().modifier,
    ).toBe(10 + penalty);
  });

  test("an insect is safe even from what works on animals", () => {
    expect(sitting("dominate", 1, {}, { mind: "insect" }).use().notes).toContain("noMindToReach");
  });
});

describe("Read a Mind", () => {
  test.each([
    [{}, 8],
    [{ depth: "surface", wakefulness: "sleeping" }, 2],
    [{ depth: "buried", painful: 1, intimate: 1 }, 14],
    [{ depth: "distant", painful: 1 }, 16],
    [{ resisting: 1, secret: 1, harmful: 1, wakefulness: "distracted" }, 32],
  ])("%j is DC %i", (picks, dc) => {
    expect(figures("read-a-mind", 0, {}, {}, picks).dc).toBe(dc);
  });

  test("needs training", () => {
    expect(refusal(sitting("read-a-mind", 5, {}, {}, { skills: {} }).use)).toBe("noRanks");
  });

  test("a subject helps only by making a Concentration check", () => {
    const dcWith = (face: number) =>
      sitting("read-a-mind", 0).use({ helping: 1 }, dice(10, face)).rolls[1].dc;
    expect([dcWith(10), dcWith(9)]).toEqual([7, 8]);
  });

  test("a resisting subject must be overcome first", () => {
    expect(told(sitting("read-a-mind", 0).use({ resisting: 1 }, LOSE))).toContain("stays shut");
    expect(told(sitting("read-a-mind", 0).use({ resisting: 1 }))).toContain("You find");
  });

  test("tires the telepath and stops their telepathy for 1d10 minutes after the search", () => {
    const { world, use } = sitting("read-a-mind", 0);
    const state = () => [world.has("psi", "fatigued"), refusal(use)];
    // The search takes 10 minutes, and the fatigue 5.
    use();
    world.skip(594);
    expect(state()).toEqual([false, "againstOrders"]);
    world.skip(6);
    expect(state()).toEqual([true, "lockedOut"]);
    world.skip(294);
    expect(state()).toEqual([true, "lockedOut"]);
    world.skip(6);
    expect(state()).toEqual([false, undefined]);
  });

  test("a fumble calls for 1d4 hours of rest", () => {
    const { world, use } = sitting("read-a-mind", 0);
    use({ secret: 1 }, dice(1, 10));
    world.skip(7194);
    expect(refusal(use)).toBe("recovering");
  });

  test("a gaze is avoided with Reflex, and broken with Will and Charisma", () => {
    const { world, use } = sitting("read-a-mind", 0, {}, { cha: 16 });
    expect(use({ approach: "gaze" }).roll("reflex").dc).toBe(12);
    expect(world.direct("subject", "Look away", undefined, LOSE).rolls[1].modifier).toBe(3 - 1);
    expect(world.running("subject")).toEqual([]);
  });

  test("a touch is shut out with Will, and welcoming it can daze both", () => {
    const { world, use } = sitting("read-a-mind", 0);
    expect(["brush", "startled"].map((approach) => use({ approach }).roll("will").dc)).toEqual([12, 16]);
    use({ approach: "open" }, dice(5, 5));
    expect([world.conditions("psi"), world.conditions("subject")]).toEqual([["dazed"], ["dazed"]]);
  });
});

describe("Subdue a Mind", () => {
  function locked(subject: Sketch, psi: Sketch = {}) {
    const table = sitting("subdue-a-mind", 0, {}, subject, psi);
    table.use();
    const press = (faces = WIN) => table.world.direct("psi", "Bear down", "subject", faces);
    return { ...table, press };
  }

  test("wears Will down a point at a time, and then leaves the telepath Fatigued", () => {
    const { world, press, bonus } = locked({ wis: 14 });
    expect([world.has("psi", "immobile"), world.has("subject", "immobile")]).toEqual([true, true]);
    expect(told(press())).not.toContain("subdued");
    expect(told(press())).toContain("subdued");
    expect([world.conditions("psi"), world.conditions("subject")]).toEqual([["fatigued"], []]);
    expect(bonus("subject", "will")).toBe(0);
    world.skip(8 * 3600);
    expect(bonus("subject", "will")).toBe(2);
  });

  test("a subject with no Will bonus still has to lose once", () => {
    const { press } = locked({ wis: 6 });
    expect(told(press(dice(1, 20)))).not.toContain("subdued");
    expect(told(press())).toContain("subdued");
  });

  test("a trained subject loses ranks instead", () => {
    const { press } = locked({ skills: { telepathicMastery: 3 } });
    expect([press(), press(), press()].map((card) => told(card).includes("subdued"))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("a telepath who loses every rank is Exhausted and cannot try again", () => {
    const { world, use, press } = locked({}, { skills: { telepathicMastery: 2 } });
    press(LOSE);
    expect(world.has("psi", "exhausted")).toBe(false);
    press(LOSE);
    expect([world.has("psi", "exhausted"), world.conditions("subject")]).toEqual([true, []]);
    expect(refusal(use)).toBe("noRanks");
  });

  test("each failed escape makes the next harder, and an escape frees both", () => {
    const { world } = locked({});
    const escape = (faces = WIN) => world.skip(6, faces)!.rolls[1].modifier;
    expect([escape(), escape(), escape(dice(1, 20))]).toEqual([0, -2, -4]);
    expect([world.conditions("psi"), world.conditions("subject")]).toEqual([["fatigued"], []]);
  });

  test("failing to make contact still tires the telepath", () => {
    const { world, use } = sitting("subdue-a-mind", 0);
    use({}, LOSE);
    expect([world.conditions("psi"), world.conditions("subject")]).toEqual([["fatigued"], []]);
  });
});

describe("Thought Hacking", () => {
  test.each([
    [{}, 15],
    [{ victim: "friend", killing: 1, death: 1, revenge: 1 }, 40],
    [{ victim: "loved" }, 35],
    [{ victim: "loved", bond: 0 }, 10],
    [{ goal: "person", steps: 2 }, 25],
    [{ goal: "faction" }, 25],
    [{ goal: "memory" }, 25],
    [{ goal: "allegiance" }, 35],
  ])("%j is DC %i", (picks, dc) => {
    expect(figures("thought-hacking", 0, {}, {}, picks).dc).toBe(dc);
  });

  test("takes the time to pass the blocks and find the memory", () => {
    const { use } = sitting("thought-hacking", 0, {}, {}, { cha: 14 });
    expect(use({ age: "childhood", gravity: "secret" }).note("usedSlowly")).toMatchObject({
      seconds: 18 * 60,
    });
  });

  test("goes through stealth, the blocks, a contest of wills and the change", () => {
    const card = sitting("thought-hacking", 0, {}, { cha: 14 }).use({ goal: "memory" });
    expect(card.rolls.map(({ dc }) => dc)).toEqual([undefined, 29, 10, 20, undefined, 19, 25, 25]);
    expect(card.rolls[3].modifier).toBe(10 + 1 + 2);
    expect(told(card)).toContain("memory is changed");
  });

  test("alerts a subject who wins by five", () => {
    const { use } = sitting("thought-hacking", 0);
    expect(told(use({}, dice(2, 17)))).toContain("unnoticed");
    expect(told(use({}, dice(2, 18)))).toContain("feels the intrusion");
  });

  test.each([
    [["fatigued"], {}, -2],
    [["exhausted"], { drunk: 1 }, -5],
    [["exhausted", "asleep"], {}, -2],
    [["exhausted", "asleep"], { dreaming: 1 }, -6],
  ])("a subject who is %j and %j resists at %i", (conditions, picks, penalty) => {
    const { world, use } = sitting("thought-hacking", 0);
    for (const condition of conditions) world.impose("subject", condition);
    expect(use(picks).rolls[5].modifier).toBe(penalty);
  });

  test("an alerted dreamer traps both in the dream until they wake", () => {
    const { world, use } = sitting("thought-hacking", 0);
    use({ dreaming: 1 }, LOSE);
    expect(world.direct("psi", "Wake from the dream", undefined, dice(20, 1)).roll("will").dc).toBe(20);
    expect([world.conditions("psi"), world.actions("psi")]).toEqual([["impaired"], []]);
  });
});
