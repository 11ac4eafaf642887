import type { Card } from "../cards/card.ts";
import type { Intent } from "../cards/intents.ts";
import { ROUND } from "../core/measures.ts";
import { deepEqual, recordOf } from "../core/records.ts";
import { refuse } from "../core/refusal.ts";
import { touchedBy } from "../engine/outcome.ts";
import type { WorkingState } from "../engine/working-state.ts";
import { whyCannotAct } from "../mechanics/actions/can-act.ts";
import { turnLeftOf } from "../mechanics/actions/turn-left.ts";
import { isDead, woundsOf } from "../mechanics/conditions/marks.ts";
import { hasLooseEnds } from "../mechanics/marks/life-cycle.ts";
import type { Place } from "../mechanics/positions/way.ts";
import { hasAnythingDue, needsWatching } from "../mechanics/time/due.ts";
import type { Character } from "../model/characters/character.ts";
import type { BattleMap, MapToken } from "../model/map/map.ts";
import type { Mark } from "../model/marks/mark.ts";
import { withFreshBuild } from "../powers/definition/passives.ts";
import { costOfDrag, whyCannotDrag } from "../procedures/movement/drag.ts";
import type { ZonesIntent } from "../procedures/movement/zone-occupants.ts";
import { Arena, type PlayedCard } from "./arena.ts";
import { fairDice, randomStream } from "./dice.ts";
import { checkSides, deployedMap, type Scenario } from "./scenario.ts";
import { isHero, isOutOfFight } from "./standing.ts";
import { responder } from "./tactics/answers.ts";
import { type Appraisal, appraisalsOf } from "./tactics/appraisal.ts";
import { type Battlefield, Outlook } from "./tactics/outlook.ts";
import { type Route, Terrain } from "./tactics/terrain.ts";
import { spendToLive, takeTurn } from "./tactics/turn.ts";
import { blankFortune, type FightResult, type Fortune, tallyCard } from "./tally.ts";
import { TurnClock } from "./turn-clock.ts";

/** One thing that happened in a fight, in enough detail to do it again at the table. */
export type FightEvent =
  | { readonly t: "turn"; readonly round: number; readonly who: string }
  | { readonly t: "flees"; readonly who: string }
  | ({ readonly t: "card" } & PlayedCard);

export interface FightRecord extends FightResult {
  readonly events: readonly FightEvent[];
  /** Who goes when. */
  readonly order: readonly string[];
  /** How everyone was left. */
  readonly characters: readonly Character[];
  readonly tokens: readonly MapToken[];
}

export const MOST_ROUNDS = 50;

/** A fight in which nobody does anything for this long is a standoff. */
const MOST_IDLE_ROUNDS = 3;

/** How long the wounded heroes of a beaten side are followed, with nobody to tend them. */
const ROUNDS_UNTENDED = 10;

/** What every fight of one scenario shares. */
export interface Stage {
  readonly scenario: Scenario;
  readonly characters: readonly Character[];
  readonly map: BattleMap;
  readonly terrain: Terrain;
  readonly appraisals: ReadonlyMap<string, Appraisal>;
}

/** `earlier` lends what it has worked out about those who are the same in both. */
export function stageFor(scenario: Scenario, earlier?: Stage): Stage {
  checkSides(scenario);
  const map = deployedMap(scenario);
  // Posting to a worker drops the part of a passive's scope that is kept under a symbol.
  const characters = scenario.characters
    .filter(({ id }) => map.tokens.some(({ who }) => who === id))
    // A Helpful NPC would otherwise join the first side.
    .map((one) => withFreshBuild({ ...one, build: { ...one.build, attitude: undefined } }));
  const combatants = characters.filter(({ id }) => scenario.sides.some((side) => side.includes(id)));
  const known =
    earlier && deepEqual(earlier.scenario.campaign, scenario.campaign) ? earlier.appraisals.values() : [];
  const appraisals = appraisalsOf(combatants, scenario.campaign, [...known]);
  return { scenario, characters, map, appraisals, terrain: new Terrain(scenario.map) };
}

const isZone = (mark: Mark): boolean => "zone" in mark;

const movesOrMarks = ({ rows }: Card): boolean =>
  rows.some(({ changes }) => changes.some(({ t }) => t === "move" || t === "mark" || t === "summon"));

