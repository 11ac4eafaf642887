import { expect, test } from "@jest/globals";
import { BESTIARY, creature } from "./creatures.ts";
import { notation } from "../../module/rules/core/formula.ts";
import { total } from "../../module/rules/core/parts.ts";
import { initiativeParts, saveParts } from "../../module/rules/model/characters/stats.ts";
import { fullAttackOf } from "../../module/rules/procedures/combat/weapons/full-attack.ts";
import { usualDamage } from "../../module/rules/procedures/combat/weapons/profile.ts";
import { attackTotal, defensesOf } from "../../module/stat-blocks/totals.ts";

/** Health; Defense, touch and flat-footed; Fortitude, Reflex and Will; initiative; a full attack. */
// prettier-ignore
const NUMBERS = [
  // As the SRD prints them.
  ["Ape", 26, [14, 11, 12], [6, 6, 2], 2, "+7 1d6+5, +7 1d6+5, +2 1d6+2"],
  ["Bear", 51, [15, 10, 14], [9, 6, 3], 1, "+11 1d8+8, +11 1d8+8, +6 2d8+4"],
  ["Cat", 2, [14, 14, 12], [2, 4, 1], 2, "+4 1d2-4, +4 1d2-4, -1 1d3-4"],
  ["Crocodile", 22, [15, 11, 14], [6, 4, 2], 1, "+6 1d8+6"],
  ["Huge Crocodile", 59, [16, 9, 15], [9, 6, 3], 1, "+11 2d8+12"],
  ["Deinonychus", 30, [16, 11, 14], [7, 6, 2], 2, "+6 2d6+4, +1 1d3+2, +1 1d3+2, +1 2d4+2"],
  ["Guard Dog", 13, [13, 12, 11], [5, 5, 1], 2, "+3 1d6+3"],
  ["Ferret", 2, [14, 14, 12], [2, 4, 1], 2, "+4 1d3-4"],
  ["Hawk", 4, [17, 15, 14], [2, 5, 2], 3, "+5 1d4-2"],
  ["Herd Animal", 37, [13, 9, 13], [7, 4, 1], 0, "+6 1d8+6"],
  ["Horse", 19, [13, 10, 12], [6, 4, 2], 1, "+2 1d4+1, +2 1d4+1"],
  ["Monkey", 4, [14, 14, 12], [2, 4, 1], 2, "+4 1d3-4"],
  ["Rat", 1, [14, 14, 12], [2, 4, 1], 2, "+4 1d3-4"],
  ["Shark", 16, [15, 12, 13], [4, 5, 2], 2, "+6 1d6+1"],
  ["Constrictor Snake", 16, [15, 13, 12], [4, 6, 2], 3, "+5 1d6+4"],
  ["Viper", 1, [17, 15, 14], [2, 5, 1], 3, "+5 1d3-2"],
  ["Tiger", 45, [14, 11, 12], [8, 7, 3], 2, "+9 1d8+6, +9 1d8+6, +4 2d6+3"],
  ["Wolf", 13, [14, 12, 12], [5, 5, 1], 2, "+3 1d6+1"],
  ["Bugbear", 16, [15, 11, 14], [2, 4, 1], 1, "+4 1d3+2"],
  ["Gnoll", 11, [11, 10, 11], [4, 0, 0], 0, "+3 1d3+2"],
  ["Goblin", 4, [13, 12, 12], [2, 1, 0], 1, "+0 1d2-1"],
  ["Kobold", 2, [13, 12, 12], [0, 1, 2], 1, "-1 1d2-2"],
  ["Troglodyte", 13, [15, 9, 15], [5, -1, 0], -1, "+1 1d4, +1 1d4, -1 1d4"],
  ["Ogre", 26, [13, 8, 13], [6, 0, 1], -1, "+8 2d6+7"],
  ["Troll", 63, [18, 11, 15], [11, 4, 1], 2, "+9 1d6+6, +9 1d6+6, +7 1d6+3"],
  ["Troll Veteran", 163, [22, 15, 19], [15, 6, 3], 2, "+14 1d6+6, +14 1d6+6, +12 1d6+3"],
  ["Flesh Golem", 69, [18, 8, 18], [3, 2, 3], -1, "+10 2d8+5, +10 2d8+5"],
  ["Gargoyle", 38, [16, 14, 12], [8, 6, 1], 2, "+6 1d4, +6 1d4, +4 1d6, +4 1d6"],
  ["Invisible Stalker", 52, [17, 13, 13], [4, 10, 4], 8, "+10 1d8+6, +5 1d8+6"],
  ["Medusa", 33, [15, 12, 13], [3, 7, 6], 2, "+6 1d4, +3 1d4"],
  ["Minotaur", 39, [14, 9, 14], [6, 5, 5], 0, "+9 2d6+4, +4 2d6+4, +4 1d8+2"],
  ["Monstrous Flytrap", 104, [14, 6, 14], [12, 1, 5], -2, "+16 1d6+13, +11 1d6+13"],
  ["Scout Robot", 2, [13, 13, 12], [0, 1, 0], 2, ""],
  ["Terrestrial Effluvium", 472, [6, 0, 6], [18, 8, 5], -2, "+37 2d8+19, +32 2d8+19, +27 2d8+19, +22 2d8+19"],
  ["Werewolf", 52, [17, 15, 15], [9, 8, 2], 4, "+9 1d6+7"],
  ["Wyrm Hatchling", 59, [18, 10, 18], [7, 5, 6], 0, "+10 1d4+2, +4 1d8+1, +4 1d6+1, +4 1d6+1"],
  ["Wyrm", 237, [21, 6, 21], [17, 9, 12], -2, "+28 1d8+10, +26 2d8+5, +26 2d6+5, +26 2d6+5"],
  ["Tiny Monstrous Spider", 2, [15, 15, 12], [2, 3, 0], 3, "+5 1d3-4"],
  ["Monstrous Spider", 11, [14, 13, 11], [4, 3, 0], 3, "+4 1d6"],
  ["Large Monstrous Spider", 22, [14, 12, 11], [5, 4, 1], 3, "+4 1d8+3"],
  ["Huge Monstrous Spider", 55, [16, 11, 13], [8, 6, 3], 3, "+4 2d6+6"],
  ["Colossal Monstrous Spider", 264, [20, 5, 17], [27, 19, 16], 3, "+36 4d6+12"],
  ["Skeleton", 6, [13, 11, 12], [0, 1, 2], 5, "+0 1d4, +0 1d4"],
  ["Ogre Skeleton", 22, [12, 9, 12], [0, 0, 3], 4, "+4 1d6+5, +4 1d6+5"],
  ["Zombie", 16, [11, 9, 11], [0, -1, 3], -1, "+1 1d6+1"],
  ["Crocodile Zombie", 94, [15, 8, 15], [9, 6, 3], 0, "+12 2d8+13"],
  ["Mummy", 42, [17, 9, 17], [2, 1, 7], -1, "+6 1d6+4"],
  ["Vampire", 32, [25, 19, 21], [2, 10, 3], 8, "+6 1d6+4, +7 2d6"],
  ["Rotlord", 37, [22, 8, 22], [7, 3, 5], -1, "+9 1d6+5, +9 1d6+5, +7 1d8+7"],
  ["Skinhusker", 52, [22, 8, 22], [8, 4, 7], -1, "+11 1d8+5, +11 1d8+5"],
  ["Festergog", 114, [22, 6, 22], [15, 8, 14], -2, "+23 2d6+9, +18 2d6+9, +13 2d6+9, +8 2d6+9"],
  // Worked out from the tables of their classes.
  ["Bystander", 3, [10, 10, 10], [1, 1, 0], 0, ""],
  ["Street Thug", 14, [13, 13, 12], [4, 1, 0], 1, "+3 1d4+2"],
  ["Reporter", 7, [11, 11, 10], [1, 2, 2], 1, ""],
  ["Police Officer", 10, [16, 13, 15], [3, 1, 2], 1, "+2 2d6"],
  ["Doctor", 18, [13, 13, 13], [3, 1, 5], 0, ""],
  ["Infantry Soldier", 22, [23, 18, 21], [3, 4, 1], 2, "+5 2d8"],
  ["Detective", 27, [14, 14, 13], [4, 3, 6], 1, "+4 2d6"],
  ["Enforcer", 64, [20, 17, 19], [7, 3, 2], 1, "+10 1d6+3, +5 1d6+3"],
  ["Commando", 65, [26, 21, 23], [6, 7, 3], 3, "+11 2d8, +6 2d8"],
  ["Crime Boss", 76, [19, 16, 18], [9, 6, 6], 1, "+7 2d8, +2 2d8"],
  ["Assassin", 77, [26, 26, 21], [7, 11, 8], 9, "+16 2d10, +11 2d10"],
];

const fullAttack = (stats, first) =>
  fullAttackOf(stats, first)
    .map(({ item, modifiers = [], damage = 0 }) => {
      const weapon = stats.build.weapons.find(({ id }) => id === item);
      const [bonus, usual] = [attackTotal(stats, weapon) + total(modifiers), usualDamage(stats, weapon)];
      return `${bonus < 0 ? "" : "+"}${bonus} ${notation({ ...usual, flat: usual.flat + damage }).replaceAll(" ", "")}`;
    })
    .join(", ");

test("the table has every entry of the pack", () => {
  expect(NUMBERS.map(([name]) => name).sort()).toEqual(BESTIARY.map(({ name }) => name).sort());
});

test.each(NUMBERS)("%s has its numbers", (name, health, defenses, saves, initiative, attacks) => {
  const stats = creature(name);
  expect([
    stats.counters.health,
    defensesOf(stats),
    ["fortitude", "reflex", "will"].map((save) => total(saveParts(stats, save))),
    total(initiativeParts(stats)),
  ]).toEqual([health, defenses, saves, initiative]);
  const routines = stats.build.weapons.map((weapon) => fullAttack(stats, weapon));
  expect(routines.length ? routines : [""]).toContain(attacks);
});
