import { findId } from "../../core/input.ts";
import type { Grant } from "../marks/triggers.ts";
import { effectsInForce } from "./boosts.ts";
import type { StatSource } from "./character.ts";

export const grantsOf = (stats: StatSource): Grant[] =>
  effectsInForce(stats).flatMap(({ grants = [] }) => grants);

export const isGranted = (stats: StatSource, what: Grant["what"]): boolean =>
  grantsOf(stats).some((grant) => grant.what === what);

/** To a condition, a type of damage, `critical` or `telepathy`. A construct has no mind or vitals to strike. */
export const isImmune = (stats: StatSource, to: string): boolean =>
  (stats.build.mind === "machine" && to === "telepathy") ||
  (stats.build.construct === true && (to === "critical" || to === "telepathy")) ||
  grantsOf(stats).some(({ what, name }) => what === "immunity" && findId(name, [to]));
