import { type Command, waitingOn } from "../../module/rules/cards/card.ts";
import type { Intent } from "../../module/rules/cards/intents.ts";
import { type Inputs, resolve, type Resolved, resume, revise } from "../../module/rules/cards/resolve.ts";
import { RULEBOOK } from "../../module/rules/cards/rulebook.ts";
import { ROUND } from "../../module/rules/core/measures.ts";
import { memoized } from "../../module/rules/core/memo.ts";
import { total } from "../../module/rules/core/parts.ts";
import { recordOf } from "../../module/rules/core/records.ts";
import { reasonAgainst } from "../../module/rules/core/refusal.ts";
import { indexMarks } from "../../module/rules/engine/mark-index.ts";
import { type Campaign, CLOCK, DEFAULT_CAMPAIGN } from "../../module/rules/engine/snapshot.ts";
import { WorkingState } from "../../module/rules/engine/working-state.ts";
import { hasAnythingDue } from "../../module/rules/mechanics/time/due.ts";
import { effectsInForce } from "../../module/rules/model/characters/boosts.ts";
import { type Character, type Counter, COUNTERS } from "../../module/rules/model/characters/character.ts";
import { defenseParts } from "../../module/rules/model/characters/defense.ts";
import { asDead } from "../../module/rules/model/characters/deleted.ts";
import { maximumOf } from "../../module/rules/model/characters/stats.ts";
import { conditionSummary } from "../../module/rules/model/conditions/summary.ts";
import type { ConditionId } from "../../module/rules/model/conditions/table.ts";
import type { BattleMap, MapToken } from "../../module/rules/model/map/map.ts";
import { solidWall } from "../../module/rules/model/map/walls.ts";
import { reachesOthers } from "../../module/rules/model/marks/copies.ts";
import { isCondition, isOngoing, stacksOf } from "../../module/rules/model/marks/mark.ts";
import type { Door } from "../../module/rules/model/objects/doors.ts";
import type { Material } from "../../module/rules/model/objects/materials.ts";
import { AFTER_TURNS, type CharacterTime, withOffset } from "../../module/rules/model/time/moment.ts";
import { LULL } from "../../module/rules/model/time/timekeeping.ts";
import { withFreshBuild } from "../../module/rules/powers/definition/passives.ts";
import { buildOf, ratingsOf, type Sketch } from "./builds.ts";
import { corner, gridOf, pieceOf, SQUARE } from "./grid.ts";
import { type Faces, Played, roller } from "./played.ts";

export { buildOf, feat, homebrew, levels, power, weapon, type Sketch } from "./builds.ts";
export { spot } from "./grid.ts";
export type { Faces, Played } from "./played.ts";

type Terms<T extends Intent["type"]> = Partial<Extract<Intent, { type: T }>>;
type Stored = Omit<Character, keyof CharacterTime>;

export interface Setup extends Partial<Campaign> {
  /** Shut doors by id, from one corner of the grid to another. */
  readonly doors?: Record<string, readonly [x1: number, y1: number, x2: number, y2: number, Material?]>;
  /** From one corner of the grid to another, and then how it differs from a solid wall. */
  readonly walls?: readonly (readonly [x1: number, y1: number, x2: number, y2: number, Partial<Wall>?])[];
}

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The key of the refusal that an action meets; undefined when it goes through. */
export const refusal = (action: () => unknown) => reasonAgainst(action)?.key;

/** Stands where the commit path does: takes snapshots, and stores what the rules decide. */
export class World {
  readonly characters = new Map<string, Stored>();
  readonly pieces = new Map<string, MapToken>();
  readonly dials = new Map<string, number | null>([[CLOCK, 0]]);
  readonly log: Played[] = [];
  campaign: Campaign;
  confirms = false;
  mayWrite: (who: string) => boolean = () => true;
  combat?: { order: string[]; startedAt: number; turns: number };
  readonly #walls: BattleMap["walls"];
  readonly #doors: readonly Door[];
  #ids = 0;

