import { type Part, sum, withoutZeros } from "../../rules/core/parts.ts";
import type { DiceLine, HarmLine, Line, NoteLine, RollLine, Row } from "../../rules/engine/outcome.ts";
import { verdictOf } from "../../rules/model/checks/check.ts";
import { apsText, measureText } from "../../text/units.ts";
import { counted, sentence, t, textOf } from "../../text/words.ts";
import { type PartView, partViews } from "../breakdown.ts";
import { actionView } from "./action.ts";
import type { LineView } from "./line-view.ts";
import type { Viewer } from "./viewer.ts";

function dieParts({ face, counts, dropped, fixed }: RollLine): PartView[] {
  return [
    { label: t(fixed ? `manner.take${fixed}` : "card.d20"), value: String(face) },
    ...(counts ? partViews([["card.lifted", counts - face]]) : []),
    ...(dropped ? [{ label: t("card.dropped"), value: `(${dropped})` }] : []),
  ];
}

function verdictText(line: RollLine, detailed: boolean): string {
  const { success, degrees, margin } = verdictOf(line);
  if (line.kind === "attack") return t(success ? "result.hit" : "result.miss");
  const word = t(success ? "card.success" : "card.failure");
  if (!detailed) return word;
  if (!success && line.helpless) return t("card.worstResult");
  return success
    ? t("card.byDegrees", { word, degrees: counted("unit.degree", degrees) })
    : t("card.failsBy", { margin: -margin });
}

const rollName = ({ kind, label }: RollLine): string =>
  kind === "recovery" ? t("card.recovery", { condition: textOf(label) }) : textOf(label);

function rollView(line: RollLine, who: string, viewer: Viewer): LineView {
  const { total, success } = verdictOf(line);
  const seesTotal = viewer.seesTotal(who, line);
  const seesDc = seesTotal && line.dc !== undefined && viewer.seesDc(line);
  return {
    kind: "roll",
    die: line.die,
    text: rollName(line),
    total: seesTotal ? String(total) : undefined,
    against: seesDc
      ? t(line.kind === "attack" ? "card.defense" : "card.dc", { dc: line.dc ?? 0 })
      : undefined,
    verdict:
      line.dc === undefined ? undefined : { text: verdictText(line, seesDc), tone: success ? "good" : "bad" },
    parts: seesTotal
      ? [...dieParts(line), ...(viewer.observes(who) ? partViews(line.parts) : [])]
      : undefined,
    dcParts: seesDc && line.dcParts ? partViews(line.dcParts, true) : undefined,
  };
}

const MOST_FACES_SHOWN = 30;

function diceView({ label, formula, faces, total, parts = [] }: DiceLine, observed: boolean): LineView {
  const value = faces.slice(0, MOST_FACES_SHOWN).join(" ") + (faces.length > MOST_FACES_SHOWN ? " …" : "");
  return {
    kind: "dice",
    text: textOf(label),
    total: String(total),
    parts: [{ label: formula, value }, ...(observed ? partViews(parts) : [])],
  };
}

function harmView({ amount, lethal, steps }: HarmLine): LineView {
  const leftOver: Part = ["card.leftOver", -amount - sum(steps.map(([, taken]) => taken))];
  return {
    kind: "harm",
    text: t(lethal ? "card.lethal" : "card.nonlethal"),
    total: String(amount),
    parts: partViews(withoutZeros([...steps, leftOver])),
  };
}

function noteView({ key, slots, measure }: NoteLine): LineView {
  const parts = measure && [{ label: apsText(measure[1]), value: measureText(...measure) }];
  return { kind: "note", text: sentence(`note.${key}`, slots), parts };
}

function viewOf(line: Line, who: string, viewer: Viewer): LineView | undefined {
  if (line.t === "roll") return rollView(line, who, viewer);
  if (line.t === "action") return { kind: "action", ...actionView(line, who, viewer) };
  if (line.t === "dice") return diceView(line, viewer.observes(who));
  if ((line.t === "harm" || line.secret) && !viewer.observes(who)) return undefined;
  if (line.t === "note" && line.private && !viewer.gm && !viewer.owns(who)) return undefined;
  return line.t === "harm" ? harmView(line) : noteView(line);
}

export function lineViews(row: Row, viewer: Viewer): LineView[] {
  return row.lines.flatMap((line) => {
    const name = line.who === undefined ? undefined : viewer.nameOf(line.who);
    const view =
      line.who === undefined || name !== undefined ? viewOf(line, line.who ?? row.who, viewer) : undefined;
    return view ? { ...view, name } : [];
  });
}
