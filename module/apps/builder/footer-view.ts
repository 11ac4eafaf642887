import type { StatSource } from "../../rules/model/characters/character.ts";
import { amountOf, notation } from "../../rules/core/formula.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { DEFAULT_VARIABLES } from "../../rules/powers/runtime/variables.ts";
import { isRanked } from "../../rules/model/powers/power.ts";
import { apsText } from "../../text/units.ts";
import { t } from "../../text/words.ts";
import type { PartView } from "../parts.ts";
import { levelsView } from "../sheets/levels-view.ts";
import { blueprintOf, isPower } from "./blueprints.ts";
import type { Trail } from "./field-view.ts";
import { hintOf, labelOf, textIn, titleOf } from "./labels.ts";
import type { Layout } from "./layout.ts";
import { type Piece, within } from "./pieces.ts";
import { evolved, faultIn, powerIn, scopesAround } from "./scopes.ts";

/** A formula's value at each level, if it can be known before play. */
function resultsOf(trail: Trail, name: string): PartView[] {
  const text = textIn(trail[0], name);
  const names = text.toLowerCase().match(/[a-z]\w*/g) ?? [];
  const isLater = names.some((one) => one !== "cost" && one in DEFAULT_VARIABLES);
  if (blueprintOf(trail[0]).fields[name]?.type !== "formula" || !names.length || isLater) return [];
  const holder = trail.find(({ sort }) => isPower(sort));
  const power = holder && powerIn(holder);
  if (!power || power.transforms) return [];
  // Level IV is there twice, without its evolutions and with them.
  const scopes = scopesAround(trail, name).filter((one, at, all) => one.level !== all[at - 1]?.level);
  return scopes.flatMap((scope) => {
    const amount = orRefusal(() => amountOf(text, power.ap ? { ...scope, level: 1 } : scope));
    const label = power.ap ? apsText(scope.ranks ?? 1) : t(`level.${scope.level ?? 1}`);
    return amount instanceof Refusal ? [] : { label, value: notation(amount) };
  });
}

/** What the field that is being edited means. */
export function helpView(trail: Trail, name: string): object {
  const { owner, fields } = blueprintOf(trail[0]);
  return {
    ...{ label: labelOf(owner, name), hint: hintOf(owner, name) },
    formula: fields[name]?.type === "formula",
    results: resultsOf(trail, name),
  };
}

/** The table of levels for the power that is being worked on, as far as it is sound. */
export function tableView(sound: Piece, key: string, layout: Layout, user?: StatSource): object | undefined {
  const powers = within(sound).filter(({ sort }) => isPower(sort));
  const piece = powers.find((power) => within(power).some((one) => key.startsWith(one.key))) ?? powers[0];
  if (!piece || faultIn(piece)) return undefined;
  const power = { ...powerIn(piece), ...(piece !== sound && { device: sound.key }) };
  const levels = orRefusal(() => levelsView(user, layout.evolved ? evolved(power) : power));
  return {
    title:
      piece === sound
        ? t(isRanked(power) ? "builder.levels" : "builder.figures")
        : t("builder.levelsOf", { name: titleOf(piece) }),
    levels: !layout.tableFolded && !(levels instanceof Refusal) && levels,
    evolves: power.evolutions.length > 0,
    evolved: layout.evolved,
  };
}
