import type { Card, Command } from "../cards/card.ts";
import type { Intent } from "../cards/intents.ts";
import { type Inputs, resolve, type Resolved, resume, revise } from "../cards/resolve.ts";
import { RULEBOOK } from "../cards/rulebook.ts";
import { memoized } from "../core/memo.ts";
import { deepEqual, recordOf } from "../core/records.ts";
import { orRefusal, type Reason, Refusal, refuse } from "../core/refusal.ts";
import { indexMarks, type MarkIndex } from "../engine/mark-index.ts";
import { OPENING } from "../engine/outcome.ts";
import { always } from "../engine/procedure.ts";
import { RowContext, type Rulebook } from "../engine/row-context.ts";
import type { Campaign } from "../engine/snapshot.ts";
import { WorkingState } from "../engine/working-state.ts";
import type { Character } from "../model/characters/character.ts";
import { isUnexpired } from "../model/characters/history.ts";
import type { Gear } from "../model/gear/gear.ts";
import type { BattleMap, MapToken, Point } from "../model/map/map.ts";
import type { CharacterTime } from "../model/time/moment.ts";
import type { TurnOrder } from "../model/time/turn-order.ts";
import { withFreshBuild } from "../powers/definition/passives.ts";
import type { Roller } from "./dice.ts";

/** One intent as it was played, with the answers given to its questions and every die in the order rolled. */
export interface PlayedCard {
  readonly intent: Intent;
  readonly commands: readonly Command[];
  readonly dice: readonly (readonly [face: number, faces: number])[];
  readonly card: Card;
}

export interface ArenaSetup {
  readonly campaign: Campaign;
  readonly characters: readonly Character[];
  readonly map: BattleMap;
  readonly roll: Roller;
  /** What the players would next do with a card, if anything. */
  readonly respond: (card: Card, arena: Arena) => Command | undefined;
  readonly rules?: Rulebook;
  readonly onCard?: (played: PlayedCard) => void;
}

/** What keeps time in an arena, once a fight has begun there. */
export interface ArenaClock {
  readonly timeOf: (character: Character) => CharacterTime;
  readonly turnOrder: () => TurnOrder;
  /** An initiative has changed. */
  readonly reorder: () => void;
}

const MOST_COMMANDS = 200;
const NOBODY: ReadonlySet<string> = new Set();

const SUPPLIES = ["spent", "count", "fuel", "stored", "since"] as const;

/** A supply that runs down changes nothing in a build until it runs out. */
const levelled = memoized((gear: Gear): object => ({
  ...gear,
  ...recordOf(SUPPLIES, (supply) => supply !== "spent" && Boolean(gear[supply])),
}));

const hasOtherGear = ({ gear: before = [] }: Character, { gear = [] }: Character): boolean =>
  gear !== before &&
  (gear.length !== before.length ||
    gear.some((held, index) => {
      const earlier = before[index] ?? held;
      return held !== earlier && !deepEqual(levelled(held), levelled(earlier));
    }));

const giftsOf = ({ marks }: Character): number => marks.filter((mark) => "gift" in mark).length;

/** A world in memory. It stands where the documents and the committer do, and the rules cannot tell. */
export class Arena {
  readonly initiatives = new Map<string, number | null>();
  clock: ArenaClock | undefined;
  map: BattleMap;
  /** Why the last intent was not played, if it was not. */
  refusal: Reason | undefined;
  readonly #setup: ArenaSetup;
  readonly #stored: Map<string, Character>;
  /** The same, at the present moment. */
  readonly #present = new Map<string, Character>();
  readonly #inputs: Inputs & { readonly snapshot: { map?: BattleMap } };
  #index: MarkIndex | undefined;
  #dice: [number, number][] = [];
  #ids = 0;

  constructor(setup: ArenaSetup) {
    const { campaign, characters, map, roll, rules = RULEBOOK } = setup;
    this.#setup = setup;
    this.map = map;
    this.#stored = new Map(characters.map((character) => [character.id, character]));
    const index = (): MarkIndex =>
      (this.#index ??= indexMarks([...this.#stored].map(([who, { marks }]) => [who, marks])));
    this.#inputs = {
      snapshot: {
        campaign,
        map,
        characters: { get: (who) => this.find(who) },
        watched: () => this.everyone,
        marks: { bearerOf: (id) => index().bearerOf(id), dependentsOf: (id) => index().dependentsOf(id) },
        clock: characters[0]?.now[0] ?? 0,
        initiatives: this.initiatives,
        turnOrderOf: () => this.clock?.turnOrder(),
        tokensOn: (scene) => (scene === this.map.id ? this.map.tokens : undefined),
      },
      rules,
      roll: (wanted) => {
        const thrown = roll(wanted);
        for (const face of thrown) this.#dice.push([face, wanted.faces]);
        return thrown;
      },
      newId: () => `forecast${(this.#ids += 1)}`,
      mayWrite: always,
      confirms: false,
      waitingOn: NOBODY,
    };
  }

