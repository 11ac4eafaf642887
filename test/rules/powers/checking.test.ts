import { literalText } from "../../../module/rules/core/parts.ts";
import { powerMisspellings, spellCheck } from "../../../module/rules/powers/definition/spelling.ts";
import { powerError } from "../../../module/rules/powers/definition/stats.ts";
import { powerWarnings } from "../../../module/rules/powers/definition/warnings.ts";
import { COMBAT_ACTION_IDS } from "../../../module/rules/procedures/combat/actions/table.ts";
import { homebrew } from "../world.ts";

const doing = (...effects: object[]) => ({ effects });
const passive = (more: object) => doing({ kind: "modifier", passive: true, ...more });

test.each([
  ["negativeField", { shape: "cone", size: "-30" }],
  ["negativeField", { range: "25 - 10 * level" }],
  ["negativeField", { energy: "-2" }],
  ["negativeField", { values: [{ id: "far", formula: "-5" }], ...doing({ kind: "patch", size: "far" }) }],
  ["negativeField", doing({ kind: "roll", failure: [{ kind: "move", feet: "-5 * level" }] })],
  ["fieldTooHigh", { shape: "cone", spread: "400" }],
  ["passiveReads", passive({ when: "distance <= 30" })],
  ["passiveReads", passive({ amount: "2 * has(prone)" })],
  ["passiveReads", doing({ kind: "if", test: "health < 10", then: passive({}).effects })],
  ["passiveDice", passive({ amount: "1d4" })],
  ["passiveIgnores", passive({ radius: "30" })],
  ["passiveNested", doing({ kind: "group", ...passive({}) })],
  ["patchNested", doing({ kind: "trigger", ...doing({ kind: "patch", range: "5" }) })],
  ["readTooEarly", { energy: "distance / 10" }],
  ["readTooEarly", doing({ kind: "patch", when: "has(prone)", save: "none" })],
  ["countTaken", doing({ kind: "count", name: "level" })],
  ["unknownField", doing({ kind: "damage", amout: "2" })],
])("%s is a warning, and stops no use: %j", (key, data) => {
  const power = homebrew("test", data);
  expect([powerWarnings(power).map((warning) => warning.key), powerError(power)]).toEqual([[key], undefined]);
});

test.each([
  { size: "5 * cha", energy: "level - 2", attackBonus: "-distance / 10" },
  doing({ kind: "modifier", amount: "-2" }, { kind: "move", when: "level > 2", feet: "level - 3" }),
  doing({ kind: "trigger", passive: true, when: "level > 1", provided: "distance < 30" }),
])("%j draws no warning", (data) => {
  expect(powerWarnings(homebrew("test", data))).toEqual([]);
});

const check = spellCheck({
  items: ["Force Field"],
  grants: ["Holding on"],
  skills: ["Sailing"],
  conditions: ["Seasick"],
});
const misspelt = (data: object) =>
  powerMisspellings(homebrew("test", data), check).map(
    ({ key, slots }) => `${key} ${literalText(slots.name)}`,
  );

test.each([
  ["unknownState stuned", doing({ kind: "damage", when: "has(stuned)" })],
  ["unknownState pron", doing({ kind: "trigger", ...doing({ kind: "tell", text: "{userHas(pron)}" }) })],
  ["unknownCondition Seasik", doing({ kind: "condition", ownCondition: "Seasik" })],
  ["unknownCondition dazd", doing({ kind: "negate", what: "condition", name: "dazd" })],
  ["unknownTrait stelth", doing({ kind: "roll", type: "check", trait: "dex, stelth" })],
  ["unknownAbility strenght", doing({ kind: "drain", trait: "strenght" })],
  ["unknownAbility forcefeild", { requires: "levelIn(forceFeild)" }],
  [
    "unknownTag blot",
    { evolutions: [{ id: "more", ...doing({ kind: "trigger", provided: "using(blot)" }) }] },
  ],
  ["unknownPower Force Feld", doing({ kind: "invoke", power: "Force Feld" })],
  ["unknownPower Animaton", doing({ kind: "control", control: "seize", name: "Animaton" })],
  ["unknownImmunity stuned", doing({ kind: "grant", what: "immunity", name: "Fire, sleep, stuned" })],
  ["unknownAbility strenght", doing({ kind: "condition", condition: "weakened", detail: "strenght" })],
  ["unknownSkill notis", { ranksFrom: "notis" }],
])("%s is caught", (found, data) => {
  expect(misspelt(data)).toEqual([found]);
});

test("names are known however they are cased and spaced", () => {
  const when = "has(holdingOn) + has(Seasick) + ranksIn(sailing) + using(forceField) + using($pick)";
  const effects = [
    { kind: "roll", when, trait: " Sense Motive,sailing" },
    { kind: "invoke", power: "force field" },
  ];
  expect(misspelt({ effects })).toEqual([]);
});

test("a modifier may ask about any action of a fight", () => {
  const asking = (id: string) => ({ kind: "modifier", stat: "checks", provided: `using(${id})` });
  expect(misspelt({ effects: [...COMBAT_ACTION_IDS, "bullRash"].map(asking) })).toEqual([
    "unknownTag bullrash",
  ]);
});
