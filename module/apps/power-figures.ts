import { apPriceOf } from "../rules/powers/ap/price.ts";
import { apName, type Attribute, SPHERES } from "../rules/model/ap/spheres.ts";
import type { StatSource } from "../rules/model/characters/character.ts";
import { readFields } from "../rules/core/fields.ts";
import { amountOf, notation, type Scope, valueOf } from "../rules/core/formula.ts";
import { findId } from "../rules/core/input.ts";
import { ROUND } from "../rules/core/measures.ts";
import { ACTION_FIELDS } from "../rules/powers/effects/ap-action.ts";
import { applies } from "../rules/powers/runtime/run-effects.ts";
import { MODIFIER_FIELDS } from "../rules/powers/effects/modifier.ts";
import { startsAtUser } from "../rules/powers/use/aim.ts";
import type { Power } from "../rules/model/powers/power.ts";
import type { PreparedPower } from "../rules/powers/definition/prepared.ts";
import { outlineOf, statsOf, timeOf } from "../rules/powers/definition/stats.ts";
import { MULTIPLIERS, RATING_IDS } from "../rules/model/ratings/ratings.ts";
import { feetText, t, timeText } from "../text/words.ts";
import type { PartView } from "./breakdown.ts";

function multiplierText({ effects }: Power, scope: Scope): string {
  const raised = effects.filter((effect) => effect.kind === "modifier" && findId(effect.stat, MULTIPLIERS));
  const { stat, amount } = readFields(MODIFIER_FIELDS, raised[0] ?? {});
  const rating =
    raised.length === RATING_IDS.length
      ? t("multiplies.all")
      : t(`multiplies.${RATING_IDS[MULTIPLIERS.indexOf(stat)] ?? "all"}`);
  return t("figure.times", { rating, times: amountOf(amount, scope).flat / 100 });
}

/** The AV and EV of a power's attack on the tables, if it makes one. */
function valuesText({ power, scope }: PreparedPower): string | undefined {
  const strike = power.effects.find(
    (effect) => effect.kind === "roll" && effect.type === "strike" && applies(effect, scope),
  );
  if (!strike) return undefined;
  const { sphere, av, ev } = readFields(ACTION_FIELDS, strike);
  const read = (formula: string, usual: Attribute): number =>
    valueOf(formula.replaceAll(/\broller/gi, "ap").trim() || apName(usual), scope);
  return `${read(av, SPHERES[sphere][0])}/${read(ev, SPHERES[sphere][1])}`;
}

export function priceFigure(user: StatSource | undefined, power: Power): PartView[] {
  const price = apPriceOf(user, power);
  return price ? [{ label: t("figure.price"), value: t("figure.inApPoints", { points: price.total }) }] : [];
}

/** A power's figures at one level, leaving out those that it has none of. */
export function powerFigures(prepared: PreparedPower): PartView[] {
  const { power, scope } = prepared;
  const takes = timeOf(prepared);
  const { energy, upkeep, dc, damage, rangeFt, durationRounds } = statsOf(prepared);
  const outline = outlineOf(power, scope);
  const [lasts, recovery] = [amountOf(power.duration, scope), valueOf(power.recovery, scope)];
  // Such an area reaches as far as it is long, which need not be said twice.
  const pinned = outline !== undefined && startsAtUser(power);
  const figures = {
    multiplier: power.transforms && multiplierText(power, scope),
    action: power.reactive
      ? t("figure.reactive")
      : typeof takes === "number"
        ? timeText(takes)
        : t(`action.${takes}`),
    energy:
      power.specialEffect !== "alchemical" &&
      energy &&
      t(power.device ? "figure.inEnergy" : "figure.inHealth", { energy }),
    upkeep: upkeep && t("figure.perRound", { upkeep }),
    damage,
    values: valuesText(prepared),
    dc: dc !== null && power.save !== "none" && t("figure.saveDc", { save: t(`save.${power.save}`), dc }),
    difficulty: dc !== null && power.save === "none" && String(dc),
    range: rangeFt ? !pinned && feetText(rangeFt) : power.reach !== "ranged" && t(`reach.${power.reach}`),
    area:
      outline &&
      outline.shape !== "spot" &&
      t(`figure.${outline.shape}`, { size: feetText(outline.size), count: outline.size }),
    duration: durationRounds
      ? timeText(durationRounds * ROUND)
      : lasts.dice.length
        ? t("unit.round.many", { count: notation(lasts) })
        : power.concentration && t("field.concentration"),
    recovery: recovery > 0 && timeText(recovery * ROUND),
  };
  return Object.entries(figures).flatMap(([name, value]) =>
    value ? { label: t(`figure.${name}`), value } : [],
  );
}
