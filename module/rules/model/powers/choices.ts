import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { findId, readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { literalLabel, sum } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { ABILITIES } from "../characters/traits.ts";
import type { PowerChoice } from "./power.ts";

/** By a choice's id, the option, word or number picked; by an option's id, whether it is ticked or its share. */
export type Picks = Readonly<Record<string, number | string | undefined>>;

export interface Decision {
  /** One for each option: 1 if it is picked, or its share of a split. */
  readonly shares: readonly number[];
  /** The sum of the picked options' values, or the number entered. */
  readonly value: number;
  readonly word: string;
}

export const isMet = (requires: string, scope: Scope): boolean =>
  isBlank(requires) || valueOf(requires, scope) !== 0;

export const openOptions = ({ options }: PowerChoice, scope: Scope): PowerChoice["options"] =>
  options.filter(({ requires }) => isMet(requires, scope));

function sharesOf(choice: PowerChoice, scope: Scope, picks: Picks): number[] {
  const { id, name, style, options, total, picked } = choice;
  const open = openOptions(choice, scope);
  const ids = open.map((option) => option.id);
  if (style === "one") {
    const asked =
      picks[id] === undefined
        ? ids.find((one) => picks[one])
        : readOption(picks[id], literalLabel(name), ids);
    const chosen = asked ?? findId(picked, ids) ?? ids[0];
    return options.map((option) => Number(option.id === chosen));
  }
  const most = isBlank(total) ? LIMITS.bonus : Math.max(0, valueOf(total, scope));
  const usual =
    style === "many" && !ids.some((one) => one in picks)
      ? picked
          .split(/[\s,]+/)
          .filter((one) => ids.includes(one))
          .slice(0, most)
      : [];
  const shares = options.map((option) =>
    ids.includes(option.id)
      ? readInteger(
          picks[option.id] ?? Number(usual.includes(option.id)),
          literalLabel(option.name),
          0,
          style === "many" ? 1 : most,
        )
      : 0,
  );
  // A split gives its first option whatever is left, unless that one is set too.
  if (style === "split" && options[0] && picks[options[0].id] === undefined)
    shares[0] = Math.max(0, most - sum(shares));
  if (sum(shares) > most)
    refuse(style === "many" ? "tooManyPicked" : "overdivided", {
      choice: literalLabel(name),
      points: most,
      given: sum(shares),
    });
  return shares;
}

/** A choice made on learning keeps its answer in `picked`. One whose requisite is not met comes to nothing. */
export function resolveChoice(choice: PowerChoice, scope: Scope, asked: Picks): Decision {
  const { id, name, style, options, total, picked, when, requires } = choice;
  const picks = when === "use" ? asked : {};
  if (!isMet(requires, scope))
    return { shares: options.map(() => 0), value: 0, word: options[0]?.id ?? picked };
  if (style === "number") {
    const most = isBlank(total) ? LIMITS.amount : Math.max(0, valueOf(total, scope));
    return {
      shares: [],
      value: readInteger(picks[id] ?? Math.min(most, valueOf(picked, scope)), literalLabel(name), 0, most),
      word: "",
    };
  }
  if (style !== "one" && style !== "many" && style !== "split") {
    const word = String(picks[id] ?? picked);
    if (style === "learned" && findId(word, ABILITIES)) refuse("notLearned", { choice: literalLabel(name) });
    return {
      shares: [],
      word,
      value: style === "felt" ? Number(word.split("|")[2]) || 0 : Number(word !== ""),
    };
  }
  const shares = sharesOf(choice, scope, picks);
  const chosen = options.filter((_, index) => shares[index]);
  const value = sum(options.map((option, index) => (shares[index] ?? 0) * valueOf(option.value, scope)));
  return {
    shares,
    value,
    word:
      style === "one" ? (chosen[0]?.id ?? options[0]?.id ?? "") : chosen.map((option) => option.id).join(","),
  };
}
