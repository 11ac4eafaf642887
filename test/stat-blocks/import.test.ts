import { describe, expect, test } from "@jest/globals";
import { importAll, importOne } from "./importing.ts";
import { rollData } from "../../module/data/roll-data.ts";
import { notation } from "../../module/rules/core/formula.ts";
import { total } from "../../module/rules/core/parts.ts";
import { reputationParts } from "../../module/rules/model/advancement/reputation.ts";
import { isImmune } from "../../module/rules/model/characters/grants.ts";
import { speedOf } from "../../module/rules/model/characters/movement.ts";
import { reachOf } from "../../module/rules/model/characters/reach.ts";
import { initiativeParts } from "../../module/rules/model/characters/stats.ts";
import { grappleParts } from "../../module/rules/procedures/combat/actions/contest.ts";
import { fullAttackOf } from "../../module/rules/procedures/combat/weapons/full-attack.ts";
import { usualDamage } from "../../module/rules/procedures/combat/weapons/profile.ts";
import { attackTotal, defensesOf } from "../../module/stat-blocks/totals.ts";
import { MIRE_HULK, PIT_BULLY, SKY_MARSHAL } from "./blocks.ts";

const weaponOf = ({ character }, name) => character.build.weapons.find((one) => one.name === name);
const itemOf = ({ source }, name) => source.items.find((one) => one.name === name);

/** Each attack of a full attack as "name bonus damage". */
const fullAttack = ({ character }, first) =>
  fullAttackOf(character, first).map(({ item, modifiers = [], damage = 0 }) => {
    const weapon = character.build.weapons.find(({ id }) => id === item);
    const usual = usualDamage(character, weapon);
    return `${weapon.name} ${attackTotal(character, weapon) + total(modifiers)} ${notation({ ...usual, flat: usual.flat + damage })}`;
  });

