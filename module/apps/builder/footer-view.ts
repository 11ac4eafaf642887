import { variablesIn } from "../../rules/core/formula-names.ts";
import { amountOf, notation } from "../../rules/core/formula.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import type { StatSource } from "../../rules/model/characters/character.ts";
import { isRanked } from "../../rules/model/powers/power.ts";
import { countsOf, expanded } from "../../rules/powers/definition/expansion.ts";
import { substitutionOf } from "../../rules/powers/definition/named-values.ts";
import { DEFAULT_VARIABLES } from "../../rules/powers/runtime/variables.ts";
import { apsText } from "../../text/units.ts";
import { t } from "../../text/words.ts";
import type { PartView } from "../breakdown.ts";
import { levelsView } from "../sheets/levels-view.ts";
import type { Ancestry } from "./field-view.ts";
import type { FoldState } from "./fold-state.ts";
import { fieldText, hintOf, labelOf, titleOf } from "./labels.ts";
import { type BuilderNode, subtreeOf } from "./nodes.ts";
import { isPower, nodeSchemaOf } from "./schemas.ts";
import { nodeError, powerIn, scopesAround, withAllEvolutions } from "./scopes.ts";

/** A formula's value at each level, if it can be known before play. */
function resultsOf(ancestry: Ancestry, name: string): PartView[] {
  const holder = ancestry.find(({ sort }) => isPower(sort));
  const power = holder && powerIn(holder);
  const grows = power && (isRanked(power) || power.ap !== undefined);
  if (!holder || !grows || nodeSchemaOf(ancestry[0]).fields[name]?.type !== "formula") return [];
  const text = orRefusal(() => substitutionOf(power.values)(fieldText(ancestry[0], name)));
  if (text instanceof Refusal) return [];
  const isLater = (one: string): boolean =>
    (one !== "cost" && one in DEFAULT_VARIABLES) || countsOf(power).includes(one) || one.includes("has:");
  if (!/[a-z]/i.test(text) || variablesIn(text).some(isLater)) return [];
  // Level IV is there twice, without its evolutions and with them.
  const scopes = scopesAround(ancestry[0].sort === "value" ? [holder] : ancestry, name).filter(
    (one, at, all) => one.level !== all[at - 1]?.level,
  );
  return scopes.flatMap((scope) => {
    const amount = orRefusal(() => amountOf(text, power.ap ? { ...scope, level: 1 } : scope));
    const label = power.ap ? apsText(scope.ranks ?? 1) : t(`level.${scope.level ?? 1}`);
    return amount instanceof Refusal ? [] : { label, value: notation(amount) };
  });
}

/** What the field that is being edited means. */
export function helpView(ancestry: Ancestry, name: string): object {
  const { owner, fields } = nodeSchemaOf(ancestry[0]);
  return {
    ...{ label: labelOf(owner, name), hint: hintOf(owner, name) },
    formula: fields[name]?.type === "formula",
    results: resultsOf(ancestry, name),
  };
}

/** The table of levels for the power that is being worked on, as far as it is valid. */
export function tableView(
  valid: BuilderNode,
  key: string,
  layout: FoldState,
  user?: StatSource,
): object | undefined {
  const powers = subtreeOf(valid).filter(({ sort }) => isPower(sort));
  const node = powers.find((power) => subtreeOf(power).some((one) => key.startsWith(one.key))) ?? powers[0];
  if (!node || nodeError(node)) return undefined;
  const power = { ...expanded(powerIn(node)), ...(node !== valid && { device: valid.key }) };
  const levels = orRefusal(() => levelsView(user, layout.evolved ? withAllEvolutions(power) : power));
  return {
    title:
      node === valid
        ? t(isRanked(power) ? "builder.levels" : "builder.figures")
        : t("builder.levelsOf", { name: titleOf(node) }),
    levels: !layout.tableFolded && !(levels instanceof Refusal) && levels,
    evolves: power.evolutions.length > 0,
    evolved: layout.evolved,
  };
}
