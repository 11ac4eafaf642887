import type { Card } from "../../rules/cards/card.ts";
import { remembered } from "../../rules/core/memo.ts";
import type { Row } from "../../rules/engine/outcome.ts";
import type { FightRecord } from "../../rules/forecast/fight.ts";
import { verdictOf } from "../../rules/model/checks/check.ts";
import { feetText, t, textOf } from "../../text/words.ts";
import { checkChipsOf, chipsOf } from "../card/chips.ts";
import { lineViews } from "../card/lines.ts";
import { Viewer } from "../card/viewer.ts";
import { decidingRoll } from "./deciding-roll.ts";

interface Entry {
  readonly title: string;
  readonly rows?: readonly object[];
}

interface TurnView {
  readonly name: string;
  readonly isHero: boolean;
  readonly entries: Entry[];
}

/** The roll that decided a row, as "17 against 15". */
function rollText(row: Row): string | undefined {
  const roll = decidingRoll(row);
  return roll?.dc === undefined
    ? undefined
    : t("forecast.versus", { total: verdictOf(roll).total, dc: roll.dc });
}

function rowsView(card: Card, names: ReadonlyMap<string, string>): object[] {
  const viewer = new Viewer(card);
  return card.rows.flatMap((row) => {
    const chips = [...checkChipsOf(row), ...chipsOf(row, viewer)];
    const striker = row.lines.find((line) => line.t === "note" && line.key === "takesOpportunity")?.who;
    const result = row.result && t(`result.${row.result}`);
    if (!result && !striker && !chips.length) return [];
    const isOwn = row.who === card.intent.actor;
    return {
      name: striker ? t("forecast.opportunity", { name: names.get(striker) ?? "" }) : isOwn ? "" : row.name,
      ...{ result, chips, roll: (result ?? striker) && rollText(row) },
      tip: lineViews(row, viewer)
        .map(({ name, text, total, against }) => [name, text, total, against].filter(Boolean).join(" "))
        .join(" · "),
    };
  });
}

function entryOf(card: Card, names: ReadonlyMap<string, string>): Entry[] {
  const { intent, title } = card;
  const rows = rowsView(card, names);
  if (intent.type === "move")
    return [{ title: t("forecast.walks", { feet: feetText(intent.feet ?? 0) }), rows }];
  if (!intent.actor && !rows.length) return [];
  const isRankedUse =
    intent.type === "power" && card.rows[0]?.lines.some((line) => line.t === "note" && line.key === "used");
  const level = isRankedUse && intent.level ? t(`level.${intent.level}`) : "";
  return [{ title: `${textOf(title)} ${level}`.trim(), rows }];
}

/** One fight, a line for each turn. */
export function logView(
  { events, winner, rounds, tokens }: FightRecord,
  fight: number,
  heroes: readonly string[],
): object {
  const names = new Map(tokens.map(({ who, name }) => [who, name]));
  const byRound = new Map<number, TurnView[]>();
  let turn: TurnView | undefined;
  for (const event of events) {
    if (event.t === "turn") {
      turn = { name: names.get(event.who) ?? "", isHero: heroes.includes(event.who), entries: [] };
      remembered(byRound, event.round, () => []).push(turn);
    } else
      turn?.entries.push(
        ...(event.t === "card" ? entryOf(event.card, names) : [{ title: t("forecast.flees") }]),
      );
  }
  const outcome = t(`forecast.outcome.${winner === null ? "drawn" : winner ? "lost" : "won"}`);
  return {
    title: t("forecast.logTitle", { number: fight + 1, outcome, rounds }),
    rounds: [...byRound]
      .map(([round, turns]) => ({
        title: t(round > rounds ? "forecast.aftermath" : "forecast.round", { round }),
        turns: turns.filter(({ entries }) => entries.length),
      }))
      .filter(({ turns }) => turns.length),
  };
}
