import type { RowContext } from "../../engine/row-context.ts";
import { ranksAvailable } from "../../mechanics/conditions/suppression.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { isNeutralized } from "../../model/conditions/power-limits.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { levelFor, type PowerStrength } from "../../model/powers/levels.ts";
import { findPower, type Power } from "../../model/powers/power.ts";
import { fullStrength, ranksBought } from "./stats.ts";

const NONE: PowerStrength = { ranks: 0, level: 0 };

/** A power's strength as it now stands, after drains and boosts. It has none while it is neutralized or drained away. */
export function presentStrength(user: StatSource, power: Power): PowerStrength {
  return isNeutralized(user) && !power.innate
    ? NONE
    : fullStrength(user, power).ranks
      ? fullStrength(user, power)
      : NONE;
}

/** What is left of the strength at which a running power was started. */
export function remainingStrength(user: StatSource, power: Power, started: PowerStrength): PowerStrength {
  const { ranks, level } = presentStrength(user, power);
  // Effort may have started it above its own ranks, and only a loss takes that away.
  if (ranks >= ranksBought(user, power)) return started;
  return { ranks: Math.min(started.ranks, ranks), level: Math.min(started.level, level) };
}

/** The same for the power that left a mark. One that its maker no longer has stays as it was started. */
export function strengthOfMark(maker: StatSource, { power: started }: OngoingEffect): PowerStrength {
  const power = findPower(maker.build, started?.id);
  return power && started ? remainingStrength(maker, power, started) : (started ?? NONE);
}

/** What gets through a Suppressed or Drained user's activation check. */
export function activatedStrength(
  ctx: RowContext,
  who: string,
  wanted: PowerStrength,
  innate = false,
): PowerStrength {
  const ranks = innate ? wanted.ranks : ranksAvailable(ctx, who, wanted.ranks);
  return ranks === wanted.ranks
    ? wanted
    : { ranks, level: Math.min(wanted.level, levelFor(ranks, ctx.get(who).build.topLevel)) };
}
