import { describe, expect, test } from "@jest/globals";
import { homebrew } from "../world.ts";
import { figures } from "./arena.ts";
import { dice, LOSE, sitting, taking, told, WIN } from "./telepathy-table.ts";

const ZAP = homebrew("zap", { attack: "touch", effects: [{ kind: "damage" }] });

test.each([
  // Power, ranks, energy, DC, damage, range, rounds
  ["empathic-scan", 1, null, 12, null, null, null],
  ["empathic-scan", 10, null, 12, null, null, null],
  ["confusion", 1, 1, null, null, 70, 2],
  ["confusion", 6, 3, null, null, 70, 4],
  ["dominate", 1, 3, null, null, 35, null],
  ["dominate", 10, 12, null, null, 35, null],
  ["alter-memories", 1, 3, 7, null, null, null],
  ["alter-memories", 6, 9, 14, null, null, null],
  ["alter-perceptions", 1, 1, null, null, null, 2],
  ["alter-perceptions", 10, 4, null, null, null, 5],
  ["charm", 1, null, 12, null, 15, null],
  ["charm", 6, null, 16, null, 25, null],
  ["presence", 1, 1, null, null, 15, 4],
  ["presence", 10, 4, null, null, 30, 7],
  ["combat-precognition", 1, null, null, null, null, 4],
  ["combat-precognition", 10, null, null, null, null, 7],
  ["detect-psionics", 1, null, 10, null, null, null],
  ["detect-psionics", 6, null, 10, null, null, null],
  ["forget", 1, 3, null, null, null, null],
  ["forget", 10, 12, null, null, null, null],
  ["mental-cloaking", 1, 1, null, null, null, null],
  ["mental-cloaking", 10, 1, null, null, null, null],
  ["mental-feedback", 6, 3, 14, "1d6", null, 3],
  ["mental-feedback", 10, 4, 16, "2d6", null, 4],
  ["precognition", 1, null, 15, null, null, null],
  ["precognition", 10, null, 15, null, null, null],
])("%s at %i ranks has the text's figures", (slug, ranks, energy, dc, damage, rangeFt, durationRounds) => {
  expect(figures(slug, ranks)).toMatchObject({ energy, dc, damage, rangeFt, durationRounds });
});

describe("Confusion", () => {
  test("sets level and Charisma against Will, and the defender wins a tie", () => {
    const { use, bonus } = sitting("confusion", 3, {}, { at: [5, 0] }, { cha: 14 });
    use({}, dice(10, 14));
    expect(bonus("subject", "climb")).toBe(0);
    use({}, dice(10, 13));
    expect([bonus("subject", "climb"), bonus("subject", "will")]).toEqual([-3, 0]);
  });

  test("at level III weakens saves, and a power needs a Will save", () => {
    const { world, use } = sitting("confusion", 6, {}, { powers: [ZAP] });
    use();
    const zap = (face: number) => world.use("subject", "zap", { targets: ["psi"] }, dice(10, face));
    expect(zap(18).notes).toContain("fizzles");
    expect(zap(19).notes).not.toContain("fizzles");
  });

  test("Overload silences, and contests each attack once", () => {
    const { world, use } = sitting("confusion", 10, taking("overload"), { powers: [ZAP] });
    use({ variant: "overwhelm" });
    const climb = world.check("subject", "climb").rolls.at(-1);
    expect([world.has("subject", "mute"), climb?.modifier]).toEqual([true, -6]);
    expect(world.attack("subject", "psi", {}, WIN).rollsOf("attack")).toEqual([]);
    expect(world.use("subject", "zap", { targets: ["psi"] }, LOSE).rollsOf("will")).toHaveLength(1);
  });

  test("Broadcast reaches several minds", () => {
    const { use, bonus } = sitting("confusion", 10, taking("broadcast"));
    use({ variant: "many" }, WIN, ["subject", "bystander"]);
    expect([bonus("subject", "climb"), bonus("bystander", "climb")]).toEqual([-4, -4]);
  });

  test.each([
    [1, "berserk"],
    [4, "defensively"],
    [5, "Wanders"],
    [19, "Babbles"],
  ])("Delirium's table at %i", (face, words) => {
    const { world, use } = sitting("confusion", 10, taking("delirium"));
    world.fight("psi", "subject");
    use({ variant: "madden" });
    expect(told(world.turn({ d20: face })!)).toContain(words);
  });
});

describe("Dominate", () => {
  test.each([
    [[], 60],
    [["ironGrip"], 3600],
  ])("with %j allows a save after %i seconds", (taken, seconds) => {
    const { world, use } = sitting("dominate", 10, taking(...taken));
    use();
    world.skip(seconds - 12, dice(1, 20));
    expect(world.has("subject", "commanded")).toBe(true);
    world.skip(12, dice(1, 20));
    expect(world.has("subject", "commanded")).toBe(false);
  });

  test("a victim made to attack may break free, and Mental Strain leaves it Impaired", () => {
    const { world, use } = sitting("dominate", 10, taking("scarring"));
    use();
    world.attack("subject", "bystander", {}, dice(1, 20));
    expect(world.conditions("subject")).toEqual(["impaired"]);
  });

  test.each([
    [[], false],
    [["tamer"], true],
  ])("an animal gets no save, and with %j is still held after eight minutes: %s", (taken, held) => {
    const { world, use } = sitting("dominate", 10, taking(...taken), { mind: "mammal" });
    expect(use().rolls).toEqual([]);
    world.skip(474, LOSE);
    expect(world.has("subject", "commanded")).toBe(true);
    world.skip(12, LOSE);
    expect(world.has("subject", "commanded")).toBe(held);
  });
});

