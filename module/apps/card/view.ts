import { cardDataOf } from "../../data/card.ts";
import { combatActionIcon } from "../../data/marker.ts";
import { appearanceOf } from "../../play/identity.ts";
import { cardWaitingOn } from "../../play/open-cards.ts";
import { type Card, isUndone } from "../../rules/cards/card.ts";
import { skipQuestionsOf } from "../../rules/cards/options.ts";
import { mayUndo } from "../../rules/cards/rights.ts";
import { roundEntryOf, roundOf } from "../../rules/cards/round-card.ts";
import { isHeldUp } from "../../rules/cards/rows.ts";
import { CLOSING, isTargetRow, OPENING, type Row } from "../../rules/engine/outcome.ts";
import { resultOf } from "../../rules/model/ap/action-result.ts";
import { verdictOf } from "../../rules/model/checks/check.ts";
import { iconPath } from "../../system.ts";
import { counted, listText, t, textOf } from "../../text/words.ts";
import { powerRuleOf } from "../journal/power-rule.ts";
import { ruleOf } from "../journal/rules.ts";
import { type Button, choiceButtons, followUpButtons } from "./buttons.ts";
import { checkChipsOf, type Chip, chipsOf, skippedText } from "./chips.ts";
import type { LineView } from "./line-view.ts";
import { lineViews } from "./lines.ts";
import type { LiveFact } from "./live.ts";
import { Viewer } from "./viewer.ts";

interface RowView extends Pick<Row, "key" | "who" | "name" | "state" | "hidden"> {
  readonly img?: string;
  readonly open: boolean;
  /** What is inside it is left out until it is opened. */
  readonly bare?: boolean;
  readonly tag?: { readonly text: string; readonly result: string };
  readonly chips: readonly Chip[];
  readonly lines: readonly (LineView & { readonly buttons: readonly Button[] })[];
  /** Why it has not been applied, or what undoing it had to leave. */
  readonly status?: string;
  /** Shown while the row is closed, and shown inside it. */
  readonly urgent: readonly Button[];
  readonly buttons: readonly Button[];
}

export interface CardView {
  readonly title: string;
  readonly img: string;
  readonly rule?: string;
  readonly banner?: boolean;
  /** The label of the button that takes the whole card back. */
  readonly undo?: string;
  readonly undone?: boolean;
  readonly notice?: string;
  readonly opening?: RowView;
  readonly rows?: readonly RowView[];
  readonly closing?: RowView;
  readonly liveFacts?: readonly LiveFact[];
  readonly buttons: readonly Button[];
}

/** The title of the other card that a row is queued behind, if the user may read that one. */
function titleAwaitedBy(row: Row, { card }: Viewer): string | undefined {
  const message = row.state === "queued" && !isHeldUp(card.rows, row) ? cardWaitingOn(row.who) : undefined;
  const awaited = message?.visible && message.isContentVisible ? cardDataOf(message)?.card : undefined;
  return awaited && cardTitle(new Viewer(awaited));
}

function statusOf(row: Row, viewer: Viewer, awaited: string | undefined): string | undefined {
  const { state, question, skipped, who } = row;
  const { intent } = viewer.card;
  if (intent.type === "surgeCall" && !viewer.isSurgePending(intent)) return t("card.surgeOver");
  if (skipped && viewer.observes(who))
    return t("card.skippedSome", { list: listText([...new Set(skipped.map(skippedText))]) });
  if (question)
    return t(`question.${question.kind}`, { name: viewer.nameOf(question.who) ?? t("card.unseen") });
  if (state !== "queued") return state === "pending" ? t("card.pending") : undefined;
  if (awaited) return t("card.queuedBehind", { title: awaited });
  return t(isHeldUp(viewer.card.rows, row) ? "card.queuedHere" : "card.queued");
}

