import { LIMITS } from "../core/limits.ts";
import { deepEqual } from "../core/records.ts";
import { refuse } from "../core/refusal.ts";
import { type Change, inverse } from "../engine/changes.ts";
import {
  CLOSING,
  hasContent,
  isTargetRow,
  OPENING,
  precedes,
  type Row,
  touchedBy,
} from "../engine/outcome.ts";
import { type CardContext, RowContext } from "../engine/row-context.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import { WorkingState } from "../engine/working-state.ts";
import { withCurrentPassives } from "../powers/definition/passives.ts";
import { effectsOfOptions, readChosenOptions } from "../powers/feats/options.ts";
import type { Card, Command } from "./card.ts";
import { type Intent, procedureOf } from "./intents.ts";
import { findOption, skipQuestionsOf } from "./options.ts";
import { validateOrdered, withPlainRefusals } from "./ordered.ts";
import { roundOf } from "./round-card.ts";
import {
  emptyRow,
  isHeldUp,
  liftMarks,
  reverseRow,
  type RowPermissions,
  rowSlotsOf,
  runRow,
} from "./rows.ts";

/** All that a resolution depends on. The same inputs and dice give the same outcome. */
export interface Inputs extends Pick<CardContext, "rules" | "roll" | "newId">, RowPermissions {
  readonly snapshot: Snapshot;
}

/** A card, and the world as it should now be. Nothing has been written. */
export interface Resolved {
  readonly card: Card;
  readonly state: WorkingState;
}

function cardContextFor(
  inputs: Inputs,
  { intent, dice, choices }: Pick<Card, "intent" | "dice" | "choices">,
  revising: boolean,
): CardContext {
  const { snapshot, rules, roll, newId } = inputs;
  const overruled = intent.overrule === true;
  const actor = intent.feats && snapshot.characters.get(intent.actor ?? "");
  return {
    state: new WorkingState(snapshot, withCurrentPassives),
    rules,
    roll,
    newId,
    dice: { ...dice },
    choices,
    overruled,
    revising,
    actor: intent.actor,
    targets: intent.targets,
    orderedBy: intent.orderedBy,
    ignored: intent.ignored,
    options: actor && effectsOfOptions(actor, intent.feats),
  };
}

/** A closing row that changed one of the characters concerned rests on their rows, so it runs again with them. */
function withClosing({ rows }: Card, keys: ReadonlySet<string>): ReadonlySet<string> {
  const touched = rows.filter(({ key }) => key === CLOSING).flatMap(touchedBy);
  return rows.some(({ key, who }) => keys.has(key) && touched.includes(who))
    ? new Set([...keys, CLOSING])
    : keys;
}

const GOODS: readonly Change["t"][] = ["hand", "split", "item", "stock", "counter"];

function isSupply(change: Change): boolean {
  if (change.t === "stock") return change.by > 0 && ["count", "fuel", "stored"].includes(change.stock);
  if (change.t === "mark") return change.by > 0 && ("given" in change.mark || "charging" in change.mark);
  return change.t === "tune" && change.from.planned === true;
}

/** Taking back what was bought, stored, charged or bestowed, after it has been used or given away, would make it free. */
function undoRow(state: WorkingState, { intent }: Card, row: Row | undefined): Change[] {
  const skipped = row?.state === "applied" ? reverseRow(state, row) : [];
  if (skipped.some(({ t }) => GOODS.includes(t)) && procedureOf(intent).undoesWhole?.(intent))
    refuse("movedOn");
  if (skipped.some(isSupply)) refuse("spentSince");
  return skipped;
}

