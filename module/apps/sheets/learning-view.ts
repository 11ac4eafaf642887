import { isBlank, type Scope, valueOf } from "../../rules/core/formula.ts";
import { total } from "../../rules/core/parts.ts";
import { STATS } from "../../rules/model/characters/boosts.ts";
import type { StatSource } from "../../rules/model/characters/character.ts";
import { budgetOf } from "../../rules/model/powers/forms.ts";
import type { Evolution, Power } from "../../rules/model/powers/power.ts";
import { adviceOn, costParts, rankCap, waitOf } from "../../rules/powers/advancement/ranks.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength } from "../../rules/powers/definition/stats.ts";
import { STUDIES } from "../../rules/procedures/advancement/training.ts";
import { reasonText, signed, t } from "../../text/words.ts";
import { partViews } from "../breakdown.ts";
import {
  byLabel,
  choicesOf,
  type Control,
  numberControl,
  orNone,
  selectControl,
  textControl,
} from "../forms/controls.ts";

/** What each purchase of a bonus or limitation does to an AP power's price. */
const costsOf = (evolution: Evolution, scope: Scope): string[] =>
  (["factor", "base"] as const).flatMap((cost) => {
    const change = valueOf(evolution[cost], scope);
    return change ? t(`item.${cost}Change`, { change: signed(change) }) : [];
  });

export function evolutionsView(user: StatSource | undefined, power: Power): object[] {
  const { scope } = preparePower(user, power, fullStrength(user, power));
  return power.evolutions.map((evolution, index) => {
    const { name, text, kind, taken, narration, requisite } = evolution;
    const wait = user && taken ? waitOf(user, power, evolution) : undefined;
    const most = valueOf(evolution.most, scope);
    return {
      ...{ name, text, taken, narration, requisite },
      path: `system.evolutions.${index}.taken`,
      kind: kind === "evolution" ? undefined : t(`evolutionKind.${kind}`),
      costs: power.ap ? costsOf(evolution, scope) : [],
      most: most > 1 ? most : undefined,
      wait: wait && reasonText(wait),
    };
  });
}

/** An editor for a list whose entries all have the same fields. */
function entriesView<T extends { readonly name: string }>(
  path: string,
  entry: string,
  list: readonly T[],
  view: (path: string, entry: T) => object,
): object {
  const entries = list.map((one, index) => ({
    index,
    name: one.name || t(`entry.${entry}.one`),
    ...view(`${path}.${index}`, one),
  }));
  return { path, entries, entry, label: t(`entry.${entry}.many`), adding: t(`entry.${entry}.add`) };
}

function formsView(power: Power, scope: Scope): object {
  const stats = orNone("sheet.featureOnly", byLabel(choicesOf("stat", STATS)));
  const nameInput = (path: string, value: string): Control =>
    textControl(`${path}.name`, value, { label: t("field.name") });
  return entriesView("system.forms", "form", power.forms, (path, { name, traits }) => ({
    note: t("sheet.budget", { ...budgetOf(power, { name, traits }, scope) }),
    inputs: [nameInput(path, name)],
    lists: [
      entriesView(`${path}.traits`, "trait", traits, (at, trait) => ({
        inputs: [
          nameInput(at, trait.name),
          numberControl(`${at}.cost`, trait.cost, { label: t("field.cost"), hint: t("hint.cost") }),
          selectControl(`${at}.stat`, stats, trait.stat, { label: t("field.stat") }),
          numberControl(`${at}.value`, trait.value, { label: t("field.amount") }),
        ],
      })),
    ],
  }));
}

/** What a power has cost, what is still waiting, and its evolutions and saved forms. */
export function learningView(user: StatSource | undefined, learned: Power): object {
  const { power, scope } = preparePower(user, learned, fullStrength(user, learned));
  const parts = costParts(learned);
  return {
    held: user !== undefined,
    cost: t("sheet.skillPointsSpent", { points: total(parts) }),
    parts: partViews(parts),
    cap: user && isBlank(learned.ranksFrom) ? t("sheet.rankCap", { cap: rankCap(user, learned) }) : undefined,
    requisite: learned.requisite,
    advice: user ? adviceOn(user, learned).map(reasonText) : [],
    studies: user ? choicesOf("study", STUDIES) : [],
    evolutions: evolutionsView(user, learned),
    forms: isBlank(learned.formPoints) ? undefined : formsView(power, scope),
  };
}
