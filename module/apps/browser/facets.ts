import type { Effect } from "../../rules/core/fields.ts";
import { findId } from "../../rules/core/input.ts";
import { IMPOSABLE } from "../../rules/mechanics/conditions/inflict.ts";
import { SAVES } from "../../rules/model/characters/traits.ts";
import { TREE_IDS, TREES } from "../../rules/model/conditions/table.ts";
import { everyEffect, topEffects } from "../../rules/model/powers/effect-lists.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { expanded } from "../../rules/powers/definition/expansion.ts";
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

/** A tree can give any of its tiers, and a tier is found under its tree. */
function withRelatedConditions(condition: string): string[] {
  const tree = findId(condition, TREE_IDS);
  if (tree) return [tree, ...TREES[tree]];
  return [condition, ...TREE_IDS.filter((id) => findId(condition, TREES[id]))];
}

export function effectFacets(effects: readonly Effect[]): Facets {
  const all = everyEffect(effects);
  const saves = all.flatMap((effect) => {
    if (effect.kind === "roll" && (effect.type ?? "save") === "save") return effect.save ?? SAVES[0];
    return (effect.kind === "patch" && effect.save) || [];
  });
  const conditions = all.flatMap((effect) =>
    effect.kind === "condition" && !effect.ownCondition
      ? (findId(effect.condition ?? "dazed", IMPOSABLE) ?? [])
      : [],
  );
  return { saves, conditions: conditions.flatMap(withRelatedConditions) };
}

/** Saves and conditions count whether they come from the power itself or from an evolution. */
export function powerFacets(power: Power): Facets {
  const { saves, conditions } = effectFacets(topEffects(expanded(power)));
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
