import { FUMBLE, topOf } from "../../rules/core/ap-tables.ts";
import type { Part } from "../../rules/core/parts.ts";
import type { ActionLine } from "../../rules/engine/outcome.ts";
import { type ActionResult, type ActionValue, apsOf, resultOf } from "../../rules/model/ap/action-result.ts";
import { thrownOf } from "../../rules/model/ap/dice.ts";
import { counted, signed, t, textOf } from "../../text/words.ts";
import { type PartView, partViews } from "../breakdown.ts";
import type { ActionTableView, LineView } from "./line-view.ts";
import { Viewer } from "./viewer.ts";

/** A value, with what it is made of. */
export function valueView(name: ActionValue, parts: readonly Part[]): PartView {
  const list = partViews(parts, true).map((part) =>
    parts.length > 1 ? `${part.label} ${part.value}` : part.label,
  );
  const value = apsOf(parts);
  return {
    label: t(`field.${name}`),
    value: list.length ? t("card.madeOf", { value, list: list.join(", ") }) : String(value),
  };
}

const shiftViews = (parts: readonly Part[]): PartView[] =>
  parts.map(([label, shifts]) => ({
    label: textOf(label),
    value: t("card.shifts", { shifts: signed(shifts) }),
  }));

function columnText(column: number): string {
  if (column < 0) return t("card.pastZero", { count: -column });
  return column ? `${topOf(column - 1) + 1}–${topOf(column)}` : "0";
}

function tablesOf(line: ActionLine, result: ActionResult, ours: boolean, theirs: boolean): ActionTableView[] {
  const { needed, success, shifts, ovColumn, rvColumn } = result;
  const figure = (key: string, value: string | number): PartView => ({
    label: t(`card.${key}`),
    value: String(value),
  });
  const action = [
    ...(ours ? [valueView("av", line.av)] : []),
    ...(theirs ? [valueView("ov", line.ov), ...shiftViews(line.ovShifts)] : []),
    ...(theirs && line.ovShifts.length ? [figure("column", columnText(ovColumn))] : []),
    ...(ours && theirs && Number.isFinite(needed) ? [figure("successNumber", needed)] : []),
  ];
  const outcome = [
    ...(ours ? [valueView("ev", line.ev)] : []),
    ...(theirs ? [valueView("rv", line.rv), ...shiftViews(line.rvShifts)] : []),
    ...(ours && theirs && shifts ? shiftViews([["card.fromRoll", -shifts]]) : []),
    ...(ours && theirs ? [figure("column", columnText(rvColumn))] : []),
  ];
  return [
    { title: t("card.actionTable"), parts: action },
    { title: t("card.resultTable"), parts: success ? outcome : [] },
  ].filter(({ parts }) => parts.length);
}

function verdictText(line: ActionLine, { success, raps }: ActionResult): string {
  if (success) return raps ? counted("unit.rap", raps) : t("card.noEffect");
  return t(thrownOf(line.faces) === FUMBLE ? "card.doubleOnes" : "card.failure");
}

/** The RAPs are public. Each side's values are for those who may see its sheet. */
export function actionView(line: ActionLine, who: string, viewer: Viewer): Omit<LineView, "kind"> {
  const result = resultOf(line);
  const ours = viewer.observes(who);
  const theirs = line.rival === undefined ? ours : viewer.observes(line.rival);
  const open = ours || who === viewer.card.intent.actor;
  const throws = line.faces.flatMap((face, index) =>
    index % 2 ? [] : `${face}+${line.faces[index + 1] ?? 0}`,
  );
  return {
    text: textOf(line.label),
    total: open ? String(result.total) : undefined,
    verdict: { text: verdictText(line, result), tone: result.raps ? "good" : "bad" },
    parts: open
      ? [{ label: t("card.twoDice"), value: throws.join(", ") }, ...(ours ? partViews(line.parts) : [])]
      : undefined,
    tables: tablesOf(line, result, ours, theirs),
  };
}
