import type { Effect } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { isBlank, lookupName } from "../../core/formula.ts";
import { memoized, remembered } from "../../core/memo.ts";
import { literalLabel } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { orRefusal, type Reason, Refusal } from "../../core/refusal.ts";
import { GIFT_KINDS } from "../../model/ap/gift.ts";
import { TASKS } from "../../model/challenges/tasks.ts";
import { STATS } from "../../model/characters/boosts.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { AIMS } from "../../model/checks/called-shots.ts";
import { ACTION_TAGS, againstTag, ROLL_TAGS } from "../../model/checks/occasion.ts";
import { TRAIT_IDS } from "../../model/checks/rollable.ts";
import { SITUATION_IDS } from "../../model/checks/situations.ts";
import { CONDITION_IDS, TREE_IDS } from "../../model/conditions/table.ts";
import { IMMUNITIES } from "../../model/creatures/creature-types.ts";
import { immunitiesIn } from "../../model/creatures/immunities.ts";
import { WEAPON_GROUPS } from "../../model/gear/weapon.ts";
import { DEPRIVATION_TYPES, ENERGY_TYPES, PHYSICAL_TYPES } from "../../model/harm/damage-types.ts";
import { GRANTS } from "../../model/marks/triggers.ts";
import { everyEffect, topEffects } from "../../model/powers/effect-lists.ts";
import {
  CHOICE_FIELDS,
  ENVELOPE_FIELDS,
  EVOLUTION_FIELDS,
  OPTION_FIELDS,
  type Power,
} from "../../model/powers/power.ts";
import { kindOf } from "../runtime/run-effects.ts";
import { expanded } from "./expansion.ts";
import { formulasOf } from "./warnings.ts";

type Fields = Parameters<typeof formulasOf>[1];
type Stored = Readonly<Record<string, unknown>>;

/** The names that a world adds to the game's own. */
export interface WorldNames {
  /** Of powers and weapons. */
  readonly items: readonly string[];
  readonly grants: readonly string[];
  readonly skills: readonly string[];
  readonly conditions: readonly string[];
}

/** The names that some effects can grant. One that quotes a choice can be any of its options. */
export function grantNames(
  effects: readonly Effect[],
  { choices = [], forms = [] }: Partial<Power> = {},
): string[] {
  const granted = everyEffect(effects).flatMap((effect) => (effect.kind === "grant" && effect.name) || []);
  const quoted = choices.filter(({ id }) => granted.includes(`$${id}`)).flatMap(({ options }) => options);
  const shaped = forms.flatMap((form) => [form, ...form.traits]);
  return [...granted.map(String), ...quoted.map(({ id }) => id), ...shaped.map(({ name }) => name)];
}

export const powerGrantNames = memoized((power: Power): readonly string[] =>
  grantNames(topEffects(expanded(power)), power),
);

/** The names of the options that a power offers, which `using` can ask about. */
export const optionNames = (power: Power): string[] =>
  everyEffect(topEffects(expanded(power))).flatMap(
    (effect) => (effect.kind === "trigger" && effect.on === "option" && effect.name) || [],
  );

/** By the refusal that names it, each sort of name and all that it may be. */
const SORTS = {
  unknownCondition: ({ conditions }) => [CONDITION_IDS, TREE_IDS, conditions],
  unknownState: ({ conditions, grants }) => [
    CONDITION_IDS,
    GRANTS,
    IMMUNITIES,
    ENERGY_TYPES,
    conditions,
    grants,
  ],
  unknownImmunity: ({ conditions }) => [
    CONDITION_IDS,
    IMMUNITIES,
    ENERGY_TYPES,
    PHYSICAL_TYPES,
    DEPRIVATION_TYPES,
    ["telepathy", "mental", "energy", "gas", "vacuum"],
    conditions,
  ],
  unknownTrait: ({ skills }) => [TRAIT_IDS, skills],
  unknownSkill: () => [SKILL_IDS],
  unknownPower: ({ items }) => [items, ["incoming"]],
  unknownAbility: ({ skills, items }) => [
    STATS,
    ["languages"],
    skills,
    items,
    ENVELOPE_FIELDS.group.options,
    ENVELOPE_FIELDS.descriptor.options,
  ],
  unknownTag: ({ skills, items, conditions }) => [
    STATS,
    skills,
    items,
    conditions,
    ENVELOPE_FIELDS.group.options,
    ENVELOPE_FIELDS.descriptor.options,
    ROLL_TAGS,
    [...GIFT_KINDS, "ability"],
    SKILL_IDS.map(againstTag),
    ACTION_TAGS,
    AIMS,
    SITUATION_IDS,
    WEAPON_GROUPS,
    keysOf(TASKS),
    CONDITION_IDS,
    TREE_IDS,
    IMMUNITIES,
    ENERGY_TYPES,
    PHYSICAL_TYPES,
    DEPRIVATION_TYPES,
  ],
} satisfies Record<string, (world: WorldNames) => (readonly string[])[]>;