/** Drops the spots in the middle of each straight stretch. */
const cornersOf = (places: readonly Place[]): Place[] =>
  places.filter(({ x, y }, index) => {
    const before = places[index - 1];
    const after = places[index + 1];
    return !before || !after || x - before.x !== after.x - x || y - before.y !== after.y - y;
  });

/** One fight, from initiative to its end. It does for the rules what the committer and the GM do at the table. */
class SimulatedFight implements Battlefield {
  readonly arena: Arena;
  readonly terrain: Terrain;
  readonly sides: Scenario["sides"];
  readonly clock: TurnClock;
  readonly #stage: Stage;
  readonly #fortunes: Record<string, Fortune>;
  readonly #events: FightEvent[] | undefined;
  #lastActive = 1;

  constructor(stage: Stage, random: () => number, events?: FightEvent[]) {
    const { scenario, characters, map, terrain } = stage;
    this.#stage = stage;
    this.#events = events;
    this.terrain = terrain;
    this.sides = scenario.sides;
    this.#fortunes = recordOf(this.sides.flat(), blankFortune);
    this.arena = new Arena({
      ...{ campaign: scenario.campaign, characters, map, roll: fairDice(random) },
      respond: responder((who) => this.#fortunes[who]?.fled ?? false),
      onCard: (played) => this.#note(played),
    });
    const drawn = this.sides.flat().map((who) => ({ who, lot: random() }));
    this.clock = new TurnClock(
      this.arena,
      drawn.sort((a, b) => a.lot - b.lot).map(({ who }) => who),
    );
  }

  readonly appraisalOf = (who: string): Appraisal => this.#stage.appraisals.get(who) ?? refuse("gone");

  readonly isFighting = (who: string): boolean => {
    const character = this.arena.stored(who);
    return character !== undefined && !this.#fortunes[who]?.fled && !isOutOfFight(character);
  };

  readonly play = (intent: Intent): boolean => {
    const card = this.arena.play({ ...intent, scene: this.arena.map.id });
    if (card) this.#lastActive = this.clock.round;
    if (card && movesOrMarks(card)) this.#settle();
    return card !== undefined;
  };

  readonly walk = (who: string, { spots, end, feet }: Route): void => {
    const mover = this.arena.get(who);
    const token = this.arena.tokenOf(who);
    const { state } = this.arena.context();
    const way = cornersOf(spots.map(({ token: { x, y, elevation } }) => ({ x, y, elevation })));
    const cost = costOfDrag(state, mover, token, { way, feet });
    // A route knows nothing of difficult ground or of what a power forbids, so it is cut back until the rules allow it.
    if ((cost > feet && cost > turnLeftOf(mover).feet) || whyCannotDrag(state, mover, token, { way, feet })) {
      const shorter = this.terrain.cutShort({ spots, end }, feet - 1, new Outlook(this, who).crowd.taken);
      if (shorter.feet) this.walk(who, shorter);
      return;
    }
    this.arena.drag(token, end.token);
    this.play({ type: "move", actor: who, targets: [], way, feet });
    this.#updateZones([{ piece: token.id, way }]);
  };

  run(): FightResult {
    const isOver = (): boolean => this.sides.some((side) => !side.some(this.isFighting));
    this.#takeTurns(
      () => isOver() || this.clock.round - this.#lastActive > MOST_IDLE_ROUNDS,
      MOST_ROUNDS,
      (who) => this.isFighting(who) || this.#canSaveSelf(who),
    );
    // In a standoff, one who is held so as to be unable to act is beaten too.
    const isStandoff = !isOver() && this.clock.round - this.#lastActive > MOST_IDLE_ROUNDS;
    const stands = (who: string): boolean =>
      this.isFighting(who) && !(isStandoff && whyCannotAct(this.arena.get(who), { needs: ["body"] }));
    const standing = this.sides.map((side) => side.some(stands));
    const [winner, rounds] = [
      standing[0] === standing[1] ? null : standing[0] ? 0 : 1,
      this.clock.round,
    ] as const;
    const untended = this.sides.flatMap((side, index) => (standing[index] ? [] : side));
    const isDying = (who: string): boolean => {
      const character = untended.includes(who) && this.arena.stored(who);
      return Boolean(character && isHero(character) && !isDead(character) && woundsOf(character).length);
    };
    this.#takeTurns(() => !untended.some(isDying), rounds + ROUNDS_UNTENDED, isDying, true);
    for (const { id, counters } of this.#stage.characters) {
      const fortune = this.#fortunes[id];
      const after = this.arena.stored(id);
      if (!fortune) continue;
      fortune.dead = !after || isDead(after);
      fortune.health = Math.max(0, counters.health - (after?.counters.health ?? 0));
      fortune.heroPoints = Math.max(0, counters.heroPoints - (after?.counters.heroPoints ?? 0));
    }
    const surged = this.arena.everyone.some((who) =>
      this.arena.stored(who)?.marks.some((mark) => "surge" in mark),
    );
    return { winner, rounds, surged, fortunes: this.#fortunes };
  }

  #canSaveSelf(who: string): boolean {
    const character = this.arena.stored(who);
    return Boolean(character?.counters.heroPoints && !isDead(character) && woundsOf(character).length);
  }

