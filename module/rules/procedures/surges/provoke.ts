import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { ongoingOn, startEffect } from "../../mechanics/marks/ongoing.ts";
import { surge, surgeDcParts } from "../../mechanics/surges/save.ts";
import { canSurge, isStressed, provokeSurge, STRESS } from "../../mechanics/surges/triggers.ts";

export interface StressIntent extends BaseIntent {
  readonly type: "stress";
}

/** A surge set off on purpose, to be rid of surge points. */
export interface VentIntent extends BaseIntent {
  readonly type: "vent";
}

/** The card that hands a surge to the GM. */
export interface SurgeCallIntent extends BaseIntent {
  readonly type: "surgeCall";
  readonly mark: string;
  readonly dc: number;
  readonly points: number;
}

function needsDrawback<I extends BaseIntent>(ctx: RowContext, intent: I): I {
  if (!intent.targets.length) refuse("nobody");
  for (const who of intent.targets) if (!canSurge(ctx, who)) refuse("noDrawback", { name: ctx.nameOf(who) });
  return intent;
}

export const stress: Procedure<StressIntent> = {
  forGm: always,
  validate: needsDrawback,
  heading: titled(STRESS),
  target(ctx, _intent, who) {
    if (isStressed(ctx.get(who))) refuse("stressedAlready", { name: ctx.nameOf(who) });
    startEffect(ctx, who, { cause: STRESS });
    provokeSurge(ctx, who, "stress");
  },
};

export const vent: Procedure<VentIntent> = {
  validate: needsDrawback,
  heading: titled("title.vent"),
  target(ctx, _intent, who) {
    if (ongoingOn(ctx, who).some((mark) => mark.surge ?? mark.wild))
      refuse("surgingAlready", { name: ctx.nameOf(who) });
    surge(ctx, who, total(surgeDcParts(ctx.get(who), ctx.campaign)));
  },
};

export const callSurge: Procedure<SurgeCallIntent> = {
  forGm: always,
  heading: titled("cause.surge"),
  target: (ctx, { points }, who) => ctx.note(who, "surgeCall", { points }),
};
