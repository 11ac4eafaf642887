import { parseArgs } from "node:util";
import { readInteger } from "../../module/rules/core/input.ts";
import { isTargetRow } from "../../module/rules/engine/outcome.ts";
import { recordFight, stageFor } from "../../module/rules/forecast/fight.ts";
import { forecastFights } from "../../module/rules/forecast/report.ts";
import {
  MOST_COMBATANTS,
  MOST_FIGHTS,
  MOST_SEED,
  type Scenario,
} from "../../module/rules/forecast/scenario.ts";
import { pointsThrough } from "../../module/rules/forecast/standing.ts";
import { isCondition } from "../../module/rules/model/marks/mark.ts";
import { packEncounter, skirmish } from "./scenarios.ts";

const USAGE = `npx tsx tools/forecast/main.ts ENCOUNTER | HEROES FOES [--fights 200] [--seed 1] [--log FIGHT]
  boarders
  kestrel,mira raider:3,captain-vane`;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { fights: text, seed: text, log: text },
});

const lineOf = (list: string): string[] =>
  list.split(",").flatMap((entry) => {
    const [slug = "", count = "1"] = entry.trim().toLowerCase().split(":");
    return Array<string>(readInteger(count, "field.count", 1, MOST_COMBATANTS)).fill(slug);
  });

const rounded = (row: object): object =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [
      key,
      typeof value === "number" ? Number(value.toFixed(2)) : value,
    ]),
  );

function printLog(scenario: Scenario, seed: number, fight: number): void {
  for (const event of recordFight(stageFor(scenario), seed, fight).events) {
    if (event.t !== "card") console.log(event.t === "turn" ? `${event.round}: ${event.who}` : "  flees");
    else {
      const rows = event.card.rows.filter(isTargetRow).map(({ name, result = "", lines, changes }) => {
        const harm = lines.flatMap((line) => (line.t === "harm" ? pointsThrough(line) : []));
        const conditions = changes.flatMap((one) =>
          one.t === "mark" && one.by > 0 && isCondition(one.mark) ? one.mark.condition : [],
        );
        return [name, result, ...harm, ...conditions].join(" ");
      });
      console.log(`  ${event.card.title}: ${rows.join("; ")}`);
    }
  }
}

const [first, second] = positionals;
if (!first) throw new Error(USAGE);
const scenario = second ? skirmish(lineOf(first), lineOf(second)) : packEncounter(first);
const seed = readInteger(values.seed ?? 1, "forecast.seed", 0, MOST_SEED);
if (values.log) printLog(scenario, seed, readInteger(values.log, "forecast.fight", 1, MOST_FIGHTS) - 1);
else {
  const before = process.cpuUsage();
  const fights = readInteger(values.fights ?? 200, "forecast.fights", 1, MOST_FIGHTS);
  const { combatants, unused, byRound, ...totals } = forecastFights(scenario, fights, seed);
  const { user, system } = process.cpuUsage(before);
  console.table([rounded({ ...totals, cpuSeconds: (user + system) / 1e6 })]);
  console.table(combatants.map(({ who, ...figures }) => rounded(figures)));
  for (const { name, power, why } of unused) console.log(`Unused: ${name}'s ${power} (${why})`);
}
