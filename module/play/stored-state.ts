import { dataOf } from "../data/actors.ts";
import { idOf, isCopied, storedMark, type StoredMarker } from "../data/marker.ts";
import type { HistoryEntry } from "../rules/model/characters/character.ts";
import type { Creature } from "../rules/model/creatures/creature.ts";
import { belongsToAUse } from "../rules/model/marks/copies.ts";
import type { Mark } from "../rules/model/marks/mark.ts";
import { idOfToken } from "./identity.ts";

interface StoredEffect {
  readonly _id: string;
  readonly type?: string;
  readonly disabled?: boolean;
  readonly system?: StoredMarker;
}

/** What an unlinked token has of its own. Whatever is missing follows its base actor. */
interface StoredDelta {
  readonly effects?: readonly StoredEffect[];
  readonly system?: Partial<
    Record<"health" | "hitPoints" | "surgePoints", { readonly value?: number | null }>
  > & {
    readonly timeOffset?: number;
    readonly deeds?: readonly HistoryEntry[];
    readonly creature?: Partial<Creature>;
    readonly summoned?: object | null;
  };
}

export interface StoredState {
  readonly marks: Mark[];
  /** The markers that came with a copy, and belong to the original. */
  readonly copied: string[];
  /** Those from before a marker named its bearer. */
  readonly unsigned: string[];
}

export function storedMarkers(who: string, effects: readonly StoredEffect[]): StoredState {
  const state: StoredState = { marks: [], copied: [], unsigned: [] };
  for (const { _id: id, type, disabled, system } of effects) {
    const mark = type === "marker" && system ? storedMark(id, system) : undefined;
    if (!mark) continue;
    if (isCopied(who, mark, system?.bearer)) state.copied.push(id);
    else if (!disabled) state.marks.push(mark);
    if (!system?.bearer && belongsToAUse(mark)) state.unsigned.push(id);
  }
  return state;
}

/** Reads an unlinked token from its source. Its `actor` would have to be built first, which Foundry puts off for good reason. */
export function storedStateOf(
  token: TokenDocument.Implementation,
): StoredState & { system: NonNullable<StoredDelta["system"]> } {
  const { delta } = token._source as { delta?: StoredDelta | null };
  return { ...storedMarkers(token.uuid, delta?.effects ?? []), system: delta?.system ?? {} };
}

export const allTokens = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** Everyone in the world who has a mark of their own that passes a test. */
export const bearersOf = (test: (mark: Mark) => boolean): string[] => [
  ...game.actors.filter((actor) => dataOf(actor)?.stats.marks.some(test) ?? false).map(idOf),
  ...allTokens()
    .filter((token) => !token.actorLink && storedStateOf(token).marks.some(test))
    .flatMap((token) => idOfToken(token) ?? []),
];
