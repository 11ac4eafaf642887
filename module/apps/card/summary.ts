import { type Card, isUndone } from "../../rules/cards/card.ts";
import { isTargetRow, type Row } from "../../rules/engine/outcome.ts";
import { t } from "../../text/words.ts";
import { rowView, cardTitle } from "./view.ts";
import { Viewer } from "./viewer.ts";

const MOST_ROWS = 8;

function rowText(row: Row, viewer: Viewer): string {
  const { lines, tag, chips } = rowView(row, viewer, new Map());
  const totals =
    tag && !row.result ? [] : lines.flatMap(({ text, total }) => (total ? `${text} ${total}` : []));
  const changes = chips.map(({ heading, text }) => (heading ? `${heading} ${text}` : text));
  const text = [...totals, tag?.text, ...changes].filter(Boolean).join(", ");
  if (!isTargetRow(row)) return text;
  return text ? t("card.ofOther", { name: row.name, text }) : row.name;
}

function summaryText(card: Card): string {
  const viewer = new Viewer(card, null);
  const name = card.intent.actor && viewer.nameOf(card.intent.actor);
  const rows = card.rows.filter((row) => viewer.seesRow(row));
  const told = isUndone(card)
    ? [t("card.undone")]
    : [
        ...rows.slice(0, MOST_ROWS).map((row) => rowText(row, viewer)),
        rows.length > MOST_ROWS && t("card.moreRows", { count: rows.length - MOST_ROWS }),
      ];
  const title = name ? t("card.ofOther", { name, text: cardTitle(viewer) }) : cardTitle(viewer);
  return [title, ...told].filter(Boolean).join(" · ");
}

/**
 * A card in one line of HTML, for an exported log and for modules that read `content`.
 * Anyone may come to read it, so it holds only what a player with no character is shown.
 */
export const summarize = (card: Card, blind: boolean): string =>
  // Foundry would take brackets in a name for an inline roll.
  foundry.utils.escapeHTML(blind ? t("card.private") : summaryText(card)).replaceAll("[", "&#91;");
