import { writeFile } from "node:fs/promises";
import { playFight, type Stage, stageFor } from "../../module/rules/forecast/fight.ts";
import { DIFFICULTIES, reportOn } from "../../module/rules/forecast/report.ts";
import type { FightResult } from "../../module/rules/forecast/tally.ts";
import { FAIR_FIGHTS_FILE, type FairFight, type FairFights } from "../journal/foes.ts";
import { packCharacter, sources } from "./cast.ts";
import { skirmish } from "./scenarios.ts";

const PARTY = ["kestrel", "mira", "odile", "tamsin"];
const [FIGHTS, SEED, MOST_FOES] = [20, 1, 12];

/** The search for each foe starts with about this much challenge rating in all. */
const FIRST_GUESS = 7;

let stage: Stage | undefined;

/** Undefined as soon as too many are lost for the fight to be fair. */
function fairWith(foe: string, count: number): FairFight | undefined {
  stage = stageFor(skirmish(PARTY, Array<string>(count).fill(foe)), stage);
  const results: FightResult[] = [];
  for (let fight = 0; fight < FIGHTS; fight += 1) {
    results.push(playFight(stage, SEED, fight));
    const lost = results.filter(({ winner }) => winner !== 0).length;
    if ((FIGHTS - lost) / FIGHTS < DIFFICULTIES.fair.wins) return undefined;
  }
  const { wins, deaths, rounds } = reportOn(stage.scenario, results);
  if (deaths > DIFFICULTIES.fair.deaths) return undefined;
  return { count, percent: Math.round(100 * wins), rounds: Math.round(rounds) };
}

function largestFair(foe: string): FairFight | null {
  const rating = packCharacter(foe).build.creature?.challengeRating ?? 1;
  let count = Math.min(MOST_FOES / 2, Math.ceil(FIRST_GUESS / rating));
  let found = fairWith(foe, count);
  if (!found) {
    while (!found && count > 1) found = fairWith(foe, (count -= 1));
    return found ?? null;
  }
  while (found.count < MOST_FOES) {
    const larger = fairWith(foe, found.count + 1);
    if (!larger) break;
    found = larger;
  }
  return found;
}

const foes: Record<string, FairFight | null> = {};
for (const [slug, { type }] of sources)
  if (slug.startsWith("actors/") && type === "npc") console.log(slug, (foes[slug] = largestFair(slug)));

const party = PARTY.map((slug) => `actors/${slug}`);
const data: FairFights = { party, fights: FIGHTS, seed: SEED, foes };
await writeFile(FAIR_FIGHTS_FILE, `${JSON.stringify(data, null, 2)}\n`);
