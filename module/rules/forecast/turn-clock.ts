import { ROUND } from "../core/measures.ts";
import type { Character } from "../model/characters/character.ts";
import { AFTER_TURNS, BEFORE_TURNS, type CharacterTime, TIE_STEP } from "../model/time/moment.ts";
import type { TurnOrder } from "../model/time/turn-order.ts";
import type { Arena, ArenaClock } from "./arena.ts";

/** The tracker of a forecast's fight. It carries on from a combat that is under way. Each character is its own combatant. */
export class TurnClock implements ArenaClock {
  round = 1;
  /** Whose turn it is. */
  current: string | undefined;
  readonly #arena: Arena;
  readonly #combatants: readonly string[];
  /** Each character as the fight began. */
  readonly #starts: ReadonlyMap<string, Character>;
  readonly #clock: number;
  /** Everyone's place in the round, in order. */
  #places = new Map<string, number>();
  #roundName: string;

  /** Rolls initiative for those who have none. `combatants` is in the order that settles ties. */
  constructor(arena: Arena, combatants: readonly string[]) {
    this.#arena = arena;
    this.#combatants = combatants;
    this.#starts = new Map(arena.everyone.map((who) => [who, arena.get(who)]));
    const all = combatants.map((who) => arena.get(who));
    for (const { id, fight } of all) arena.initiatives.set(id, fight ? -fight.order : null);
    const targets = all.flatMap(({ id, fight }) => (fight ? [] : id));
    if (targets.length) arena.play({ type: "initiative", targets, combatants: targets.map((who) => [who]) });
    this.#clock = all[0]?.now[0] ?? 0;
    this.#roundName = all.find(({ fight }) => fight)?.fight?.round ?? "1";
    this.reorder();
    const place = all.find(({ fight }) => fight)?.now[1] ?? BEFORE_TURNS;
    this.current = this.order.findLast((who) => this.#placeOf(who) < place - TIE_STEP / 2);
    arena.clock = this;
    arena.timeMoved();
  }

  get order(): string[] {
    return [...this.#places.keys()];
  }

  reorder(): void {
    const placeOf = (who: string): number => -(this.#arena.initiatives.get(who) ?? 0);
    const order = this.#combatants.toSorted((a, b) => placeOf(a) - placeOf(b));
    const ties = (who: string, index: number): number =>
      index - order.findIndex((one) => placeOf(one) === placeOf(who));
    this.#places = new Map(order.map((who, index) => [who, placeOf(who) + ties(who, index) * TIE_STEP]));
  }

  /** The next turn of anyone who passes a test. */
  next(acts: (who: string) => boolean): { who: string; round: number } | undefined {
    const { order, round } = this;
    const later = order.slice(order.indexOf(this.current ?? "") + 1).find(acts);
    const who = later ?? order.find(acts);
    return who === undefined ? undefined : { who, round: later === undefined ? round + 1 : round };
  }

  moveTo(round: number, who: string): void {
    if (round !== this.round) this.#roundName = String(round);
    this.round = round;
    this.current = who;
    this.#arena.timeMoved();
  }

  turnOrder(): TurnOrder {
    const { round, current } = this;
    return { id: "forecast", round, current, combatants: this.order.map((who) => ({ id: who, who })) };
  }

  timeOf({ id, build }: Character): CharacterTime {
    const start = this.#starts.get(id) ?? this.#starts.get(build.summoned?.maker ?? "");
    const time = (start?.now[0] ?? this.#clock) + (this.round - 1) * ROUND;
    const order = this.#places.get(id);
    const place = this.#placeOf(this.current);
    if (order === undefined) return { now: [time, AFTER_TURNS] };
    const flatFooted = this.round === 1 && order > place && (start?.fight?.flatFooted ?? true);
    return { now: [time, place], fight: { round: this.#roundName, order, flatFooted } };
  }

  #placeOf(who = ""): number {
    return this.#places.get(who) ?? BEFORE_TURNS;
  }
}
