import { memoized, remembered } from "../../core/memo.ts";
import { actionCost } from "../../mechanics/actions/turn.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Tactic } from "../repertoire.ts";
import type { Preparation } from "./appraisal.ts";
import { type AttackPlan, canAfford } from "./attacking.ts";
import { type Outlook, STEP_FEET } from "./outlook.ts";
import type { Route, Sightline, Spot } from "./terrain.ts";

/** The rounds over which a power raised on oneself has to pay for itself. */
const HORIZON = 4;
const WORTHWHILE = 1.05;

/** Points dealt for each point lost with the power up, against the same without it. */
function gainFrom(outlook: Outlook, preparation: Preparation, attack: AttackPlan | undefined): number {
  const { tactic, cost, upkeep, dealt, taken, capacity } = preparation;
  const { pressure, left } = outlook;
  const needed = attack ? actionCost(outlook.self, attack.candidate.tactic.activity.takes).length : 0;
  const walking = attack?.route && attack.route.feet > STEP_FEET ? 1 : 0;
  const { takes } = tactic.activity;
  const isSpare = takes === "free" || (takes === "move" && left.moves > needed + walking);
  const rounds = HORIZON - Number(attack !== undefined && !isSpare);
  const lost = HORIZON * (pressure + (attack?.candidate.expected.price ?? 0));
  const spared = Math.min(capacity, HORIZON * pressure * (1 - taken));
  return ((rounds * dealt) / HORIZON) * (lost / Math.max(1, lost - spared + cost + HORIZON * upkeep));
}

/** The power that is most worth raising before this attack, or in place of it. */
export function bestPreparation(
  outlook: Outlook,
  attack: AttackPlan | undefined,
  isOpen: (tactic: Tactic) => boolean,
): Tactic | undefined {
  const { self, foes, appraisal } = outlook;
  const worst = foes.reduce((a, b) => (b.threat > a.threat ? b : a));
  let best: { tactic?: Tactic; gain: number } = { gain: WORTHWHILE };
  for (const preparation of appraisal.preparationsFor(worst.appraisal)) {
    const { tactic, cost, upkeep } = preparation;
    if (ongoingOf(self).some(({ power, maker }) => !maker && power?.id === tactic.item)) continue;
    const gain = gainFrom(outlook, preparation, attack);
    const isSafe = (): boolean => !tactic.provokes || !outlook.riskAt(outlook.spot);
    if (gain > best.gain && canAfford(self, cost + upkeep) && isOpen(tactic) && isSafe())
      best = { tactic, gain };
  }
  return best.tactic;
}

/** Half cover. */
const COVER_WORTH_TAKING = 4;

const NO_CROWD = { taken: new Set<Spot>(), barred: new Set<Spot>(), threatened: new Map<Spot, number>() };

/** For each line of fire, whether there is cover within some feet of its near end. */
const hasCoverNear = memoized((_line: Sightline) => new Map<number, boolean>());

/** The way to a spot that a wall screens from the worst of those who shoot, and from which they can be shot at. */
export function wayToCover(outlook: Outlook): Route | undefined {
  const { terrain, arena } = outlook.field;
  const shooters = outlook.foes.filter(({ appraisal }) => {
    const attack = appraisal.bestAttackOn(outlook.appraisal);
    return attack?.profile && !attack.melee;
  });
  if (!shooters.length || !arena.map.walls.length || outlook.riskAt(outlook.spot)) return undefined;
  const { spot: theirs } = shooters.reduce((a, b) => (b.threat > a.threat ? b : a));
  const isSheltered = (spot: Spot): boolean =>
    terrain.view(spot, theirs).clear && terrain.cover(theirs, spot) >= COVER_WORTH_TAKING;
  if (terrain.cover(theirs, outlook.spot) >= COVER_WORTH_TAKING) return undefined;
  const feet = outlook.feetBefore("free");
  const open = { isGoal: isSheltered, remaining: () => 0, mostFeet: feet, ...NO_CROWD };
  // Most searches find nothing, and walls do not move, so the answer on empty ground is kept.
  const hasCover = remembered(
    hasCoverNear(terrain.view(outlook.spot, theirs)),
    feet,
    () => terrain.route(outlook.spot, open).arrives,
  );
  if (!hasCover) return undefined;
  const route = outlook.routeTo(isSheltered, feet);
  return route.arrives && !outlook.riskAlong(route) && !outlook.riskAt(route.end) ? route : undefined;
}
