import { diceFormula, effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { ACTIONS } from "../actions/action.ts";
import { ATTRIBUTES, SPHERE_IDS } from "../ap/spheres.ts";
import type { Build } from "../characters/character.ts";
import { SAVES } from "../characters/traits.ts";
import { SPECIAL_EFFECTS } from "../gear/special-effects.ts";
import { AFFECTS, SHAPES } from "../map/area.ts";
import type { FeatTerms } from "./feat.ts";
import type { Form } from "./forms.ts";

/** Everything about a power but its effects, in the groups that its editor shows. */
export const ENVELOPE = {
  nature: {
    group: option("group", ["attack", "defense", "alteration", "movement", "telepathy"]),
    descriptor: option("descriptor", ["tech", "genetic", "psi", "training"]),
    specialEffect: option("specialEffect", SPECIAL_EFFECTS),
    damageType: text(),
    narration: text(),
    innate: flag(),
    mental: flag(),
    spoken: flag(),
    aggressive: flag(),
    datalink: flag(),
  },
  learning: {
    requires: formula(),
    requisite: text(),
    ranksFrom: text(),
    mostRanks: formula(),
    formPoints: formula(),
    formDrawbacks: formula(),
    crossClass: flag(),
  },
  cost: {
    action: option("action", ACTIONS),
    quicker: formula(),
    minutes: formula(),
    energy: formula(),
    upkeep: formula(),
    component: text(),
    duration: diceFormula(),
    linger: diceFormula(),
    recovery: formula(),
    charging: formula(),
    provokes: flag(true),
    concentration: flag(),
    several: flag(),
    reactive: flag(),
  },
  aim: {
    reach: option("reach", ["ranged", "touch", "self"]),
    range: formula(),
    increment: formula(),
    targets: formula("1"),
    arc: formula(),
    shape: option("shape", ["none", ...SHAPES]),
    size: formula(),
    spread: formula(),
    hollow: formula(),
    affects: option("affects", AFFECTS),
    rebound: option("rebound", ["none", "back", "bank"]),
    friendly: flag(),
    throughWalls: flag(),
    sentientOnly: flag(),
  },
  rolls: {
    attack: option("attack", ["none", "normal", "touch"]),
    attackBonus: formula(),
    subtlety: formula(),
    threat: formula(),
    freeIncrements: formula(),
    ignoresCover: formula(),
    ignoresArmor: formula(),
    save: option("save", ["none", ...SAVES]),
    dc: formula(),
    wear: diceFormula(),
  },
} as const;

export const ENVELOPE_FIELDS = {
  ...ENVELOPE.nature,
  ...ENVELOPE.learning,
  ...ENVELOPE.cost,
  ...ENVELOPE.aim,
  ...ENVELOPE.rolls,
};

export const POWER_FIELDS = { ...ENVELOPE_FIELDS, effects: effectList() };

/** A feat starts as something free that its user does to themselves, and that nothing suppresses. */
export const FEAT_ENVELOPE = {
  group: { ...POWER_FIELDS.group, initial: "alteration" },
  descriptor: { ...POWER_FIELDS.descriptor, initial: "training" },
  action: { ...POWER_FIELDS.action, initial: "free" },
  reach: { ...POWER_FIELDS.reach, initial: "self" },
  provokes: flag(),
  innate: flag(true),
} as const;

export const OPTION_FIELDS = { id: text(), name: text(), value: formula(), requires: formula() };

export const CHOICE_FIELDS = {
  id: text(),
  name: text(),
  when: option("choiceWhen", ["use", "learn"]),
  style: option("choiceStyle", [
    "one",
    "many",
    "split",
    "number",
    "trait",
    "learned",
    "skill",
    "weapon",
    "apAbility",
    "power",
    "felt",
    "form",
  ]),
  total: formula(),
  picked: text(),
  requires: formula(),
};

/** A decision that formulas can read by its id and its options' ids, and that effects can quote as `$id`. */
export interface PowerChoice extends Values<typeof CHOICE_FIELDS> {
  readonly options: readonly Values<typeof OPTION_FIELDS>[];
}

export const EVOLUTION_FIELDS = {
  id: text(),
  name: text(),
  kind: option("evolutionKind", ["evolution", "mutation", "limitation", "bonus"]),
  text: text(),
  most: formula("1"),
  factor: formula(),
  base: formula(),
  requires: formula(),
  requisite: text(),
  narration: text(),
  effects: effectList(),
};

/** Formulas read its id as the number of times that it is taken, and its effects join the power's. */
export interface Evolution extends Values<typeof EVOLUTION_FIELDS> {
  readonly taken: number;
}

export const VALUE_FIELDS = { id: text(), formula: diceFormula() };

/** A name for a formula. It is worked out afresh wherever it is read. */
export type NamedValue = Values<typeof VALUE_FIELDS>;

export const BLOCK_FIELDS = { id: text(), effects: effectList() };

/** A list of effects that a power can run from several places. */
export type Block = Values<typeof BLOCK_FIELDS>;

export const AP_FIELDS = {
  sphere: option("sphere", SPHERE_IDS),
  link: option("attribute", ATTRIBUTES),
  linked: flag(),
  apType: option("apType", ["auto", "dice", "both"]),
  baseCost: formula("10"),
  factorCost: formula("1"),
};

export interface Power extends Values<typeof POWER_FIELDS> {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly ranks: number;
  readonly choices: readonly PowerChoice[];
  readonly evolutions: readonly Evolution[];
  readonly values?: readonly NamedValue[];
  readonly blocks?: readonly Block[];
  readonly forms: readonly Form[];
  /** The device or fetish that it is in. */
  readonly device?: string;
  /** Set for an AP power, whose ranks are its APs. */
  readonly ap?: Values<typeof AP_FIELDS>;
  readonly transforms?: boolean;
  /** Set for a feat, talent, class feature or special quality. */
  readonly feat?: FeatTerms;
  /** Nobody uses it: a GM exposes characters to it. */
  readonly hazard?: boolean;
  /** It is another's gift, and no item of its user's. */
  readonly bestowed?: boolean;
}

/** Whether it has levels and is bought with skill points, as AP powers, transformations and feats are not. */
export const isRanked = ({ ap, transforms, hazard, feat }: Power): boolean =>
  !ap && !transforms && !hazard && !feat;

/** One of a character's powers or feats. */
export const findPower = (
  { powers, feats }: Pick<Build, "powers" | "feats">,
  id: string | undefined,
): Power | undefined => powers.find((power) => power.id === id) ?? feats?.find((feat) => feat.id === id);

/** The powers that a character has paid skill points for, or could have. */
export const rankedPowers = ({ powers }: Pick<Build, "powers">): Power[] =>
  powers.filter((power) => isRanked(power) && !power.bestowed);

/** Attack powers are obvious and need a free body. Some in other groups count as attacks too. */
export const isAggressive = ({ group, aggressive }: Power): boolean => group === "attack" || aggressive;
