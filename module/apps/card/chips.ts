import { conditionIcon, iconOf, nameOf, tokenIconOf } from "../../data/marker.ts";
import { isStruggle } from "../../rules/cards/round-card.ts";
import { findId } from "../../rules/core/input.ts";
import { sum } from "../../rules/core/parts.ts";
import type { Change } from "../../rules/engine/changes.ts";
import type { HarmLine, RollLine, Row } from "../../rules/engine/outcome.ts";
import { CLOCK } from "../../rules/engine/snapshot.ts";
import { verdictOf } from "../../rules/model/checks/check.ts";
import { conditionOf } from "../../rules/model/conditions/table.ts";
import { isCondition, isOngoing, type OngoingEffect } from "../../rules/model/marks/mark.ts";
import { RATING_IDS, timesFrom } from "../../rules/model/ratings/ratings.ts";
import { SENSE_IDS } from "../../rules/model/senses/table.ts";
import { sentence, signed, t, textOf, timeText } from "../../text/words.ts";
import { conditionTip } from "../conditions/explain.ts";
import { senseText } from "../sheets/senses-view.ts";
import type { Viewer } from "./viewer.ts";

/** One change, at a glance. */
export interface Chip {
  readonly text: string;
  readonly tone: "loss" | "gain" | "mark" | "gone";
  readonly img?: string;
  /** What a condition does. */
  readonly tip?: string;
  /** How many it stands for. Without one, it is said once however often it comes. */
  readonly count?: number;
  /** Names the character that this chip and those after it are about, if it is not the row's. */
  readonly heading?: string;
}

/** The figures that a mark's name leaves out: a sense's range, or a rating's multiplier. */
const markFigures = (mark: OngoingEffect): string[] => [
  ...(mark.grants ?? []).flatMap(({ what, name, amount }) => {
    const id = what === "sense" && findId(name, SENSE_IDS);
    if (id) return amount ? senseText(id, amount) : [];
    return what === "feature" && name && amount ? t("sheet.grantAt", { name, amount }) : [];
  }),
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
        count: 1,
        text: t("card.counted", { counter: t(`counter.${change.counter}`), by: signed(change.by) }),
      };
  }
  if (change.t === "mark" && (observed || isCondition(change.mark) || tokenIconOf(change.mark))) {
    const name = nameOf(change.mark);
    const stacking = isCondition(change.mark) && conditionOf(change.mark).family === "stacking";
    const list = observed && isOngoing(change.mark) && markFigures(change.mark).join(", ");
    return {
      img: iconOf(change.mark),
      count: stacking ? Math.abs(change.by) : undefined,
      tip: isCondition(change.mark) ? conditionTip(conditionOf(change.mark)) : undefined,
      ...(change.by > 0
        ? { tone: "mark", text: list ? t("card.ofOther", { name, text: list }) : name }
        : { tone: "gone", text: t("card.ends", { name }) }),
    };
  }
  if (change.t === "summon") {
    const { img, piece: mapToken } = change.construct;
    return change.by > 0
      ? { img, count: 1, tone: "mark", text: t("card.appears", { name: mapToken.name }) }
      : { img, count: 1, tone: "gone", text: t("card.goes", { name: mapToken.name }) };
  }
  if (change.t === "edit" && change.to.condition && change.to.condition !== change.from.condition) {
    const { condition } = change.to;
    const worse =
      conditionOf({ condition }).tier > conditionOf({ condition: change.from.condition ?? "" }).tier;
    return {
      tone: "mark",
      img: conditionIcon(condition),
      tip: conditionTip(conditionOf({ condition })),
      text: t(worse ? "card.risesTo" : "card.dropsTo", { name: t(`condition.${condition}`) }),
    };
  }
  if (change.t === "dial" && change.dial === CLOCK)
    return { tone: "mark", text: t("card.clock", { time: timeText((change.to ?? 0) - (change.from ?? 0)) }) };
  return undefined;
}

const isWound = (change: Change): boolean =>
  change.t === "counter" && change.by < 0 && (change.counter === "health" || change.counter === "hitPoints");

/** A wall of twenty squares is one chip, and so is a condition that arrives by two roads. */
function merged(chips: readonly Chip[]): Chip[] {
  return [...new Set(chips.map(({ text }) => text))].flatMap((text) => {
    const alike = chips.filter((chip) => chip.text === text);
    const stacks = sum(alike.map(({ count = 0 }) => count));
    return alike
      .slice(0, 1)
      .map((chip) => (stacks > 1 ? { ...chip, text: t("card.stacked", { name: chip.text, stacks }) } : chip));
  });
}