/** Runs the rows named by `asked` afresh, having taken back whatever they did before. */
function rerun(
  cardCtx: CardContext,
  permissions: RowPermissions,
  card: Card,
  asked: ReadonlySet<string>,
): Resolved {
  const keys = withClosing(card, asked);
  const rows = new Map(card.rows.map((row) => [row.key, row]));
  const leadUp = (): unknown[] =>
    [...keys].map((key) => rows.get(key)).map((row) => (row?.state === "applied" ? row.facts : null));
  const before = leadUp();
  const slots = rowSlotsOf(card.intent);
  const live = slots.filter(({ key }) => rows.get(key)?.state !== "undone");
  const chosen = live.filter(({ key }) => keys.has(key));
  const putBack = liftMarks(cardCtx.state, keys.has(CLOSING) ? undefined : rows.get(CLOSING));
  // A token that has been moved on since stays where it is, and is not pushed a second time.
  const stranded = new Map<string, Change[]>();
  for (const { key } of chosen.toReversed()) {
    const moves = undoRow(cardCtx.state, card, rows.get(key)).filter((change) => change.t === "move");
    for (const { piece } of moves) cardCtx.state.heldInPlace.add(piece);
    if (moves.length) stranded.set(key, moves);
  }
  for (const slot of chosen) {
    const row = runRow(cardCtx, permissions, card.intent, slot, rows);
    const skipped = stranded.get(slot.key);
    rows.set(
      slot.key,
      skipped ? { ...row, skipped, changes: [...skipped.toReversed(), ...row.changes] } : row,
    );
  }
  putBack();

  // The consequences for the one acting stand, unless what led to them has changed.
  const closing = live.find(({ key }) => key === CLOSING && !keys.has(key));
  if (closing && !deepEqual(leadUp(), before)) {
    undoRow(cardCtx.state, card, rows.get(CLOSING));
    rows.set(CLOSING, runRow(cardCtx, permissions, card.intent, closing, rows));
  }
  const kept = slots.flatMap(({ key }) => rows.get(key) ?? []).filter(hasContent);
  return {
    card: { ...card, dice: cardCtx.dice, choices: cardCtx.choices, rows: kept },
    state: cardCtx.state,
  };
}

const allKeys = (intent: Intent): Set<string> => new Set(rowSlotsOf(intent).map(({ key }) => key));

/** A second blow on one target rests on the first, so it runs again with it. The turns of a round each stand alone. */
function withLaterRows(card: Card, row: Row): Set<string> {
  const later = roundOf(card) ? [] : rowSlotsOf(card.intent).filter((slot) => precedes(row, slot));
  return new Set([row, ...later].map(({ key }) => key));
}

/** Plays an intent out for the first time. */
export const resolve = (asked: Intent, inputs: Inputs): Resolved =>
  asked.orderedBy === undefined
    ? resolveAfresh(asked, inputs)
    : withPlainRefusals(() => resolveAfresh(asked, inputs));

function resolveAfresh(typed: Intent, inputs: Inputs): Resolved {
  const actor = typed.feats && inputs.snapshot.characters.get(typed.actor ?? "");
  const feats = actor && readChosenOptions(actor, typed.feats);
  const asked = typed.feats ? { ...typed, feats } : typed;
  if (asked.targets.length > LIMITS.targets) refuse("targetLimit", { max: LIMITS.targets });
  const cardCtx = cardContextFor(inputs, { intent: asked, dice: {}, choices: {} }, false);
  const { validate, heading, repeatsTargets } = procedureOf(asked);
  const lead = emptyRow(cardCtx.state, { key: OPENING, who: asked.actor ?? "" }, "applied");
  const ctx = new RowContext(cardCtx, lead);
  const distinct =
    repeatsTargets || asked.targets.length < 2 ? asked : { ...asked, targets: [...new Set(asked.targets)] };
  const validated = (): Intent => validate?.(ctx, distinct) ?? distinct;
  let intent = asked.orderedBy === undefined ? validated() : validateOrdered(ctx, distinct, validated);
  // A procedure may rebuild its intent, and a reroll must find the same things switched off.
  if (asked.ignored) intent = { ...intent, ignored: asked.ignored };
  if (feats) intent = { ...intent, feats };
  const by = asked.actor ? { name: lead.name, hidden: lead.hidden } : undefined;
  const { title, verb, img } = heading(ctx, intent);
  const aimed = { ...cardCtx, targets: intent.targets };
  const played = new Map<string, Row>();
  for (const slot of rowSlotsOf(intent)) played.set(slot.key, runRow(aimed, inputs, intent, slot, played));
  const rows = [...played.values()].filter(hasContent);
  const { dice, choices, state } = cardCtx;
  return { card: { title, verb, img, intent, by, dice, choices, rows }, state };
}

