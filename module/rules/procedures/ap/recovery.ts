import { shiftedAps } from "../../core/ap-tables.ts";
import { damageRank, HOUR, POINTS_PER_RANK } from "../../core/measures.ts";
import type { Label, Part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import { RowContext } from "../../engine/row-context.ts";
import { checkCanAct } from "../../mechanics/actions/can-act.ts";
import { spendApPoints } from "../../mechanics/ap/points.ts";
import { delayRecovery, restNeeded } from "../../mechanics/ap/recovery-delay.ts";
import { rollAgainst } from "../../mechanics/ap/roll.ts";
import { fillPool, poolsOf } from "../../mechanics/harm/pools.ts";
import { restoreLife } from "../../mechanics/harm/restoring.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { endEffect } from "../../mechanics/marks/ongoing.ts";
import { hasApPower, resistanceOf } from "../../model/ap/attributes.ts";
import { type Sphere, SPHERES } from "../../model/ap/spheres.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { apAbilitiesOf } from "../../powers/ap/abilities.ts";
import { BURNT_OUT } from "./push.ts";

export interface RecoverIntent extends ActorIntent {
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
  readonly recover: (ctx: RowContext, desperate: boolean) => void;
}

function rollRecoveryOf(ctx: RowContext, who: string, label: Label, sphere: Sphere, against: Part): number {
  const ours: Part = [`attribute.${SPHERES[sphere][2]}`, resistanceOf(ctx.get(who), sphere)];
  return rollAgainst(ctx, { who, label, recovery: true }, ours, against).raps;
}

/** Lost hit points are how far below 0 the character is, so they oppose the check and come back first. */
function bodyLoss({ id: who, build, counters }: Character): Loss[] {
  const wounds = maximumOf(build, "hitPoints") - counters.hitPoints;
  const recover: Loss["recover"] = (ctx, desperate) => {
    const against: Part = ["counter.hitPoints", damageRank(wounds)];
    const points = POINTS_PER_RANK * rollRecoveryOf(ctx, who, "counter.health", "physical", against);
    const left = points - restoreLife(ctx, who, "hitPoints", points);
    if (!desperate || counters.hitPoints) restoreLife(ctx, who, "health", left);
    settleVitals(ctx, who);
  };
  return wounds || counters.health < maximumOf(build, "health")
    ? [{ id: BODY, label: "counter.health", recover }]
    : [];
}

function capacityLoss(who: string, mark: OngoingEffect, facility: boolean): Loss[] {
  const { id, cause, pool, points = 0 } = mark;
  if (!pool || !mark.passive || points >= pool.capacity) return [];
  const { recovers, sphere = "physical", capacity } = pool;
  if (recovers === "never" || (recovers === "atFacility" && !facility)) return [];
  const recover: Loss["recover"] = (ctx) => {
    const full = recovers === "fully" || (recovers === "fullyAtFacility" && facility);
    const against: Part = [
      cause,
      Math.min(damageRank(points), shiftedAps(resistanceOf(ctx.get(who), sphere), -1)),
    ];
    const back = full ? capacity : POINTS_PER_RANK * rollRecoveryOf(ctx, who, cause, sphere, against);
    if (back) ctx.secretNote(who, "poolNow", { power: cause, points: fillPool(ctx, who, mark, back) });
  };
  return [{ id, label: cause, recover }];
}

function burnoutLoss(character: Character, mark: OngoingEffect): Loss[] {
  const { id, cause, drains, points = 0 } = mark;
  const { label = cause, sphere = "physical" } =
    apAbilitiesOf(character).find(({ stat }) => stat === drains) ?? {};
  const recover: Loss["recover"] = (ctx) => {
    const raps = rollRecoveryOf(ctx, character.id, label, sphere, [cause, 0]);
    if (raps >= points) endEffect(ctx, character.id, mark);
    else ctx.change(character.id, { t: "tally", id, tally: "points", by: -raps });
  };
  return [{ id, label, recover }];
}

/** What ordinary rest does not bring back. */
const apLossesOf = (character: Character, facility: boolean): Loss[] => [
  ...poolsOf(character).flatMap((mark) => capacityLoss(character.id, mark, facility)),
  ...ongoingOf(character).flatMap((mark) => (mark.cause === BURNT_OUT ? burnoutLoss(character, mark) : [])),
];

export const lossesOf = (character: Character, facility = false): Loss[] => [
  ...bodyLoss(character),
  ...apLossesOf(character, facility),
];

/** At the end of a rest: a check for each of its hours that came after the wait. */
export function recoverInRest(ctx: RowContext, who: string, hours: number, waited: number): void {
  const checks = hours - Math.max(0, Math.ceil(waited / HOUR) - 1);
  for (let check = 0; check < checks; check += 1)
    for (const { recover } of apLossesOf(ctx.get(who), false)) recover(ctx, false);
  if (checks > 0) delayRecovery(ctx, who);
}

export const recoverAps: Procedure<RecoverIntent> = {
  validate(ctx, intent) {
    const { actor, desperate, facility } = intent;
    const character = ctx.get(actor);
    const name = ctx.nameOf(actor);
    const seconds = restNeeded(character);
    checkCanAct(ctx, actor);
    if (!hasApPower(character) || !lossesOf(character, facility).some(({ id }) => id === (desperate ?? id)))
      refuse("nothingToRecover", { name });
    if (desperate === undefined && character.fight) ctx.forbid("restInCombat", { name });
    if (desperate === undefined && seconds) ctx.forbid("restLonger", { name, seconds });
    return { ...intent, targets: [] };
  },
  heading: (_ctx, { desperate }) => ({
    title: desperate === undefined ? "title.apRecover" : "title.desperation",
  }),
  open(ctx, { actor, desperate, facility }) {
    const character = ctx.get(actor);
    const dying = desperate === BODY && !character.counters.hitPoints;
    if (desperate === undefined) delayRecovery(ctx, actor);
    else spendApPoints(ctx, actor, dying ? 1 : DESPERATION_POINTS);
    for (const { id, recover } of lossesOf(character, facility))
      if (id === (desperate ?? id)) recover(ctx, desperate !== undefined);
  },
};
