import { sum } from "../core/parts.ts";
import { procedureOf, type Intent } from "./intents.ts";
import { inverse, type Change } from "../engine/changes.ts";
import { CLOSING, isTargetRow, OPENING, touchedBy, type Row, type RowState } from "../engine/outcome.ts";
import { Play, Waiting, type Stage } from "../engine/row-context.ts";
import type { Table } from "../engine/working-state.ts";

/** What the client that resolves a card may do with its rows. */
export interface Permit {
  readonly mayWrite: (who: string) => boolean;
  /** The GM confirms each target before it is applied. */
  readonly confirms: boolean;
  /** Characters with an earlier card still waiting on them. */
  readonly heldUp: ReadonlySet<string>;
}

export type Slot = Pick<Row, "key" | "who">;

/** The rows that an intent can have, in the order in which they run. */
export function slotsOf({ actor, targets }: Intent): Slot[] {
  const lead = actor ?? targets[0];
  return [
    ...(lead ? [{ key: OPENING, who: lead }] : []),
    ...targets.map((who, index) => ({ key: `t${index}`, who })),
    ...(actor ? [{ key: CLOSING, who: actor }] : []),
  ];
}

export function blankRow(table: Table, slot: Slot, state: RowState): Row {
  const pieces = table.piecesOf(slot.who);
  const hidden = table.isHidden(slot.who);
  const name = (pieces.find((piece) => !piece.hidden) ?? pieces[0] ?? table.character(slot.who))?.name ?? "";
  return { ...slot, name, ...(hidden && { hidden }), state, lines: [], changes: [] };
}

const sizeOf = (change: Change | undefined): number =>
  change && "by" in change ? Math.abs(change.by) : Number(!!change);

/** Applies the inverse of a row's changes, last first. Returns those that could not be taken back whole. */
export function reverse(table: Table, { who, changes }: Row): Change[] {
  const skipped: Change[] = [];
  for (const change of changes.toReversed()) {
    const made = table.apply(change.who ?? who, inverse(change));
    // Deeds are forgotten with time, so a missing one is no news.
    if (change.t !== "deed" && sizeOf(made) < sizeOf(change)) skipped.push(change);
  }
  return skipped;
}

/** Lifts the marks that a row left, so that they cannot bear on the rows before it. Returns what puts them back. */
export function setAside(table: Table, row: Row | undefined): () => void {
  if (row?.state !== "applied") return () => undefined;
  const lifted = row.changes
    .filter(({ t }) => t === "mark")
    .toReversed()
    .flatMap((change) => table.apply(change.who ?? row.who, inverse(change)) ?? []);
  return () => reverse(table, { ...row, changes: lifted });
}

const AFTERMATH = "after:";

/** Runs what was put off. The actor's share is left on the row, for the closing row to pick up. */
function runAftermath(play: Play): void {
  for (const [who, facts] of play.deferred) {
    play.deferred.delete(who);
    if (who === play.stage.actor && play.row.key !== CLOSING)
      for (const [name, value] of Object.entries(facts)) play.record(AFTERMATH + name, value);
    else
      for (const step of play.stage.rules.aftermath)
        if (play.stage.table.character(who)) step.run(play, who, facts);
  }
}

function playRow(play: Play, intent: Intent, others: readonly Row[]): void {
  const { open, target, close } = procedureOf(intent);
  const { key, who } = play.row;
  if (key === OPENING) open?.(play, intent);
  else if (key !== CLOSING) target?.(play, intent, who);
  else {
    close?.(play, intent);
    for (const [name, value] of others.flatMap(({ facts = {} }) => Object.entries(facts)))
      if (name.startsWith(AFTERMATH)) play.defer(who, name.slice(AFTERMATH.length), value);
  }
  runAftermath(play);
}

/** Resolves one row. Unless it comes out applied, the table is left as it was. */
export function runRow(
  stage: Omit<Stage, "fact">,
  permit: Permit,
  intent: Intent,
  slot: Slot,
  rows: ReadonlyMap<string, Row>,
): Row {
  const { table } = stage;
  if (isTargetRow(slot) && !permit.mayWrite(slot.who)) return blankRow(table, slot, "pending");
  if (isTargetRow(slot) && permit.heldUp.has(slot.who)) return blankRow(table, slot, "queued");
  const row = blankRow(table, slot, "applied");
  // A target's row builds on the opening one; only the closing row draws on them all.
  const earlier = slot.key === CLOSING ? [...rows.values()] : [rows.get(OPENING) ?? row];
  const others = earlier.filter((other) => other.key !== slot.key && other.state === "applied");
  const fact = (name: string): number => sum(others.map(({ facts }) => facts?.[name] ?? 0));
  try {
    playRow(new Play({ ...stage, fact }, row), intent, others);
  } catch (error) {
    if (!(error instanceof Waiting)) throw error;
    reverse(table, row);
    return { ...row, state: "waiting", question: error.question, changes: [], facts: undefined };
  }
  const confirms =
    permit.confirms && isTargetRow(slot) && procedureOf(intent).confirmable && row.changes.length > 0;
  if (!confirms && touchedBy(row).every(permit.mayWrite)) return row;
  reverse(table, row);
  return { ...row, state: "pending" };
}