function tagOf(row: Row, viewer: Viewer): RowView["tag"] {
  if (row.state === "undone") return { result: "undone", text: t("card.undone") };
  const action = row.result === "hit" && row.lines.find((line) => line.t === "action");
  if (action)
    return { result: "hit", text: t("card.hitFor", { raps: counted("unit.rap", resultOf(action).raps) }) };
  if (row.result) return { result: row.result, text: t(`result.${row.result}`) };
  const [roll] = row.lines.filter((line) => line.t === "roll");
  if (!roll || !["request", "initiative"].includes(viewer.card.intent.type)) return undefined;
  const { total, success } = verdictOf(roll);
  const words = [
    viewer.seesTotal(row.who, roll) ? String(total) : "",
    roll.dc === undefined ? "" : t(success ? "card.success" : "card.failure"),
  ];
  return {
    result: roll.dc === undefined ? "rolled" : success ? "saved" : "failed",
    text: words.filter(Boolean).join(" · ") || t("card.rolled"),
  };
}

function portraitOf(who: string): string | undefined {
  const shown = appearanceOf(who);
  return (shown instanceof TokenDocument ? shown.texture.src : shown?.img) ?? undefined;
}

const MOST_LINES_UNFOLDED = 4;

export function rowView(row: Row, viewer: Viewer, opened: ReadonlyMap<string, boolean>): RowView {
  const { key, who, name, state } = row;
  const hidden = row.hidden === true || roundEntryOf(viewer.card, row)?.gmOnly;
  const choices = choiceButtons(row, viewer);
  const awaited = titleAwaitedBy(row, viewer);
  const of = (...kinds: string[]): Button[] =>
    choices.filter(({ kind }) => kinds.includes(kind)).map(({ button }) => button);
  // What a GM has yet to confirm is the GM's to see.
  const shown =
    viewer.gm || state !== "pending" ? row : { ...row, lines: [], changes: [], result: undefined };
  const undo = viewer.gm && state !== "undone" && isTargetRow(row) && viewer.card.rows.length > 1;
  const [tag, lines] = [tagOf(shown, viewer), lineViews(shown, viewer)];
  const chips = [...(isTargetRow(row) ? checkChipsOf(shown) : []), ...chipsOf(shown, viewer)];
  // A short row starts open if it would say nothing while closed, if it holds the choice to surge or its
  // player's findings, if a power has lapsed, or if what its RAPs did is told in words.
  const unfolded =
    (viewer.owns(row.who) && shown.lines.some((line) => line.t === "note" && line.private)) ||
    of("decline").length > 0 ||
    shown.lines.some((line) => line.t === "note" && line.key === "lapses") ||
    (shown.lines.some((line) => line.t === "action") &&
      shown.lines.some((line) => line.t === "note" && line.key === "told")) ||
    (!tag && !chips.length && lines.length > 0 && lines.length <= MOST_LINES_UNFOLDED);
  return {
    ...{ key, who, name, state, hidden },
    img: portraitOf(row.who),
    open: opened.get(key) ?? unfolded,
    tag,
    chips,
    lines: lines.map((line) => ({
      ...line,
      buttons: of("reroll").filter((button) => button.name === line.die),
    })),
    status: statusOf(row, viewer, awaited),
    urgent: [
      ...(awaited ? [{ action: "goTo", value: who, label: t("card.goTo"), icon: "fa-arrow-up" }] : []),
      ...(row.question ? of(row.question.kind) : []),
      ...(viewer.gm && state === "pending"
        ? [{ action: "apply", row: key, label: t("card.apply"), icon: "fa-check" }]
        : []),
      ...followUpButtons(row, viewer),
    ],
    buttons: [
      ...of("dodge", "decline"),
      ...(undo
        ? [
            {
              action: "undo",
              row: key,
              label: t(state === "applied" ? "card.undoRow" : "card.skipRow"),
              icon: "fa-rotate-left",
            },
          ]
        : []),
    ],
  };
}

const isEmpty = ({ lines, chips, status, tag, urgent }: RowView): boolean =>
  !(lines.length || chips.length || status || tag || urgent.length);

export function cardTitle({ veiled, card }: Viewer): string {
  const round = roundOf(card);
  if (round) return t("title.round", { round: round.number });
  if (veiled) return t("card.unseenActs");
  const name = textOf(card.title);
  return card.verb ? t("card.doneTo", { verb: textOf(card.verb), name }) : name;
}

const typeIcon = ({ intent, title }: Card): string =>
  combatActionIcon(title) ?? iconPath(`cards/${intent.type}`);

