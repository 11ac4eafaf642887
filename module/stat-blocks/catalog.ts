/** The stored data of an item, as far as an import reads or sets it. */
export interface ItemSource {
  _id?: string;
  name: string;
  readonly type: string;
  readonly img?: string;
  sort?: number;
  readonly system: Record<string, unknown>;
}

export interface CatalogItem {
  readonly name: string;
  readonly type: string;
  /** A fresh copy of its data. */
  readonly copy: () => ItemSource;
}

/** A name as its words, without case, punctuation or plurals. */
const wordsOf = (name: string): string[] =>
  (
    name
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[\p{L}\d]+/gu) ?? []
  ).map((word) => word.replace(/(?<=...)s$/, ""));

export const nameKey = (name: string): string => wordsOf(name).join("");

/** The items that a stat block's names can be linked to. Of two with one name, the earlier wins. */
export class Catalog {
  readonly words: ReadonlySet<string>;
  readonly #entries: readonly { item: CatalogItem; key: string; words: string[] }[];

  constructor(items: readonly CatalogItem[]) {
    this.#entries = items.map((item) => ({ item, key: nameKey(item.name), words: wordsOf(item.name) }));
    this.words = new Set(items.flatMap(({ name }) => name.toLowerCase().split(/\W+/)));
  }

  /** The item with the first of these names that any has. */
  named(types: readonly string[], ...names: readonly string[]): ItemSource | undefined {
    for (const wanted of names.map(nameKey).filter(Boolean)) {
      const found = this.#entries.find(({ item, key }) => key === wanted && types.includes(item.type));
      if (found) return found.item.copy();
    }
    return undefined;
  }

  /** The item with the longest name all of whose words are in a description: a "Huge club" is a Club. */
  describedBy(types: readonly string[], description: string): ItemSource | undefined {
    const said = wordsOf(description);
    return this.#entries
      .filter(
        ({ item, words }) =>
          types.includes(item.type) && words.length && words.every((word) => said.includes(word)),
      )
      .sort((a, b) => b.words.length - a.words.length)[0]
      ?.item.copy();
  }

  /** Every item of a type. */
  all(type: string): ItemSource[] {
    return this.#entries.filter(({ item }) => item.type === type).map(({ item }) => item.copy());
  }
}
