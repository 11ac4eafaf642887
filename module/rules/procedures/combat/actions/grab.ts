import type { RowContext } from "../../../engine/row-context.ts";
import { beginGrapple } from "../../../mechanics/conditions/grapple.ts";
import { tagScope } from "../../../model/checks/occasion.ts";
import { contest, enterSpaceOf, shrugsOff } from "./contest.ts";
import { grappleCheckOf } from "./grapple.ts";

/** Holds on to a target that has been hit, with no check. */
export function latchOn(ctx: RowContext, who: string, target: string): void {
  if (!shrugsOff(ctx, target, "grappled") && enterSpaceOf(ctx, who, target)) beginGrapple(ctx, who, target);
}

/** A grapple that follows a hit. It provokes nobody, and a hold pulls the target into the grabber's space. */
export function grab(ctx: RowContext, who: string, target: string): void {
  const margin = contest(ctx, "grapple", grappleCheckOf(ctx.get(who)), grappleCheckOf(ctx.get(target)));
  if (margin === undefined || shrugsOff(ctx, target, "grappled") || !enterSpaceOf(ctx, target, who)) return;
  beginGrapple(ctx, who, target);
  ctx.rules.fireEvent(ctx, who, "wins", { target, other: target, variables: tagScope(["grapple"]) });
}