function undo(cardCtx: CardContext, card: Card, key: string | undefined): Resolved {
  const undone = card.rows
    .toReversed()
    .map((row): Row => {
      if (row.state === "undone" || (key !== undefined && row.key !== key)) return row;
      const skipped = undoRow(cardCtx.state, card, row);
      if (isTargetRow(row))
        procedureOf(card.intent).afterUndo?.(cardCtx.state, card.intent, row.who, key !== undefined);
      return { ...row, state: "undone", question: undefined, skipped };
    })
    .map((row) => {
      if (card.rows.includes(row)) return row;
      // A reroll may have moved a token after a later row did, so its way back opens only now.
      const skipped = row.skipped?.filter(
        (change) => change.t !== "move" || !cardCtx.state.apply(row.who, inverse(change)),
      );
      return { ...row, skipped: skipped?.length ? skipped : undefined };
    });
  return { card: { ...card, rows: undone.toReversed() }, state: cardCtx.state };
}

/** Carries out a command on a card. Undefined when there is nothing left for it to do. */
export function revise(card: Card, command: Command, inputs: Inputs): Resolved | undefined {
  if (command.do === "choose") {
    const found = findOption(card, command.name);
    if (!found) return undefined;
    const { row, option } = found;
    if (option.values.length ? !option.values.includes(command.value) : !command.value) refuse("notAnAnswer");
    const choices = { ...card.choices, [option.name]: command.value };
    // An answer to a request is that character's first go at the check, so its limits hold.
    const cardCtx = cardContextFor(inputs, { ...card, choices }, option.kind !== "check");
    // What the GM has already let through is not put to them again.
    const passed =
      isTargetRow(row) && (row.state === "applied" ? row.changes.length > 0 : option.kind === "death");
    const confirms = inputs.confirms && !passed;
    return rerun(
      cardCtx,
      { ...inputs, confirms },
      card,
      row.key === OPENING ? allKeys(card.intent) : withLaterRows(card, row),
    );
  }
  if (command.do === "skipAll") {
    const asked = skipQuestionsOf(card);
    if (!asked.length) return undefined;
    if (!asked.every(({ option }) => option.values.includes(command.value))) refuse("notAnAnswer");
    const answers = Object.fromEntries(asked.map(({ option }) => [option.name, command.value]));
    const answered = cardContextFor(inputs, { ...card, choices: { ...card.choices, ...answers } }, true);
    return rerun(answered, inputs, card, new Set(asked.map(({ row }) => row.key)));
  }
  const cardCtx = cardContextFor(inputs, card, true);
  const named = card.rows.filter(({ key, state }) => state !== "undone" && (command.row ?? key) === key);
  if (command.do === "undo") return named.length ? undo(cardCtx, card, command.row) : undefined;
  const keys = named.filter(({ state }) => state === "pending" || state === "queued").map(({ key }) => key);
  return keys.length
    ? rerun(
        cardCtx,
        { ...inputs, confirms: false },
        card,
        keys.includes(OPENING) ? allKeys(card.intent) : new Set(keys),
      )
    : undefined;
}

/** Drops the queued rows of a card that can no longer be played, as when its maker has been deleted. */
export const withoutQueuedRows = (card: Card): Card => ({
  ...card,
  rows: card.rows.map((row) => (row.state === "queued" ? { ...row, state: "undone" } : row)),
});

/** Runs the rows that were queued behind an answer which has now been given. */
export function resume(card: Card, inputs: Inputs): Resolved | undefined {
  const keys = card.rows
    .filter((row) => row.state === "queued" && !inputs.waitingOn.has(row.who) && !isHeldUp(card.rows, row))
    .map(({ key }) => key);
  return keys.length ? rerun(cardContextFor(inputs, card, true), inputs, card, new Set(keys)) : undefined;
}
