import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { runningOn, start } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { always, titled, type Intended, type Procedure } from "../../engine/procedure.ts";
import { surge, surgeDcParts } from "../../mechanics/surges/save.ts";
import { canSurge, isStressed, provokeSurge, STRESS } from "../../mechanics/surges/triggers.ts";

export interface StressIntent extends Intended {
  readonly type: "stress";
}

/** A surge set off on purpose, to be rid of surge points. */
export interface VentIntent extends Intended {
  readonly type: "vent";
}

/** The card that hands a surge to the GM. */
export interface SurgeCallIntent extends Intended {
  readonly type: "surgeCall";
  readonly mark: string;
  readonly dc: number;
  readonly points: number;
}

function needsDrawback<I extends Intended>(play: Play, intent: I): I {
  if (!intent.targets.length) refuse("nobody");
  for (const who of intent.targets)
    if (!canSurge(play, who)) refuse("noDrawback", { name: play.nameOf(who) });
  return intent;
}

export const stress: Procedure<StressIntent> = {
  forGm: always,
  settle: needsDrawback,
  heading: titled(STRESS),
  target(play, _intent, who) {
    if (isStressed(play.get(who))) refuse("stressedAlready", { name: play.nameOf(who) });
    start(play, who, { cause: STRESS });
    provokeSurge(play, who, "stress");
  },
};

export const vent: Procedure<VentIntent> = {
  settle: needsDrawback,
  heading: titled("title.vent"),
  target(play, _intent, who) {
    if (runningOn(play, who).some((mark) => mark.surge ?? mark.wild))
      refuse("surgingAlready", { name: play.nameOf(who) });
    surge(play, who, total(surgeDcParts(play.get(who), play.campaign)));
  },
};

export const callSurge: Procedure<SurgeCallIntent> = {
  forGm: always,
  heading: titled("cause.surge"),
  target: (play, { points }, who) => play.note(who, "surgeCall", { points }),
};
