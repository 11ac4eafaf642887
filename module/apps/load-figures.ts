import type { Character } from "../rules/model/characters/character.ts";
import type { Gear } from "../rules/model/gear/gear.ts";
import { limitOf, loadOf, weightOf } from "../rules/model/gear/load.ts";
import { t } from "../text/words.ts";
import { type DerivedValue, type PartView, tooltipHtml } from "./breakdown.ts";

export const poundsText = (pounds: number): string =>
  t("unit.pounds", { count: Math.round(100 * pounds) / 100 });

export function weightFigure(holder: Character, gear: Gear): PartView[] {
  const pounds = gear.planned ? 0 : weightOf(holder, gear);
  return pounds ? [{ label: t("loot.weight"), value: poundsText(pounds) }] : [];
}

/** What a character carries, with the limit of each band in its tooltip. */
export function loadFigure(character: Character): DerivedValue & { band: string; slowed: boolean } {
  const { pounds, most, band } = loadOf(character);
  const limits = (["light", "medium", "heavy"] as const).map((id) => ({
    label: t(`load.${id}`),
    value: poundsText(limitOf(id, most)),
  }));
  const counts = !character.build.ignoresLoad;
  return {
    value: t("sheet.outOf", { left: pounds, most: poundsText(most) }),
    tip: tooltipHtml(t("loot.limits"), limits),
    band: t(counts ? `load.${band}` : "loot.loadIgnored"),
    slowed: counts && band !== "light",
  };
}
