import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import type { Character } from "../../model/characters/character.ts";
import { grapplePartners, HELD, HOLDING, PINNED, pinnersOf, pinsOn } from "../../model/conditions/grapple.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { MapToken } from "../../model/map/map.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";
import { isOutOfPhase } from "../harm/phase.ts";
import { removeMark } from "../marks/ongoing.ts";
import { addCondition, conditionMarksOn, isDead } from "./marks.ts";

/** Whether there is room for the smaller of two tokens between them. */
function areApart(a: MapToken, b: MapToken): boolean {
  const gap = Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  return gap >= Math.min(a.width, b.width) / 2 || Math.abs(a.elevation - b.elevation) > 5;
}

/** A grapple needs both alive, together, in phase and in it, and whoever began it able to hold on. A pin needs its grapple. */
export function isGrappleBroken(state: WorkingState, bearer: Character, mark: ConditionMark): boolean {
  if (!mark.partner || mark.foreign) return false;
  const partner = state.character(mark.partner);
  if (!partner || isDead(partner) || isDead(bearer)) return true;
  if (!grapplePartners(partner).includes(bearer.id) || !grapplePartners(bearer).includes(partner.id))
    return true;
  if (conditionSummary(mark.cause === HOLDING ? bearer : partner).has("stunned")) return true;
  const [holder, held] = mark.cause === HOLDING ? [bearer, partner] : [partner, bearer];
  if (mark.condition === "grappled" && isOutOfPhase({ state }, held.id, { from: holder.id, sorts: () => [] }))
    return true;
  if (mark.scene === undefined) return false;
  const [ours, theirs] = [bearer, partner].map(({ id }) =>
    state.tokensOn(mark.scene)?.find(({ who }) => who === id),
  );
  return !ours || !theirs || areApart(ours, theirs);
}

export function beginGrapple(ctx: RowContext, holder: string, held: string): void {
  const { state } = ctx;
  const scene = state.tokensOf(holder).length && state.tokensOf(held).length ? state.map?.id : undefined;
  addCondition(ctx, holder, "grappled", { cause: HOLDING, partner: held, scene });
  addCondition(ctx, held, "grappled", { cause: HELD, partner: holder, scene });
}

export function pinDown(ctx: RowContext, pinner: string, who: string): void {
  for (const mark of pinsOn(ctx.get(who))) if (mark.partner === pinner) removeMark(ctx, who, mark);
  for (const condition of ["restrained", "immobile"])
    addCondition(ctx, who, condition, { cause: PINNED, partner: pinner, rounds: 1, by: pinner });
}

/** Takes two characters out of their grapple with each other, pins and all. */
export function endGrapple(ctx: RowContext, a: string, b: string): void {
  for (const [who, partner] of [
    [a, b],
    [b, a],
  ] as const)
    for (const mark of conditionMarksOn(ctx, who)) if (mark.partner === partner) removeMark(ctx, who, mark);
}

/** Those whom a character has pinned. */
export const pinnedBy = (ctx: RowContext, who: string): string[] =>
  grapplePartners(ctx.get(who)).filter((partner) => {
    const character = ctx.state.character(partner);
    return character && pinnersOf(character).includes(who);
  });
