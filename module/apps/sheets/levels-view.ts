import { topLevel } from "../../data/settings.ts";
import type { Figure } from "../../rules/characters/character.ts";
import { LEVEL_RANKS } from "../../rules/powers/levels.ts";
import type { Power } from "../../rules/powers/power.ts";
import { shaped } from "../../rules/powers/scope.ts";
import { t } from "../../text/words.ts";
import { figuresOf } from "../figures.ts";

/** Each level's figures: at the holder's ranks where those reach it, and otherwise at the least that do. */
export function levelsView(user: Figure | undefined, power: Power): object {
  const thresholds = LEVEL_RANKS.slice(0, topLevel());
  const columns = thresholds.map((least, index) =>
    figuresOf(shaped(user, power, { ranks: Math.max(least, Math.floor(power.ranks)), level: index + 1 })),
  );
  const labels = [...new Set(columns.flat().map(({ label }) => label))];
  return {
    heads: thresholds.map((least, index) => ({
      level: t(`level.${index + 1}`),
      ranks: t("sheet.fromRanks", { ranks: least }),
      reached: power.ranks >= least,
    })),
    rows: labels.map((label) => ({
      label,
      cells: columns.map((figures) => figures.find((figure) => figure.label === label)?.value ?? "–"),
    })),
  };
}
