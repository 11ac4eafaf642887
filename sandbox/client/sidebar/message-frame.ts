import { text } from "../../common/objects.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { h, iconButton, parse } from "../dom.ts";
import { game, t } from "../state.ts";

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || !/<\w/.test(message.content))) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.enrichHTML(message.content);
}

const timeOfDay = new Intl.DateTimeFormat([], { timeStyle: "short" });

function headerOf(message: ChatMessage): HTMLElement {
  const { isContentVisible, whisper, author, flavor } = message;
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = timeOfDay.format(message.timestamp);
  const remove = { class: "icon message-delete", "data-action": "deleteMessage" };
  return h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender" }, isContentVisible ? message.alias : text(author?.name)),
    h("time", { class: "message-timestamp" }, time),
    message.isOwner && iconButton("trash", t("DeleteMessage"), remove),
    isContentVisible &&
      whisper.length > 0 &&
      h("span", { class: "whisper-to" }, t("WhisperTo", { recipients })),
    isContentVisible && flavor && h("span", { class: "flavor-text" }, parse(flavor)),
    !isContentVisible && h("span", { class: "flavor-text" }, t("RolledPrivately")),
  );
}

export async function messageFrame(message: ChatMessage): Promise<HTMLElement> {
  const content = h("div", { class: "message-content" }, parse(await contentOf(message)));
  const attributes = { class: "chat-message message flexcol", "data-message-id": message.id };
  const frame = h("li", attributes, headerOf(message), content);
  frame.classList.toggle("whisper", message.whisper.length > 0);
  frame.classList.toggle("blind", message.blind);
  return frame;
}
