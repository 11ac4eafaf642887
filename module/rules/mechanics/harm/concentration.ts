import { RowContext } from "../../engine/row-context.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { Damage } from "../../model/harm/hit.ts";
import { damageBorne, isRated } from "../../model/ratings/ratings.ts";
import { isUnableToRoll } from "../actions/can-act.ts";
import { rollD20 } from "../checks/roll.ts";
import { endEffect, ongoingOn } from "../marks/ongoing.ts";

const CONCENTRATION_DC = 10;

export function passes(ctx: RowContext, who: string, skill: string, dc: number): boolean {
  const trait = traitOf(ctx.get(who), skill);
  return (
    !isUnableToRoll(ctx, who, trait) &&
    rollD20(ctx, { ...checkOf(who, trait), name: skill, dc, dcOf: who }).success
  );
}

/** A character with a rating makes no check: the hit is either within what it can bear or not. */
function holds(ctx: RowContext, { who, left }: Damage): boolean {
  const character = ctx.get(who);
  if (!isRated(character)) return passes(ctx, who, "concentration", CONCENTRATION_DC + left);
  const most = damageBorne(character);
  ctx.secretNote(who, left > most ? "overBorne" : "borne", { damage: left, most });
  return left <= most;
}

const CONCENTRATING = "concentrating";
const DISTRACTED = "distracted";

/** Runs what may hurt the one acting in the middle of their action. Returns its result, and whether their concentration held. */
export function whileConcentrating<T>(ctx: RowContext, danger: () => T): [result: T, held: boolean] {
  ctx.recordFact(CONCENTRATING, 1);
  const result = danger();
  ctx.recordFact(CONCENTRATING, -1);
  return [result, !ctx.fact(DISTRACTED)];
}

export function testConcentration(ctx: RowContext, damage: Damage): void {
  const { who } = damage;
  const held = ongoingOn(ctx, who).filter(({ concentration, wild }) => concentration && !wild);
  const acting = who === ctx.card.actor && ctx.fact(CONCENTRATING) > ctx.fact(DISTRACTED);
  if (!(held.length || acting) || holds(ctx, damage)) return;
  if (acting) ctx.recordFact(DISTRACTED, 1);
  for (const mark of held) {
    if (mark.charging) ctx.note(who, "chargeLost", { power: mark.cause });
    endEffect(ctx, who, mark);
  }
}
