import type { Character } from "../model/characters/character.ts";
import { characterFrom } from "../model/characters/construct.ts";
import type { BattleMap, MapToken } from "../model/map/map.ts";
import { AFTER_TURNS } from "../model/time/moment.ts";
import { type AppliedChange, APPLIERS, type ChangeOf } from "./apply.ts";
import type { Change } from "./changes.ts";
import { CLOCK, type Snapshot } from "./snapshot.ts";

/** The world as an action has left it so far: a snapshot, and whatever now differs from it. */
export class WorkingState {
  readonly snapshot: Snapshot;
  readonly characters = new Map<string, Character>();
  /** The constructs that have been taken off the map. */
  readonly dismissed = new Set<string>();
  readonly movedTokens = new Map<string, MapToken>();
  /** For each item that has changed hands, by its new id: who had it, and as what. */
  readonly handed = new Map<string, { readonly from: string; readonly item: string }>();
  readonly dials = new Map<string, number | null>();
  #map: BattleMap | undefined;
  #piecesByCharacter: Map<string, MapToken[]> | undefined;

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

  tokensOf(who: string): readonly MapToken[] {
    if (!this.#piecesByCharacter) {
      const index = (this.#piecesByCharacter = new Map<string, MapToken[]>());
      for (const token of this.#map?.tokens ?? [])
        index.set(token.who, [...(index.get(token.who) ?? []), token]);
    }
    return this.#piecesByCharacter.get(who) ?? [];
  }

  isHidden(who: string): boolean {
    const tokens = this.tokensOf(who);
    return tokens.length ? tokens.every(({ hidden }) => hidden) : (this.character(who)?.unseen ?? false);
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
    const apply = APPLIERS[change.t] as (character: Character, change: Change) => AppliedChange;
    const applied = character && apply(character, change);
    if (applied) this.characters.set(who, applied[0]);
    return applied?.[1];
  }

  #move(change: ChangeOf<"move">): Change | undefined {
    const map = this.#map;
    const token = map?.tokens.find(({ id }) => id === change.piece);
    if (!map || !token) return undefined;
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
    const [giver, taker] = [this.character(from), this.character(to)];
    const gear = giver?.gear?.find(({ id }) => id === item);
    if (!giver || !taker || !gear) return undefined;
    this.characters.set(from, { ...giver, gear: giver.gear?.filter((held) => held !== gear) });
    this.characters.set(to, { ...taker, gear: [...(taker.gear ?? []), { ...gear, id: as }] });
    this.handed.set(as, this.handed.get(item) ?? { from, item });
    return change;
  }

  #place(tokens: readonly MapToken[]): void {
    this.#map &&= { ...this.#map, tokens };
    this.#piecesByCharacter = undefined;
  }

  #conjure(change: ChangeOf<"summon">): Change | undefined {
    const { piece: token, maker } = change.construct;
    if (!this.#map || this.character(token.who)) return undefined;
    this.dismissed.delete(token.who);
    this.characters.set(
      token.who,
      characterFrom(change.construct, this.character(maker) ?? { now: [this.dial(CLOCK) ?? 0, AFTER_TURNS] }),
    );
    this.movedTokens.set(token.id, token);
    this.#place([...this.#map.tokens, token]);
    return change;
  }

  #dismiss(change: ChangeOf<"summon">): Change | undefined {
    const { who } = change.construct.piece;
    const [character, token] = [this.character(who), this.tokensOf(who)[0]];
    if (!character || !token) return undefined;
    this.dismissed.add(who);
    this.#place(this.#map?.tokens.filter((other) => other !== token) ?? []);
    const { marks, counters } = character;
    return {
      ...change,
      construct: {
        ...change.construct,
        piece: token,
        marks,
        lost: change.construct.points - counters.health,
      },
    };
  }

  #turn(change: ChangeOf<"dial">): Change | undefined {
    const current = this.dial(change.dial);
    if (change.dial === CLOCK) this.dials.set(CLOCK, (current ?? 0) + (change.to ?? 0) - (change.from ?? 0));
    else if (current === change.from) this.dials.set(change.dial, change.to);
    else return undefined;
    return change;
  }
}
