import { isBlank, SHARED } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { orRefusal, type Reason } from "../../core/refusal.ts";
import type { Prerequisites } from "../../model/advancement/class-plan.ts";
import type { Build, StatSource } from "../../model/characters/character.ts";
import { isMet } from "../../model/powers/choices.ts";
import type { Power } from "../../model/powers/power.ts";
import { userNames } from "../definition/user-variables.ts";

/** The parts of a formula that are joined by `&&` outside any brackets. A formula of another shape is one part. */
function clausesOf(formula: string): string[] {
  let depth = 0;
  const outside = formula.replace(/./gs, (char) => {
    depth += Number(char === "(") - Number(char === ")");
    return depth ? " " : char;
  });
  if (/\|\||\?/.test(outside)) return [formula];
  const joins = [-2, ...[...outside.matchAll(/&&/g)].map(({ index }) => index)];
  return joins.map((at, index) => formula.slice(at + 2, joins[index + 1]));
}

/**
 * Why a character does not qualify for a feat; undefined if they do. It is advice: a feat works for whoever has it.
 * Prerequisites go by the sheet, so no running power meets one and no condition takes one away.
 */
export const whyUnqualified = ({ build }: Pick<StatSource, "build">, { feat }: Power): Reason | undefined =>
  feat && whyUnmet(build, feat);

/** The same for anything with prerequisites, such as a class or an occupation. */
export function whyUnmet(
  build: Build,
  { prerequisites, prerequisiteText }: Prerequisites,
): Reason | undefined {
  if (isBlank(prerequisites)) return undefined;
  const scope = {
    [SHARED]: userNames({ build, marks: NO_MARKS }),
    "ranksin:languages": build.background?.languages.length ?? 0,
  };
  const clauses = clausesOf(prerequisites);
  const wordings = prerequisiteText.split(";");
  const isWorded = !isBlank(prerequisiteText) && wordings.length === clauses.length;
  const unmet = clauses.flatMap((clause, index) =>
    orRefusal(() => isMet(clause, scope)) === true
      ? []
      : (isWorded ? (wordings[index] ?? "") : clause).trim(),
  );
  if (!unmet.length) return undefined;
  const requisite = isWorded || isBlank(prerequisiteText) ? unmet.join(", ") : prerequisiteText;
  return { key: "needs", slots: { requisite: literalLabel(requisite) } };
}

const NO_MARKS: StatSource["marks"] = [];
