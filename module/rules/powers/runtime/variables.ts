import type { Effect } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { lookUp, type Scope, usingScope } from "../../core/formula.ts";
import { memoized } from "../../core/memo.ts";
import { recordOf } from "../../core/records.ts";
import { attributeScope } from "../../model/ap/attributes.ts";
import { AIMS } from "../../model/checks/called-shots.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { everyEffect, textsIn } from "../../model/powers/effect-lists.ts";
import { ratingScope } from "../../model/ratings/ratings.ts";
import { TARGET_VARIABLES } from "./target-variables.ts";

/** The names that get their values in play, besides a target's: from earlier effects, or from a trigger's event. */
const RUNTIME_VARIABLES = `
  targets nth cost unseen sensesattacker spotpenalty occupied spotdistance knownspot companyweight frommaker
  critical saved margin natural check result dealt breached moved collided
  entering incomingranks running invokedcost rounds pool early broken physical incoming incomingcost absorbed melee ranged area telepathic draining instant dazing impairment
  raps trickshot counted found
  chosen dropped opportunityleft
  feetmoved feetrisen turnangle moveactions noroom`;

export const DEFAULT_VARIABLES: Scope = {
  ...recordOf([...TARGET_VARIABLES, ...RUNTIME_VARIABLES.trim().split(/\s+/)], () => 0),
  ...attributeScope(undefined, "roller"),
  ...attributeScope(undefined, "rival"),
  targets: 1,
  nth: 1,
};

/** The names that an effect may change for those that follow it. */
export const RESULT_VARIABLES: ReadonlySet<string> = new Set([
  ...Object.keys(usingScope(...AIMS)),
  ..."found critical saved margin natural check result dealt breached moved collided invokedcost pool absorbed raps".split(
    " ",
  ),
  ...Object.keys({ ...attributeScope(undefined, "roller"), ...attributeScope(undefined, "rival") }),
]);

const UNRATED = ratingScope(undefined);

/** All that an effect's formulas might read. Any of its texts is taken for a formula, which can only find too much. */
const variablesOf = memoized((effect: Effect) => [
  ...new Set(everyEffect([effect]).flatMap(textsIn).flatMap(variablesIn)),
]);

/** All that a mark's triggers and zone may read later. */
export const variablesAwaited = ({ triggers = [], zone }: OngoingEffect): string[] => [
  ...triggers.flatMap(({ provided = "", energy = "" }) => [provided, energy]).flatMap(variablesIn),
  ...[...triggers, ...(zone ? [zone] : [])].flatMap(({ effects }) => effects).flatMap(variablesOf),
];

/** The part of a scope that a mark keeps, so that it stays small. Ratings and the target's state are read afresh. */
export function keptVariables(names: readonly string[], scope: Scope, usual = DEFAULT_VARIABLES): Scope {
  const kept = [...new Set(names)].flatMap((name) => {
    const isOwn = Object.hasOwn(scope, name);
    const isFresh = /has:|^immuneto:|^targetranksin:/.test(name) || (!isOwn && Object.hasOwn(UNRATED, name));
    const value = lookUp(scope, name);
    return isFresh || value === undefined || value === usual[name] ? [] : [[name, value] as const];
  });
  const always = Object.entries(scope).filter(([name]) => ["level", "ranks", "dc"].includes(name));
  return Object.fromEntries([...always, ...kept]);
}
