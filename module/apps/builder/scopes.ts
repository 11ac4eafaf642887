import { type Scope, SHARED } from "../../rules/core/formula.ts";
import { recordOf } from "../../rules/core/records.ts";
import { orRefusal, type Reason, Refusal } from "../../rules/core/refusal.ts";
import { powerOfEquipment } from "../../rules/model/gear/equipment.ts";
import type { Gear } from "../../rules/model/gear/gear.ts";
import type { Weapon } from "../../rules/model/gear/weapon.ts";
import {
  EVOLUTION_LEVEL,
  LEVEL_RANKS,
  type PowerStrength,
  USUAL_TOP_LEVEL,
} from "../../rules/model/powers/levels.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { withItemFields } from "../../rules/model/powers/reading.ts";
import { countScope, countsOf } from "../../rules/powers/definition/expansion.ts";
import { type Substitution, substitutionOf } from "../../rules/powers/definition/named-values.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { powerError } from "../../rules/powers/definition/stats.ts";
import { userNames } from "../../rules/powers/definition/user-variables.ts";
import { effectWarnings, powerWarnings } from "../../rules/powers/definition/warnings.ts";
import { DEFAULT_VARIABLES } from "../../rules/powers/runtime/variables.ts";
import { weaponError, weaponScope } from "../../rules/procedures/combat/weapons/profile.ts";
import { type BuilderNode, storedOf } from "./nodes.ts";
import { isEvolution, isPower } from "./schemas.ts";

const asPlayable = (node: BuilderNode): object => ({ id: "", name: "", img: "", ...storedOf(node) });

export const powerIn = (node: BuilderNode): Power =>
  withItemFields(node.sort, asPlayable(node) as Power, node.values);

export const withAllEvolutions = (power: Power): Power => ({
  ...power,
  evolutions: power.evolutions.map((evolution) => ({ ...evolution, taken: evolution.taken || 1 })),
});

/** The first thing that would keep a power or a weapon from being played. */
export function nodeError(node: BuilderNode): Reason | undefined {
  if (isPower(node.sort)) return powerError(powerIn(node));
  if (node.sort === "equipment") return powerError(powerOfEquipment(asPlayable(node) as Gear));
  return node.sort === "weapon" ? weaponError(undefined, asPlayable(node) as Weapon) : undefined;
}

/** What a power or a weapon says that it cannot do. */
export function nodeWarnings(node: BuilderNode): Reason[] {
  if (isPower(node.sort)) return powerWarnings(powerIn(node));
  if (node.sort !== "weapon" || nodeError(node)) return [];
  return effectWarnings((asPlayable(node) as Weapon).effects, [weaponScope(undefined)]);
}

/** A power's names with none of its formulas, so that one mistake does not hide the others. */
const skeleton = (power: Power): Power => ({
  ...{ ...power, dc: "", energy: "", effects: [], values: [], blocks: [] },
  choices: power.choices.map((choice) => ({
    ...{ ...choice, total: "", picked: "", requires: "" },
    options: choice.options.map((option) => ({ ...option, value: "1", requires: "" })),
  })),
  evolutions: power.evolutions.map((evolution) => ({ ...evolution, most: "1", requires: "", effects: [] })),
});

function scopeAt(power: Power, strength: PowerStrength): Scope {
  const prepared = orRefusal(() => preparePower(undefined, power, strength));
  if (!(prepared instanceof Refusal)) return prepared.scope;
  return {
    ...preparePower(undefined, skeleton(power), strength).scope,
    ...recordOf(countsOf(power), () => 0),
  };
}

/** Where the formulas of one power or weapon are read. */
export interface Scopes {
  /** One for each level. */
  readonly levels: readonly Scope[];
  readonly evolved: Scope;
  /** Writes its named values out. */
  readonly substitute: Substitution;
}

export function scopesOf(node: BuilderNode): Scopes {
  if (!isPower(node.sort)) {
    const scope = {
      ...weaponScope(undefined),
      ...countScope((asPlayable(node) as Partial<Weapon>).effects ?? []),
    };
    return { levels: [scope], evolved: scope, substitute: substitutionOf() };
  }
  const power = powerIn(node);
  const at = (level: number): PowerStrength => ({ level, ranks: LEVEL_RANKS[level - 1] ?? 1 });
  return {
    levels: Array.from({ length: USUAL_TOP_LEVEL }, (_, index) => scopeAt(power, at(index + 1))),
    evolved: scopeAt(withAllEvolutions(power), at(EVOLUTION_LEVEL)),
    substitute: substitutionOf(power.values),
  };
}

/** The scopes of one field. `trail` runs from its node outward. */
export function scopesFor(
  { levels, evolved }: Scopes,
  ancestry: readonly BuilderNode[],
  name: string,
): Scope[] {
  // A named value or a block may be there for an evolution alone.
  if (ancestry.some(({ sort }) => isEvolution(sort) || sort === "value" || sort === "namedBlock"))
    return [evolved];
  const isEnvelope = ancestry[0] && isPower(ancestry[0].sort);
  // These two are read before the power's choices and evolutions are.
  if (isEnvelope && name === "mostRanks") return [DEFAULT_VARIABLES];
  if (isEnvelope && name === "requires")
    return levels.map(({ level = 1, ranks = 1 }) => ({ [SHARED]: userNames(undefined), level, ranks }));
  return [...levels, evolved];
}

/** The same, for one field by itself. */
export function scopesAround(ancestry: readonly [BuilderNode, ...BuilderNode[]], name: string): Scope[] {
  return scopesFor(scopesOf(ancestry.find(({ sort }) => isPower(sort)) ?? ancestry[0]), ancestry, name);
}
