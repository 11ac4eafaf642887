import { memoized } from "../core/memo.ts";
import type { Character } from "../model/characters/character.ts";
import { characterFrom } from "../model/characters/construct.ts";
import type { Gear } from "../model/gear/gear.ts";
import type { BattleMap, MapToken } from "../model/map/map.ts";
import { solidWall } from "../model/map/walls.ts";
import { characterOfDoor, type Door, doorsById, facesOf } from "../model/objects/doors.ts";
import { AFTER_TURNS, withOffset } from "../model/time/moment.ts";
import { type AppliedChange, APPLIERS, type ChangeOf } from "./apply.ts";
import type { Change } from "./changes.ts";
import { indexMarks } from "./mark-index.ts";
import { CLOCK, type Snapshot } from "./snapshot.ts";

/** Stored positions are rounded, to pixels and to hundredths of a unit. */
const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 1;

/** A move is made, or taken back, only from where it expects the token to be. Height and place count apart. */
function startsFrom(token: MapToken, { at, dx, dy, dz }: ChangeOf<"move">): boolean {
  const [x, y, elevation] = at ?? [token.x, token.y, token.elevation];
  return (
    (!(dx || dy) || (isNear(x, token.x) && isNear(y, token.y))) && (!dz || isNear(elevation, token.elevation))
  );
}

const byCharacter = memoized((tokens: readonly MapToken[]) => {
  const index = new Map<string, MapToken[]>();
  for (const token of tokens) index.set(token.who, [...(index.get(token.who) ?? []), token]);
  return index;
});

/** Brings up to date what follows from a character's marks and gear, given how it was before. */
type Rederive = (character: Character, before: Character) => Character;

/** The world as an action has left it so far: a snapshot, and whatever now differs from it. */
export class WorkingState {
  readonly snapshot: Snapshot;
  readonly characters = new Map<string, Character>();
  /** The constructs that have been taken off the map, and those put on it. */
  readonly dismissed = new Set<string>();
  readonly summoned = new Map<string, MapToken>();
  readonly movedTokens = new Map<string, MapToken>();
  readonly heldInPlace = new Set<string>();
  /** For each item that has changed hands or been split off, by its new id: who had it, and as what. */
  readonly handed = new Map<string, { readonly from: string; readonly item: string }>();
  /** The documents of the items that have been put back, as JSON. */
  readonly restored = new Map<string, string>();
  readonly initiatives = new Map<string, number | null>();
  /** By combat, the combatant to whom the turn has been passed. */
  readonly turns = new Map<string, string>();
  clock: number;
  /** Those who have been read or changed, and are still there. */
  readonly #present = new Map<string, Character>();
  #map: BattleMap | undefined;
  #lastRead: { readonly read: unknown; readonly value: object } | undefined;
  #tokensByCharacter: Map<string, MapToken[]> | undefined;

  readonly #rederive: Rederive;

  constructor(snapshot: Snapshot, rederive: Rederive = (character) => character) {
    this.#rederive = rederive;
    this.snapshot = snapshot;
    this.#map = snapshot.map;
    this.clock = snapshot.clock;
  }

  get map(): BattleMap | undefined {
    return this.#map;
  }

  /** What `read` makes of the snapshot, which no action changes. */
  readOnce<T extends object>(read: (snapshot: Snapshot) => T): T {
    if (this.#lastRead?.read !== read) this.#lastRead = { read, value: read(this.snapshot) };
    return this.#lastRead.value as T;
  }

  character(who: string): Character | undefined {
    const known = this.#present.get(who);
    if (known || this.dismissed.has(who)) return known;
    const stored = this.snapshot.characters.get(who) ?? this.#doorCharacter(who);
    if (stored) this.#present.set(who, stored);
    return stored;
  }

  #put(who: string, character: Character): void {
    this.characters.set(who, character);
    this.#present.set(who, character);
  }

