import type { Visibility } from "../compat/visibility.ts";
import { dataOf } from "../data/actors.ts";
import { delegates } from "../documents/delegates.ts";
import type { Card } from "../rules/cards/card.ts";
import { procedureOf } from "../rules/cards/intents.ts";
import { type Row, touchedBy } from "../rules/engine/outcome.ts";
import type { DiceWanted } from "../rules/engine/row-context.ts";
import { isOngoing } from "../rules/model/marks/mark.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../text/words.ts";
import { actorOf, requesterOf, tokenOf } from "./identity.ts";
import type { Write } from "./operations.ts";

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** Bookkeeping alone makes no card, and neither does a plain change by hand. */
export function needsCard({ intent, rows }: Card): boolean {
  const shows = ({ changes }: Row): boolean =>
    !procedureOf(intent).quiet &&
    changes.some(({ t }) => t === "counter" || t === "mark" || t === "dial" || t === "summon");
  return rows.some((row) => row.state !== "applied" || row.lines.length > 0 || shows(row));
}

/** The ids of the marks on a character through which a player's power acts each round. */
export const tickingForPlayers = (who: string): string[] =>
  (dataOf(actorOf(who))?.stats.marks ?? [])
    .filter(isOngoing)
    .filter(
      ({ tick, returns, maker }) => tick !== undefined && !returns && maker && actorOf(maker)?.hasPlayerOwner,
    )
    .map(({ id }) => id);

/** Whether no player would find anything on it. */
export function isGmBusiness({ intent, rows }: Card): boolean {
  const isPrivateUpkeep = ({ who, lines, changes }: Row): boolean =>
    intent.type === "time" &&
    !actorOf(who)?.hasPlayerOwner &&
    !lines.some(({ t }) => t === "harm") &&
    !changes.some((change) => change.t === "mark" || change.t === "move" || change.who) &&
    !tickingForPlayers(who).some((id) =>
      changes.some((change) => change.t === "edit" && change.id === id && "tick" in change.to),
    );
  return rows.every((row) => (row.hidden && !actorOf(row.who)?.hasPlayerOwner) || isPrivateUpkeep(row));
}

function whisperFor(card: Card, user: User.Implementation, visibility: Visibility): string[] {
  if (visibility === "public") return isGmBusiness(card) ? gmIds() : [];
  // A private request must still reach those who are to roll, and gains those who made them.
  if (visibility === "gm" && (card.intent.type === "request" || card.intent.type === "gains"))
    return game.users.filter((one) => card.intent.targets.some(requesterOf(one).owns)).map(({ id }) => id);
  if (visibility !== "self") return gmIds();
  // A GM must be able to see, and undo, whatever reaches beyond the roller's own characters.
  const keptAtHome = card.rows.every(
    (row) => row.state === "applied" && [row.who, ...touchedBy(row)].every(requesterOf(user).owns),
  );
  return keptAtHome ? [user.id ?? ""] : [...new Set([user.id ?? "", ...gmIds()])];
}

function speakerOf({ intent, by }: Card): object {
  const actor = intent.actor ? actorOf(intent.actor) : undefined;
  if (!actor || !by) return {};
  if (by.hidden) return { alias: t("card.unseen") };
  const scene = game.scenes.get(intent.scene ?? "");
  return { actor: actor.id, scene: scene?.id, token: tokenOf(actor, scene)?.id, alias: by.name };
}

/** Nothing on a draft is run without a GM's click, so a row that would be queued waits for one. */
const draftOf = (card: Card): Card => ({
  ...card,
  rows: card.rows.map((row) => (row.state === "queued" ? { ...row, state: "pending" } : row)),
});

const stored = (card: Card): object => (game.user.isGM ? { record: card } : { draft: draftOf(card) });

/** What is written with every state of a card: its text, and which of its dice Dice So Nice has yet to show. */
function extras(card: Card, blind: boolean, rolled: readonly DiceWanted[]): object {
  const thrown = game.dice3d ? rolled.filter(({ name }) => name in card.dice) : [];
  return {
    content: delegates.summarize?.(card, blind),
    ...(thrown.length > 0 && { flags: { [SYSTEM]: { thrown } } }),
  };
}

export function postCard(
  id: string,
  card: Card,
  user: User.Implementation,
  asked: Visibility,
  rolled: readonly DiceWanted[],
): Write {
  const { intent, dice } = card;
  const visibility = procedureOf(intent).blind?.(intent) ? "blind" : asked;
  const data = {
    _id: id,
    type: game.user.isGM ? "card" : "draft",
    author: user.id,
    speaker: speakerOf(card),
    whisper: whisperFor(card, user, visibility),
    blind: visibility === "blind",
    sound: Object.keys(dice).length && !game.dice3d ? CONFIG.sounds.dice : undefined,
    system: stored(card),
    ...extras(card, visibility === "blind", rolled),
  };
  return { t: "post", data };
}

/** A draft that a GM has resolved becomes a card like any other. */
export function updateCard(
  message: ChatMessage.Implementation,
  card: Card,
  rolled: readonly DiceWanted[],
  audience: { readonly whisper?: string[] } = {},
): Write {
  const data = {
    ...audience,
    ...(game.user.isGM && message.type === "draft" && { type: "card" }),
    system: { draft: null, ...stored(card) },
    ...extras(card, message.blind, rolled),
  };
  return { t: "document", uuid: message.uuid, data };
}