/** The face of a blind card for those who may not read it. Its roller can still spend a hero point, unseeing. */
export function blindView(card: Card, isAuthor: boolean): CardView {
  const rerolls = card.rows.flatMap((row) =>
    isAuthor && row.key === OPENING ? choiceButtons(row, new Viewer(card)) : [],
  );
  const buttons = rerolls.filter(({ kind }) => kind === "reroll").map(({ button }) => button);
  return {
    title: isAuthor ? textOf(card.title) : t("card.private"),
    img: iconPath("cards/unseen"),
    notice: t("card.blind"),
    buttons: buttons.slice(0, 1),
  };
}

/** The cards that wear the sky. All others have a thin heading, so that more of them fit in the log. */
const BANNER_TYPES: readonly Card["intent"]["type"][] = ["power", "surge", "surgeCall"];

/** A longer card, such as a skip of time over many scenes, would fill the log and slow every load. */
const MOST_ROWS_AT_FIRST = 60;

/** What `opened` holds once the user has asked for every row. */
export const ALL_ROWS = "all";

/** A question stays in view, unless one button answers them all. So does a player's own character, who may have a roll to make. */
const foldedAmong = (rows: readonly Row[], viewer: Viewer): Row[] =>
  rows
    .filter(isTargetRow)
    .slice(MOST_ROWS_AT_FIRST)
    .filter(({ state, question }) => state !== "waiting" || question?.kind === "skip")
    .filter(({ who }) => viewer.gm || !viewer.owns(who));

const initiativeOn = ({ lines }: Row): number =>
  lines.flatMap((line) => (line.t === "roll" ? verdictOf(line).total : []))[0] ?? 0;

const rowsInOrder = ({ intent, rows }: Card): readonly Row[] =>
  intent.type === "initiative" ? rows.toSorted((a, b) => initiativeOn(b) - initiativeOn(a)) : rows;

export function cardView(card: Card, isAuthor: boolean, opened: ReadonlyMap<string, boolean>): CardView {
  const viewer = new Viewer(card);
  const seen = rowsInOrder(card).filter((row) => viewer.seesRow(row));
  const folded = new Set(opened.get(ALL_ROWS) ? [] : foldedAmong(seen, viewer));
  const views = seen
    .filter((row) => !folded.has(row))
    .map((row) => rowView(row, viewer, opened))
    .filter((view) => !isEmpty(view));
  const undone = isUndone(card);
  const buttons: Button[] = [];
  if (folded.size)
    buttons.push({
      action: "showAll",
      label: t("card.showAll", { count: folded.size }),
      icon: "fa-angles-down",
    });
  const pending = card.rows.filter(({ state }) => state === "pending");
  if (viewer.gm && (pending.length > 1 || pending.some((row) => folded.has(row))))
    buttons.push({ action: "apply", label: t("card.applyAll"), icon: "fa-check-double", primary: true });
  const skips = viewer.gm ? skipQuestionsOf(card) : [];
  const toAll = skips[1] ?? skips.find(({ row }) => folded.has(row));
  for (const value of toAll?.option.values.map(String) ?? [])
    buttons.push({
      ...{ action: "skipAll", value, primary: true },
      label: t(`card.skipAll.${value}`, { count: skips.length }),
    });
  const canUndo = !undone && card.intent.type !== "surgeCall" && mayUndo(card, viewer, isAuthor);
  const undoLabel = roundOf(card) && card.rows.length > 1 ? "card.undoAll" : "card.undo";
  return {
    title: cardTitle(viewer),
    img: viewer.veiled ? iconPath("cards/unseen") : (card.img ?? typeIcon(card)),
    rule: viewer.veiled ? undefined : (powerRuleOf(card) ?? ruleOf(card.intent)),
    undone,
    banner: !viewer.veiled && BANNER_TYPES.includes(card.intent.type),
    undo: canUndo ? t(undoLabel) : undefined,
    opening: views.find(({ key }) => key === OPENING),
    rows: views.filter(isTargetRow),
    closing: views.find(({ key }) => key === CLOSING),
    liveFacts: viewer.liveFacts,
    buttons,
  };
}