  get everyone(): string[] {
    return [...this.#stored.keys()];
  }

  find(who: string): Character | undefined {
    const known = this.#present.get(who);
    if (known) return known;
    const stored = this.#stored.get(who);
    const present = stored && this.clock ? Object.assign({ ...stored }, this.clock.timeOf(stored)) : stored;
    if (present) this.#present.set(who, present);
    return present;
  }

  get(who: string): Character {
    return this.find(who) ?? refuse("gone");
  }

  /** A character at whatever moment it last changed, which is quicker where the time does not matter. */
  stored(who: string): Character | undefined {
    return this.#stored.get(who);
  }

  tokenOf(who: string): MapToken {
    return this.map.tokens.find((token) => token.who === who) ?? refuse("gone");
  }

  /** Call it when the clock has moved. */
  timeMoved(): void {
    this.#present.clear();
  }

  /** Moves a token as a drag does, without the rules. */
  drag(token: MapToken, { x, y }: Point): void {
    const tokens = this.map.tokens.map((other) => (other === token ? { ...token, x, y } : other));
    this.#setMap({ ...this.map, tokens });
  }

  /** For asking the rules a question. Nothing done through it is kept. */
  context(): RowContext {
    const { snapshot, rules, newId } = this.#inputs;
    const state = new WorkingState(snapshot);
    return new RowContext(
      { state, rules, newId, dice: {}, choices: {}, roll: () => [], overruled: false, revising: false },
      { key: OPENING, who: "", name: "", state: "applied", lines: [], changes: [] },
    );
  }

  /** Plays an intent to its end. Undefined if the rules refuse it, in which case nothing has changed. */
  play(intent: Intent): Card | undefined {
    this.#dice = [];
    const first = orRefusal(() => resolve(intent, this.#inputs));
    this.refusal = first instanceof Refusal ? first.reason : undefined;
    if (first instanceof Refusal) return undefined;
    let card = this.#store(first);
    const commands: Command[] = [];
    while (commands.length < MOST_COMMANDS) {
      const command = this.#setup.respond(card, this);
      const rolled = this.#dice.length;
      const revised = command && orRefusal(() => revise(card, command, this.#inputs));
      if (revised instanceof Refusal) this.#dice.length = rolled;
      if (!revised || revised instanceof Refusal) break;
      commands.push(command);
      card = this.#store(revised);
      const resumed = resume(card, this.#inputs);
      if (resumed) card = this.#store(resumed);
    }
    this.#setup.onCard?.({ intent, commands, dice: this.#dice, card });
    return card;
  }

  #setMap(map: BattleMap): void {
    this.map = this.#inputs.snapshot.map = map;
  }

  #store({ card, state }: Resolved): Card {
    for (const [who, changed] of state.characters) {
      const before = this.#stored.get(who) ?? changed;
      const deeds = changed.deeds.filter((entry) => isUnexpired(entry, changed.now[0]));
      const after = deeds.length < changed.deeds.length ? { ...changed, deeds } : changed;
      const hasOtherMarks = after.marks !== before.marks;
      const isStale = hasOtherGear(before, after) || (hasOtherMarks && giftsOf(before) !== giftsOf(after));
      const kept = isStale ? withFreshBuild(after) : after;
      this.#stored.set(who, kept);
      this.#present.set(who, kept);
      if (hasOtherMarks || before === changed) this.#index = undefined;
    }
    for (const who of state.dismissed) {
      this.#stored.delete(who);
      this.#present.delete(who);
      this.#index = undefined;
    }
    for (const [who, initiative] of state.initiatives) this.initiatives.set(who, initiative);
    if (state.initiatives.size) {
      this.clock?.reorder();
      this.timeMoved();
    }
    if (state.map) this.#setMap(state.map);
    return card;
  }
}
