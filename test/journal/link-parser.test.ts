import { expect, test } from "@jest/globals";
import { readCheck, readCondition, readDamage } from "../../module/apps/journal/link-parser.ts";
import { reasonAgainst } from "../../module/rules/core/refusal.ts";

const subjects = (names: Record<string, string>) => Object.entries(names).map(([id, name]) => ({ id, name }));
const TRAITS = subjects({ senseMotive: "Sense Motive", dex: "Dexterity", will: "Will", notice: "Notice" });
const CONDITIONS = subjects({ dazed: "Dazed", flatfooted: "Flat-footed", a: "Broken", b: "Broken Will" });

const check = (text: string) => readCheck(text, TRAITS);
const condition = (text: string) => readCondition(text, CONDITIONS);

test.each([
  ["Sense Motive, DC 15", "senseMotive", 15],
  ["\uFEFF  sense\u00a0 MOTIVE dc15 ", "senseMotive", 15],
  ["senseMotive; DC: 15", "senseMotive", 15],
  ["Dexterity check dc=0", "dex", 0],
  ["Will, DC −４", "will", -4],
  ["DEX", "dex", undefined],
  ["Spot", "notice", undefined],
  ["listen, DC 20", "notice", 20],
  ["Will save", "will", undefined],
])("the check %j", (text, id, dc) => {
  expect(check(text)).toMatchObject({ trait: { id }, dc });
});

test.each([
  ["2d6 + 1", "2d6 + 1", true],
  [" 10, Non-Lethal ", "10", false],
  ["2d6 nonlethal damage", "2d6", false],
  ["max(2, 3), lethal", "max(2, 3)", true],
])("the damage %j", (text, amount, lethal) => {
  expect(readDamage(text)).toEqual({ amount, lethal });
});

test.each([
  ["3d6 fire, Reflex DC 15 half", { damageType: "fire", save: "reflex", dc: 15, onSave: "half" }],
  [
    "3d6 Electrical damage; DC 12 Fort save negates",
    { damageType: "electricity", save: "fortitude", dc: 12, onSave: "negates" },
  ],
  ["3d6 fire (Ref DC 9 for half)", { damageType: "fire", save: "reflex", dc: 9, onSave: "half" }],
  ["3d6, Will DC 20", { save: "will", dc: 20, onSave: "half" }],
  ["3d6 slashing and cold", { damageType: "slashing, cold" }],
])("the damage %j", (text, terms) => {
  expect(readDamage(text)).toEqual({ amount: "3d6", lethal: true, ...terms });
});

test.each([
  ["flat footed", { what: { id: "flatfooted" }, save: undefined, rounds: undefined }],
  ["Dazed, Will DC 15, 2 rounds", { what: { id: "dazed" }, save: "will", dc: 15, rounds: 2 }],
  ["dazed for 1 round REFLEX save dc 9", { what: { id: "dazed" }, save: "reflex", dc: 9, rounds: 1 }],
  ["Dazed, Will DC 15,2 rounds", { dc: 15, rounds: 2 }],
  ["Dazed, 1,200 rounds", { rounds: 1200 }],
  ["Broken Will", { what: { id: "b" }, save: undefined }],
  ["Broken, Will DC 12", { what: { id: "a" }, save: "will", dc: 12 }],
])("the condition %j", (text, terms) => {
  expect(condition(text)).toMatchObject(terms);
});

test.each([
  [check, "Sens Motive, DC 15", "unknownValue", "=Sens Motive"],
  [check, "", "unknownValue", "="],
  [check, "Will, DC hard", "notWhole", "=hard"],
  [check, "Will, DC 1D6", "notWhole", "=1D6"],
  [check, "Will, DC 1,5", "strayWords", "=5"],
  [check, "Will 15", "strayWords", "=15"],
  [condition, "Dazd", "unknownValue", "=Dazd"],
  [condition, "Dazed, 0 rounds", "notWhole", "=0"],
  [condition, "Dazed, Wil DC 12", "strayWords", "=Wil"],
  [condition, "Dazed, Will", "noDc", undefined],
  [readDamage, "3d6 fire, Reflx DC 15", "noSave", undefined],
  [readDamage, "3d6 fire, Reflex half", "noDc", undefined],
  [readDamage, "3d6 fire + 2", "strayWords", "=+ 2"],
  [readDamage, "-3", "badAmount", "=-3"],
  [readDamage, "nonlethal", "badAmount", "="],
])("mistake %# in %p: %j is refused, and named", (read, text, key, culprit) => {
  const { slots, ...reason } = reasonAgainst(() => read(text))!;
  expect([reason.key, slots?.value ?? slots?.words]).toEqual([key, culprit]);
});
