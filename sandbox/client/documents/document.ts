import { OWNERSHIP } from "../../common/constants.ts";
import { TypeDataModel } from "../../common/model.ts";
import { hide, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { sheetClassFor } from "../apps/sheet-config.ts";
import { h, icon } from "../dom.ts";
import { Hooks } from "../services/hooks.ts";
import { game, t } from "../state.ts";
import { activity } from "./backend.ts";
import { BaseDocument, type DocumentContext } from "./base.ts";
import type { CompendiumCollection } from "./packs.ts";
import { exportToJSON, importFromJSON, toCompendium, type TransferOptions } from "./transfer.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

export type DocumentClass = typeof ClientDocument;
export type OperationArgs = [documents: ClientDocument[], operation: Data, user?: User];
export type DescendantArgs = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];

function modelOf({ system }: ClientDocument): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

function nothing(..._args: OperationArgs): Promise<unknown> {
  return Promise.resolve();
}

/** A document's preparation, sheets and lifecycle. */
export class ClientDocument extends BaseDocument {
  static _preCreateOperation = nothing;
  static _preUpdateOperation = nothing;
  static _preDeleteOperation = nothing;
  static _onCreateOperation = nothing;
  static _onUpdateOperation = nothing;
  static _onDeleteOperation = nothing;

  declare name: string;
  declare img: string | null | undefined;
  declare type: string;
  declare system: unknown;
  declare apps: Record<string, ApplicationV2>;
  declare _sheet: ApplicationV2 | null;

  static async fromDropData(data: { uuid?: string; data?: Data }): Promise<ClientDocument> {
    const document = data.data ? new this(data.data) : await fromUuid(data.uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`The dropped data is no ${this.documentName}`);
    return document;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): ApplicationV2 {
    return (this._sheet ??= new (sheetClassFor(this))({ document: this }));
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    hide(this, "apps", {});
    hide(this, "_sheet", null);
  }

  override _initialize(context: DocumentContext = {}): void {
    super._initialize(context);
    if (!context.unprepared) this._safePrepareData();
  }

  _safePrepareData(): void {
    activity.preparing++;
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`preparing ${this.uuid}`, error);
    } finally {
      activity.preparing--;
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this._id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  toCompendium(_pack?: CompendiumCollection | null, options: TransferOptions = {}): Data {
    return toCompendium(this, options);
  }

  exportToJSON(options: TransferOptions = {}): void {
    exportToJSON(this, options);
  }

  async importFromJSON(json: string): Promise<this> {
    await importFromJSON(this, json);
    return this;
  }

  _onClickDocumentLink(_event: Event): Promise<unknown> {
    return this.sheet.render({ force: true });
  }

  toAnchor({ name = this.name } = {}): HTMLAnchorElement {
    const data = {
      "data-link": true,
      "data-uuid": this.uuid,
      "data-id": this.id,
      "data-type": this.documentName,
    };
    return h("a", { class: "content-link", draggable: "true", ...data }, icon("file-lines"), name);
  }

  async deleteDialog(): Promise<unknown> {
    const content = h("p", {}, t("ConfirmDelete", { name: text(this.name) })).outerHTML;
    return DialogV2.confirm({
      window: { title: t("Delete") },
      content,
      yes: { callback: () => this.delete() },
    });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    const context = { renderContext: `create${this.documentName}`, renderData: data };
    if (options.renderSheet && userId === game.userId) void this.sheet.render({ ...context, force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    const context = { renderContext: `update${this.documentName}`, renderData: changed };
    if (options.render !== false) this.render(false, context);
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    modelOf(this)?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps))
      void app.close({ renderContext: `delete${this.documentName}` });
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._closeApps();
  }

  _onCreateDescendantDocuments(...[, key, , data, options]: DescendantArgs): void {
    if (options.render !== false) this.render(false, { renderContext: `create${key}`, renderData: data });
  }

  _onUpdateDescendantDocuments(...[, key, , changes, options]: DescendantArgs): void {
    if (options.render !== false) this.render(false, { renderContext: `update${key}`, renderData: changes });
  }

  _onDeleteDescendantDocuments(...[, key, , ids, options]: DescendantArgs): void {
    if (options.render !== false) this.render(false, { renderContext: `delete${key}`, renderData: ids });
  }
}
