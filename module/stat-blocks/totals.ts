import type { EffectOf } from "../rules/core/fields.ts";
import { lookupName } from "../rules/core/formula.ts";
import { clamp, total } from "../rules/core/parts.ts";
import { reputationParts } from "../rules/model/advancement/reputation.ts";
import { boostsTo } from "../rules/model/characters/boosts.ts";
import type { StatSource } from "../rules/model/characters/character.ts";
import { characterLevel } from "../rules/model/characters/classes.ts";
import { defenseParts } from "../rules/model/characters/defense.ts";
import { isGranted } from "../rules/model/characters/grants.ts";
import { speedOf } from "../rules/model/characters/movement.ts";
import { isSkill } from "../rules/model/characters/skills.ts";
import {
  baseAttackParts,
  initiativeParts,
  saveParts,
  skillOf,
  skillParts,
} from "../rules/model/characters/stats.ts";
import { attackBonusParts } from "../rules/model/checks/attack-profile.ts";
import { RACIAL_SAVES } from "../rules/model/creatures/creature-types.ts";
import type { RoutineStep } from "../rules/model/creatures/routines.ts";
import type { Weapon } from "../rules/model/gear/weapon.ts";
import { grappleParts } from "../rules/procedures/combat/actions/contest.ts";
import { fullAttackOf } from "../rules/procedures/combat/weapons/full-attack.ts";
import { profileOfWeapon, usualDamage } from "../rules/procedures/combat/weapons/profile.ts";
import { deepEqual } from "../rules/core/records.ts";
import type { PrintedAttack } from "./attacks.ts";
import { figure, noteField } from "./body.ts";
import type { ItemSource } from "./catalog.ts";
import type { NpcDraft } from "./draft.ts";
import { abbreviationOf } from "./labels.ts";
import { numberIn, signed } from "./text.ts";
import type { PrintedAttacks } from "./weapons.ts";

/** A massive damage threshold this much above the Con score is worth 1 on Toughness saves. */
export const THRESHOLD_STEP = 3;

function adjust(draft: NpcDraft, stat: string, by: number, terms: Partial<EffectOf<"modifier">> = {}): void {
  if (by)
    draft.modifiers.push({
      kind: "modifier",
      passive: true,
      stat,
      amount: String(by),
      bonusType: "stacking",
      ...terms,
    });
}

export const defensesOf = (stats: StatSource): [usual: number, touch: number, flatFooted: number] => [
  total(defenseParts(stats)),
  total(defenseParts(stats, { touch: true })),
  total(defenseParts(stats, { flatFooted: true })),
];

export function printedDefenses(draft: NpcDraft): (number | undefined)[] {
  const text = draft.field("defense");
  // The number usually follows its word, but "12 touch" is written too.
  const named = (word: string): string | undefined =>
    (new RegExp(`(?:${word}):? ?(-?\\d{1,3})`, "i").exec(text) ??
      new RegExp(`(\\d{1,3}) (?:${word})`, "i").exec(text))?.[1];
  return [/^\d{1,3}/.exec(text)?.[0], named("touch"), named("flat[- ]*foot(?:ed)?|ff")].map((found) =>
    numberIn(found),
  );
}

/** Three totals take three sorts of modifier: one that a touch ignores, one that is lost when flat-footed, and the rest. */
function matchDefense(draft: NpcDraft, stats: StatSource): void {
  const derived = defensesOf(stats);
  const gaps = printedDefenses(draft).map((printed, nth) =>
    printed === undefined ? undefined : printed - (derived[nth] ?? 0),
  );
  const [usual = 0, touch = usual, flatFooted = usual] = gaps;
  const [worn, dodge] = [usual - touch, isGranted(stats, "alert") ? 0 : usual - flatFooted];
  if (worn > 0) draft.system.creature.naturalArmor += worn;
  else adjust(draft, "defense", worn, { bonusType: "natural" });
  adjust(draft, "defense", dodge, { bonusType: "dodge" });
  adjust(draft, "defense", usual - worn - dodge);
}

/** Ranks make up a skill's total as far as its level allows, and a modifier does the rest. */
function matchSkill(draft: NpcDraft, stats: StatSource, id: string, printed: number): void {
  const skill = skillOf(stats.build, id);
  if (!skill) return;
  const gap = printed - total(skillParts(stats, skill));
  const ranks = clamp(gap, Number(skill.trainedOnly), Math.min(100, characterLevel(stats.build.classes) + 3));
  Object.assign(draft.system.ownSkills.find((own) => own.id === id) ?? {}, { ranks, bonus: gap - ranks });
  if (!isSkill(id)) return;
  draft.system.skills[id] = { ranks };
  adjust(draft, id, gap - ranks);
}

