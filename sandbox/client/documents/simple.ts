import type { ModelContext } from "../../common/model.ts";
import { text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { slugify } from "../../common/utils.ts";
import { canvas } from "../canvas/state.ts";
import { closest } from "../dom.ts";
import { game, getDocumentClass } from "../state.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./document.ts";
import type { EmbeddedCollection } from "./embedded.ts";
import type { User } from "./user.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";

  declare effects: EmbeddedCollection<ActiveEffect>;

  static getDefaultArtwork(_data: Data): Data {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  override _initializeSource(data: Data, context?: ModelContext): Data {
    const source = super._initializeSource(data, context);
    if (!data.img) source.img = (this.constructor as typeof Item).getDefaultArtwork(source).img;
    return source;
  }

  getRollData(): unknown {
    return this.system;
  }
}

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  get contents(): unknown[] {
    const inside = (source: Data): boolean => source.folder === this.id;
    if (this.compendium) return this.compendium.index.filter(inside);
    return game.collections.get(this.type)?.filter((document) => inside(document._source)) ?? [];
  }
}

const SLUG_LENGTH = 64;

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  declare sort: number;
  declare title: { show: boolean };
  declare text: { content: string };

  static slugifyHeading(heading: HTMLElement | string): string {
    const words = typeof heading === "string" ? heading : heading.textContent;
    return slugify(words).replace(/["']/g, "").slice(0, SLUG_LENGTH);
  }

  override async _onClickDocumentLink(event: Event): Promise<unknown> {
    const anchor = closest(event, "[data-hash]")?.dataset.hash;
    return this.parent?.sheet.render({ force: true, pageId: this.id, anchor });
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  declare pages: EmbeddedCollection<JournalEntryPage>;
}

type Script = (...args: unknown[]) => Promise<unknown>;

// The constructor of async functions has no global name.
const AsyncFunction = (async () => Promise.resolve()).constructor as new (...parts: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro";

  declare command: string;

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not execute the macro "${this.name}"`);
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const speaker = Message.getSpeaker();
    if (this.type === "chat") return Message.create({ speaker, content: this.command });
    const token = canvas.tokens?.get(text(speaker.token)) ?? null;
    const { character } = game.user;
    const values = { speaker, actor: token?.actor ?? character, token, character, ...scope, scope };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).apply(
      this,
      Object.values(values),
    );
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    this.updateSource({ author: user.id });
    return super._preCreate(data, options, user);
  }
}

export class Setting extends ClientDocument {
  static override documentName = "Setting";

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings._onStored(this._source, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    game.settings._onStored(this._source, options, userId);
  }
}
