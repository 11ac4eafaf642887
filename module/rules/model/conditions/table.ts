import { memoized } from "../../core/memo.ts";
import { type Label, literalLabel, sum } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";

/** Tiers 1 to 4 of each tree. */
export const TREES = {
  dazing: ["dazed", "staggered", "stunned", "unconscious"],
  fatigue: ["fatigued", "exhausted", "depleted", "spent"],
  impairment: ["impaired", "disabled", "impotent", "incapacitated"],
  influence: ["influenced", "compelled", "controlled", "commanded"],
  injury: ["injured", "wounded", "critical", "dying"],
  suppression: ["suppressed", "drained", "neutralized", "powerless"],
  vulnerability: ["vulnerable", "defenseless", "helpless", "exposed"],
} as const;
export type Tree = keyof typeof TREES;
export const TREE_IDS = keysOf(TREES);

export const FAMILIES = {
  stacking: ["bruised", "crippled", "hampered", "hindered", "weakened"],
  disruption: ["disarmed", "pushed", "prone"],
  miscellaneous: ["mute", "restricted", "revealed", "immobile", "unaware", "dead"],
  complex: ["entranced", "restrained", "asleep", "bound", "paralyzed"],
  status: ["flatfooted", "invisible", "hidden", "flying", "grappled"],
} as const;
export type Family = keyof typeof FAMILIES;

export type ConditionId = (typeof TREES)[Tree][number] | (typeof FAMILIES)[Family][number];

/** `wakes`: ends on a Resistance check or an ally's move action. `physical`: its stun spares the mind. */
export const LIMITATIONS = ["none", "wakes", "physical", "other"] as const;
export type Limitation = (typeof LIMITATIONS)[number];

/** What Weakened takes from when no trait is named. */
export const USUALLY_WEAKENED = "str";

/** A complex condition of a GM's own making. */
export interface ComplexCondition {
  readonly id: string;
  readonly name: string;
  readonly parts: readonly ConditionId[];
  readonly limitation: Limitation;
  readonly tier: number;
  /** The trait that loses a rank, when Weakened is one of its parts. */
  readonly weakens?: string;
}

export interface Condition {
  readonly id: string;
  readonly label: Label;
  readonly tier: number;
  readonly tree?: Tree;
  readonly family?: Family;
  readonly parts: readonly ConditionId[];
  readonly limitation?: Limitation;
}

const PARTS: Partial<Record<ConditionId, readonly ConditionId[]>> = {
  unconscious: ["stunned", "defenseless", "unaware"],
  spent: ["depleted", "stunned"],
  incapacitated: ["impotent", "staggered", "defenseless"],
  dying: ["critical", "staggered", "disabled"],
  powerless: ["neutralized", "staggered", "disabled"],
  exposed: ["helpless", "drained", "disabled"],
  entranced: ["stunned"],
  restrained: ["vulnerable", "impaired", "hindered", "restricted"],
  asleep: ["unconscious"],
  bound: ["defenseless", "immobile", "impaired", "restricted"],
  paralyzed: ["stunned", "defenseless"],
};

const TIERS: Partial<Record<ConditionId, number>> = {
  immobile: 1,
  unaware: 2,
  entranced: 2,
  restrained: 2,
  asleep: 3,
  bound: 3,
  paralyzed: 3,
};

const LIMITED: Partial<Record<ConditionId, Limitation>> = {
  entranced: "wakes",
  asleep: "wakes",
  paralyzed: "physical",
};

const entry = (
  id: ConditionId,
  place: Pick<Condition, "tier" | "tree" | "family">,
): [ConditionId, Condition] => [
  id,
  { id, label: `condition.${id}`, parts: PARTS[id] ?? [], limitation: LIMITED[id], ...place },
];

export const CONDITIONS = Object.fromEntries([
  ...TREE_IDS.flatMap((tree) => TREES[tree].map((id, index) => entry(id, { tree, tier: index + 1 }))),
  ...keysOf(FAMILIES).flatMap((family) =>
    FAMILIES[family].map((id) => entry(id, { family, tier: TIERS[id] ?? 0 })),
  ),
]) as Readonly<Record<ConditionId, Condition>>;

export const CONDITION_IDS = keysOf(CONDITIONS);

export const isConditionId = (id: string): id is ConditionId => Object.hasOwn(CONDITIONS, id);

/** The table's entry for a condition, or one made from a GM's definition. */
export function conditionOf(of: {
  readonly condition: string;
  readonly complex?: ComplexCondition;
}): Condition {
  const { condition: id, complex } = of;
  if (isConditionId(id)) return CONDITIONS[id];
  return { parts: [], tier: 0, ...complex, id, label: literalLabel(complex?.name ?? id), family: "complex" };
}

/** A condition's id, followed by all that it brings with it. */
export const withParts: (condition: Condition) => readonly string[] = memoized(({ id, parts }: Condition) => [
  id,
  ...parts.flatMap((part) => withParts(CONDITIONS[part])),
]);

/** Two conditions of one tier make the next tier, and a real limitation takes one off. */
export function suggestedTier(parts: readonly ConditionId[], limitation: Limitation): number {
  const spared = (id: ConditionId): number => Number(limitation === "physical" && id === "stunned");
  const weight = sum(parts.map((id) => 2 ** (CONDITIONS[id].tier - spared(id))));
  const limited = Number(limitation === "wakes" || limitation === "other");
  return Math.max(0, Math.min(4, Math.floor(Math.log2(weight)) - limited));
}

/** The Injury tree or one of its tiers, against which Bruises count. */
export const isInjury = (what: unknown): boolean =>
  what === "injury" || TREES.injury.some((id) => id === what);
