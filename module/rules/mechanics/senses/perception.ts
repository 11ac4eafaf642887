import type { Part } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { effectsInForce, isBoosted, ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { OFF_GUARD } from "../../model/characters/defense.ts";
import { isGranted } from "../../model/characters/grants.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { conditionSummary, type Sense } from "../../model/conditions/summary.ts";
import type { MapToken, Position } from "../../model/map/map.ts";
import { foolsSense } from "../../model/senses/held.ts";
import { SENSE_RULES } from "../../model/senses/table.ts";
import { feetMoved, paceOf } from "../actions/walking.ts";
import { hasBlindSpots } from "./obscurement.ts";
import { type Impression, Sighting, TOTAL_CONCEALMENT } from "./sighting.ts";

type WithState = Pick<RowContext, "state">;

export interface Perception {
  /** The observer can tell that the subject is there. */
  readonly aware: boolean;
  /** And in which space. */
  readonly located: boolean;
  /** And what it does, as by plain sight. */
  readonly sensed: boolean;
  /** The percent chance that an attack which would hit misses all the same. */
  readonly missChance: number;
}

/** The constructs that pass on to their maker what they sense. */
const scoutsOf = (state: WorkingState, maker: Character): string[] =>
  ongoingOf(maker)
    .flatMap(({ summons, bearers = [] }) => (summons ? bearers : []))
    .filter((who) => {
      const scout = state.character(who);
      return scout && state.tokensOf(who).length > 0 && isGranted(scout, "relay");
    });

/** How well a character senses another, or a place. `called` is concealment that the table has declared. */
export function perceive(
  { state }: WithState,
  who: string,
  subject: string | Position,
  called = 0,
): Perception {
  const sighting = new Sighting(state, who, subject);
  const isRevealed = sighting.subject && conditionSummary(sighting.subject).has("revealed");
  const chanceBy = ({ sense, missChance }: Impression): number =>
    Math.max(missChance, called && SENSE_RULES[sense].visible && !isRevealed ? called : 0);
  const found = sighting.impressions((impression) => !chanceBy(impression));
  const missChance = found.reduce(
    (least, impression) => Math.min(least, chanceBy(impression)),
    TOTAL_CONCEALMENT,
  );
  // A token that the GM has hidden is on nobody's map, but is no harder to hit for that.
  if (typeof subject === "string" && state.isHidden(subject))
    return { aware: false, located: false, sensed: false, missChance };
  const sensed = found.some(({ precision }) => precision === "accurate");
  const located =
    sensed ||
    found.some(({ precision }) => precision === "placing") ||
    scoutsOf(state, sighting.observer).some((scout) => perceive({ state }, scout, subject).located);
  return { aware: located || found.length > 0, located, sensed, missChance };
}

/** Whether a character makes another out with its eyes, or with its ears, whatever its other senses tell it. */
export const perceivesBy = (state: WorkingState, who: string, subject: string, type: Sense): boolean =>
  new Sighting(state, who, subject).impressions().some(({ sense }) => SENSE_RULES[sense].type === type);

/** Whether a character could be missed by someone who has a lit, open line to it. */
export function mayBeVeiled(state: WorkingState, who: string): boolean {
  const character = state.character(who);
  if (!character) return false;
  const conditions = conditionSummary(character);
  const conceals = effectsInForce(character).some(({ boosts }) =>
    boosts?.some(({ stat, value }) => stat === "concealment" && value >= TOTAL_CONCEALMENT),
  );
  return conditions.has("invisible") || conditions.has("hidden") || conceals || hasBlindSpots(state);
}

/** Whether none of some observers can place a character. With no observers, only its own conditions hide it. */
export function eludes(state: WorkingState, who: string, observers: readonly string[]): boolean {
  if (observers.length) return !observers.some((observer) => perceive({ state }, observer, who).located);
  const conditions = conditionSummary(state.character(who) ?? { marks: [] });
  return (conditions.has("invisible") || conditions.has("hidden")) && !conditions.has("revealed");
}

const friends = new WeakMap<readonly MapToken[], readonly string[]>();

function friendlyObservers(state: WorkingState): readonly string[] {
  const tokens = state.map?.tokens ?? [];
  const known =
    friends.get(tokens) ??
    tokens.flatMap(({ side, who }) => {
      const build = side === 1 && state.character(who)?.build;
      return build && !build.construct ? who : [];
    });
  friends.set(tokens, known);
  return known;
}

/** Whether the players' side cannot place a character, so that nothing offered to them may give it away. */
export function isUnseenFoe({ state }: WithState, who: string): boolean {
  const [token] = state.tokensOf(who);
  if (token?.side === 1 || !state.character(who)) return false;
  if (state.isHidden(who)) return true;
  const couldBeMissed = (token && state.map?.lighting) ?? mayBeVeiled(state, who);
  return Boolean(couldBeMissed) && eludes(state, who, friendlyObservers(state));
}

/** Whether cards must not name a character. Without token vision the map shows all that the GM has not hidden. */
export const isOffPlayersMap = (state: WorkingState, who: string): boolean =>
  state.isHidden(who) ||
  (state.map?.lighting !== undefined && state.tokensOf(who).length > 0 && isUnseenFoe({ state }, who));

/** What a blur takes from a shot or a look at its bearer, unless the observer has a sense that it does not fool. */
export function blurParts({ state }: WithState, who: string, target: string): Part[] {
  const subject = state.character(target);
  if (!subject || !isBoosted(subject, "blur")) return [];
  const senses = new Sighting(state, who, target)
    .impressions()
    .filter(({ precision }) => precision === "accurate");
  const isRunning = paceOf(subject) === "run" || feetMoved(subject) > 2 * speedOf(subject);
  const share = isRunning || isBoosted(subject, OFF_GUARD) ? 0.5 : 1;
  return effectsInForce(subject)
    .filter((mark) => senses.every(({ sense }) => foolsSense(mark, sense)))
    .flatMap(({ cause, boosts = [] }) =>
      boosts.flatMap(({ stat, value }): Part[] =>
        stat === "blur" ? [[cause, -Math.floor(value * share)]] : [],
      ),
    )
    .sort((a, b) => a[1] - b[1])
    .slice(0, 1);
}
