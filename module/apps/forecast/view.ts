import { actorOf } from "../../play/identity.ts";
import { clamp } from "../../rules/core/parts.ts";
import { type ForecastReport, intervalOf, type UnusedPower } from "../../rules/forecast/report.ts";
import { signed, t } from "../../text/words.ts";
import { isUnique, type Muster } from "./muster.ts";

/** A chance that is neither nil nor certain is never rounded to either. */
export const chanceText = (share: number): string =>
  t("form.percent", {
    percent: share > 0 && share < 1 ? clamp(Math.round(100 * share), 1, 99) : 100 * share,
  });

const tenths = (value: number): string => value.toFixed(1);

export function verdictView({ difficulty, wins, fights, rounds, deaths, draws }: ForecastReport): object {
  const [low, high] = intervalOf(wins, fights);
  return {
    difficulty,
    word: t(`forecast.word.${difficulty}`),
    wins: chanceText(wins),
    range: t("forecast.range", { low: Math.floor(100 * low), high: Math.ceil(100 * high) }),
    gauge: { at: 100 * wins, from: 100 * low, width: 100 * (high - low) },
    summary: [
      t("forecast.length", { rounds: Math.round(rounds) }),
      deaths ? t("forecast.deaths", { percent: chanceText(deaths) }) : t("forecast.noDeaths"),
      draws ? t("forecast.draws", { percent: chanceText(draws) }) : "",
    ].join(" "),
  };
}

const FEWEST_BARS = 10;
const MOST_LABELS = 12;

function plotView({ byRound }: ForecastReport): object[] {
  const tallest = Math.max(...byRound.map(({ won, lost }) => won + lost));
  const length = Math.max(FEWEST_BARS, byRound.length);
  const every = [1, 2, 5].find((step) => length / step <= MOST_LABELS) ?? 10;
  return Array.from({ length }, (_, index) => {
    const { won, lost } = byRound[index] ?? { won: 0, lost: 0 };
    const round = index + 1;
    return {
      ...{ won: (100 * won) / tallest, lost: (100 * lost) / tallest },
      label: round % every ? "" : round,
      tip: t("forecast.bar", { round, won, lost }),
    };
  });
}

function mostOf({ combatants }: ForecastReport, measure: "dealt" | "taken"): object[] {
  const leaders = [0, 1]
    .map((side) =>
      combatants.filter((one) => one.side === side).reduce((a, b) => (b[measure] > a[measure] ? b : a)),
    )
    .map((one) => ({ name: one.name, points: Math.round(one[measure]) }))
    .filter(({ points }) => points > 0);
  const label = t(measure === "dealt" ? "forecast.dealtMost" : "forecast.tookMost");
  return leaders.length ? [{ label, leaders }] : [];
}

function unusedView(unused: readonly UnusedPower[]): object[] {
  return (["judgement", "outweighed"] as const).flatMap((why) => {
    const listed = unused.filter((one) => one.why === why);
    const owners = [...new Set(listed.map(({ name }) => name))].map((name) => ({
      name,
      powers: listed.flatMap((one) => (one.name === name ? one.power : [])).join(", "),
    }));
    return owners.length ? { label: t(`forecast.why.${why}`), owners } : [];
  });
}

export function figuresView(report: ForecastReport, unused: readonly UnusedPower[]): object {
  const risk = (share: number): object => ({ text: chanceText(share), percent: 100 * share });
  return {
    plot: plotView(report),
    heroes: report.combatants
      .filter(({ side }) => !side)
      .map(({ who, name, down, dead, health, heroPoints, dealt, taken }) => ({
        ...{ name, img: actorOf(who)?.img, down: risk(down), dead: risk(dead) },
        figures: [Math.round(health), tenths(heroPoints), Math.round(dealt), Math.round(taken)],
      })),
    most: [...mostOf(report, "dealt"), ...mostOf(report, "taken")],
    unused: unusedView(unused),
    surges: report.surges > 0 && t("forecast.surges", { percent: chanceText(report.surges) }),
  };
}

export function groupsView({ groups }: Muster): object[] {
  return groups.map((group, index) => {
    const { actor, tokens, count } = group;
    const { name, img } = actor;
    return {
      ...{ index, name, img, count, change: count === tokens.length ? "" : signed(count - tokens.length) },
      ...{ fewer: t("forecast.fewer", { name }), another: t("forecast.another", { name }) },
      isFull: isUnique(group) && count > 0,
    };
  });
}
