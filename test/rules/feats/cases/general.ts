import { total } from "../../../../module/rules/core/parts.ts";
import { turnLeftOf } from "../../../../module/rules/mechanics/actions/turn-left.ts";
import { boostsTo } from "../../../../module/rules/model/characters/boosts.ts";
import { maximumOf } from "../../../../module/rules/model/characters/stats.ts";
import { initiativeBonus } from "../../../../module/rules/procedures/checks/initiative.ts";
import { feat } from "../../builds.ts";
import { act } from "../../combat/acting.ts";
import { levels, refusal, type Sketch, World } from "../../world.ts";
import { type Case, type Cases, checkBonus, type Probe, seasoned, stage } from "../harness.ts";

const raises = (by: number, ...traits: string[]): Case => ({
  changes: traits.map((trait) => [checkBonus(trait), 0, by]),
  same: [[checkBonus("spellcraft"), 0]],
});

const SPECIALTIES: Sketch = {
  ownSkills: ["History", "Law", "Art"].map((name) => ({
    id: name.toLowerCase(),
    name,
    base: "knowledge",
    ability: "int",
    ranks: 0,
    bonus: 0,
  })),
};
const raisesTwoPicked: Case = {
  picked: { first: "History", second: "Law" },
  changes: ["history", "law"].map((id) => [checkBonus(id, {}, SPECIALTIES), 0, 2]),
  same: [[checkBonus("art", {}, SPECIALTIES), 0]],
};

const alone = (feats: Parameters<Probe>[0], a: Sketch = {}) => new World({ a: { feats, ...a } });
const reputation: Probe = (feats) => total(boostsTo(alone(feats).get("a"), "reputation"));
const most =
  (counter: "health" | "hitPoints"): Probe =>
  (feats) =>
    maximumOf(alone(feats, { classes: [levels("strong", 1)] }).get("a").build, counter);

const savesAgainst =
  (damageType: string): Probe =>
  (feats) =>
    alone(feats).harm("a", 2, { save: "fortitude", dc: 15, damageType }).roll("fortitude").modifier;

/** The DC of the foe's save, and what it suffers. */
const frightens =
  (b: Sketch): Probe =>
  (feats) => {
    const world = stage(feats, { ...seasoned(6), cha: 16 }, b);
    const played =
      feats.some(({ id }) => id === "frightful-presence") &&
      world.use("a", "frightful-presence", {}, { will: 2 });
    return [played ? played.rollsOf("will").map(({ dc }) => dc) : [], world.conditions("b")];
  };

