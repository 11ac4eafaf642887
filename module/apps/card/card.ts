import { cardDataOf } from "../../data/card.ts";
import { sendCommand, submit } from "../../play/asking.ts";
import { cardWaitingOn, queuedCards } from "../../play/open-cards.ts";
import type { Card } from "../../rules/cards/card.ts";
import { findOption } from "../../rules/cards/options.ts";
import type { HeroUse } from "../../rules/procedures/effort/hero-point.ts";
import { templatePath } from "../../system.ts";
import { notify, t } from "../../text/words.ts";
import { closestTo, isDoubleClick, runOnce } from "../clicks.ts";
import { lightTokensOnHover } from "./hover.ts";
import { keepLive } from "./live.ts";
import { diceLandingOf } from "./rolling.ts";
import { ALL_ROWS, blindView, cardView, type CardView } from "./view.ts";

interface CardClick {
  readonly message: ChatMessage.Implementation;
  readonly card: Card;
  readonly data: DOMStringMap;
  readonly quick: boolean;
  readonly content: HTMLElement;
}

const contentsOf = ({ id }: ChatMessage.Implementation): NodeListOf<HTMLElement> =>
  document.querySelectorAll(`[data-message-id="${id ?? ""}"] .message-content`);

const ACTIONS: Readonly<Record<string, (click: CardClick) => unknown>> = {
  undo: ({ message, data }) => sendCommand(message, { do: "undo", row: data.row }),
  apply: ({ message, data }) => sendCommand(message, { do: "apply", row: data.row }),
  skipAll: ({ message, data }) => sendCommand(message, { do: "skipAll", value: data.value }),
  goTo({ data }) {
    const awaited = cardWaitingOn(data.value ?? "");
    const contents = awaited ? contentsOf(awaited) : [];
    if (awaited && !contents.length) notify("info", t("card.furtherUp"));
    for (const content of contents) {
      const row = content.querySelector('[data-state="waiting"]') ?? content;
      row.scrollIntoView({ block: "nearest" });
      row.querySelector<HTMLElement>(":scope > .os-buttons button")?.focus();
    }
  },
  showAll({ message, content }) {
    noteOpened(message, ALL_ROWS, true);
    return draw(message, content);
  },
  choose: ({ message, card, data: { name = "", value } }) =>
    sendCommand(message, { do: "choose", name, value: findOption(card, name)?.option.values[Number(value)] }),
  answer: async ({ message, card, data, quick }) =>
    (await import("../forms/check.ts")).answerRequest(message, card, data.name ?? "", quick),
  heroPoint({ card, data }) {
    const actor = card.rows.find(({ key }) => key === data.row)?.who ?? "";
    return submit({ type: "heroPoint", actor, targets: [], use: data.value as HeroUse });
  },
  inspect: async ({ data }) =>
    (await import("../forms/gm.ts")).openRequest({ trait: "notice", dc: Number(data.value) }),
  async rollSurge({ card: { intent } }) {
    const { surgeOf } = await import("../forms/surge.ts");
    const { submitOrOverrule: playOrOverrule } = await import("../forms/intent-form.ts");
    return intent.type === "surgeCall" && playOrOverrule(surgeOf(intent));
  },
  async pickSurge({ card: { intent } }) {
    const { openSurge, surgeOf } = await import("../forms/surge.ts");
    return intent.type === "surgeCall" && openSurge(surgeOf(intent));
  },
};

/** The rows that this user has opened or closed, which would otherwise be reset each time a card changes. */
const opened = new WeakMap<ChatMessage.Implementation, Map<string, boolean>>();

function noteOpened(message: ChatMessage.Implementation, row: string, isOpen: boolean): void {
  opened.set(message, (opened.get(message) ?? new Map<string, boolean>()).set(row, isOpen));
}

/** Few of the rows that are in the log as the page loads will ever be opened, and they hold most of its markup. */
const withBareRows = (view: CardView): CardView => ({
  ...view,
  rows: view.rows?.map((row) => (row.open ? row : { ...row, bare: true, lines: [], buttons: [] })),
});

function viewOf(message: ChatMessage.Implementation, card: Card): CardView {
  if (!message.isContentVisible) return blindView(card, message.isAuthor);
  const view = cardView(card, message.isAuthor, opened.get(message) ?? new Map());
  return message.timestamp < performance.timeOrigin ? withBareRows(view) : view;
}

async function fillRow(
  message: ChatMessage.Implementation,
  content: HTMLElement,
  row: string,
): Promise<void> {
  await draw(message, content);
  content.querySelector<HTMLElement>(`[data-row="${row}"] > summary`)?.focus({ preventScroll: true });
}

function listen(message: ChatMessage.Implementation, content: HTMLElement): void {
  content.addEventListener("click", (event) => {
    const data = closestTo(event, "[data-os]")?.dataset;
    const card = cardDataOf(message)?.card;
    if (!data || !card || isDoubleClick(event)) return;
    event.stopPropagation();
    const key = [message.id, data.os, data.row, data.name].join();
    void runOnce(key, () =>
      ACTIONS[data.os ?? ""]?.({ message, card, data, content, quick: event.shiftKey }),
    );
  });
  const remember = (event: Event): void => {
    const row = closestTo(event, "details[data-row]");
    if (!row) return;
    const { row: key = "", bare } = row.dataset;
    noteOpened(message, key, row.hasAttribute("open"));
    if (bare) void fillRow(message, content, key);
  };
  content.addEventListener("toggle", remember, { capture: true });
}

async function draw(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const card = cardDataOf(message)?.card;
  if (!card) return;
  const landing = diceLandingOf(message);
  const view = viewOf(message, card);
  // This copy may not be in the log yet, and the card may be popped out as well.
  keepLive(message, view.liveFacts ?? [], () =>
    Promise.all([...new Set([content, ...contentsOf(message)])].map((shown) => draw(message, shown))),
  );
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("card/card"), {
    ...view,
    rolling: landing !== undefined,
  });
  void landing?.then(() => content.querySelector(".os-rolling")?.remove());
  lightTokensOnHover(content);
}

/** Draws a card into a message. It may be drawn several times over, so it changes nothing. */
export async function fillCard(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  await draw(message, content);
  listen(message, content);
  // The question that queued rows name may have passed to this card.
  for (const queued of cardDataOf(message)?.waitingOn.length ? queuedCards() : [])
    for (const shown of contentsOf(queued)) await draw(queued, shown);
}
