import { IMPOSABLE } from "../../rules/mechanics/conditions/inflict.ts";
import { TREE_IDS, TREES } from "../../rules/model/conditions/table.ts";
import { type Effect, readFields } from "../../rules/core/fields.ts";
import { findId } from "../../rules/core/input.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { kindOf } from "../../rules/powers/runtime/run-effects.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { powerError, statsOf, timeOf } from "../../rules/powers/definition/stats.ts";

/** What a power, or a weapon's effects, can be filtered by. */
export interface Facets {
  readonly group?: string;
  readonly action?: string;
  /** At level I. */
  readonly energy?: number;
  readonly saves: readonly string[];
  readonly conditions: readonly string[];
}

type Values = Readonly<Record<string, unknown>>;

/** Every effect at any depth, with its defaults. One that cannot be read, such as one with a `$choice`, stays as stored. */
function everyEffect(effects: readonly (Effect | null)[]): Values[] {
  return effects.flatMap((effect) => {
    if (!effect) return [];
    const read = orRefusal(() => readFields(kindOf(effect).fields, effect));
    const inside = Object.values(effect).filter((value): value is Effect[] => Array.isArray(value));
    return [{ ...effect, ...(read instanceof Refusal ? undefined : read) }, ...inside.flatMap(everyEffect)];
  });
}

/** A tree can give any of its tiers, and a tier is found under its tree. */
function withRelatedConditions(condition: string): string[] {
  const tree = findId(condition, TREE_IDS);
  if (tree) return [tree, ...TREES[tree]];
  return [condition, ...TREE_IDS.filter((id) => findId(condition, TREES[id]))];
}

export function effectFacets(effects: readonly Effect[]): Facets {
  const all = everyEffect(effects);
  const saves = all.flatMap(({ kind, type = "save", save, field, value }) => {
    if (kind === "roll" && type === "save") return String(save);
    return kind === "patch" && field === "save" ? String(value) : [];
  });
  const conditions = all
    .filter(({ kind, ownCondition }) => kind === "condition" && !ownCondition)
    .flatMap(({ condition }) => findId(condition, IMPOSABLE) ?? []);
  return { saves, conditions: conditions.flatMap(withRelatedConditions) };
}

/** Saves and conditions count whether they come from the power itself or from an evolution. */
export function powerFacets(power: Power): Facets {
  const { saves, conditions } = effectFacets([power, ...power.evolutions].flatMap(({ effects }) => effects));
  const first = powerError(power) ? undefined : preparePower(undefined, power, { ranks: 1, level: 1 });
  const takes = first ? timeOf(first) : power.action;
  return {
    group: power.group,
    action: power.reactive ? "reactive" : typeof takes === "number" ? "longer" : takes,
    energy: first && (statsOf(first).energy ?? 0),
    saves: [power.save, ...saves].filter((save) => save !== "none"),
    conditions,
  };
}
