import { conditionIcon, iconOf, nameOf, tokenIconOf } from "../../data/marker.ts";
import { conditionOf } from "../../rules/model/conditions/table.ts";
import { isCondition, isOngoing, type OngoingEffect } from "../../rules/model/marks/mark.ts";
import type { Change } from "../../rules/engine/changes.ts";
import type { Row } from "../../rules/engine/outcome.ts";
import { CLOCK } from "../../rules/engine/snapshot.ts";
import { RATING_IDS, timesFrom } from "../../rules/model/ratings/ratings.ts";
import { signed, t, timeText } from "../../text/words.ts";
import { conditionTip } from "../conditions/explain.ts";
import type { Viewer } from "./viewer.ts";

/** One change, at a glance. */
export interface Chip {
  readonly text: string;
  readonly tone: "loss" | "gain" | "mark" | "gone";
  readonly img?: string;
  /** What a condition does. */
  readonly tip?: string;
}

/** The figures that a mark's name leaves out: a sense's APs, or a rating's multiplier. */
const markFigures = (mark: OngoingEffect): string[] => [
  ...(mark.grants ?? []).flatMap(({ name, amount }) =>
    name && amount ? t("sheet.grantAt", { name, amount }) : [],
  ),
  ...RATING_IDS.flatMap((id) => {
    const times = timesFrom(mark, id);
    return times === 1 ? [] : t("figure.times", { rating: t(`multiplies.${id}`), times });
  }),
];

function chipOf(change: Change, observed: boolean): Chip | undefined {
  if (change.t === "counter" && change.by) {
    const tone = change.by < 0 ? "loss" : "gain";
    if (observed)
      return {
        tone,
        text: t("card.counted", { counter: t(`counter.${change.counter}`), by: signed(change.by) }),
      };
  }
  if (change.t === "mark" && (observed || isCondition(change.mark) || tokenIconOf(change.mark))) {
    const stacks = Math.abs(change.by);
    const name = stacks > 1 ? t("card.stacked", { name: nameOf(change.mark), stacks }) : nameOf(change.mark);
    const list = observed && isOngoing(change.mark) && markFigures(change.mark).join(", ");
    return {
      img: iconOf(change.mark),
      tip: isCondition(change.mark) ? conditionTip(conditionOf(change.mark)) : undefined,
      ...(change.by > 0
        ? { tone: "mark", text: list ? t("card.ofOther", { name, text: list }) : name }
        : { tone: "gone", text: t("card.ends", { name }) }),
    };
  }
  if (change.t === "summon") {
    const { img, piece: mapToken } = change.construct;
    return change.by > 0
      ? { img, tone: "mark", text: t("card.appears", { name: mapToken.name }) }
      : { img, tone: "gone", text: t("card.goes", { name: mapToken.name }) };
  }
  if (change.t === "edit" && change.to.condition) {
    const { condition } = change.to;
    return {
      tone: "mark",
      img: conditionIcon(condition),
      tip: conditionTip(conditionOf({ condition })),
      text: t("card.dropsTo", { name: t(`condition.${condition}`) }),
    };
  }
  if (change.t === "dial" && change.dial === CLOCK)
    return { tone: "mark", text: t("card.clock", { time: timeText((change.to ?? 0) - (change.from ?? 0)) }) };
  return undefined;
}

const isWound = (change: Change): boolean =>
  change.t === "counter" && change.by < 0 && (change.counter === "health" || change.counter === "hitPoints");

export function chipsOf(row: Row, viewer: Viewer): Chip[] {
  const constructs = new Set(
    row.changes.map((change) => change.t === "summon" && change.construct.piece.who),
  );
  const each = row.changes.flatMap((change): Chip[] => {
    if (change.who && constructs.has(change.who)) return [];
    const name = change.who === undefined ? "" : viewer.nameOf(change.who);
    const chip = name === undefined ? undefined : chipOf(change, viewer.observes(change.who ?? row.who));
    return chip ? [name ? { ...chip, text: t("card.ofOther", { name, text: chip.text }) } : chip] : [];
  });
  // A wall of twenty squares is one chip.
  const chips = each.flatMap((chip, index) => {
    const alike = each.filter(({ text }) => text === chip.text);
    if (alike[0] !== each[index]) return [];
    return alike.length > 1
      ? { ...chip, text: t("card.stacked", { name: chip.text, stacks: alike.length }) }
      : chip;
  });
  const hurt =
    row.lines.some(({ t, who }) => t === "harm" && !who) &&
    row.changes.some((change) => !change.who && isWound(change));
  return hurt && !viewer.observes(row.who) ? [{ tone: "loss", text: t("card.hurt") }, ...chips] : chips;
}

/** Names what an undo had to leave. */
export function skippedText(change: Change): string {
  if (change.t === "counter") return t(`counter.${change.counter}`);
  return change.t === "mark" ? nameOf(change.mark) : t(`card.skipped.${change.t}`);
}