export const cases: Cases = {
  acrobatic: raises(2, "jump", "acrobatics"),
  alertness: raises(2, "notice"),
  "animal-affinity": raises(2, "handleAnimal", "ride"),
  athletic: raises(2, "climb", "swim"),
  attentive: raises(2, "investigate", "senseMotive"),
  cautious: raises(2, "demolitions", "disableDevice"),
  deceptive: raises(2, "bluff", "disguise"),
  gearhead: raises(2, "computers", "repair"),
  guide: raises(2, "navigate", "survival"),
  meticulous: raises(2, "forgery", "search"),
  nimble: raises(2, "escapeArtist", "sleightOfHand"),
  stealthy: raises(2, "stealth"),
  studious: raises(2, "decipherScript", "research"),
  trustworthy: raises(2, "diplomacy", "gatherInformation"),
  "vehicle-expert": raises(2, "drive", "pilot"),
  "great-fortitude": raises(2, "fortitude"),
  "iron-will": raises(2, "will"),
  "lightning-reflexes": raises(2, "reflex"),
  builder: raisesTwoPicked,
  creative: raisesTwoPicked,
  educated: raisesTwoPicked,
  confident: {
    changes: [
      ...raises(2, "gamble", "intimidate").changes,
      [
        (feats) =>
          stage(feats)
            .check("b", "intimidate", { targets: ["a"], dc: 10 })
            .roll().modifier,
        0,
        -2,
      ],
    ],
    same: [[checkBonus("bluff"), 0]],
  },
  focused: {
    changes: [
      [checkBonus("concentration"), 0, 2],
      [checkBonus("acrobatics", { task: "balance" }), 0, 2],
    ],
    same: [[checkBonus("acrobatics"), 0]],
  },
  "medical-expert": {
    changes: [
      [checkBonus("treatInjury"), 0, 2],
      [checkBonus("craft", { feats: ["Making medicines"] }), "noSuchFeatOption", 2],
    ],
    same: [[checkBonus("craft"), 0]],
  },
  surgery: {
    changes: [[checkBonus("treatInjury", { task: "surgery", targets: ["b"] }), -4, 0]],
    same: [[checkBonus("treatInjury"), 0]],
  },
  track: {
    changes: [
      [checkBonus("survival", { feats: ["Tracking at full speed"] }), "noSuchFeatOption", -5],
      [checkBonus("survival", { feats: ["Tracking at double speed"] }), "noSuchFeatOption", -20],
    ],
    same: [[checkBonus("survival"), 0]],
  },
  "improved-initiative": {
    changes: [[(feats) => initiativeBonus(alone(feats).get("a")), 0, 4]],
    same: [[checkBonus("dex"), 0]],
  },
  toughness: {
    with: [feat("toughness", {}, { id: "first" })],
    changes: [[most("health"), 11, 14]],
    same: [[most("hitPoints"), 10]],
  },
  "improved-damage-threshold": { ...raises(1, "toughness"), same: [[checkBonus("fortitude"), 0]] },
  endurance: {
    changes: [
      [savesAgainst("heat, exposure"), 0, 4],
      [checkBonus("swim", { feats: ["Holding out"] }), "noSuchFeatOption", 4],
    ],
    same: [
      [savesAgainst("acid"), 0],
      [checkBonus("con"), 0],
    ],
  },
  run: {
    changes: [
      [(feats) => act(stage(feats), "a", "run").note("runs").feet, 120, 150],
      [checkBonus("jump", { feats: ["Long jump"] }), "noSuchFeatOption", 2],
    ],
    same: [[(feats) => act(stage(feats), "a", "withdraw").note("withdraws").feet, 60]],
  },
  renown: { changes: [[reputation, 0, 3]], same: [[checkBonus("diplomacy"), 0]] },
  "low-profile": { changes: [[reputation, 0, -3]], same: [[checkBonus("stealth"), 0]] },
  windfall: {
    changes: [
      [checkBonus("profession"), 0, 1],
      [
        (feats) => {
          const world = alone(feats, { wealth: 5 });
          refusal(() => world.use("a", "windfall"));
          world.rest("a", "night");
          return [refusal(() => world.use("a", "windfall")), world.counters("a").wealth];
        },
        ["itemGone", 5],
        ["noUsesLeft", 8],
      ],
    ],
    same: [[checkBonus("gamble"), 0]],
  },
  "heroic-surge": {
    changes: [
      [
        (feats) => {
          const world = stage(feats);
          refusal(() => world.use("a", "heroic-surge"));
          return turnLeftOf(world.get("a")).moves;
        },
        2,
        3,
      ],
      [
        // Level 5 has two a day.
        (feats) => {
          const world = alone(feats, seasoned(5));
          const surge = () => (world.skip(60), refusal(() => world.use("a", "heroic-surge")) ?? "used");
          return [surge(), surge(), surge(), (world.rest("a", "night"), surge())];
        },
        Array(4).fill("itemGone"),
        ["used", "used", "noUsesLeft", "used"],
      ],
    ],
    same: [[(feats) => turnLeftOf(stage(feats).get("a")).moves, 2]],
  },
  "frightful-presence": {
    with: [feat("renown")],
    changes: [[frightens({}), [[], []], [[10 + 3 + 3 + 5], ["impaired"]]]],
    same: [seasoned(6), { int: 3 }, { at: [9, 5] } as Sketch].map((b) => [frightens(b), [[], []]]),
  },
  "beginners-luck": {
    changes: [
      [
        (feats) => {
          const world = alone(feats, { heroPoints: 1, skills: { swim: 2 } });
          refusal(() => world.use("a", "beginners-luck", { picks: { skill: "swim" } }));
          return [world.check("a", "swim").roll().modifier, world.counters("a").heroPoints];
        },
        [2, 1],
        [5, 0],
      ],
    ],
    same: [
      [
        (feats) => {
          const world = alone(feats);
          refusal(() => world.use("a", "beginners-luck", { picks: { skill: "swim" } }));
          return world.check("a", "swim").roll().modifier;
        },
        0,
      ],
    ],
  },
};
