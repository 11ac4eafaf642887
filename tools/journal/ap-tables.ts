import { BENCHMARK_IDS } from "../../module/rules/core/ap-benchmarks.ts";
import { chartCost } from "../../module/rules/model/ap/purchase-chart.ts";
import { rapsAt, successNumber, topOf } from "../../module/rules/core/ap-tables.ts";
import { MANOEUVRES } from "../../module/rules/model/ap/tactics.ts";
import { measureText } from "../../module/text/units.ts";
import { range, table, type Cell } from "./markdown.ts";
import { signed, t } from "./words.ts";

const LAST_COLUMN = 18;
const COLUMNS_ON_A_PAGE = 10;

const columnName = (column: number): string => (column ? `${topOf(column - 1) + 1}–${topOf(column)}` : "0");

/** A table of columns against columns, cut in two so that it fits a page. An empty row is left out. */
const grid = (corner: string, cell: (row: number, column: number) => Cell): string =>
  [range(0, COLUMNS_ON_A_PAGE - 1), range(COLUMNS_ON_A_PAGE, LAST_COLUMN)]
    .map((columns) =>
      table(
        [corner, ...columns.map(columnName)],
        range(1, LAST_COLUMN).flatMap((row) => {
          const cells = columns.map((column) => cell(row, column));
          return cells.some(Boolean) ? [[`**${columnName(row)}**`, ...cells]] : [];
        }),
      ),
    )
    .join("\n\n");

const FACTOR_COSTS = range(1, 10);

export const AP_TABLES: Readonly<Record<string, () => string>> = {
  action: () => grid("AV", successNumber),
  result: () => grid("EV", (row, column) => (column ? rapsAt(topOf(row), column) || "" : "All")),
  manoeuvres: () =>
    table(
      ["Manoeuvre", "OV", "RV"],
      Object.entries(MANOEUVRES)
        .filter(([id]) => id !== "none")
        .map(([id, { ov, rv }]) => [t(`manoeuvre.${id}`), signed(ov), signed(rv)]),
    ),
  benchmarks: () =>
    table(
      ["APs", ...BENCHMARK_IDS.map((id) => t(`measure.${id}`))],
      range(0, 20).map((aps) => [aps, ...BENCHMARK_IDS.map((id) => measureText(id, aps))]),
    ),
  "ap-costs": () =>
    table(
      ["APs", ...FACTOR_COSTS],
      range(1, 40).map((aps) => [`**${aps}**`, ...FACTOR_COSTS.map((factor) => chartCost(aps, factor))]),
    ),
};
