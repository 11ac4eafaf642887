import Flatbush from "flatbush";

interface Corner {
  readonly x: number;
  readonly y: number;
}

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The box that has two points for opposite corners, grown by a margin. */
export const boxBetween = (a: Corner, b: Corner, margin: number): Box => [
  Math.min(a.x, b.x) - margin,
  Math.min(a.y, b.y) - margin,
  Math.max(a.x, b.x) + margin,
  Math.max(a.y, b.y) + margin,
];

export const boxAround = (points: readonly Corner[], margin: number): Box => {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return [
    Math.min(...xs) - margin,
    Math.min(...ys) - margin,
    Math.max(...xs) + margin,
    Math.max(...ys) + margin,
  ];
};

/**
 * Makes a search for the items of a list whose boxes touch a given box, in the list's order.
 * A list is indexed when it is first searched, and the index lasts as long as the list does.
 */
export function boxSearch<T>(boxOf: (item: T) => Box): (items: readonly T[], box: Box) => readonly T[] {
  const indexes = new WeakMap<readonly T[], Flatbush>();
  return (items, box) => {
    if (!items.length) return items;
    let index = indexes.get(items);
    if (!index) {
      indexes.set(items, (index = new Flatbush(items.length)));
      for (const item of items) index.add(...boxOf(item));
      index.finish();
    }
    return index
      .search(box[0], box[1], box[2], box[3])
      .sort((a, b) => a - b)
      .map((at) => items[at] as T);
  };
}
