import { type Choices, type Dice, isTargetRow, OPENING, type Row } from "../engine/outcome.ts";
import type { CardHeading } from "../engine/procedure.ts";
import type { Intent } from "./intents.ts";

/** All that is kept of one action: what was meant, what was rolled and chosen, and what came of it. */
export interface Card extends CardHeading {
  readonly intent: Intent;
  /** The one acting. */
  readonly by?: { readonly name: string; readonly hidden?: boolean };
  readonly dice: Dice;
  readonly choices: Choices;
  readonly rows: readonly Row[];
}

/** Something asked of a card. Each one has no further effect if it is asked twice. */
export type Command =
  | { readonly do: "apply"; readonly row?: string }
  | { readonly do: "undo"; readonly row?: string }
  | { readonly do: "choose"; readonly name: string; readonly value: unknown }
  /** One answer for all the wounded whom a skip of time asks about. */
  | { readonly do: "skipAll"; readonly value: unknown };

export const isUndone = ({ rows }: Card): boolean => rows.every(({ state }) => state === "undone");

/** The characters whose fate hangs on an answer, and whose later rows must queue behind it. */
export const waitingOn = ({ rows }: Card): string[] =>
  rows.flatMap(({ state, question, who }) =>
    state === "waiting" && question && question.kind !== "check" ? [who, question.who] : [],
  );

/** The targets that a card's new zone has not been played on yet. Their own rows will do that. */
export function targetsAwaitedInZones({ rows }: Card): (readonly [zone: string, who: string])[] {
  const awaited = rows.filter((row) => isTargetRow(row) && row.state !== "applied" && row.state !== "undone");
  const changes = awaited.length ? (rows.find(({ key }) => key === OPENING)?.changes ?? []) : [];
  return changes.flatMap((change) =>
    change.t === "mark" && "zone" in change.mark
      ? awaited.map(({ who }) => [change.mark.id, who] as const)
      : [],
  );
}
