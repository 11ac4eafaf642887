import { Collection } from "../../common/collection.ts";
import { OWNERSHIP, ROLES } from "../../common/constants.ts";
import { asData, deepClone, getProperty, isList, setProperty, text } from "../../common/objects.ts";
import { indexEntry, PACK_SETTING, type PackMetadata, type PackSummary } from "../../common/protocol.ts";
import { notImplemented } from "../../common/runtime.ts";
import type { Action, Data } from "../../common/types.ts";
import { request } from "../services/socket.ts";
import { game } from "../state.ts";
import type { ClientDocument } from "./document.ts";
import { DocumentCollection } from "./embedded.ts";
import type { Folder } from "./simple.ts";
import type { User } from "./user.ts";

function matches(document: ClientDocument, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) => {
    const value = getProperty(document._source, key.replace(/__in$/, ""));
    return key.endsWith("__in") && isList(wanted) ? wanted.includes(value) : value === wanted;
  });
}

const configuration = (): Data => asData(game.settings.get("core", PACK_SETTING));

export class CompendiumCollection extends DocumentCollection {
  readonly collection: string;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<Data>();
  readonly folders = new DocumentCollection<Folder>("Folder");

  constructor({ id, metadata, index, folders }: PackSummary) {
    super(metadata.type);
    this.collection = id;
    const [packageType, packageName] = id.startsWith("world.")
      ? ["world", "sandbox"]
      : ["system", game.system.id];
    this.metadata = { ...metadata, id, packageName, packageType };
    for (const entry of index) this.#list(entry);
    for (const folder of folders) this.folders._load(folder, { pack: this.collection });
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get visible(): boolean {
    return game.user.isGM || this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  get config(): Data {
    return asData(configuration()[this.collection]);
  }

  get locked(): boolean {
    return Boolean(this.config.locked ?? this.metadata.packageType !== "world");
  }

  async configure(changes: Data): Promise<void> {
    if (this.metadata.packageType !== "world") notImplemented("Configuring a system's compendium");
    const config = { ...this.config, ...changes };
    await game.settings.set("core", PACK_SETTING, { ...configuration(), [this.collection]: config });
  }

  /** Follows a write to its top-level documents. */
  _reindex(action: Action, data: Data[]): void {
    for (const entry of data) {
      if (action === "delete") this.index.delete(text(entry._id));
      else this.#list(indexEntry({ ...this.index.get(entry._id), ...entry }));
    }
  }

  #list(entry: Data): void {
    this.index.set(text(entry._id), { ...entry, uuid: this.getUuid(text(entry._id)) });
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User): number {
    const grants = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    const held = grants.filter(([role]) => user.role >= ROLES[role as keyof typeof ROLES]);
    return Math.max(OWNERSHIP.NONE, ...held.map(([, level]) => OWNERSHIP[level as keyof typeof OWNERSHIP]));
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      const entry = this.index.get(source._id) ?? {};
      for (const field of fields) setProperty(entry, field, deepClone(getProperty(source, field)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (this.index.has(id) ? this.#cache(await this.#fetch(id))[0] : undefined);
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    return this.#cache(await this.#fetch()).filter((document) => matches(document, query));
  }

  #fetch(id?: string): Promise<Data[]> {
    return request("pack", { pack: this.collection, id }, (sources: Data[]) => sources);
  }

  #cache(sources: Data[]): ClientDocument[] {
    // A system's pack is built with it, so any key its models do not know is a mistake.
    const context = { pack: this.collection, fresh: this.metadata.packageType === "system" };
    return sources.flatMap((source) => this.get(source._id) ?? this._load(source, context) ?? []);
  }
}