  /** Those who can do nothing are passed over. What falls due on their turns is played, in its order, on the next one. */
  #takeTurns(
    isDone: () => boolean,
    lastRound: number,
    acts: (who: string) => boolean,
    isAftermath = false,
  ): void {
    const { clock } = this;
    while (!isDone()) {
      const { who, round = Infinity } = clock.next(acts) ?? {};
      if (!who || round > lastRound) return;
      const elapsed = (round - clock.round) * ROUND;
      clock.moveTo(round, who);
      this.#events?.push({ t: "turn", round, who });
      this.#passTime(elapsed);
      const fortune = this.#fortunes[who];
      if (!fortune || !this.arena.find(who)) continue;
      if (isAftermath) spendToLive(this, who);
      else if (!takeTurn(this, who)) {
        fortune.fled = true;
        this.#events?.push({ t: "flees", who });
      }
    }
  }

  #playTime(isDue: (state: WorkingState, who: string) => boolean, elapsed: number): boolean {
    const { state } = this.arena.context();
    const targets = this.arena.everyone.filter((who) => isDue(state, who));
    const card = targets.length
      ? this.arena.play({ type: "time", targets, elapsed, scene: this.arena.map.id })
      : undefined;
    return card !== undefined && movesOrMarks(card);
  }

  #passTime(elapsed: number): void {
    const { arena } = this;
    // In the middle of a round, only a mark can fall due.
    const isWatched = (character: Character | undefined): boolean =>
      character?.marks.some((mark) => needsWatching(mark, isDead(character))) ?? false;
    const isDue = (state: WorkingState, who: string): boolean =>
      (elapsed > 0 || isWatched(arena.stored(who))) && hasAnythingDue(state, arena.get(who), elapsed);
    if (this.#playTime(isDue, elapsed)) this.#settle();
  }

  /** What the committer looks for after anything has been stored. */
  #settle(): void {
    const { arena } = this;
    this.#playTime((state, who) => {
      const character = arena.stored(who);
      return Boolean(character?.marks.length && hasLooseEnds(state, character));
    }, 0);
    this.#updateZones();
  }

  #updateZones(walks?: ZonesIntent["walks"]): void {
    const { arena } = this;
    const { everyone } = arena;
    const makers = everyone.filter((who) => arena.stored(who)?.marks.some(isZone));
    if (makers.length) arena.play({ type: "zones", scene: arena.map.id, targets: everyone, makers, walks });
  }

  #note(played: PlayedCard): void {
    const { card } = played;
    tallyCard(this.#fortunes, card);
    for (const who of card.rows.flatMap(touchedBy)) {
      const fortune = this.#fortunes[who];
      const character = this.arena.stored(who);
      if (fortune && (!character || isOutOfFight(character))) fortune.down = true;
    }
    if (card.rows.length) this.#events?.push({ t: "card", ...played });
  }
}

/** Plays the fight of one number. The same stage, seed and number always give the same fight. */
export const playFight = (stage: Stage, seed: number, fight: number): FightResult =>
  new SimulatedFight(stage, randomStream(seed, fight)).run();

/** The same, with all that happened in it. */
export function recordFight(stage: Stage, seed: number, fight: number): FightRecord {
  const events: FightEvent[] = [];
  const played = new SimulatedFight(stage, randomStream(seed, fight), events);
  const result = played.run();
  const { arena, clock } = played;
  const characters = arena.everyone.map((who) => arena.get(who));
  return { ...result, events, order: clock.order, characters, tokens: arena.map.tokens };
}
