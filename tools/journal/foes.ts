import { readFileSync } from "node:fs";
import { marginOf, DIFFICULTIES } from "../../module/rules/forecast/report.ts";
import type { Source } from "../sources.ts";
import { type Cell, table } from "./markdown.ts";

export interface FairFight {
  readonly count: number;
  /** Of the fights, those that the party won. */
  readonly percent: number;
  readonly rounds: number;
}

/** What `tools/forecast/fair-fights.ts` found. A foe has null if even one is more than a fair fight. */
export interface FairFights {
  readonly party: readonly string[];
  readonly fights: number;
  readonly seed: number;
  readonly foes: Readonly<Record<string, FairFight | null>>;
}

export const FAIR_FIGHTS_FILE = "tools/forecast/fair-fights.json";

const ratingOf = ({ system }: Source): number =>
  (system?.creature as { challengeRating?: number } | undefined)?.challengeRating ?? 0;

/** The table of fair fights, and how it was made. */
export function fairFightGuide(sources: ReadonlyMap<string, Source>): string {
  const { party, fights, seed, foes } = JSON.parse(readFileSync(FAIR_FIGHTS_FILE, "utf8")) as FairFights;
  const rows = [...sources]
    .filter(([slug, { type }]) => slug.startsWith("actors/") && type === "npc")
    .sort(([, a], [, b]) => ratingOf(a) - ratingOf(b))
    .map(([slug, foe]): Cell[] => {
      const fair = foes[slug];
      if (fair === undefined) throw new Error(`${slug} has no forecast. Run tools/forecast/fair-fights.ts`);
      const figures = fair ? [fair.count, `${fair.percent}%`, fair.rounds] : ["None", "", ""];
      return [foe.name, ratingOf(foe) < 1 ? `1/${1 / ratingOf(foe)}` : ratingOf(foe), ...figures];
    });
  const heroes = new Intl.ListFormat("en-GB").format(party.map((slug) => sources.get(slug)?.name ?? slug));
  const margin = Math.round(100 * marginOf(DIFFICULTIES.fair.wins, fights));
  return [
    table(["Foe", "Challenge rating", "A fair number", "The heroes win", "Rounds"], rows),
    `${heroes} met each foe on open ground, 30 feet away. Each number of foes was played up to ${fights} times\n` +
      `from seed ${seed}, so a chance may be out by ${margin} points.`,
  ].join("\n\n");
}
