import { topLevel } from "../../data/settings.ts";
import type { StatSource } from "../../rules/model/characters/character.ts";
import { LEVEL_RANKS } from "../../rules/model/powers/levels.ts";
import { isRanked, type Power } from "../../rules/model/powers/power.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { ranksBought } from "../../rules/powers/definition/stats.ts";
import { apsText } from "../../text/units.ts";
import { t } from "../../text/words.ts";
import { powerFigures, priceFigure } from "../power-figures.ts";
import type { PartView } from "../breakdown.ts";

interface Column {
  readonly title: string;
  readonly note?: string;
  readonly reached: boolean;
  readonly figures: readonly PartView[];
}

const SAMPLE_APS = [5, 10, 15];

/** At the holder's ranks where those reach a level, and otherwise at the least that do. */
const levelColumns = (user: StatSource | undefined, power: Power): Column[] =>
  LEVEL_RANKS.slice(0, topLevel()).map((least, index) => ({
    title: t(`level.${index + 1}`),
    note:
      power.ranks < least
        ? t("sheet.fromRanks", { ranks: least })
        : t("sheet.atRanks", { ranks: Math.floor(power.ranks) }),
    reached: power.ranks >= least,
    figures: powerFigures(
      preparePower(user, power, { ranks: Math.max(least, Math.floor(power.ranks)), level: index + 1 }),
    ),
  }));

/** Its own APs beside some others. A linked power has only those of its attribute. */
function apColumns(user: StatSource | undefined, power: Power): Column[] {
  const own = ranksBought(user, power);
  const others = user && power.ap?.linked ? [] : SAMPLE_APS;
  return [...new Set([own, ...others])]
    .sort((a, b) => a - b)
    .map((ranks) => ({
      title: apsText(ranks),
      reached: ranks === own,
      figures: [
        ...powerFigures(preparePower(user, power, { ranks, level: 1 })),
        ...priceFigure(user, { ...power, ranks }),
      ],
    }));
}

function columnsOf(user: StatSource | undefined, power: Power): Column[] {
  if (power.ap) return apColumns(user, power);
  if (isRanked(power)) return levelColumns(user, power);
  const figures = powerFigures(preparePower(user, power, { ranks: 1, level: 1 }));
  return [{ title: t("item.whenUsed"), reached: true, figures }];
}

/** A table of a power's figures as it grows. */
export function levelsView(user: StatSource | undefined, power: Power): object {
  const columns = columnsOf(user, power);
  const labels = [...new Set(columns.flatMap(({ figures }) => figures.map(({ label }) => label)))];
  return {
    corner: t(isRanked(power) ? "field.level" : "builder.figures"),
    columns,
    rows: labels.map((label) => ({
      label,
      cells: columns.map(({ figures }) => figures.find((figure) => figure.label === label)?.value ?? "–"),
    })),
  };
}
