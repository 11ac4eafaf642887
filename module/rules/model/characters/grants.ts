import { findId } from "../../core/input.ts";
import type { Grant } from "../marks/triggers.ts";
import { sourcesOf } from "./boosts.ts";
import type { Figure } from "./character.ts";

export const grantsOf = (figure: Figure): Grant[] => sourcesOf(figure).flatMap(({ grants = [] }) => grants);

export const isGranted = (figure: Figure, what: Grant["what"]): boolean =>
  grantsOf(figure).some((grant) => grant.what === what);

/** To a condition, a type of damage, `critical` or `telepathy`. A construct has no mind or vitals to strike. */
export const isImmune = (figure: Figure, to: string): boolean =>
  (figure.build.mind === "machine" && to === "telepathy") ||
  (figure.build.construct === true && (to === "critical" || to === "telepathy")) ||
  grantsOf(figure).some(({ what, name }) => what === "immunity" && findId(name, [to]));
