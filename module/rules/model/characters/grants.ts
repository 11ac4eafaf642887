import { findId } from "../../core/input.ts";
import { TREES } from "../conditions/table.ts";
import { immunitiesIn, isCreatureImmune } from "../creatures/immunities.ts";
import type { Grant } from "../marks/triggers.ts";
import { effectsInForce } from "./boosts.ts";
import type { Build, StatSource } from "./character.ts";
import { derivedFromStats } from "./derived.ts";

export const grantsOf = derivedFromStats((stats): readonly Grant[] =>
  effectsInForce(stats).flatMap(({ grants = [] }) => grants),
);

export const isGranted = (stats: StatSource, what: Grant["what"]): boolean =>
  grantsOf(stats).some((grant) => grant.what === what);

/** The immunities that powers give, as they were written and as the rules call them. */
export const grantedImmunities = derivedFromStats((stats): readonly string[] =>
  grantsOf(stats).flatMap(({ what, name }) =>
    what === "immunity" && name ? [name, ...immunitiesIn(name)] : [],
  ),
);

/** Where something comes from: a GM's hand, a rule such as Toughness, or the effect of a power or weapon. */
export type Imposer = "hand" | "rule" | "effect";

/** What needs nerves to work on. */
const NERVOUS: readonly string[] = [...TREES.dazing, "asleep", "paralyzed"];

/** What needs a living body or a mind. */
const VITAL: readonly string[] = [
  ...NERVOUS,
  ...TREES.fatigue,
  ...TREES.impairment,
  ...TREES.injury,
  ...TREES.suppression,
  ..."bruised crippled hampered weakened entranced mute exposed dead drain".split(" "),
];

/** What needs something that moves about. */
const MOBILE: readonly string[] = ["prone", "flatfooted", "hindered", "unaware"];

function isImmuneByNature({ construct, mind, speed }: Build, to: string, imposer: Imposer): boolean {
  if (to === "telepathy") return construct === true || mind === "machine";
  if (to === "critical") return construct === true;
  if (!construct) return mind === "machine" && imposer === "effect" && NERVOUS.includes(to);
  const sways = mind !== "machine" && TREES.influence.some((id) => id === to);
  return imposer !== "hand" && (sways || VITAL.includes(to) || (!speed && MOBILE.includes(to)));
}

/** To a condition, a type of damage, `telepathy`, or one of `IMMUNITIES`. */
export const isImmune = (stats: StatSource, to: string, imposer: Imposer = "effect"): boolean =>
  isImmuneByNature(stats.build, to, imposer) ||
  isCreatureImmune(stats.build, to) ||
  findId(to, grantedImmunities(stats)) !== undefined;
