import { diceOf } from "../../core/formula.ts";
import type { Label } from "../../core/parts.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Character, StatSource } from "../../model/characters/character.ts";
import { isGranted } from "../../model/characters/grants.ts";
import { isPerfectFlier, LOST_GRIP } from "../../model/characters/movement-modes.ts";
import { isUntrained, traitOf } from "../../model/checks/rollable.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { creatureOf } from "../../model/creatures/creature.ts";
import type { ConditionMark, OngoingEffect } from "../../model/marks/mark.ts";
import type { Grant } from "../../model/marks/triggers.ts";
import { whyCannotAct } from "../actions/can-act.ts";
import { rollSave } from "../checks/roll.ts";
import { addCondition, isDead } from "../conditions/marks.ts";
import { moveToken } from "../map/sliding.ts";
import { endEffect, ongoingOn, removeMark } from "../marks/ongoing.ts";
import { passes } from "./concentration.ts";
import { harm } from "./harm.ts";

const FEET_PER_DIE = 10;
const MOST_DICE = 20;
const BASE_DC = 10;
const TUMBLE_DC = 15;
const STUNNED = 3;

function tumbles(ctx: RowContext, who: string): boolean {
  const character = ctx.get(who);
  return (
    !isUntrained(traitOf(character, "acrobatics")) &&
    !whyCannotAct(character, { needs: ["body", "movement"] }) &&
    passes(ctx, who, "acrobatics", TUMBLE_DC)
  );
}

/** A fall of some feet, or else to the ground: 1d6 for each 10, with a Reflex save for half. Returns the feet fallen. */
export function fall(ctx: RowContext, who: string, cause: Label, height?: number): number {
  const [token] = ctx.state.tokensOf(who);
  const feet = Math.round(height ?? Math.max(0, token?.elevation ?? 0));
  if (!feet) return 0;
  if (token)
    moveToken(ctx, token, token, height ? Math.max(Math.min(0, token.elevation), token.elevation - feet) : 0);
  ctx.note(who, "moved.fall", { feet });
  if (isDead(ctx.get(who)) || feet < FEET_PER_DIE) return feet;
  const dice = Math.floor(feet / FEET_PER_DIE) - Number(tumbles(ctx, who));
  if (!dice) return feet;
  const saved = rollSave(ctx, who, "reflex", { dc: BASE_DC + dice, against: "damage" }).success;
  const amount = ctx.rollAmount(ctx.uniqueName("damage"), diceOf(Math.min(MOST_DICE, dice), 6), {
    label: "part.damage",
  });
  harm(ctx, who, { amount, lethal: true, cause, type: "falling", halved: saved });
  return feet;
}

function fallProne(ctx: RowContext, who: string, cause: Label): void {
  if (fall(ctx, who, cause) && ctx.state.character(who)) addCondition(ctx, who, "prone", { cause });
}

const gives = ({ grants }: OngoingEffect, what: Grant["what"]): boolean =>
  grants?.some((grant) => grant.what === what) ?? false;

const areWingsBound = (flier: StatSource): boolean =>
  (["restricted", "immobile", "grappled"] as const).some((id) => conditionSummary(flier).has(id));

/** Whatever gave it, the end of the last flight is a fall, unless the flier can glide down. */
export const fallWhenFlightEnds: RuleStep<[string, OngoingEffect]> = {
  name: "flight",
  run(ctx, who, mark) {
    const flier = ctx.state.character(who);
    if (!flier || !gives(mark, "flight") || isGranted(flier, "flight")) return;
    if (creatureOf(flier.build).speeds.fly && conditionSummary(flier).has("flying")) return;
    const glides =
      gives(mark, "glide") &&
      !whyCannotAct(flier, { needs: ["body", "movement"] }) &&
      !(gives(mark, "wings") && areWingsBound(flier));
    if (!glides) fallProne(ctx, who, mark.cause);
    else if ((ctx.state.tokensOf(who)[0]?.elevation ?? 0) > 0) ctx.note(who, "glides");
  },
};

/** Wings that cannot beat hold nobody up. A creature's own flight is by wings, unless it is perfect. */
export const groundWinged: RuleStep<[Character, ConditionMark]> = {
  name: "flight",
  run(ctx, { id: who }) {
    const flier = ctx.state.character(who);
    if (!flier || !conditionSummary(flier).has("flying")) return;
    const bound = areWingsBound(flier);
    const powers = bound ? ongoingOn(ctx, who).filter((mark) => gives(mark, "wings")) : [];
    const isStilled = bound || conditionSummary(flier).tier("dazing") >= STUNNED || isDead(flier);
    const own =
      isStilled && creatureOf(flier.build).speeds.fly && !isPerfectFlier(flier)
        ? conditionSummary(flier)
            .causes("flying")
            .filter(({ anchor, pinned, foreign }) => !(anchor ?? pinned ?? foreign))
        : [];
    if (powers.length || own.length) ctx.note(who, "wingsStop");
    for (const mark of own) removeMark(ctx, who, mark);
    for (const mark of powers) endEffect(ctx, who, mark);
    if (own.length && !isGranted(ctx.get(who), "flight")) fallProne(ctx, who, "condition.flying");
  },
};

export const fallFromWall: RuleStep<[string, Readonly<Facts>]> = {
  name: "climbing",
  run(ctx, who, facts) {
    if (facts[LOST_GRIP] && !conditionSummary(ctx.get(who)).has("flying")) fallProne(ctx, who, "task.climb");
  },
};
