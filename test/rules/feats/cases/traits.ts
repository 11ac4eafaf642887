import { hasTrait, type TRAITS } from "../../../../module/rules/model/characters/special-traits.ts";
import { feat } from "../../builds.ts";
import { armor } from "../../gear/kit.ts";
import { armed } from "../../weapons/arms.ts";
import { power, spot, World } from "../../world.ts";
import {
  ARMED_FOE,
  attacksOf,
  blow,
  type Case,
  type Cases,
  type Probe,
  stage,
  strike,
  waitsOn,
} from "../harness.ts";

/** Some proficiency, so that the character no longer has the common ones. */
const TRAINED = [feat("exotic-melee-weapon-proficiency", { weapon: "Kukri" }, { id: "trained" })];

const bonusWith =
  (item: string, terms: object = {}): Probe =>
  (feats) =>
    attacksOf(
      strike(
        stage(feats, armed([item]), { at: [armed([item]).weapons[0].handling === "melee" ? 6 : 9, 5] }),
        item,
        terms,
      ),
    )[0];

const allows = (item: string, other: string, picked?: Case["picked"]): Case => ({
  with: TRAINED,
  picked,
  changes: [[bonusWith(item), -4, 0]],
  same: [[bonusWith(other), -4]],
});

const ARMORS = {
  lightArmor: armor({ bonus: 3, penalty: 2 }),
  mediumArmor: armor({ bonus: 5, penalty: 4 }),
  heavyArmor: armor({ bonus: 8, penalty: 6 }),
};

/** Defense, the attack bonus, and the modifiers of Climb and Ride. */
const wearing =
  (armorGroup: keyof typeof ARMORS): Probe =>
  (feats) => {
    const world = new World({
      a: { feats, gear: [{ ...ARMORS[armorGroup], armorGroup, worn: true }] },
      b: {},
    });
    const checks = ["climb", "ride"].map((skill) => world.check("a", skill).roll().modifier);
    return [world.defense("a"), ...attacksOf(strike(world, "unarmed")), ...checks];
  };

const having =
  (trait: (typeof TRAITS)[number]): Probe =>
  (feats) =>
    hasTrait(stage(feats).get("a"), trait);

const fistIsLethal =
  (lethal: boolean): Probe =>
  (feats) =>
    strike(stage(feats), "unarmed", { lethal }).hits[0].lethal;

/** In the open, from a foe who rolls 10 to notice. */
const hides =
  (check: number): Probe =>
  (feats) => {
    const world = stage(feats, {}, { at: [8, 5] });
    world.check("a", "stealth", {}, { "open-check": check });
    return world.has("a", "hidden");
  };

const illusionsBonus: Probe = (feats) => {
  const world = new World({ a: { at: [2, 5], powers: [power("illusion", 3)], feats }, b: { at: [5, 5] } });
  world.use(
    "a",
    "illusion",
    { area: spot(4, 5), picks: { substance: 1, mass: 1, movement: 1 } },
    { d20: 19 },
  );
  return attacksOf(world.direct(world.constructs[0], "Strike", "b"))[0];
};

export const cases: Cases = {
  "simple-weapons-proficiency": allows("knife", "longsword"),
  "archaic-weapons-proficiency": allows("longsword", "knife"),
  "personal-firearms-proficiency": allows("pistol", "longsword"),
  "exotic-melee-weapon-proficiency": allows("katana", "nunchaku", { weapon: "katana " }),
  "exotic-firearms-proficiency": {
    with: [feat("advanced-firearms-proficiency")],
    picked: { weapon: "Heavy Machine Gun" },
    changes: [[bonusWith("heavy-machine-gun"), -4, 0]],
    same: [[bonusWith("pistol"), -4]],
  },
  "advanced-firearms-proficiency": {
    with: [feat("personal-firearms-proficiency")],
    changes: [[bonusWith("assault-rifle", { autofire: true }), -4, 0]],
    same: [[bonusWith("assault-rifle"), 0]],
  },
  "armor-proficiency-light": {
    with: TRAINED,
    changes: [[wearing("lightArmor"), [11, -2, -2, -2], [13, 0, -2, 0]]],
    same: [[wearing("mediumArmor"), [12, -4, -4, -4]]],
  },
  "armor-proficiency-medium": {
    with: TRAINED,
    changes: [[wearing("mediumArmor"), [12, -4, -4, -4], [15, 0, -4, 0]]],
    same: [[wearing("heavyArmor"), [13, -6, -6, -6]]],
  },
  "armor-proficiency-heavy": {
    with: TRAINED,
    changes: [[wearing("heavyArmor"), [13, -6, -6, -6], [18, 0, -6, 0]]],
    same: [[wearing("lightArmor"), [11, -2, -2, -2]]],
  },
  strike: {
    changes: [
      [fistIsLethal(true), false, true],
      [(feats) => waitsOn(strike(stage(feats, {}, ARMED_FOE), "unarmed")), "b opportunity", "nobody"],
    ],
    same: [[fistIsLethal(false), false]],
  },
  "super-strength": { changes: [[fistIsLethal(false), false, true]], same: [[blow("unarmed"), [0, "1d3"]]] },
  "hide-in-plain-sight": { changes: [[hides(20), false, true]], same: [[hides(2), false]] },
  "illusory-combatant": { changes: [[illusionsBonus, -1, 3]], same: [[blow("unarmed"), [0, "1d3"]]] },
  "xeno-path": { changes: [[having("xenopath"), false, true]], same: [[having("datamind"), false]] },
  datamind: { changes: [[having("datamind"), false, true]], same: [[having("surges"), false]] },
  "power-surges": { changes: [[having("surges"), false, true]], same: [[having("xenopath"), false]] },
};
