import { MINUTE, ROUND } from "../../../core/measures.ts";
import { total } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { addHistory, countThisRound } from "../../../engine/history.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { checkUnmoved, setPace } from "../../../mechanics/actions/walking.ts";
import { passes } from "../../../mechanics/harm/concentration.ts";
import { startEffect } from "../../../mechanics/marks/ongoing.ts";
import { TUMBLING } from "../../../mechanics/positions/tumble.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import { OFF_GUARD } from "../../../model/characters/defense.ts";
import { historyOf, timesThisRound } from "../../../model/characters/history.ts";
import { speedOf } from "../../../model/characters/movement.ts";
import { scoreParts } from "../../../model/characters/stats.ts";
import { isUntrained, traitOf } from "../../../model/checks/rollable.ts";
import { isHeavilyLaden } from "../../../model/gear/burden.ts";
import { isOwnTurn, startOfNextTurn } from "../../../model/time/moment.ts";
import type { CombatAction } from "./combat-action.ts";

const MOVING = ["body", "movement"] as const;
const RUN = "combatAction.run";
const RUN_SPEEDS = 4;
const WITHDRAW_SPEEDS = 2;

/** The history entry whose points are the rounds run without a break, and the one for the rest that must follow. */
const RUNNING = "running";
const WINDED = "winded";
const STAMINA_DC = 10;

/** A character runs freely for as many rounds as their Constitution score. Each round after that takes a harder check. */
function keepsRunning(ctx: RowContext, who: string): boolean {
  const runner = ctx.get(who);
  const [time] = runner.now;
  const rounds = Math.max(0, ...historyOf(runner, RUNNING).map(({ points = 0 }) => points));
  const checksMade = rounds - total(scoreParts(runner, "con"));
  const keepsOn = checksMade < 0 || passes(ctx, who, "con", STAMINA_DC + checksMade);
  addHistory(
    ctx,
    who,
    keepsOn
      ? { what: RUNNING, points: rounds + 1, until: time + 2 * ROUND }
      : { what: WINDED, until: time + MINUTE },
  );
  return keepsOn;
}

export const run: CombatAction = {
  group: "movement",
  activity: () => ({ takes: "full", needs: MOVING }),
  open(ctx, { actor }) {
    const runner = ctx.get(actor);
    if (historyOf(runner, WINDED).length) ctx.forbid("winded", { name: ctx.nameOf(actor) });
    checkUnmoved(ctx, actor, "run");
    const runs = keepsRunning(ctx, actor);
    // One who is out of breath can still make two ordinary moves.
    const feet =
      speedOf(runner) *
      (runs
        ? total(boostsTo(runner, "runSpeeds")) + RUN_SPEEDS - Number(isHeavilyLaden(runner.build.burden))
        : 2);
    setPace(ctx, actor, "run", feet);
    ctx.note(actor, runs ? "runs" : "outOfBreath", { feet });
    const boosts = [
      { stat: OFF_GUARD, value: 1 },
      { stat: "rangedDefense", value: 2 },
    ];
    if (runs) startEffect(ctx, actor, { cause: RUN, boosts, ends: startOfNextTurn(runner) });
  },
};

export const withdraw: CombatAction = {
  group: "movement",
  activity: () => ({ takes: "full", needs: MOVING }),
  open(ctx, { actor }) {
    const feet = WITHDRAW_SPEEDS * speedOf(ctx.get(actor));
    checkUnmoved(ctx, actor, "withdraw");
    setPace(ctx, actor, "withdraw", feet);
    ctx.note(actor, "withdraws", { feet });
  },
};

/** The check waits for the move, so that nobody picks their way knowing how it went. */
export const tumble: CombatAction = {
  group: "movement",
  activity: () => ({ takes: "free", needs: MOVING }),
  open(ctx, { actor }) {
    const tumbler = ctx.get(actor);
    const name = ctx.nameOf(actor);
    if (!isOwnTurn(tumbler)) refuse("notTheirTurn", { name });
    if (timesThisRound(tumbler, TUMBLING)) refuse("tumbledAlready", { name });
    if (isUntrained(traitOf(tumbler, "acrobatics"))) ctx.forbid("cannotTumble", { name });
    countThisRound(ctx, actor, TUMBLING);
    ctx.note(actor, "willTumble");
  },
};
