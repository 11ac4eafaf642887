import { commitSource } from "../../common/commit.ts";
import { OWNERSHIP } from "../../common/constants.ts";
import type { Schema } from "../../common/fields/base.ts";
import { DataModel, type ModelContext, type UpdateOptions } from "../../common/model.ts";
import { expandObject, getProperty, hide, text } from "../../common/objects.ts";
import { applyUpdate, changesOf, deletion } from "../../common/operators.ts";
import { type Circumstances, levelOf, mayModify } from "../../common/permissions.ts";
import { runtime } from "../../common/runtime.ts";
import { coreSchema, embeddedFields } from "../../common/schemas/index.ts";
import type { Action, Data, Located } from "../../common/types.ts";
import { game, getDocumentClass } from "../state.ts";
import { modify, type WriteOptions } from "./backend.ts";
import type { ClientDocument, DocumentClass } from "./document.ts";
import { EmbeddedCollection } from "./embedded.ts";
import type { User } from "./user.ts";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
  /** Someone else prepares the document: its parent, or boot. */
  unprepared?: boolean;
}

type Written = Promise<ClientDocument[]>;
type CloneOptions = DocumentContext & { keepId?: boolean; save?: boolean };

function circumstances(user: User): Circumstances {
  const actorOf = (document: Located): Located | null => (document as { actor?: Located }).actor ?? null;
  return { user: user._source, paused: game.paused, actorOf };
}

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope))
    throw new Error(`"${scope}" is not a valid flag scope`);
}

function inside(parent: Pick<BaseDocument, "pack">, options: WriteOptions): WriteOptions {
  return { ...options, parent: parent as ClientDocument, pack: parent.pack };
}

/** A document's identity, children, permissions and writes. */
export class BaseDocument extends DataModel {
  static documentName = "";

  declare _id: string | null;
  declare flags: Data;
  declare parent: ClientDocument | null;
  declare pack: string | null;
  declare collections: Record<string, EmbeddedCollection>;

  static override defineSchema(): Schema {
    return coreSchema(this.documentName, runtime.generation);
  }

  static get implementation(): DocumentClass {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? ["base"];
  }

  static createDocuments(data: Data[] = [], options: WriteOptions = {}): Written {
    return modify("create", this.documentName, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Written {
    return modify("update", this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Written {
    return modify("delete", this.documentName, ids, options);
  }

  static async create(data: Data | Data[], options?: WriteOptions): Promise<unknown> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], options);
    return Array.isArray(data) ? created : created[0];
  }

  /** Like Foundry's, this is null until the document is saved. */
  get id(): string {
    return this._id as string;
  }

  get documentName(): string {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  protected override _configure({ pack }: DocumentContext): void {
    hide(this, "pack", pack ?? this.parent?.pack ?? null);
    const entries = embeddedFields(this.schema).map((f) => [f.name, new EmbeddedCollection(f.documentName)]);
    hide(this, "collections", Object.fromEntries(entries));
  }

  override _initializeSource(data: Data, context?: ModelContext): Data {
    const source = super._initializeSource(data, context);
    const types = game.documentTypes[this.documentName];
    if (types && !types.includes(text(source.type))) {
      throw new Error(`"${text(source.type)}" is not a type of ${this.documentName} in the manifest`);
    }
    if ("author" in source && data.author === undefined) source.author = game.userId;
    return source;
  }

  override _initialize(context: DocumentContext = {}): void {
    super._initialize(context);
    for (const [key, collection] of Object.entries(this.collections)) {
      collection._sync(this, this._source[key] as Data[], context);
    }
  }

  /** Takes over a whole new source, without preparing. */
  _adopt(source: Data): void {
    commitSource(this._source, this._initializeSource(source));
  }

  /** Takes in a difference from the server, without preparing. */
  _commit(diff: Data): void {
    const source = applyUpdate(this._source, diff);
    for (const { key } of changesOf(diff))
      commitSource(this._source, { [key]: this.schema.get(key)?.clean(source[key], { source }) });
  }

  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const retyped = this.schema.has("system") && (changes.type ?? this._source.type) !== this._source.type;
    const replaced = changesOf(changes).some(({ key, kind }) => key === "system" && kind === "replace");
    if (retyped && !replaced && options.recursive !== false) {
      throw new Error("Changing a document's type needs a forced replacement of its system");
    }
    return super.updateSource(changes, options);
  }

  override clone(changes: Data = {}, options: CloneOptions = {}): DataModel | Promise<unknown> {
    const { keepId = false, save = false, ...context } = options;
    const data = applyUpdate({ ...this.toObject(), ...(!keepId && { _id: null }) }, expandObject(changes));
    const Class = getDocumentClass(this.documentName);
    const place = { parent: this.parent, pack: this.pack };
    return save ? Class.create(data, { ...place, keepId }) : new Class(data, { ...place, ...context });
  }

  getUserLevel(user: User = game.user): number {
    return this.pack
      ? (game.packs.get(this.pack)?.getUserLevel(user) ?? 0)
      : levelOf(this, circumstances(user));
  }

  testUserPermission(
    user: User,
    permission: keyof typeof OWNERSHIP | number,
    { exact = false } = {},
  ): boolean {
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, data?: Data): boolean {
    return mayModify(this, action, circumstances(user), data);
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const operation = { ...options, parent: this.parent, pack: this.pack };
    const Class = getDocumentClass(this.documentName);
    return (await Class.updateDocuments([{ ...changes, _id: this.id }], operation)).length ? this : undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const operation = { ...options, parent: this.parent, pack: this.pack };
    const deleted = await getDocumentClass(this.documentName).deleteDocuments([this.id], operation);
    return deleted.length ? this : undefined;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const found =
      this.collections[name] ?? Object.values(this.collections).find((c) => c.documentName === name);
    if (!found) throw new Error(`${name} is not embedded in ${this.documentName} on v${runtime.generation}`);
    return found;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], options: WriteOptions = {}): Written {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, inside(this, options));
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: WriteOptions = {}): Written {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, inside(this, options));
  }

  async deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Written {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, inside(this, options));
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags, `${scope}.${key}`);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    return this.update({ [path.slice(0, -1).join(".")]: deletion(text(path.at(-1))) });
  }
}
