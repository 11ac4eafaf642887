import { campaign } from "../data/settings.ts";
import { keysOf } from "../rules/core/records.ts";
import { orRefusal, Refusal } from "../rules/core/refusal.ts";
import { farOutOn, HeroScales, TOP_OF_SCALE } from "../rules/forecast/hero-scale.ts";
import { isHero } from "../rules/forecast/standing.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { characterLevel } from "../rules/model/characters/classes.ts";
import { t } from "../text/words.ts";
import { tooltipHtml } from "./breakdown.ts";

export interface ScaleView {
  readonly figures: readonly object[];
  /** A sentence for each figure that is far out. */
  readonly warnings: readonly string[];
}

const scales = new HeroScales();

/** A hero's offense and staying power against the usual ones. There is nothing to compare until they have a class. */
export function scaleView(hero: Character): ScaleView | undefined {
  if (!isHero(hero) || !hero.build.classes.length) return undefined;
  const scale = orRefusal(() => scales.of(hero, campaign()));
  // The review explains a power that cannot be read.
  if (scale instanceof Refusal) return undefined;
  const [level, farOut] = [characterLevel(hero.build.classes), farOutOn(scale)];
  return {
    figures: keysOf(scale).map((id) => ({
      id,
      label: t(`heroScale.${id}.name`),
      value: t(scale[id] < TOP_OF_SCALE ? "heroScale.times" : "heroScale.timesOrMore", {
        times: scale[id].toFixed(1),
      }),
      farOut: farOut.some(({ measure }) => measure === id),
      tip: tooltipHtml(t(`heroScale.${id}.name`), [], t(`heroScale.${id}.text`, { level })),
    })),
    warnings: farOut.map(({ measure, way }) => t(`heroScale.${measure}.${way}`, { level })),
  };
}