describe("Alter Memories and Forget", () => {
  const climber = { skills: { climb: 9 } };

  test.each([
    [1, [], 8],
    [6, [], 7],
    [10, ["deepRewrite", "aversion"], 5],
  ])("at %i ranks with %j, 9 ranks are muddled to %i for a while", (ranks, taken, left) => {
    const { world, use, bonus } = sitting("alter-memories", ranks, taking(...taken), climber);
    use({ purpose: "muddle", muddled: "climb" });
    expect(bonus("subject", "climb")).toBe(left);
    world.skip(36);
    expect(bonus("subject", "climb")).toBe(9);
  });

  test("a blurred memory stays hard to recall, and a willing subject needs no attack", () => {
    const { world, use } = sitting("alter-memories", 3);
    expect(use({ purpose: "blur", still: 1 }).rollsOf("attack")).toEqual([]);
    world.skip(86400);
    expect(world.direct("subject", "Recall the memory").roll("will")).toMatchObject({ dc: 10, modifier: -4 });
  });

  test("Shared Memory catches everyone within 10 feet", () => {
    const { world, use } = sitting("alter-memories", 10, taking("sharedMemory"));
    use({ variant: "wide" }, WIN, []);
    expect(["psi", "subject", "bystander"].map((who) => world.actions(who).length)).toEqual([0, 1, 1]);
  });

  test("Forget takes 2 ranks a level, for a round per point of the margin", () => {
    const { world, use, bonus } = sitting("forget", 3, {}, climber);
    // 10 + level 2 + 1 for being close, against 10.
    use({ purpose: "unlearn", lost: "climb" }, dice(10, 10));
    world.skip(12);
    expect(bonus("subject", "climb")).toBe(5);
    world.skip(6);
    expect(bonus("subject", "climb")).toBe(9);
  });
});

describe("Alter Perceptions", () => {
  test("spoils searches, and attacks on the telepath alone", () => {
    const { world, use, bonus } = sitting("alter-perceptions", 6);
    expect(use().rolls[0].modifier).toBe(4 + 6 + 1);
    const aim = (at: string) => world.attack("subject", at, {}, { d20: 2 }).roll("attack").modifier;
    expect([bonus("subject", "search"), aim("psi") - aim("bystander")]).toEqual([-6, -2]);
  });

  test("a false impression lasts until it is questioned", () => {
    const { world, use } = sitting("alter-perceptions", 3);
    use({ purpose: "mislead" });
    world.skip(3600);
    expect(world.direct("subject", "Think back under questioning", undefined, LOSE).roll("will").dc).toBe(14);
    expect(world.running("subject")).toEqual([]);
  });

  test("seeming harmless ends with the telepath's attack, and no one else's", () => {
    const { world, use } = sitting("alter-perceptions", 10, taking("totalDeception"));
    use({ purpose: "pacify" });
    world.attack("bystander", "subject");
    expect(world.has("subject", "influenced")).toBe(true);
    world.attack("psi", "subject");
    expect(world.has("subject", "influenced")).toBe(false);
  });
});

describe("Charm", () => {
  test("helps against one person, who saves after each check that it sways", () => {
    const { world, use, bonus } = sitting("charm", 6);
    expect(use().rolls).toEqual([]);
    const bluff = (face: number) => world.check("psi", "bluff", { targets: ["subject"] }, dice(10, face));
    expect(bonus("psi", "bluff", "bystander")).toBe(10);
    expect([15, 16, 16].map((face) => bluff(face).rolls[0].modifier)).toEqual([14, 14, 10]);
  });

  test("ends when the telepath attacks", () => {
    const { world, use, bonus } = sitting("charm", 1);
    use();
    world.attack("psi", "subject");
    expect(bonus("psi", "bluff", "subject")).toBe(10);
  });

  test("Aura charms each one nearby, and each shakes it off alone", () => {
    const { world, use, bonus } = sitting("charm", 10, taking("aura"));
    use({ variant: "wide" }, WIN, []);
    world.check("psi", "bluff", { targets: ["subject"] }, LOSE);
    expect([bonus("psi", "bluff", "subject"), bonus("psi", "bluff", "bystander")]).toEqual([10, 12]);
  });

  test("Lingering Charm allows no save for half an hour", () => {
    const { world, use } = sitting("charm", 10, taking("lingering"));
    use({ variant: "lasting" });
    const saves = () => world.check("psi", "bluff", { targets: ["subject"] }, WIN).rollsOf("will");
    expect(saves()).toEqual([]);
    world.skip(1800);
    expect(saves()).toMatchObject([{ dc: 14 }]);
  });
});

describe("Presence", () => {
  test.each([
    [3, [], 4],
    [10, [], 8],
    [10, ["commanding"], 10],
  ])("at %i ranks with %j adds %i to one skill against one person", (ranks, taken, gain) => {
    const { use, bonus } = sitting("presence", ranks, taking(...taken));
    use({ skill: "intimidate" });
    expect(bonus("psi", "intimidate", "subject")).toBe(10 + gain);
    expect([bonus("psi", "bluff", "subject"), bonus("psi", "intimidate", "bystander")]).toEqual([10, 10]);
  });
});