/** The totals that others are derived from, and those that depend on no other. */
export function matchBasics(
  draft: NpcDraft,
  stats: StatSource,
  skills: ReadonlyMap<string, number>,
  walking?: number,
): void {
  const match = (stat: string, printed: number | undefined, derived: number): void =>
    adjust(draft, stat, (printed ?? derived) - derived);
  match("baseAttack", figure(draft, "bab"), total(baseAttackParts(stats)));
  match("initiative", figure(draft, "init"), total(initiativeParts(stats)));
  match("reputation", figure(draft, "reputation"), total(reputationParts(stats)));
  for (const save of RACIAL_SAVES) match(save, figure(draft, save), total(saveParts(stats, save)));
  const [threshold, con] = [figure(draft, "mas", 0), numberIn(draft.field("con"))];
  if (threshold && con && threshold > con)
    match("toughness", Math.floor((threshold - con) / THRESHOLD_STEP), total(boostsTo(stats, "toughness")));
  if (walking) draft.system.speed = Math.max(0, 2 * walking - speedOf(stats));
  matchDefense(draft, stats);
  for (const [id, printed] of skills) matchSkill(draft, stats, id, printed);
}

export const attackTotal = (stats: StatSource, weapon: Weapon): number =>
  total(attackBonusParts(stats, profileOfWeapon(stats, weapon)));

const weaponFor = ({ build }: StatSource, { _id }: ItemSource): Weapon | undefined =>
  build.weapons.find(({ id }) => id === _id);

/** The modifiers belong to the creature and not to its weapons, which others may pick up. */
export function matchAttacks(draft: NpcDraft, stats: StatSource, { weapons, bare }: PrintedAttacks): void {
  const [, afterBab] = /^[+-]? ?\d+ ?\/ ?([+-] ?\d+)$/.exec(draft.field("bab")) ?? [];
  const isIterative = numberIn(afterBab) === (numberIn(draft.field("bab")) ?? 0) - 5;
  const grapple = figure(draft, "grapple") ?? (isIterative ? undefined : numberIn(afterBab));
  if (grapple !== undefined) adjust(draft, "grapple", grapple - total(grappleParts(stats)));
  for (const [item, { bonuses, flat }] of weapons) {
    const weapon = weaponFor(stats, item);
    if (!weapon) continue;
    const provided = `using(weapon) && using(${lookupName(weapon.name)}) && ${weapon.handling === "melee" ? "melee" : "ranged"}`;
    adjust(draft, "attack", (bonuses[0] ?? 0) - attackTotal(stats, weapon), { provided });
    adjust(draft, "damage", flat - usualDamage(stats, weapon).flat, { provided });
  }
  for (const {
    bonuses: [bonus = 0],
    ranged = false,
  } of bare) {
    const derived = total(
      attackBonusParts(stats, { base: "classes", ability: ranged ? "dex" : "str", melee: !ranged }),
    );
    if (bonus !== derived)
      draft.note(`${abbreviationOf("attack")} ${signed(bonus)} ${ranged ? "ranged" : "melee"}`);
  }
}

function stepsOf(
  stats: StatSource,
  item: ItemSource,
  { bonuses, times: named, flat }: PrintedAttack,
): RoutineStep[] {
  const weapon = weaponFor(stats, item);
  if (!weapon) return [];
  // "+3/+3 (2 claws)" gives each claw its own bonus.
  const times = bonuses.length === named ? 1 : named;
  const damage = flat - usualDamage(stats, weapon).flat;
  const steps = bonuses.map((bonus) => ({ weapon, attack: bonus - attackTotal(stats, weapon), damage }));
  return steps.flatMap((step, nth) => Array.from({ length: nth ? 1 : Math.min(times, 20) }, () => step));
}

const stepText = ({ weapon, attack, damage }: RoutineStep): string =>
  [weapon.name, attack && signed(attack), damage && `(${signed(damage)})`].filter(Boolean).join(" ");

/** In the form that `routinesOf` reads. */
const routineText = (routines: readonly (readonly RoutineStep[])[]): string =>
  routines.map((steps) => steps.map(stepText).join(", ")).join("; ");

/** Writes down each full attack that is not the one that the rules would make of its weapons. */
export function matchRoutines(draft: NpcDraft, stats: StatSource, { routines }: PrintedAttacks): void {
  const printed = routines.map((routine) =>
    routine.flatMap(([item, attack]) => stepsOf(stats, item, attack)),
  );
  const isUsual = (steps: readonly RoutineStep[]): boolean =>
    deepEqual(
      steps.map(({ weapon, attack, damage }) => [weapon.id, attack, damage]),
      steps[0] &&
        fullAttackOf(stats, steps[0].weapon).map(({ item, modifiers = [] }) => [item, total(modifiers), 0]),
    );
  // With no Full Atk, a single bonus says nothing of later attacks.
  const told = printed.filter((steps) => steps.length > Number(!draft.field("fullAttack")));
  draft.system.creature.fullAttacks = routineText(told.filter((steps) => !isUsual(steps)));
  const derived = defensesOf(stats);
  if (printedDefenses(draft).some((value, nth) => value !== undefined && value !== derived[nth]))
    noteField(draft, "defense");
}
