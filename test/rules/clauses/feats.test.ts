import { expect, test } from "@jest/globals";
import type { Gift } from "../../../module/rules/model/ap/gift.ts";
import { hero } from "../ap/cast.ts";
import { homebrewFeat } from "../builds.ts";
import { adept } from "../powers/arena.ts";
import { feat, levels, power, type Sketch, spot, weapon, World } from "../world.ts";

const passive = (effect: object) => [homebrewFeat("own", { effects: [{ passive: true, ...effect }] })];

function blasted(benefit: string, foe: Sketch, reflex: number) {
  const blast = power("blast", 10, { taken: { potent: 1 }, picked: { benefits: benefit } });
  const world = new World({ user: { at: [0, 0], powers: [blast] }, foe: { at: [8, 0], ...foe } });
  world.use("user", "blast", { area: spot(8, 0) }, { reflex, d6: 2 });
  return 100 - world.counters("foe").health;
}

test("Blast: Increased Effectiveness ignores an immunity, or leaves one who evades with half", () => {
  const evasive = { feats: passive({ kind: "modifier", stat: "evasion" }) };
  const immune = { feats: passive({ kind: "grant", what: "immunity", name: "energy" }) };
  // Level IV deals 7d6.
  expect(["harder", "inescapable"].map((benefit) => blasted(benefit, evasive, 20))).toEqual([0, 7]);
  expect(["harder", "relentless"].map((benefit) => blasted(benefit, immune, 2))).toEqual([0, 14]);
});

test("Combat Precognition: Elusive gives Blind-Fight while it runs, and adds nothing to the feat", () => {
  const missChances = (sketch: Sketch) => {
    const known = power("combat-precognition", 10, { taken: { elusive: 1 } });
    const world = new World({ psi: adept(known, { weapons: [weapon("pistol")], ...sketch }), foe: {} });
    const chance = (item: string) =>
      world.attack("psi", "foe", { item, concealment: 50 }).roll("attack").missChance;
    const before = chance("unarmed");
    world.use("psi", known.id);
    return [before, chance("unarmed"), chance("pistol")];
  };
  expect(missChances({})).toEqual([50, 25, 50]);
  expect(missChances({ feats: [feat("blind-fight")] })).toEqual([25, 25, 50]);
});

test("Presence: Awe frightens only a lesser foe, and with 4 more Charisma for one who has the feat", () => {
  const frighten = (sketch: Sketch, foe: Sketch = {}) => {
    const known = power("presence", 10, { taken: { awesome: 1 } });
    const psi = adept(known, { classes: [levels("smart", 4)], ...sketch });
    const world = new World({ psi, foe });
    world.use("psi", known.id, { targets: ["foe"] }, { d20: 19 });
    const played = world.direct("psi", "Frighten", "foe", { will: 2 });
    return [played.rollsOf("will").map(({ dc }) => dc), world.conditions("foe")];
  };
  expect(frighten({})).toEqual([[12], ["impaired"]]);
  expect(frighten({ feats: [feat("frightful-presence")] })).toEqual([[14], ["impaired"]]);
  expect(frighten({}, { classes: [levels("smart", 4)] })).toEqual([[], []]);
});

test("Bestow gives a feat as an advantage, which works until it is retaken", () => {
  const world = new World({
    giver: hero({ bestow: 5 }, {}, { apPoints: 100, at: [0, 0] }),
    herald: { at: [1, 0] },
  });
  const gifts = [{ kind: "advantage", power: feat("iron-will"), baseCost: 10 }] as Gift[];
  const will = () => world.check("herald", "will").roll().modifier;
  world.use("giver", "bestow", { targets: ["herald"], gifts });
  expect([will(), world.counters("giver").apPoints]).toEqual([2, 90]);
  world.play({ type: "retake", actor: "giver", mark: world.running("giver")[0].id });
  expect(will()).toBe(0);
});
