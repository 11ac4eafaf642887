import { isTargetRow, type Question, type Row } from "../engine/outcome.ts";
import { dodgeChoice } from "../mechanics/checks/attack.ts";
import { REROLL } from "../mechanics/checks/roll.ts";
import { declineChoice, SURGE_SAVE } from "../mechanics/surges/save.ts";
import { verdictOf } from "../model/checks/check.ts";
import type { Card } from "./card.ts";

/** A choice that a card holds open for one character's player. */
export interface CardOption {
  readonly name: string;
  readonly kind: Question["kind"] | "reroll" | "dodge" | "decline";
  readonly who: string;
  /** The answers that it takes; a requested check takes an approach instead. */
  readonly values: readonly unknown[];
  /** It changes what has already been applied. */
  readonly revises: boolean;
  readonly offers?: Question["offers"];
}

const ANSWERS = {
  death: ["spend", "accept"],
  skip: ["stabilise", "roll"],
  check: [],
  reaction: [],
  opportunity: [],
  retarget: [],
  item: [],
  lastDitch: [],
  overrun: ["block", "avoid"],
  consent: ["give", "refuse"],
} as const;

function answersTo({ kind, offers, most }: Question): readonly unknown[] {
  if (most) return [...Array<undefined>(most + 1).keys()];
  return offers ? [...offers.keys(), -1] : ANSWERS[kind];
}

export function optionsOf(card: Card, row: Row): CardOption[] {
  if (row.state === "undone") return [];
  const options: CardOption[] = row.question
    ? [
        {
          ...row.question,
          values: answersTo(row.question),
          revises: false,
        },
      ]
    : [];
  const offer = (kind: CardOption["kind"], name: string, who: string, value: unknown): void => {
    options.push({ kind, name, who, values: [value], revises: row.state === "applied" });
  };
  // Going back past a reroll could undo the need for it, and hand its hero point back.
  const hasRerolled = (who: string, from: number): boolean =>
    row.lines
      .slice(from)
      .some(
        (line) => line.t === "roll" && (line.who ?? row.who) === who && card.choices[line.die] === REROLL,
      );
  for (const [index, line] of row.lines.entries()) {
    if (line.t !== "roll") continue;
    const who = line.who ?? row.who;
    const { success } = verdictOf(line);
    const surging = card.intent.type === "surge" && line.kind === "attack";
    if (!line.fixed && !surging && !hasRerolled(who, index)) offer("reroll", line.die, who, REROLL);
    if (line.label === SURGE_SAVE && success && who === row.who && !hasRerolled(who, index))
      offer("decline", declineChoice(row.key), who, true);
    if (
      line.kind === "attack" &&
      line.label !== "roll.strikeWeapon" &&
      success &&
      row.result !== "negated" &&
      !line.dcParts?.some(([label]) => label === "condition.defenseless") &&
      isTargetRow(row) &&
      !hasRerolled(row.who, index) &&
      !options.some(({ kind }) => kind === "dodge")
    )
      offer("dodge", dodgeChoice(row.key), row.who, true);
  }
  return options.filter(({ name }) => card.choices[name] === undefined);
}

/** The questions of a skip of time, which the GM can answer at one go. */
export const skipQuestionsOf = (card: Card): { row: Row; option: CardOption }[] =>
  card.rows.flatMap((row) =>
    row.question?.kind === "skip" ? (findOption({ ...card, rows: [row] }, row.question.name) ?? []) : [],
  );

export function findOption(card: Card, name: string): { row: Row; option: CardOption } | undefined {
  return card.rows
    .flatMap((row) => optionsOf(card, row).map((option) => ({ row, option })))
    .find(({ option }) => option.name === name);
}