describe("a creature", () => {
  const hulk = importOne(MIRE_HULK);
  const { character, system } = hulk;

  test("has every printed total", () => {
    expect(rollData(system)).toMatchObject({
      ...{ health: { max: 61, value: 61 }, hitPoints: { max: 19 }, initiative: 3, baseAttack: 6, level: 7 },
      saves: { fortitude: { total: 10 }, reflex: { total: 3 }, will: { total: -1 } },
      abilities: { str: { score: 22 }, int: { score: 5 }, cha: { mod: 0 } },
      skills: { stealth: { total: 7 }, notice: { total: 6 }, swim: { total: 25 } },
    });
    expect(defensesOf(character)).toEqual([19, 10, 18]);
    expect([total(grappleParts(character)), total(reputationParts(character))]).toEqual([17, 2]);
    expect([speedOf(character), reachOf(character), hulk.spaces]).toEqual([25, 15, 2]);
    expect(fullAttack(hulk, weaponOf(hulk, "Claw"))).toEqual([
      "Claw 11 1d8+6",
      "Claw 11 1d8+6",
      "Bite 8 2d4+2",
    ]);
  });

  test("keeps a difference as one named modifier", () => {
    expect(initiativeParts(character)).toEqual([
      ["ability.dex", 1],
      ["=Stat block", 2],
    ]);
  });

  test("has its type, senses and resistances", () => {
    expect(system.creature).toMatchObject({
      ...{
        type: "giant",
        subtypes: "swamp",
        challengeRating: 6,
        hitDice: 7,
        naturalArmor: 9,
        speeds: { swim: 40 },
      },
      ...{
        dr: 5,
        drPassedBy: "silver",
        regeneration: 3,
        regenerationPassedBy: "fire, cold",
        missing: { cha: true },
      },
      resistances: [
        { kind: "immune" },
        { kind: "resistant", against: "acid, electricity", amount: 10 },
        { kind: "halfAgain", against: "fire" },
      ],
    });
    expect(["poison", "asleep", "disease", "fire"].map((to) => isImmune(character, to))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(system.senses).toMatchObject({ darkvision: 120, scent: 30 });
    expect(weaponOf(hulk, "Bite")).toMatchObject({
      natural: "secondary",
      effects: [{ amount: "1d6", damageType: "acid" }],
    });
  });

  test("lists only what was not understood", () => expect(hulk.unread).toEqual(["bog lore"]));
});

describe("a person", () => {
  const marshal = importOne(SKY_MARSHAL);
  const { character, source, system } = marshal;

  test("has classes, feats, talents and powers from the packs", () => {
    expect([source.name, marshal.unread, system.creature.hitDice]).toEqual(["Sky Marshal", [], 0]);
    expect(character.build.classes.map(({ levels }) => levels)).toEqual([3, 4]);
    expect(character.build.feats.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Armor Proficiency (Light)", "Point Blank Shot", "Evasion", "Increased Speed"]),
    );
    expect(character.build.powers.map(({ name, ranks }) => [name, ranks])).toEqual([
      ["Bolt", 6],
      ["Force Field", 3],
      ["Claws", 4],
    ]);
    expect(character.build.background).toMatchObject({
      languages: ["English"],
      occupation: { name: "Law Enforcement" },
    });
  });

  test("counts a feat's or talent's bonus once", () => {
    expect(initiativeParts(character)).toEqual([
      ["ability.dex", 3],
      ["=Improved Initiative", 4],
    ]);
    expect([speedOf(character), system.speed]).toEqual([35, 30]);
    expect(defensesOf(character)).toEqual([23, 20, 20]);
    expect(rollData(system).skills).toMatchObject({
      computers: { total: 3 },
      knowledgeStreetwise: { total: 6 },
      acrobatics: { total: 9 },
    });
  });

  test("has a gun that works as the catalog's nearest does, and that is no better in other hands", () => {
    const gun = weaponOf(marshal, "Harlow Six");
    expect(fullAttack(marshal, gun)).toEqual(["Harlow Six 10 2d8+1", "Harlow Six 5 2d8+1"]);
    expect(gun).toMatchObject({ handling: "fired", magazine: "6", damage: "2d8", attackBonus: "" });
    expect(itemOf(marshal, "Harlow Six").system.endless).toBe(false);
    expect(source.items.find(({ type }) => type === "ammunition").system).toMatchObject({
      count: 18,
      ammunition: gun.ammunition,
    });
    expect([itemOf(marshal, "Undercover Vest").system.worn, itemOf(marshal, "Brass whistle").type]).toEqual([
      true,
      "equipment",
    ]);
  });
});

test("a full attack may mix a weapon with a horn, and differ from the single attack", () => {
  const bully = importOne(PIT_BULLY);
  expect(notation(usualDamage(bully.character, weaponOf(bully, "Girder")))).toBe("2d6+6");
  expect(fullAttack(bully, weaponOf(bully, "Girder"))).toEqual([
    "Girder 9 2d6+4",
    "Girder 4 2d6+4",
    "Gore 4 1d8+2",
  ]);
  expect(fullAttack(bully, weaponOf(bully, "Slam"))).toEqual(["Slam 9 1d4+4"]);
});

test.each([
  ["1d8/x3", 19],
  ["1d8/19-20/x3", 18],
  ["1d8/18-20", 18],
  ["1d8", 20],
])("damage of %s threatens from %i", (damage, threat) => {
  const npc = importOne(`Axeman: hp 9; Init +0; Defense 10; Atk +1 melee (${damage}, cleaving axe)`);
  expect(weaponOf(npc, "Cleaving axe").threat).toBe(String(threat));
});

test("a massive damage threshold 3 above Con is +1 Toughness", () => {
  const npc = importOne("Stoic: hp 9; Mas 15; Init +0; Con 12");
  expect(rollData(npc.system).saves.toughness.total).toBe(2);
});

test("several blocks keep their own prose, and a variant starts from the one before it", () => {
  const text = `## Hulks\nThey sleep in peat.\n\n${MIRE_HULK}\nBog Lore (Ex): It is never lost.\nStarved Hulk: As the mire hulk, except: Init +0; hp 30; Str 18.\n\n## Law\n${SKY_MARSHAL}`;
  const [hulk, starved, marshal] = importAll(text);
  expect(hulk.unread).toEqual(["bog lore", "Hulks They sleep in peat.", "Bog Lore (Ex): It is never lost."]);
  expect(starved.source.name).toBe("Starved Hulk");
  expect(rollData(starved.system)).toMatchObject({
    initiative: 0,
    health: { max: 30 },
    defense: 19,
    abilities: { str: { score: 18 } },
  });
  expect(marshal.unread).toEqual(["Law"]);
});

test("what cannot be stored is noted, and the rest is kept", () => {
  const npc = importOne(
    "Titan: CR 4; hp 20; Init +1; Defense 12; Sanity 40; Str 9000, Dex 12.\nFeats: Moon Walk, Dodge.",
  );
  expect(npc.unread).toEqual(["Str 9000", "Moon Walk", "Sanity 40"]);
  expect([npc.system.abilities.dex.score, itemOf(npc, "Dodge").type]).toEqual([12, "feat"]);
});

test.each([MIRE_HULK, SKY_MARSHAL, PIT_BULLY])("a written block imports again the same (%#)", (block) => {
  const first = importOne(block);
  const again = importOne(first.written());
  expect([again.written(), again.unread]).toEqual([first.written(), []]);
  const { skills, saves, defense, health } = rollData(first.system);
  expect(rollData(again.system)).toMatchObject({ saves, defense, health });
  expect(Object.values(rollData(again.system).skills).map((one) => one.total)).toEqual(
    Object.values(skills).map((one) => one.total),
  );
});

test("what one entry says of several things is given to each", () => {
  const npc = importOne(
    "Warden: hp 1,133; Init +0; Defense 17 (Flatfooted:14 Touch:15), (+2 equipment); Full Atk +3/+3 melee (1d4, 2 claws); SQ resistance to cold 5 and fire 10.\nSkills: Knowledge (art, history) +4.\nFeats: Armor Proficiency (light, medium).\nPossessions: Quilted coat.",
  );
  expect([npc.unread, npc.system.health.max, defensesOf(npc.character)]).toEqual([[], 1133, [17, 15, 14]]);
  expect(fullAttack(npc, weaponOf(npc, "Claw"))).toEqual(["Claw 3 1d4", "Claw 3 1d4"]);
  expect(npc.system.creature.resistances).toMatchObject([
    { against: "cold", amount: 5 },
    { against: "fire", amount: 10 },
  ]);
  expect(rollData(npc.system).skills).toMatchObject({
    knowledgeArt: { total: 4 },
    knowledgeHistory: { total: 4 },
  });
  expect([itemOf(npc, "Armor Proficiency (Medium)").type, itemOf(npc, "Quilted coat").system.worn]).toEqual([
    "feat",
    true,
  ]);
});

test("a beast's ray is part of it, and cannot be looted", () => {
  const npc = importOne(
    "Gazer: Large aberration; hp 30; Init +0; Defense 12; Atk +5 ranged touch (4d6 electricity, eye ray)",
  );
  expect(weaponOf(npc, "Eye ray")).toMatchObject({
    natural: "primary",
    touch: true,
    damageType: "electricity",
  });
});
