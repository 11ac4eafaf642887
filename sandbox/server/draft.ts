import { applyDelta } from "../common/delta.ts";
import { asData, deepClone, records, text } from "../common/objects.ts";
import type { Data, Located } from "../common/types.ts";
import { splitUuid } from "../common/uuid.ts";
import type { World } from "./world.ts";

/** Copies of the world documents that one request touches. Nothing is stored before `commit`. */
export class Draft {
  readonly #world: World;
  readonly #touched = new Map<string, Map<string, Data | null>>();

  /** The compendium whose documents are written in place of the world's. */
  readonly #pack: string | undefined;

  constructor(world: World, pack?: string) {
    this.#world = world;
    this.#pack = pack;
  }

  /** The current state of a world document, which must not be changed. */
  peek(documentName: string, id: unknown): Data | undefined {
    const copy = this.#copies(documentName).get(text(id));
    return copy === undefined ? this.#world.collection(documentName).get(text(id)) : (copy ?? undefined);
  }

  /** A document that may be changed in place. */
  find(documentName: string, id: unknown, parent: Located | null): Located | undefined {
    const source = parent
      ? this.#child(documentName, id, parent)
      : this.#copy(this.#pack ?? documentName, text(id));
    return source && { documentName, _source: source, parent };
  }

  require(documentName: string, id: unknown, parent: Located | null): Located {
    const found = this.find(documentName, id, parent);
    if (!found) throw new Error(`${documentName} "${text(id)}" does not exist`);
    return found;
  }

  resolve(uuid: string): Located {
    const parsed = splitUuid(uuid);
    if (!parsed || (parsed.pack ?? undefined) !== this.#pack) throw new Error(`Cannot write to "${uuid}"`);
    let document = this.require(parsed.primaryType, parsed.primaryId, null);
    for (let i = 0; i < parsed.embedded.length; i += 2) {
      document = this.require(text(parsed.embedded[i]), parsed.embedded[i + 1], document);
    }
    return document;
  }

  /** Adds a document, or with `null` removes it. */
  put(documentName: string, id: string, source: Data | null, parent: Located | null): void {
    if (!parent) {
      this.#copies(this.#pack ?? documentName).set(id, source);
      return;
    }
    const key = this.#world.records.collectionKey(parent.documentName, documentName);
    const others = records(parent._source[key]).filter((child) => child._id !== id);
    parent._source[key] = source ? [...others, source] : others;
  }

  actorOf({ documentName, _source: source }: Located): Located | null {
    const token =
      documentName === "Token"
        ? source
        : records(this.peek("Scene", source.sceneId)?.tokens).find(({ _id }) => _id === source.tokenId);
    const base = this.peek("Actor", (token ?? source).actorId);
    if (!base) return null;
    const actor = token && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
    return { documentName: "Actor", _source: actor, parent: null };
  }

  commit(): void {
    for (const [documentName, copies] of this.#touched) {
      const collection = this.#world.collection(documentName);
      for (const [id, source] of copies) {
        if (source) collection.set(id, source);
        else collection.delete(id);
      }
    }
    this.#world.saveSoon();
  }

  #copies(documentName: string): Map<string, Data | null> {
    const copies = this.#touched.get(documentName) ?? new Map<string, Data | null>();
    this.#touched.set(documentName, copies);
    return copies;
  }

  #copy(documentName: string, id: string): Data | undefined {
    const copies = this.#copies(documentName);
    const stored = this.#world.collection(documentName).get(id);
    if (stored && !copies.has(id)) copies.set(id, deepClone(stored));
    return copies.get(id) ?? undefined;
  }

  #child(documentName: string, id: unknown, parent: Located): Data | undefined {
    if (parent.documentName === "Token" && documentName === "Actor") {
      return parent._source.actorLink ? undefined : this.actorOf(parent)?._source;
    }
    const key = this.#world.records.collectionKey(parent.documentName, documentName);
    return records(parent._source[key]).find((child) => child._id === id);
  }
}
