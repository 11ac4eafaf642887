import { findId } from "../core/input.ts";
import { keysOf } from "../core/records.ts";
import { refuse } from "../core/refusal.ts";
import { OPENING, type Row, touchedBy } from "../engine/outcome.ts";
import type { ActorIntent } from "../engine/procedure.ts";
import type { Card, Command } from "./card.ts";
import { type Intent, procedureOf } from "./intents.ts";
import { type CardOption, findOption } from "./options.ts";
import { isOrderable } from "./ordered.ts";

/** The user who asks. */
export interface Requester {
  readonly gm: boolean;
  /** Takes a character, or a token or combatant for its character. */
  readonly owns: (who: string) => boolean;
}

/** What is done to its targets with no one acting. To name an actor gives no right over them. */
const UNPROMPTED = keysOf({
  ...{ set: 1, harm: 1, initiative: 1, rest: 1, vent: 1 },
  ...{ request: 1, adventure: 1, impose: 1, stress: 1, surgeCall: 1, time: 1, zones: 1 },
  ...{ wait: 1, adjust: 1, award: 1, gains: 1, quickEffect: 1, hazard: 1, surprise: 1 },
} satisfies Record<Exclude<Intent, ActorIntent>["type"], 1>);

/** All that the asker must own. */
function stakesIn(intent: Intent): readonly string[] {
  // The rules then check that the hold stands, and that it allows this action.
  if (intent.orderedBy !== undefined && isOrderable(intent)) return [intent.orderedBy];
  if (!findId(intent.type, UNPROMPTED)) return [intent.actor ?? ""];
  const combatants = "combatants" in intent ? intent.combatants.flat() : [];
  return [...(intent.actor ? [intent.actor] : []), ...intent.targets, ...combatants];
}

export function checkMayPlay(intent: Intent, { gm, owns }: Requester): void {
  if (gm) return;
  if (intent.overrule || procedureOf(intent).forGm?.(intent)) refuse("gmOnly");
  if (!stakesIn(intent).every(owns)) refuse("notYours");
}

export const mayChoose = ({ kind, who }: CardOption, { gm, owns }: Requester): boolean =>
  gm || (kind !== "skip" && owns(who));

/** A player takes back only a card of their own that rolled no dice and touched nobody else's characters. */
export function mayUndo(card: Card, { gm, owns }: Requester, isAuthor: boolean): boolean {
  const touched = card.rows.flatMap((row) => [row.who, ...touchedBy(row)]);
  // Undoing a move's card leaves the token where it is, which would be a way out of the attacks that it drew.
  return (
    gm || (isAuthor && card.intent.type !== "move" && !Object.keys(card.dice).length && touched.every(owns))
  );
}

export interface CardAccess {
  readonly isAuthor: boolean;
  /** Whether anything played after a row has changed this character. */
  readonly overtaken: (who: string, row: Row) => boolean;
}

export function checkMayCommand(
  card: Card,
  command: Command,
  requester: Requester,
  { isAuthor, overtaken }: CardAccess,
): void {
  if (requester.gm) return;
  if (command.do === "undo") {
    // Taking back the cost alone would make the rest free.
    if (command.row !== undefined || !mayUndo(card, requester, isAuthor)) refuse("undoGmOnly");
    return;
  }
  if (command.do !== "choose") refuse("gmOnly");
  const found = findOption(card, command.name);
  if (!found) return;
  const { row, option } = found;
  if (!mayChoose(option, requester)) refuse("notYours");
  const affected = row.key === OPENING ? card.rows : [row];
  if (
    option.revises &&
    affected.flatMap((one) => [one.who, ...touchedBy(one)]).some((who) => overtaken(who, row))
  )
    refuse("overtaken");
}