/** A Recovery check that is passed shows in the condition that it ends or eases. */
function recoveryChips(rolls: readonly RollLine[]): Chip[] {
  const latest = new Map(rolls.filter(({ kind }) => kind === "recovery").map((line) => [line.label, line]));
  return [...latest].flatMap(([label, line]): Chip[] =>
    verdictOf(line).success ? [] : [{ text: t("card.still", { name: textOf(label) }), tone: "mark" }],
  );
}

/** The checks that come round by themselves, whose results no tag or change would show on a closed row. */
export function checkChipsOf({ lines }: Row): Chip[] {
  const rolls = lines.filter((line) => line.t === "roll").filter(({ who }) => !who);
  const struggles = rolls.filter(isStruggle).map((line): Chip => {
    const { success } = verdictOf(line);
    const text = t(success ? "card.checkPassed" : "card.checkFailed", { check: textOf(line.label) });
    return { text, tone: success ? "gain" : "loss", count: 1 };
  });
  return [...merged(struggles), ...recoveryChips(rolls)];
}

/** A probe only finds out whether a drugged edge gets through. */
const NOT_DEFENSES = ["counter.health", "counter.hitPoints", "harm.probing"];

const isStopped = ({ amount, steps }: HarmLine): boolean =>
  amount + sum(steps.map(([label, taken]) => (NOT_DEFENSES.includes(label) ? 0 : taken))) <= 0;

/** Says that defenses took all of a row's damage. Which one did is for those who may see the sheet. */
function stoppedChips(blows: readonly HarmLine[], observed: boolean): Chip[] {
  const [by] = blows.at(-1)?.steps.at(-1) ?? [];
  if (by === undefined || !blows.every(isStopped)) return [];
  return [{ tone: "gain", text: observed ? t("card.stoppedBy", { name: textOf(by) }) : t("card.stopped") }];
}

/** What a row did to one character. `other` is undefined for the row's own. */
function chipsFor(row: Row, other: string | undefined, viewer: Viewer): Chip[] {
  const observed = viewer.observes(other ?? row.who);
  const changes = row.changes.filter(({ who }) => who === other);
  const chips = merged(changes.flatMap((change) => chipOf(change, observed) ?? []));
  const blows = row.lines.filter((line) => line.t === "harm").filter(({ who }) => who === other);
  const hurt = blows.length > 0 && changes.some(isWound);
  if (!hurt) return [...stoppedChips(blows, observed), ...chips];
  return observed ? chips : [{ tone: "loss", text: t("card.hurt") }, ...chips];
}

/** Names what earned an extra attack, which a closed row would not show if it missed. */
const extraAttackChips = ({ lines, who }: Row, viewer: Viewer): Chip[] =>
  merged(
    lines.flatMap((line): Chip[] =>
      line.t === "note" && line.key === "extraAttack" && viewer.nameOf(line.who ?? who) !== undefined
        ? [{ tone: "mark", text: textOf(String(line.slots?.power)), count: 1 }]
        : [],
    ),
  );

/** The row's own notes of a kind, as chips. */
const noteChips = ({ lines }: Row, key: string): Chip[] =>
  merged(
    lines.flatMap((line): Chip[] =>
      line.t === "note" && line.key === key && !line.who
        ? [{ tone: "mark", text: sentence(`card.${key}`, line.slots) }]
        : [],
    ),
  );

export function chipsOf(row: Row, viewer: Viewer): Chip[] {
  const constructs = new Set(
    row.changes.map((change) => change.t === "summon" && change.construct.piece.who),
  );
  const others = new Set(row.changes.flatMap(({ who }) => (who && !constructs.has(who) ? who : [])));
  const ofOthers = [...others].flatMap((who) => {
    const name = viewer.nameOf(who);
    if (name === undefined) return [];
    const [first, ...rest] = chipsFor(row, who, viewer);
    return first ? [{ ...first, heading: t("card.whose", { name }) }, ...rest] : [];
  });
  return [
    ...(viewer.observes(row.who) ? noteChips(row, "upkeep") : []),
    ...chipsFor(row, undefined, viewer),
    ...noteChips(row, "still"),
    ...extraAttackChips(row, viewer),
    ...ofOthers,
  ];
}

/** Names what an undo had to leave. */
export function skippedText(change: Change): string {
  if (change.t === "counter") return t(`counter.${change.counter}`);
  return change.t === "mark" ? nameOf(change.mark) : t(`card.skipped.${change.t}`);
}
