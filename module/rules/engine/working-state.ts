import type { Character } from "../model/characters/character.ts";
import { characterFrom } from "../model/characters/construct.ts";
import type { BattleMap, Piece } from "../model/map/map.ts";
import { AFTER_TURNS } from "../model/time/moment.ts";
import { APPLIERS, type Applied, type Of } from "./apply.ts";
import type { Change } from "./changes.ts";
import { CLOCK, type Snapshot } from "./snapshot.ts";

/** The world as an action has left it so far: a snapshot, and whatever now differs from it. */
export class Table {
  readonly snapshot: Snapshot;
  readonly characters = new Map<string, Character>();
  /** The constructs that have been taken off the map. */
  readonly dismissed = new Set<string>();
  readonly pieces = new Map<string, Piece>();
  /** For each item that has changed hands, by its new id: who had it, and as what. */
  readonly handed = new Map<string, { readonly from: string; readonly item: string }>();
  readonly dials = new Map<string, number | null>();
  #map: BattleMap | undefined;
  #piecesByCharacter: Map<string, Piece[]> | undefined;

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.#map = snapshot.map;
  }

  get map(): BattleMap | undefined {
    return this.#map;
  }

  character(who: string): Character | undefined {
    return this.dismissed.has(who)
      ? undefined
      : (this.characters.get(who) ?? this.snapshot.characters.get(who));
  }

  piecesOf(who: string): readonly Piece[] {
    if (!this.#piecesByCharacter) {
      const index = (this.#piecesByCharacter = new Map<string, Piece[]>());
      for (const piece of this.#map?.pieces ?? [])
        index.set(piece.who, [...(index.get(piece.who) ?? []), piece]);
    }
    return this.#piecesByCharacter.get(who) ?? [];
  }

  isHidden(who: string): boolean {
    const pieces = this.piecesOf(who);
    return pieces.length ? pieces.every(({ hidden }) => hidden) : (this.character(who)?.unseen ?? false);
  }

  dial(dial: string): number | null | undefined {
    return this.dials.has(dial) ? this.dials.get(dial) : this.snapshot.dials.get(dial);
  }

  /** Makes as much of a change as the world allows, and returns that much: undefined for none of it. */
  apply(who: string, change: Change): Change | undefined {
    if (change.t === "move") return this.#move(change);
    if (change.t === "dial") return this.#turn(change);
    if (change.t === "hand") return this.#hand(change);
    if (change.t === "summon") return change.by > 0 ? this.#conjure(change) : this.#dismiss(change);
    const character = this.character(who);
    const apply = APPLIERS[change.t] as (character: Character, change: Change) => Applied;
    const applied = character && apply(character, change);
    if (applied) this.characters.set(who, applied[0]);
    return applied?.[1];
  }

  #move(change: Of<"move">): Change | undefined {
    const map = this.#map;
    const piece = map?.pieces.find(({ id }) => id === change.piece);
    if (!map || !piece) return undefined;
    const moved = {
      ...piece,
      x: piece.x + change.dx,
      y: piece.y + change.dy,
      elevation: piece.elevation + (change.dz ?? 0),
    };
    this.pieces.set(piece.id, moved);
    this.#place(map.pieces.map((other) => (other === piece ? moved : other)));
    return change;
  }

  /** The item goes as it is now, so that handing it back makes nothing new. */
  #hand(change: Of<"hand">): Change | undefined {
    const { from, to, item, as } = change;
    const [giver, taker] = [this.character(from), this.character(to)];
    const gear = giver?.gear?.find(({ id }) => id === item);
    if (!giver || !taker || !gear) return undefined;
    this.characters.set(from, { ...giver, gear: giver.gear?.filter((held) => held !== gear) });
    this.characters.set(to, { ...taker, gear: [...(taker.gear ?? []), { ...gear, id: as }] });
    this.handed.set(as, this.handed.get(item) ?? { from, item });
    return change;
  }

  #place(pieces: readonly Piece[]): void {
    this.#map &&= { ...this.#map, pieces };
    this.#piecesByCharacter = undefined;
  }

  #conjure(change: Of<"summon">): Change | undefined {
    const { piece, maker } = change.construct;
    if (!this.#map || this.character(piece.who)) return undefined;
    this.dismissed.delete(piece.who);
    this.characters.set(
      piece.who,
      characterFrom(change.construct, this.character(maker) ?? { now: [this.dial(CLOCK) ?? 0, AFTER_TURNS] }),
    );
    this.pieces.set(piece.id, piece);
    this.#place([...this.#map.pieces, piece]);
    return change;
  }

  #dismiss(change: Of<"summon">): Change | undefined {
    const { who } = change.construct.piece;
    const [character, piece] = [this.character(who), this.piecesOf(who)[0]];
    if (!character || !piece) return undefined;
    this.dismissed.add(who);
    this.#place(this.#map?.pieces.filter((other) => other !== piece) ?? []);
    const { marks, counters } = character;
    return {
      ...change,
      construct: { ...change.construct, piece, marks, lost: change.construct.points - counters.health },
    };
  }

  #turn(change: Of<"dial">): Change | undefined {
    const current = this.dial(change.dial);
    if (change.dial === CLOCK) this.dials.set(CLOCK, (current ?? 0) + (change.to ?? 0) - (change.from ?? 0));
    else if (current === change.from) this.dials.set(change.dial, change.to);
    else return undefined;
    return change;
  }
}
