import { blueprintOf, type Sort, type Stored } from "./blueprints.ts";

/**
 * An item, or an effect, choice, option, evolution or power inside one. Stored lists have no ids, so each piece gets
 * a key, which keeps typing and folds with it however its list is changed.
 */
export interface Piece {
  readonly key: string;
  readonly sort: Sort;
  /** All that is stored but its lists, whether or not the builder knows the field. */
  readonly values: Record<string, unknown>;
  readonly lists: Record<string, Piece[]>;
}

/** Names one field or list of one piece. */
export const slotOf = ({ key }: Pick<Piece, "key">, name: string): string => `${key}-${name}`;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function pieceOf(sort: Sort, stored: unknown): Piece {
  const all = Object.entries(typeof stored === "object" ? (stored ?? {}) : {}) as [string, unknown][];
  const sorts = blueprintOf({ sort, values: Object.fromEntries(all) }).lists;
  const piece: Piece = { key: foundry.utils.randomID(), sort, values: {}, lists: {} };
  for (const [name, value] of all) {
    const inner = sorts[name];
    if (inner && Array.isArray(value)) piece.lists[name] = value.map((one) => pieceOf(inner, one));
    else piece.values[name] = value;
  }
  return piece;
}

export const storedOf = ({ values, lists }: Piece): Stored => ({
  ...values,
  ...Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.map(storedOf)])),
});

/** Its fields, with the defaults of those that are not stored. */
export const valuesOf = (piece: Piece): Stored =>
  Object.fromEntries(
    Object.entries(blueprintOf(piece).fields).map(([name, { initial }]) => [
      name,
      piece.values[name] ?? initial,
    ]),
  );

/** A piece and all that is inside it. */
export const within = (piece: Piece): Piece[] => [
  piece,
  ...Object.values(piece.lists).flat().flatMap(within),
];

/** The pieces from the one with a key out to the root; none if it is gone. */
export function trailTo(root: Piece, key: string): Piece[] {
  if (root.key === key) return [root];
  for (const inner of Object.values(root.lists).flat()) {
    const trail = trailTo(inner, key);
    if (trail.length) return [...trail, root];
  }
  return [];
}

/** Pairs each fresh piece with the earlier one that it is most like, taking the surest pairs first. */
function paired(earlier: readonly Piece[], fresh: readonly Piece[]): Map<Piece, Piece> {
  const texts = new Map([...earlier, ...fresh].map((piece) => [piece, JSON.stringify(storedOf(piece))]));
  const isUnchanged = (a: Piece, b: Piece): boolean => texts.get(a) === texts.get(b);
  const isInPlace = (a: Piece, b: Piece): boolean =>
    earlier.length === fresh.length && earlier.indexOf(a) === fresh.indexOf(b);
  const isKin = (a: Piece, b: Piece): boolean => blueprintOf(a).owner === blueprintOf(b).owner;
  const likenesses: ((a: Piece, b: Piece) => boolean)[] = [
    (a, b) => isInPlace(a, b) && isUnchanged(a, b),
    isUnchanged,
    (a, b) => same(valuesOf(a), valuesOf(b)) && isKin(a, b),
    isKin,
  ];
  const [pairs, free] = [new Map<Piece, Piece>(), new Set(earlier)];
  for (const isLike of likenesses)
    for (const piece of fresh.filter((one) => !pairs.has(one))) {
      const twin = [...free].find((one) => isLike(one, piece));
      if (twin && free.delete(twin)) pairs.set(piece, twin);
    }
  return pairs;
}

/** `fresh`, with the keys that its pieces had in `earlier`. */
export function rekeyed(earlier: Piece, fresh: Piece): Piece {
  const lists = Object.entries(fresh.lists).map(([name, list]) => {
    const pairs = paired(earlier.lists[name] ?? [], list);
    const keyed = list.map((piece) => {
      const twin = pairs.get(piece);
      return twin ? rekeyed(twin, piece) : piece;
    });
    return [name, keyed] as const;
  });
  return { ...fresh, key: earlier.key, lists: Object.fromEntries(lists) };
}
