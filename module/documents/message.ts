import { cardDataOf } from "../data/card.ts";
import { delegates } from "./delegates.ts";

export class OpenSkyMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry hides only a blind message's `rolls`. A card has none, so its author would be free to reveal it. */
  override get isContentVisible(): boolean {
    return super.isContentVisible && !this.isBlindCard;
  }

  private get isBlindCard(): boolean {
    return this.blind && !game.user.isGM && cardDataOf(this) !== undefined;
  }

  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (this.isBlindCard && ("blind" in changed || "whisper" in changed)) return false;
    return super._preUpdate(changed, options, user);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && cardDataOf(this)) await delegates.fillCard?.(this, content);
    return html;
  }
}
