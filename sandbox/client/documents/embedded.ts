import { Collection } from "../../common/collection.ts";
import type { ModelContext } from "../../common/model.ts";
import { equals, text } from "../../common/objects.ts";
import { report } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { getDocumentClass } from "../state.ts";
import type { BaseDocument, DocumentContext } from "./base.ts";
import type { ClientDocument, DocumentClass } from "./document.ts";

export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): DocumentClass {
    return getDocumentClass(this.documentName);
  }

  /** Adds a stored document. One that fails validation is reported and left out. */
  _load(source: Data, context: DocumentContext = {}): T | undefined {
    const id = text(source._id);
    try {
      const document = new this.documentClass(source, context) as T;
      this.set(id, document);
      this.invalidDocumentIds.delete(id);
      return document;
    } catch (error) {
      if (context.fresh) throw error;
      if (!this.invalidDocumentIds.has(id)) report(`${this.documentName} [${id}] could not be loaded`, error);
      this.invalidDocumentIds.add(id);
      return undefined;
    }
  }
}

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  get documentsByType(): Record<string, T[]> {
    const groups = Object.fromEntries(this.documentClass.TYPES.map((type): [string, T[]] => [type, []]));
    for (const document of this) (groups[text(document._source.type ?? "base")] ??= []).push(document);
    return groups;
  }

  /** Follows the parent's source, keeping each child's instance and sharing its source with the parent. */
  _sync(parent: BaseDocument, sources: Data[], { fresh }: ModelContext): void {
    const known = new Map(this.entries());
    this.clear();
    for (const [index, source] of sources.entries()) {
      const id = text(source._id);
      if (this.has(id)) throw new Error(`The ${this.documentName} id "${id}" is used twice`);
      const child = known.get(id);
      if (child) {
        if (!equals(child._source, source)) child._adopt(source);
        child._initialize({ unprepared: true });
        this.set(id, child);
      }
      sources[index] = (child ?? this._load(source, { parent, fresh, unprepared: true }))?._source ?? source;
    }
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