  #replace(who: string, before: Character, after: Character): void {
    const isAlike = after.marks === before.marks && after.gear === before.gear;
    this.#put(who, isAlike ? after : this.#rederive(after, before));
  }

  #door(who: string): Door | undefined {
    const doors = this.#map?.doors;
    return doors?.length ? doorsById(doors).get(who) : undefined;
  }

  #doorCharacter(who: string): Character | undefined {
    const door = this.#door(who);
    return door && characterOfDoor(door);
  }

  /** A door has only its Health. Without any, it is out of the way. */
  #changeDoor(door: Door, change: Change): Change | undefined {
    const character = this.character(door.id);
    const map = this.#map;
    const applied = character && change.t === "counter" && APPLIERS.counter(character, change);
    if (!applied || !map) return undefined;
    const [after, made] = applied;
    this.#put(door.id, after);
    if (!after.counters.health === !character.counters.health) return made;
    const shut = after.counters.health > 0;
    const own = this.snapshot.map?.walls.find(({ breakable }) => breakable === door.id);
    const wall = own ?? { ...solidWall(door.from, door.to), breakable: door.id };
    this.#map = {
      ...map,
      walls: [...map.walls.filter(({ breakable }) => breakable !== door.id), ...(shut ? [wall] : [])],
      doors: map.doors?.map((one) => (one === door ? { ...door, shut } : one)),
    };
    return made;
  }

  tokensOf(who: string): readonly MapToken[] {
    const tokens = this.#map && (this.#tokensByCharacter ??= byCharacter(this.#map.tokens)).get(who);
    const door = tokens ? undefined : this.#door(who);
    return tokens ?? (door && this.#map ? facesOf(this.#map, door) : []);
  }

  isHidden(who: string): boolean {
    const tokens = this.tokensOf(who);
    return tokens.length ? tokens.every(({ hidden }) => hidden) : (this.character(who)?.unseen ?? false);
  }

  tokensOn(scene: string | undefined): readonly MapToken[] | undefined {
    if (scene === undefined || scene === this.#map?.id) return this.#map?.tokens;
    const stored = this.snapshot.tokensOn(scene)?.filter(({ who }) => !this.dismissed.has(who));
    return stored && [...stored, ...[...this.summoned.values()].filter((token) => token.scene === scene)];
  }

  /** Whether anyone in the world bears a mark. */
  hasMark(id: string): boolean {
    const bears = (who = ""): boolean => this.character(who)?.marks.some((mark) => mark.id === id) ?? false;
    return bears(this.snapshot.marks.bearerOf(id)) || [...this.characters.keys()].some(bears);
  }

  /** All who may bear a mark that hangs on this mark, or that this character made. */
  dependentsOf(markOrMaker: string): string[] {
    const changed = indexMarks([...this.characters].map(([who, { marks }]) => [who, marks]));
    return [...new Set([this.snapshot.marks, changed].flatMap((index) => index.dependentsOf(markOrMaker)))];
  }

  initiativeOf(combatant: string): number | null | undefined {
    return (this.initiatives.has(combatant) ? this.initiatives : this.snapshot.initiatives).get(combatant);
  }

  /** Makes as much of a change as the world allows, and returns that much: undefined for none of it. */
  apply(who: string, change: Change): Change | undefined {
    if (change.t === "move") return this.#move(change);
    if (change.t === "dial") return this.#setDial(change);
    if (change.t === "turn") return this.#passTurn(who, change);
    if (change.t === "time") return this.#shiftTime(who, change);
    if (change.t === "hand") return this.#hand(change);
    if (change.t === "summon") return change.by > 0 ? this.#summon(change) : this.#dismiss(change);
    const door = this.#door(who);
    if (door) return this.#changeDoor(door, change);
    const character = this.character(who);
    const apply = APPLIERS[change.t] as (character: Character, change: Change) => AppliedChange;
    const applied = character && apply(character, change);
    if (applied) this.#replace(who, character, applied[0]);
    if (applied && change.t === "item" && change.source) this.restored.set(change.gear.id, change.source);
    if (applied && change.t === "split" && change.by > 0)
      this.handed.set(change.as, this.handed.get(change.item) ?? { from: who, item: change.item });
    return applied?.[1];
  }

  #move(change: ChangeOf<"move">): Change | undefined {
    const map = this.#map;
    const token = map?.tokens.find(({ id }) => id === change.piece);
    if (!map || !token || this.heldInPlace.has(token.id) || !startsFrom(token, change)) return undefined;
    const moved = {
      ...token,
      x: token.x + change.dx,
      y: token.y + change.dy,
      elevation: token.elevation + (change.dz ?? 0),
    };
    this.movedTokens.set(token.id, moved);
    this.#place(map.tokens.map((other) => (other === token ? moved : other)));
    return change;
  }

  /** The item goes as it is now, so that handing it back makes nothing new. */
  #hand(change: ChangeOf<"hand">): Change | undefined {
    const { from, to, item, as } = change;
    const giver = this.character(from);
    const taker = this.character(to);
    const gear = giver?.gear?.find(({ id }) => id === item);
    if (!giver || !taker || !gear) return undefined;
    this.#replace(from, giver, { ...giver, gear: giver.gear?.filter((held) => held !== gear) });
    // The two may keep different times, and the item's own go by its holder's.
    const inTakersTime = (time: number | null): number | null =>
      time === null ? null : time + taker.now[0] - giver.now[0];
    const times = { since: inTakersTime(gear.since), expires: inTakersTime(gear.expires) };
    const taken: Gear = { ...gear, ...times, id: as, worn: false, location: "" };
    this.#replace(to, taker, { ...taker, gear: [...(taker.gear ?? []), taken] });
    this.handed.set(as, this.handed.get(item) ?? { from, item });
    return change;
  }

  #place(tokens: readonly MapToken[]): void {
    this.#map &&= { ...this.#map, tokens };
    this.#tokensByCharacter = undefined;
  }

  #summon(change: ChangeOf<"summon">): Change | undefined {
    const { piece: token, maker } = change.construct;
    if (!this.tokensOn(token.scene) || this.character(token.who)) return undefined;
    const time = this.character(maker) ?? { now: [this.clock, AFTER_TURNS] };
    this.dismissed.delete(token.who);
    this.#put(token.who, characterFrom(change.construct, time));
    this.summoned.set(token.id, token);
    if (this.#map && (token.scene ?? this.#map.id) === this.#map.id)
      this.#place([...this.#map.tokens, token]);
    return change;
  }

  #dismiss(change: ChangeOf<"summon">): Change | undefined {
    const { who } = change.construct.piece;
    const character = this.character(who);
    const token = character && this.tokensOn(character.scene)?.find((one) => one.who === who);
    if (!token) return undefined;
    this.dismissed.add(who);
    this.#present.delete(who);
    this.summoned.delete(token.id);
    this.#place(this.#map?.tokens.filter((other) => other !== token) ?? []);
    const lost = change.construct.points - character.counters.health;
    return { ...change, construct: { ...change.construct, piece: token, marks: character.marks, lost } };
  }

  #shiftTime(who: string, change: ChangeOf<"time">): Change | undefined {
    const character = this.character(who);
    if (!character) return undefined;
    const timeOffset = (character.timeOffset ?? 0) + change.by;
    this.#put(who, { ...character, ...withOffset(character, change.by), timeOffset });
    return change;
  }

  /** The turn is passed, or handed back, only while the tracker has not moved on. */
  #passTurn(who: string, change: ChangeOf<"turn">): Change | undefined {
    const { combat, round, from, to } = change;
    const order = this.snapshot.turnOrderOf?.(who);
    if (order?.id !== combat || order.round !== round || (this.turns.get(combat) ?? order.current) !== from)
      return undefined;
    this.turns.set(combat, to);
    return change;
  }

  #setDial(change: ChangeOf<"dial">): Change | undefined {
    const { dial, from, to } = change;
    if (dial === CLOCK) this.clock += (to ?? 0) - (from ?? 0);
    else if (this.initiativeOf(dial) === from) this.initiatives.set(dial, to);
    else return undefined;
    return change;
  }
}
