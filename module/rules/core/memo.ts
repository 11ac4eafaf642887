/** Works a value out once for each object, which must never change afterwards. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

/** Users can type any number of texts, so a cache of them starts again at this size. */
const MOST_TEXTS = 10_000;

/** Works a value out once for each text. */
export function memoizedText<V>(compute: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_TEXTS) known.clear();
      known.set(text, (value = compute(text)));
    }
    return value;
  };
}

/** The value kept under a key, worked out when it is first asked for. */
export function remembered<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}