type Sort = keyof typeof SORTS;
type Reference = readonly [sort: Sort, name: string];

const LOOKUP_SORTS: Readonly<Record<string, Sort | undefined>> = {
  has: "unknownState",
  userhas: "unknownState",
  immuneto: "unknownState",
  ranksin: "unknownAbility",
  levelin: "unknownAbility",
  hasfeat: "unknownPower",
  classlevel: "unknownPower",
  versus: "unknownPower",
  using: "unknownTag",
  targetranksin: "unknownSkill",
};

/** The sort of name that a text field holds, if it holds one. */
function sortOf(stored: Stored, name: string): Reference[0] | undefined {
  const { kind, what, style, condition } = stored;
  if (name === "detail") return condition === "weakened" ? "unknownAbility" : undefined;
  if (name === "name" && kind === "control") return "unknownPower";
  if (name === "name" && kind === "grant") return what === "immunity" ? "unknownImmunity" : undefined;
  if (name === "ranksFrom") return "unknownSkill";
  if (name === "ownCondition") return "unknownCondition";
  if (name === "power") return "unknownPower";
  if (name === "trait" || name === "userTrait") return kind === "roll" ? "unknownTrait" : "unknownAbility";
  if (name === "picked")
    return ["trait", "learned", "apAbility"].includes(String(style)) ? "unknownAbility" : undefined;
  if (name !== "name" || kind !== "negate") return undefined;
  return what === "condition" ? "unknownCondition" : what === "power" ? "unknownPower" : undefined;
}

function referencesIn(stored: Stored, fields: Fields, name: string): Reference[] {
  const field = fields[name];
  const value = stored[name];
  const sort = sortOf(stored, name);
  if (!field || typeof value !== "string") return [];
  if (sort === "unknownImmunity") return immunitiesIn(value).map((word) => [sort, word]);
  if (sort) return (sort === "unknownTrait" ? value.split(",") : [value]).map((word) => [sort, word.trim()]);
  return formulasOf(stored, { [name]: field })
    .flatMap(([, formula]) => variablesIn(formula))
    .flatMap((variable): Reference[] => {
      const [lookup = "", word] = variable.split(":");
      const looksUp = word === undefined ? undefined : LOOKUP_SORTS[lookup];
      return looksUp && word ? [[looksUp, word]] : [];
    });
}

/** Finds the first condition, trait or power in a field that is not known to be one. */
export type SpellCheck = (stored: Stored, fields: Fields, name: string) => Reason | undefined;

export function spellCheck(world: WorldNames): SpellCheck {
  const sets = new Map<Sort, ReadonlySet<string>>();
  const known = (sort: Sort): ReadonlySet<string> =>
    remembered(sets, sort, () => new Set(SORTS[sort](world).flat().map(lookupName)));
  return (stored, fields, name) => {
    const [key, word] =
      referencesIn(stored, fields, name).find(
        ([sort, word]) => !isBlank(word) && !word.startsWith("$") && !known(sort).has(lookupName(word)),
      ) ?? [];
    return key && word ? { key, slots: { name: literalLabel(word) } } : undefined;
  };
}

const misspellingsIn = (stored: object, fields: Fields, check: SpellCheck): Reason[] =>
  Object.keys(fields).flatMap((name) => check({ ...stored }, fields, name) ?? []);

export const effectMisspellings = (effects: readonly Effect[], check: SpellCheck): Reason[] =>
  everyEffect(effects).flatMap((effect) => {
    const kind = orRefusal(() => kindOf(effect));
    return kind instanceof Refusal ? [] : misspellingsIn(effect, kind.fields, check);
  });

export function powerMisspellings(written: Power, check: SpellCheck): Reason[] {
  const power = expanded(written);
  return [
    ...misspellingsIn(power, ENVELOPE_FIELDS, check),
    ...power.choices.flatMap((choice) => [
      ...misspellingsIn(choice, CHOICE_FIELDS, check),
      ...choice.options.flatMap((option) => misspellingsIn(option, OPTION_FIELDS, check)),
    ]),
    ...power.evolutions.flatMap((evolution) => misspellingsIn(evolution, EVOLUTION_FIELDS, check)),
    ...effectMisspellings(topEffects(power), check),
  ];
}
