import type { Visibility } from "../compat/visibility.ts";
import { cardDataOf } from "../data/card.ts";
import type { Card } from "../rules/cards/card.ts";
import { addToRound, roundOf, routineRows, withOnlyRows } from "../rules/cards/round-card.ts";
import type { Row } from "../rules/engine/outcome.ts";
import type { DiceWanted } from "../rules/engine/row-context.ts";
import type { RoundEntry } from "../rules/procedures/time/passing.ts";
import { combatFollowedBy } from "./clocks.ts";
import type { Write } from "./operations.ts";
import { isGmBusiness, needsCard, postCard, updateCard } from "./posting.ts";

/** A card is sent and drawn whole each time that it grows, so a longer round goes on in a second one. */
const MOST_ROWS = 60;

/** A card further up the log than this many messages is out of sight. */
const MOST_MESSAGES_BACK = 100;

/** A bystander goes with the combat on their scene. */
const combatFor = (who: string, scene: string | undefined): Combat.Implementation | undefined =>
  combatFollowedBy(who) ??
  game.combats.find((combat) => combat.started && combat.combatants.some(({ sceneId }) => sceneId === scene));

interface Posted {
  readonly message: ChatMessage.Implementation;
  readonly card: Card;
}

/** It is found in the log, so any GM can go on with it. After a rewind, an earlier card of the same round stays as it is. */
function cardToGrow(combat: Combat.Implementation, turn: Card): Posted | undefined {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  for (const message of messages.slice(-MOST_MESSAGES_BACK).toReversed()) {
    const data = cardDataOf(message);
    const card = data?.record ? data.card : undefined;
    if (!card || roundOf(card)?.combat !== combat.id || card.intent.scene !== turn.intent.scene) continue;
    const hasRoom = card.rows.length + turn.rows.length <= MOST_ROWS;
    return hasRoom && roundOf(card)?.number === combat.round ? { message, card } : undefined;
  }
  return undefined;
}

const isAllGmOnly = (card: Card): boolean => roundOf(card)?.entries.every(({ gmOnly }) => gmOnly) ?? false;

function roundWrite(
  combat: Combat.Implementation,
  turn: Card,
  visibility: Visibility,
  rolled: readonly DiceWanted[],
): Write {
  const before = cardToGrow(combat, turn);
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const [at, after] = [game.time.serverTime, (before && messages.at(-1)?.id) ?? undefined];
  const elapsed = turn.intent.type === "time" ? turn.intent.elapsed : undefined;
  const entryFor = (row: Row): RoundEntry => ({
    ...{ at, after, elapsed },
    ...((visibility !== "public" || isGmBusiness({ ...turn, rows: [row] })) && { gmOnly: true }),
  });
  const round = { combat: combat.id ?? "", number: combat.round };
  const { card, renameDie } = addToRound(before?.card, turn, round, entryFor);
  const thrown = rolled.flatMap((dice) =>
    dice.name in turn.dice ? { ...dice, name: renameDie(dice.name) } : [],
  );
  if (!before)
    return postCard(foundry.utils.randomID(), card, game.user, isAllGmOnly(card) ? "gm" : "public", thrown);
  // Players are shown the card once it has a row for them.
  const opensUp = isAllGmOnly(before.card) && !isAllGmOnly(card);
  return updateCard(before.message, card, thrown, opensUp ? { whisper: [] } : {});
}

/** Moves the routine rows of a turn to the card of their combat's round. `rest` is the card without them. */
export function gatherIntoRounds(
  card: Card,
  visibility: Visibility,
  rolled: readonly DiceWanted[],
): { readonly writes: readonly Write[]; readonly rest: Card } {
  const byCombat = Map.groupBy(routineRows(card), ({ who }) => combatFor(who, card.intent.scene));
  const turns = [...byCombat].flatMap(([combat, rows]) =>
    combat ? { combat, turn: withOnlyRows(card, rows) } : [],
  );
  const gathered = new Set(turns.flatMap(({ turn }) => turn.rows));
  const left = card.rows.filter((row) => !gathered.has(row));
  return {
    writes: turns.flatMap(({ combat, turn }) =>
      needsCard(turn) ? roundWrite(combat, turn, visibility, rolled) : [],
    ),
    rest: gathered.size ? withOnlyRows(card, left) : card,
  };
}
