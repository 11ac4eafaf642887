import { isObject, text } from "../../common/objects.ts";
import { isV14, report } from "../../common/runtime.ts";
import { divide } from "../../common/strict.ts";
import type { Data } from "../../common/types.ts";
import { canvas } from "../canvas/state.ts";
import type { Token } from "../canvas/token.ts";
import { Roll } from "../dice/roll.ts";
import { Hooks } from "../services/hooks.ts";
import { applyMode, currentMode, modeOption } from "../services/modes.ts";
import { messageFrame } from "../sidebar/message-frame.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

interface SpeakerHints {
  scene?: Scene;
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

function guessToken(actor: Actor | null | undefined): TokenDocument | undefined {
  if (!actor) return canvas.tokens?.controlled[0]?.document;
  return actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined);
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static getSpeaker({ scene, actor, token, alias }: SpeakerHints = {}): Speaker {
    const voice = (token && "document" in token ? token.document : token) ?? guessToken(actor);
    const speaker = voice?.actor ?? actor ?? game.user.character;
    return {
      scene: (voice?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: voice?.id ?? null,
      actor: speaker?.id ?? null,
      alias: alias ?? (voice ?? speaker ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return game.users.players;
    const isMeant = (each?: string): boolean => each?.toLowerCase() === name.toLowerCase();
    return game.users.filter((user) => isMeant(user.name) || isMeant(user.character?.name));
  }

  static applyRollMode(data: Data, mode: string): Data {
    return applyMode(data, mode);
  }

  static applyMode(data: Data, mode = currentMode()): Data {
    return applyMode(data, mode);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? text(this.author?.name);
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll is still shown to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** `blind` hides only rolls, so the author of any other message may read it, and reveal it. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        report("A message's roll could not be rebuilt", error);
        return [];
      }
    });
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const custom = isObject(this.system) ? this.system.renderHTML : undefined;
    const rendering: unknown =
      typeof custom === "function" ? custom.call(this.system, options) : messageFrame(this);
    const html = (await rendering) as HTMLElement;
    Hooks.callAll("renderChatMessageHTML", this, html, ...(isV14() ? [] : [{ message: this.toObject() }]));
    return html;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated");
    const mode = modeOption(options);
    if (mode && (isV14() || this.isRoll)) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return super._preCreate(data, options, user);
  }
}

divide(ChatMessage, "ChatMessage.", { v13: ["applyRollMode"], v14: ["applyMode"] });
