import { total } from "../../core/parts.ts";
import { countThisRound } from "../../engine/history.ts";
import type { Opportunity, RowContext } from "../../engine/row-context.ts";
import type { Need } from "../../model/actions/action.ts";
import { boostsTo, effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { whyCannotAct } from "../actions/can-act.ts";
import { boostToAction } from "../checks/occasions.ts";
import { isUnseenFoe, perceive } from "../senses/perception.ts";
import { threatsTo } from "./threat.ts";

const TAKEN = "opportunity";
const takenOn = (who: string): string => `${TAKEN}:${who}`;

/** The stat that gives more attacks of opportunity in a round, and allows them while flat-footed. */
const EXTRA = "opportunities";

export function opportunitiesLeft(character: Character): number {
  const extra = total(boostsTo(character, EXTRA));
  const { fight } = character;
  const unready = fight?.flatFooted === true || conditionSummary(character).has("flatfooted");
  const isQuick = effectsInForce(character).some(({ boosts }) => boosts?.some(({ stat }) => stat === EXTRA));
  if (!fight || (unready && !isQuick)) return 0;
  return Math.max(0, 1 + extra - timesThisRound(character, TAKEN));
}

/** Whether one who threatens a provoker gets the chance. An unseen foe is never asked, which would give it away. */
export function hasOpportunity(ctx: RowContext, attacker: string, provoker: string): boolean {
  const character = ctx.state.character(attacker);
  if (!character) return false;
  const { opportunities = "ask" } = character.build;
  return (
    (opportunities === "always" || (opportunities === "ask" && !isUnseenFoe(ctx, attacker))) &&
    opportunitiesLeft(character) > 0 &&
    !timesThisRound(character, takenOn(provoker)) &&
    perceive(ctx, attacker, provoker).sensed
  );
}

export function spendOpportunity(ctx: RowContext, attacker: string, provoker: string): void {
  countThisRound(ctx, attacker, TAKEN);
  countThisRound(ctx, attacker, takenOn(provoker));
}

/** The attacks of opportunity that a character would draw where they stand. */
export function opportunitiesAgainst(ctx: RowContext, provoker: string): Opportunity[] {
  const [token] = ctx.state.tokensOf(provoker);
  if (!token || !ctx.get(provoker).fight) return [];
  return threatsTo(ctx, token)
    .filter(
      ({ token: { who } }) =>
        hasOpportunity(ctx, who, provoker) && boostToAction(ctx, provoker, "unprovoking", who) <= 0,
    )
    .map(({ token: { who: attacker }, ...arms }) => ({ attacker, provoker, ...arms }));
}

export interface Provocation {
  /** The only one provoked, as by a fist or a grab. Otherwise it is every enemy who threatens the provoker. */
  readonly from?: string;
  /** What the provoker must still have to go on. */
  readonly needs?: readonly Need[];
}

export interface Provoked {
  /** The provoker is in no state to go on with the action. */
  readonly stopped: boolean;
  readonly damaged: boolean;
}

function wasDamaged({ row }: RowContext, who: string, since: number): boolean {
  const wounds = ["counter.health", "counter.hitPoints"];
  return row.lines
    .slice(since)
    .some(
      (line) =>
        line.t === "harm" &&
        (line.who ?? row.who) === who &&
        line.amount + total(line.steps.filter(([label]) => !wounds.includes(label))) > 0,
    );
}

/**
 * Offers the attacks of opportunity that an action provokes, and plays those that are taken. The row waits for each
 * answer, so call it after everything that could refuse the action.
 */
export function provokeAttacks(
  ctx: RowContext,
  who: string,
  { from, needs = ["body"] }: Provocation = {},
): Provoked {
  const since = ctx.row.lines.length;
  const isAble = (): boolean =>
    ctx.state.character(who) !== undefined && !whyCannotAct(ctx.get(who), { needs });
  // The GM may have let someone act who was unable to begin with.
  const wasAble = isAble();
  for (const opportunity of opportunitiesAgainst(ctx, who)) {
    if (from !== undefined && opportunity.attacker !== from) continue;
    ctx.rules.offerOpportunity(ctx, opportunity);
    if (!wasAble || isAble()) continue;
    ctx.note(who, "stoppedShort");
    return { stopped: true, damaged: wasDamaged(ctx, who, since) };
  }
  return { stopped: false, damaged: wasDamaged(ctx, who, since) };
}

/** What a rehearsal does in place of the offer, so that it can go on to the odds. */
export function warnOfOpportunity(ctx: RowContext, { attacker, provoker }: Opportunity): void {
  if (!isUnseenFoe(ctx, attacker)) ctx.note(provoker, "provokes", { name: ctx.nameOf(attacker) });
}
