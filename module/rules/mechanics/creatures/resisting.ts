import { total } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { boostsAgainst, boostsTo, touchesStat } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { isDefenseless } from "../../model/characters/defense.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { isAbility, type Save } from "../../model/characters/traits.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { lacksScore, type Resistance } from "../../model/creatures/creature.ts";
import { isListed, resistancesTo } from "../../model/creatures/resistances.ts";
import { damageTypesIn } from "../../model/harm/damage-types.ts";
import { type Damage, natureOf } from "../../model/harm/hit.ts";

function multiplierOf(resistances: readonly Resistance[], saved: boolean): number {
  const has = (kind: Resistance["kind"]): boolean => resistances.some((one) => one.kind === kind);
  if (has("double") && !saved) return 2;
  return has("halfAgain") ? 1.5 : 1;
}

/** Damage that a creature is immune to, by its type or because it is nonlethal. */
export function isImmuneToDamage(stats: StatSource, { hit, lethal, bodily }: Damage): boolean {
  const sorts = [...damageTypesIn(hit.type ?? ""), ...(hit.sphere === "mental" ? ["mental"] : [])];
  // A hit of two types needs an immunity to both.
  if (sorts.length > 0 && sorts.every((sort) => isImmune(stats, sort))) return true;
  const nature = natureOf(hit);
  return (
    (nature !== undefined && isImmune(stats, nature)) || (bodily && !lethal && isImmune(stats, "nonlethal"))
  );
}

/** Evasion turns the half of a made Reflex save into nothing. At 2, it also halves the damage of a failed one. */
export function evade(ctx: RowContext, damage: Damage): void {
  const { who, hit } = damage;
  const boosts = hit.evadable && !isDefenseless(ctx.get(who)) ? boostsTo(ctx.get(who), "evasion") : [];
  const [label] = boosts.at(-1) ?? [];
  if (label && hit.halved) damage.take(label, Infinity);
  else if (label && total(boosts) > 1) damage.take(label, Math.ceil(damage.left / 2));
}

/** The best resistance comes off first, and a vulnerability multiplies what gets through. */
export function applyResistances(ctx: RowContext, damage: Damage): void {
  const resistances = resistancesTo(ctx.get(damage.who).build, damage.hit);
  if (!resistances.length && !touchesStat(ctx.get(damage.who), "resistance")) return;
  const types = damage.hit.dr === "halved" ? damageTypesIn(damage.hit.type ?? "") : [];
  const guards = resistances.filter(({ kind }) => kind === "resistant");
  const stopsAll = types.every((type) => guards.some(({ against }) => isListed({ type }, against)));
  const amounts = guards.map(({ amount }) =>
    stopsAll || types.length < 2 ? amount : Math.floor(amount / 2),
  );
  const weakness = Math.max(0, ...resistances.map(({ kind, amount }) => (kind === "weak" ? amount : 0)));
  const [best] = [
    ["creature.resistance", Math.max(0, ...amounts)] as const,
    ...boostsAgainst(ctx.get(damage.who), "resistance", damage.hit),
  ].sort((a, b) => b[1] - a[1]);
  if (best) damage.take(...best);
  const times = multiplierOf(resistances, damage.hit.halved ?? false);
  const extra = Math.floor(damage.left * times) - damage.left + (damage.left && weakness);
  if (!extra) return;
  damage[damage.lethal ? "lethal" : "nonlethal"] += extra;
  damage.steps.push(["creature.vulnerability", extra]);
}

const UNAFFECTED: Verdict = { success: true, total: 0, margin: 0, degrees: 1 };

/** With no metabolism, a Fortitude save is made without a roll, unless it is against damage, which harms objects too. */
export function automaticSave(
  ctx: RowContext,
  who: string,
  save: Save,
  harmful: boolean,
): Verdict | undefined {
  if (save !== "fortitude" || harmful || !isImmune(ctx.get(who), "fortitude")) return undefined;
  ctx.secretNote(who, "immune", { to: "immunity.fortitude" });
  return UNAFFECTED;
}

/** A check of a score that is missing always fails, and so does a Reflex save with no Dexterity. */
export const failWithoutScore: RuleStep<[Check]> = {
  name: "missing scores",
  run(ctx, check) {
    const ability = check.trait === "reflex" ? "dex" : (check.trait ?? "");
    if (isAbility(ability) && lacksScore(ctx.get(check.who).build, ability)) check.impotent = true;
  },
};
