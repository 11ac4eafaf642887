import { type Change, inverse } from "../engine/changes.ts";
import {
  CLOSING,
  isTargetRow,
  type Line,
  OPENING,
  precedes,
  type Row,
  type RowState,
  targetIndex,
  touchedBy,
} from "../engine/outcome.ts";
import type { Procedure } from "../engine/procedure.ts";
import { AwaitingAnswer, type CardContext, RowContext } from "../engine/row-context.ts";
import type { WorkingState } from "../engine/working-state.ts";
import { isOffPlayersMap } from "../mechanics/senses/perception.ts";
import type { Character } from "../model/characters/character.ts";
import type { Doing } from "../model/checks/occasion.ts";
import { takeOptions } from "../powers/feats/options.ts";
import { type Intent, procedureOf } from "./intents.ts";

/** What the client that resolves a card may do with its rows. */
export interface RowPermissions {
  readonly mayWrite: (who: string) => boolean;
  /** The GM confirms each target before it is applied. */
  readonly confirms: boolean;
  /** Characters with an earlier card still waiting on them. */
  readonly waitingOn: ReadonlySet<string>;
}

export type RowSlot = Pick<Row, "key" | "who">;

/** The rows that an intent can have, in the order in which they run. */
export function rowSlotsOf({ actor, targets }: Intent): RowSlot[] {
  const lead = actor ?? targets[0];
  const slots = lead ? [{ key: OPENING, who: lead }] : [];
  targets.forEach((who, index) => slots.push({ key: `t${index}`, who }));
  if (actor) slots.push({ key: CLOSING, who: actor });
  return slots;
}

export function emptyRow(state: WorkingState, { key, who }: RowSlot, rowState: RowState): Row {
  const tokens = state.tokensOf(who);
  const name = (tokens.find((token) => !token.hidden) ?? tokens[0] ?? state.character(who))?.name ?? "";
  const row = { key, who, name, state: rowState, lines: [], changes: [] };
  return isOffPlayersMap(state, who) ? { ...row, hidden: true } : row;
}

const sizeOf = (change: Change | undefined): number =>
  change && "by" in change ? Math.abs(change.by) : Number(!!change);

/** Applies the inverse of a row's changes, last first. Returns those that could not be taken back whole. */
export function reverseRow(state: WorkingState, { who, changes }: Row): Change[] {
  const skipped: Change[] = [];
  for (const change of changes.toReversed()) {
    const made = state.apply(change.who ?? who, inverse(change));
    // Deeds are forgotten with time, so a missing one is no news.
    if (change.t !== "deed" && sizeOf(made) < sizeOf(change)) skipped.push(change);
  }
  return skipped;
}

/** Lifts the marks that a row left, so that they cannot bear on the rows before it. Returns what puts them back. */
export function liftMarks(state: WorkingState, row: Row | undefined): () => void {
  if (row?.state !== "applied") return () => undefined;
  const lifted = row.changes
    .filter(({ t }) => t === "mark")
    .toReversed()
    .flatMap((change) => state.apply(change.who ?? row.who, inverse(change)) ?? []);
  return () => reverseRow(state, { ...row, changes: lifted });
}

const AFTERMATH = "after:";

/** Runs what was put off. The actor's share is left on the row, for the closing row to pick up. */
function runAftermath(ctx: RowContext): void {
  for (const [who, facts] of ctx.deferred) {
    ctx.deferred.delete(who);
    if (who === ctx.card.actor && ctx.row.key !== CLOSING)
      for (const [name, value] of Object.entries(facts)) ctx.recordFact(AFTERMATH + name, value);
    else for (const step of ctx.rules.aftermath) if (ctx.state.character(who)) step.run(ctx, who, facts);
  }
}

/** What an intent counts as, for the feats of the one acting. The options that it takes are among its tags. */
export function doingOf(actor: Character, intent: Intent): Doing | undefined {
  const doing = procedureOf(intent).doing?.(actor, intent);
  return (
    doing && { ...doing, targets: intent.targets, tags: [...doing.tags, ...Object.keys(intent.feats ?? {})] }
  );
}

function playRow(ctx: RowContext, intent: Intent, { open, target, close }: Procedure<Intent>): void {
  const { key, who } = ctx.row;
  const actor = ctx.state.character(intent.actor ?? "");
  const doing = actor && doingOf(actor, intent);
  if (actor && doing) ctx.doing.set(actor.id, doing);
  if (actor && key === OPENING) takeOptions(ctx, actor.id, intent.feats);
  if (key === OPENING) open?.(ctx, intent);
  else if (key !== CLOSING) target?.(ctx, intent, who);
  else {
    close?.(ctx, intent);
    for (const { facts } of ctx.earlier)
      for (const name in facts)
        if (name.startsWith(AFTERMATH)) ctx.defer(who, name.slice(AFTERMATH.length), facts[name]);
  }
  if (ctx.deferred.size) runAftermath(ctx);
}

/** Whether an earlier row for the same target is waiting for an answer. */
export const isHeldUp = (rows: readonly Row[], slot: RowSlot): boolean =>
  rows.some((row) => row.state === "waiting" && precedes(row, slot));

/** Resolves one row. Unless it comes out applied, the table is left as it was. */
export function runRow(
  cardCtx: CardContext,
  permissions: RowPermissions,
  intent: Intent,
  slot: RowSlot,
  rows: ReadonlyMap<string, Row>,
): Row {
  const { state } = cardCtx;
  // The action has not happened yet. Its other rows all run once the question is answered.
  const opening = slot.key === OPENING ? undefined : rows.get(OPENING);
  if (opening?.state === "waiting") return emptyRow(state, slot, "applied");
  const procedure = procedureOf(intent);
  const isTarget = isTargetRow(slot);
  if (isTarget && procedure.spares?.(intent, (name) => opening?.facts?.[name] ?? 0, targetIndex(slot)))
    return emptyRow(state, slot, "applied");
  if (procedure.repeatsTargets && isHeldUp([...rows.values()], slot)) return emptyRow(state, slot, "queued");
  if (isTarget && !permissions.mayWrite(slot.who)) return emptyRow(state, slot, "pending");
  if (isTarget && permissions.waitingOn.has(slot.who)) return emptyRow(state, slot, "queued");
  const row = emptyRow(state, slot, "applied");
  // A target's row builds on the opening one; only the closing row draws on them all.
  const others = slot.key === CLOSING ? [...rows.values()] : opening ? [opening] : [];
  const earlier = others.filter((other) => other.key !== slot.key && other.state === "applied");
  try {
    playRow(new RowContext(cardCtx, row, earlier), intent, procedure);
  } catch (error) {
    if (!(error instanceof AwaitingAnswer)) throw error;
    reverseRow(state, row);
    return { ...row, state: "waiting", question: error.question, changes: [], facts: undefined };
  }
  const leaveUnnamed = ({ who }: Change | Line): void => {
    if (who && !row.unnamed?.includes(who) && !state.isHidden(who) && isOffPlayersMap(state, who))
      (row.unnamed ??= []).push(who);
  };
  row.lines.forEach(leaveUnnamed);
  row.changes.forEach(leaveUnnamed);
  const confirms = permissions.confirms && isTarget && procedure.confirmable && row.changes.length > 0;
  if (!confirms && touchedBy(row).every(permissions.mayWrite)) return row;
  reverseRow(state, row);
  return { ...row, state: "pending" };
}