  constructor(cast: Record<string, Sketch>, { walls = [], doors = {}, ...campaign }: Setup = {}) {
    this.#doors = Object.entries(doors).map(([id, [x1, y1, x2, y2, material = "woodenDoor"]]) => ({
      ...{ id, name: id, material, thickness: 1, damage: 0, shut: true },
      ...{ from: corner(x1, y1), to: corner(x2, y2) },
    }));
    this.campaign = { ...DEFAULT_CAMPAIGN, ...campaign };
    this.#walls = walls.map(([x1, y1, x2, y2, kind]) => ({
      ...solidWall(corner(x1, y1), corner(x2, y2)),
      ...kind,
    }));
    for (const [id, sketch] of Object.entries(cast)) {
      const { gear = [] } = sketch;
      const build = buildOf(sketch);
      const [health, hitPoints] = [maximumOf(build, "health"), maximumOf(build, "hitPoints")];
      const counters = { ...recordOf(COUNTERS, (counter) => sketch[counter] ?? 0), health, hitPoints };
      this.characters.set(id, { id, name: id, build, counters, marks: [], deeds: [], gear });
      const piece = pieceOf(id, sketch);
      if (piece) this.pieces.set(id, piece);
    }
  }

  get time() {
    return this.dials.get(CLOCK) ?? 0;
  }

  #clockOf(who: string): CharacterTime {
    if (!this.combat?.order.includes(who)) return { now: [this.time, AFTER_TURNS] };
    const { order, startedAt, turns } = this.combat;
    const round = Math.floor(turns / order.length);
    const place = order.indexOf(who);
    const fight = { round: `${startedAt}:${round}`, flatFooted: turns < place, order: place };
    return { now: [startedAt + round * ROUND, turns % order.length], fight };
  }

  get(who: string): Character {
    const character = this.characters.get(who);
    if (!character) throw new Error(`There is no ${who}`);
    return { ...character, ...withOffset(this.#clockOf(who), character.timeOffset) };
  }

  /** There is no map unless someone stands on it. */
  get map() {
    const map = this.#bareMap;
    const doors = this.#doors.map((door) => ({
      ...door,
      shut: this.characters.get(door.id)?.counters.health !== 0,
    }));
    const shut = doors.flatMap(({ id, from, to, shut }) =>
      shut ? { ...solidWall(from, to), breakable: id } : [],
    );
    return map && { ...map, doors, walls: [...map.walls, ...shut] };
  }

  get #bareMap() {
    return this.pieces.size ? gridOf([...this.pieces.values()], this.#walls) : undefined;
  }

  /** Each character is its own combatant. */
  get #turnOrder() {
    const { order = [], turns = 0 } = this.combat ?? {};
    const [round, current] = [Math.floor(turns / order.length), order[turns % order.length]];
    return { id: "fight", round, current, combatants: order.map((who) => ({ id: who, who })) };
  }

  /** As Foundry does, this leaves the turn with the same combatant unless it has been passed. */
  #reorder({ initiatives, turns }: WorkingState) {
    const { round, current } = this.#turnOrder;
    const isRolled = (who: string) => typeof this.dials.get(who) === "number";
    if (!this.combat?.order.every(isRolled) || !(initiatives.size || turns.size)) return;
    const order = this.combat.order.toSorted(
      (a, b) => this.dials.get(b)! - this.dials.get(a)! || a.localeCompare(b),
    );
    this.combat = {
      ...this.combat,
      order,
      turns: round * order.length + order.indexOf(turns.get("fight") ?? current),
    };
  }

  #heldUp(except?: Played) {
    return new Set(this.log.filter((one) => one !== except).flatMap(({ card }) => waitingOn(card)));
  }

  inputs(faces: Faces = {}, played?: Played): Inputs {
    const get = (who: string) => (this.characters.has(who) ? this.get(who) : undefined);
    return {
      snapshot: {
        campaign: this.campaign,
        characters: { get },
        watched: () => [...this.characters.keys()],
        marks: indexMarks([...this.characters].map(([who, { marks }]) => [who, marks])),
        clock: this.time,
        initiatives: new Map(this.dials),
        turnOrderOf: () => this.#turnOrder,
        map: this.map,
        tokensOn: (scene) => (scene === "here" ? [...this.pieces.values()] : undefined),
      },
      rules: RULEBOOK,
      roll: roller(faces),
      newId: () => `m${(this.#ids += 1)}`,
      mayWrite: this.mayWrite,
      confirms: this.confirms,
      waitingOn: this.#heldUp(played),
    };
  }

  #store({ card, state: table }: Resolved) {
    for (const [id, after] of table.characters) {
      const { name, build, counters, marks, deeds, gear = [], timeOffset } = after;
      const held = stored(gear);
      const own = {
        ...build,
        wielder: build.wielder && { ...build.wielder, ratings: ratingsOf(counters) },
      };
      const rebuilt = build.construct ? build : withFreshBuild({ ...after, build: own, gear: held }).build;
      this.characters.set(id, {
        id,
        name,
        build: rebuilt,
        gear: gear === this.characters.get(id)?.gear ? gear : held,
        ...stored({ counters, marks, deeds, timeOffset: timeOffset || undefined }),
      });
    }
    for (const [id, piece] of [...table.summoned, ...table.movedTokens]) this.pieces.set(id, stored(piece));
    for (const id of table.dismissed) [this.characters, this.pieces].forEach((list) => list.delete(id));
    for (const [id, value] of table.initiatives) this.dials.set(id, value);
    this.#reorder(table);
    if (this.combat && table.clock - this.time >= LULL) this.combat = undefined;
    if (this.combat) this.combat.startedAt += table.clock - this.time;
    this.dials.set(CLOCK, table.clock);
    return stored(card);
  }

  rehearse(intent: Partial<Intent>, faces: Faces = {}) {
    return new Played(this, stored(resolve({ targets: [], ...intent } as Intent, this.inputs(faces)).card));
  }

  play(intent: Partial<Intent>, faces: Faces = {}) {
    const resolved = resolve(stored({ targets: [], ...intent }) as Intent, this.inputs(faces));
    const played = new Played(this, this.#store(resolved));
    this.log.push(played);
    return played;
  }

  /** Carries out a command, and then any rows that were queued behind it. */
  command(played: Played, command: Command, faces: Faces = {}) {
    const resolved = revise(played.card, command, this.inputs(faces, played));
    if (resolved) played.card = this.#store(resolved);
    for (const other of this.log) {
      const resumed = resume(other.card, this.inputs(faces, other));
      if (resumed) other.card = this.#store(resumed);
    }
    return played;
  }

  use(actor: string, item: string, terms: Terms<"power"> = {}, faces: Faces = {}) {
    return this.play({ type: "power", actor, item, ...terms }, faces);
  }

  attack(actor: string, target: string, terms: Terms<"attack"> = {}, faces: Faces = {}) {
    return this.play({ type: "attack", actor, targets: [target], item: "unarmed", ...terms }, faces);
  }

  check(actor: string, trait: string, terms: Terms<"check"> = {}, faces: Faces = {}) {
    return this.play({ type: "check", actor, trait, ...terms }, faces);
  }

  harm(who: string, amount: number, terms: Terms<"harm"> = {}, faces: Faces = {}) {
    return this.play({ type: "harm", targets: [who], amount: String(amount), lethal: true, ...terms }, faces);
  }

  impose(who: string, what: string, terms: Terms<"impose"> = {}, faces: Faces = {}) {
    return this.play({ type: "impose", targets: [who], what, ...terms }, faces);
  }

  spend(actor: string, use: Terms<"heroPoint">["use"], terms: Terms<"heroPoint"> = {}, faces: Faces = {}) {
    return this.play({ type: "heroPoint", actor, use, ...terms }, faces);
  }

  rest(who: string, length: Terms<"rest">["length"], terms: Terms<"rest"> = {}, faces: Faces = {}) {
    return this.play({ type: "rest", targets: [who], length, ...terms }, faces);
  }

  /** Takes an action that a running power offers, by the action's name. */
  direct(actor: string, name: string, target?: string, faces: Faces = {}) {
    const found = this.actions(actor).find(({ trigger }) => trigger.name === name);
    if (!found) throw new Error(`${actor} has no action "${name}"`);
    return this.play(
      { type: "direct", actor, mark: found.mark, index: found.index, targets: target ? [target] : [] },
      faces,
    );
  }

  actions(who: string) {
    return effectsInForce(this.get(who)).flatMap(({ id, triggers = [] }) =>
      triggers
        .map((trigger, index) => ({ mark: id, index, trigger }))
        .filter(({ trigger }) => trigger.on === "action"),
    );
  }

  get constructs() {
    return [...this.characters.values()].filter(({ build }) => build.construct).map(({ id }) => id);
  }

  /** Drags a token to a square, and lets the zones notice. */
  walk(who: string, x: number, y: number, faces: Faces = {}) {
    this.pieces.set(who, { ...this.pieces.get(who)!, ...corner(x, y) });
    const everyone = [...this.characters.keys()];
    return this.play({ type: "zones", targets: everyone, makers: everyone }, faces);
  }

  /** Starts a combat in this order of turns, at the first one's turn. */
  fight(...order: string[]) {
    this.combat = { order, startedAt: this.time, turns: 0 };
    return this;
  }

  /** The one card for all that has fallen due, if anything has. */
  #pass(from: number, faces: Faces) {
    const held = this.#heldUp();
    const [state, elapsed] = [new WorkingState(this.inputs().snapshot), Math.max(0, this.time - from)];
    const targets = [...this.characters.keys()].filter(
      (who) => !held.has(who) && hasAnythingDue(state, this.get(who), elapsed),
    );
    return targets.length ? this.play({ type: "time", targets, elapsed }, faces) : undefined;
  }

  /** Deletes a character with its token. What it has left on others is kept, as the commit path keeps it. */
  remove(who: string) {
    const { name, marks, build } = this.get(who);
    const kept = { id: who, name, isHero: false, timeOffset: 0, marks: marks.filter(reachesOthers) };
    this.pieces.delete(who);
    if (build.construct || !kept.marks.length) this.characters.delete(who);
    else this.characters.set(who, asDead(kept, this.#clockOf(who)));
    return this.skip(0);
  }

  /** Moves the tracker by a number of turns at once; a negative number rewinds it. */
  turn(faces: Faces = {}, turns = 1) {
    if (!this.combat) throw new Error("There is no combat");
    const from = this.time;
    this.combat.turns += turns;
    this.dials.set(CLOCK, this.#clockOf(this.combat.order[0]).now[0]);
    return this.#pass(from, faces);
  }

  /** Steps through whole rounds a turn at a time, and returns the cards that came of it. */
  rounds(count = 1, faces: Faces = {}) {
    const turns = count * (this.combat?.order.length ?? 1);
    return Array.from({ length: turns }, () => this.turn(faces) ?? []).flat();
  }

  skip(seconds: number, faces: Faces = {}) {
    const from = this.time;
    this.dials.set(CLOCK, from + seconds);
    return this.#pass(from, faces);
  }

  counters(who: string) {
    return this.get(who).counters;
  }

  /** Edits the sheet, with no card. */
  set(who: string, counters: Partial<Record<Counter, number>>) {
    const { id, name, build, marks, deeds, gear, timeOffset } = this.get(who);
    const edited = { ...this.counters(who), ...counters };
    this.characters.set(who, { id, name, build, marks, deeds, gear, timeOffset, counters: edited });
    return this;
  }

  marks(who: string) {
    return this.get(who).marks.filter(isCondition);
  }

  running(who: string) {
    return this.get(who).marks.filter(isOngoing);
  }

  /** The conditions held by name, sorted, with a stack once for each instance. */
  conditions(who: string) {
    return this.marks(who)
      .flatMap((mark) => Array<string>(stacksOf(mark)).fill(mark.condition))
      .sort();
  }

  /** By name or as a part of another. */
  has(who: string, condition: ConditionId) {
    return conditionSummary(this.get(who)).has(condition);
  }

  defense(who: string) {
    return total(defenseParts(this.get(who)));
  }

  square(who: string) {
    const { x = NaN, y = NaN } = this.pieces.get(who) ?? {};
    return [x / SQUARE, y / SQUARE];
  }

  /** For asking the rules a question. */
  get asked() {
    return { state: new WorkingState(this.inputs().snapshot) };
  }

  /** All that play can change, in an order fit for comparing. */
  get state() {
    const byName = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);
    const key = memoized((value: object) => JSON.stringify(Object.entries(value).sort(byName)));
    const sorted = (list: readonly object[]) => list.toSorted((a, b) => key(a).localeCompare(key(b)));
    const characters = [...this.characters.values()].map(({ id, counters, marks, deeds, gear = [] }) => ({
      ...{ id, counters, gear: sorted(gear) },
      ...{ marks: sorted(marks), deeds: sorted(deeds) },
    }));
    const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id);
    return stored({
      characters: characters.sort(byId),
      pieces: [...this.pieces.values()].sort(byId),
      dials: [...this.dials],
    });
  }
}
