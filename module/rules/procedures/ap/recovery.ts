import { shiftedAps } from "../../core/ap-tables.ts";
import { damageRank, HOUR, POINTS_PER_RANK } from "../../core/measures.ts";
import type { Label, Part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { Play } from "../../engine/row-context.ts";
import { spendApPoints } from "../../mechanics/ap/points.ts";
import { delayRecovery, restNeeded } from "../../mechanics/ap/recovery-delay.ts";
import { rollAgainst } from "../../mechanics/ap/roll.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { fillPool, poolsOf } from "../../mechanics/harm/pools.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { end } from "../../mechanics/marks/ongoing.ts";
import { hasApPower, resistanceOf } from "../../model/ap/attributes.ts";
import { type Sphere, SPHERES } from "../../model/ap/spheres.ts";
import { runningOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { apAbilitiesOf } from "../../powers/ap/abilities.ts";
import { BURNT_OUT } from "./push.ts";

export interface RecoverIntent extends Acting {
  readonly type: "apRecover";
  /** Makes it a Desperation Recovery, of this one loss. A resting check tries them all. */
  readonly desperate?: string;
  /** The character has the workshop, clinic or other resource that a Damage Capacity may call for. */
  readonly facility?: boolean;
}

export const DESPERATION_POINTS = 15;

const BODY = "body";

/** Something that a Recovery check can win back. */
export interface Loss {
  readonly id: string;
  readonly label: Label;
  readonly recover: (play: Play, desperate: boolean) => void;
}

function rollRecoveryOf(play: Play, who: string, label: Label, sphere: Sphere, against: Part): number {
  const ours: Part = [`attribute.${SPHERES[sphere][2]}`, resistanceOf(play.get(who), sphere)];
  return rollAgainst(play, { who, label, recovery: true }, ours, against).raps;
}

/** Lost hit points are how far below 0 the character is, so they oppose the check and come back first. */
function bodyLoss({ id: who, build, counters }: Character): Loss[] {
  const wounds = maximumOf(build, "hitPoints") - counters.hitPoints;
  const recover: Loss["recover"] = (play, desperate) => {
    const against: Part = ["counter.hitPoints", damageRank(wounds)];
    const points = POINTS_PER_RANK * rollRecoveryOf(play, who, "counter.health", "physical", against);
    const left = points - play.count(who, "hitPoints", points);
    if (!desperate || counters.hitPoints) play.count(who, "health", left);
    settleVitals(play, who);
  };
  return wounds || counters.health < maximumOf(build, "health")
    ? [{ id: BODY, label: "counter.health", recover }]
    : [];
}

function capacityLoss(who: string, mark: RunningMark, facility: boolean): Loss[] {
  const { id, cause, pool, points = 0 } = mark;
  if (!pool || !mark.passive || points >= pool.capacity) return [];
  const { recovers, sphere = "physical", capacity } = pool;
  if (recovers === "never" || (recovers === "atFacility" && !facility)) return [];
  const recover: Loss["recover"] = (play) => {
    const full = recovers === "fully" || (recovers === "fullyAtFacility" && facility);
    const against: Part = [
      cause,
      Math.min(damageRank(points), shiftedAps(resistanceOf(play.get(who), sphere), -1)),
    ];
    const back = full ? capacity : POINTS_PER_RANK * rollRecoveryOf(play, who, cause, sphere, against);
    if (back) play.secretNote(who, "poolNow", { power: cause, points: fillPool(play, who, mark, back) });
  };
  return [{ id, label: cause, recover }];
}

function burnoutLoss(character: Character, mark: RunningMark): Loss[] {
  const { id, cause, drains, points = 0 } = mark;
  const { label = cause, sphere = "physical" } =
    apAbilitiesOf(character).find(({ stat }) => stat === drains) ?? {};
  const recover: Loss["recover"] = (play) => {
    const raps = rollRecoveryOf(play, character.id, label, sphere, [cause, 0]);
    if (raps >= points) end(play, character.id, mark);
    else play.change(character.id, { t: "tally", id, tally: "points", by: -raps });
  };
  return [{ id, label, recover }];
}

/** What ordinary rest does not bring back. */
const apLossesOf = (character: Character, facility: boolean): Loss[] => [
  ...poolsOf(character).flatMap((mark) => capacityLoss(character.id, mark, facility)),
  ...runningOf(character).flatMap((mark) => (mark.cause === BURNT_OUT ? burnoutLoss(character, mark) : [])),
];

export const lossesOf = (character: Character, facility = false): Loss[] => [
  ...bodyLoss(character),
  ...apLossesOf(character, facility),
];

/** At the end of a rest: a check for each of its hours that came after the wait. */
export function recoverInRest(play: Play, who: string, hours: number, waited: number): void {
  const checks = hours - Math.max(0, Math.ceil(waited / HOUR) - 1);
  for (let check = 0; check < checks; check += 1)
    for (const { recover } of apLossesOf(play.get(who), false)) recover(play, false);
  if (checks > 0) delayRecovery(play, who);
}

export const recoverAps: Procedure<RecoverIntent> = {
  settle(play, intent) {
    const { actor, desperate, facility } = intent;
    const [character, name] = [play.get(actor), play.nameOf(actor)];
    const seconds = restNeeded(character);
    if (isDead(character)) refuse("cannotAct", { name, condition: "condition.dead" });
    if (!hasApPower(character) || !lossesOf(character, facility).some(({ id }) => id === (desperate ?? id)))
      refuse("nothingToRecover", { name });
    if (desperate === undefined && character.fight) play.forbid("restInCombat", { name });
    if (desperate === undefined && seconds) play.forbid("restLonger", { name, seconds });
    return { ...intent, targets: [] };
  },
  heading: (_play, { desperate }) => ({
    title: desperate === undefined ? "title.apRecover" : "title.desperation",
  }),
  open(play, { actor, desperate, facility }) {
    const character = play.get(actor);
    const dying = desperate === BODY && !character.counters.hitPoints;
    if (desperate === undefined) delayRecovery(play, actor);
    else spendApPoints(play, actor, dying ? 1 : DESPERATION_POINTS);
    for (const { id, recover } of lossesOf(character, facility))
      if (id === (desperate ?? id)) recover(play, desperate !== undefined);
  },
};
