import { sum } from "../core/parts.ts";
import { CLOSING, OPENING, type RollLine, type Row } from "../engine/outcome.ts";
import { chanceOf, FACES, judgeRoll } from "../model/checks/check.ts";
import type { Card } from "./card.ts";

export interface Odds {
  readonly row: Row;
  readonly roll: RollLine;
  /** From 0 to 1, that it goes the way of the one acting: a hit, a failed save, a won contest. */
  readonly chance?: number;
  /** A check that the one acting makes on a target's row. */
  readonly own?: boolean;
  /** In a contest, the roll of the one acting. */
  readonly challenge?: RollLine;
}

const rollsOf = (row: Row | undefined): RollLine[] => row?.lines.filter((line) => line.t === "roll") ?? [];

/** Every face of the actor's die against every face of the opponent's. */
function chanceToWin(ours: RollLine, theirs: RollLine): number {
  const faces = ours.fixed ? [ours.fixed] : FACES;
  const against = (face: number): number =>
    judgeRoll(ours, face).success ? 1 - chanceOf({ ...theirs, dc: (theirs.dc ?? 0) - ours.face + face }) : 0;
  return sum(faces.map(against)) / faces.length;
}

/** Reads the odds off a rehearsed card, so that they rest on the very terms that will judge the real rolls. */
export function oddsOf({ intent, rows }: Card): Odds[] {
  const [ours] = rollsOf(rows.find(({ key }) => key === OPENING));
  return rows.flatMap((row): Odds[] => {
    if (row.key === CLOSING) return [];
    const rolls = rollsOf(row);
    if (row.key === OPENING || intent.type === "request")
      return rolls.map((roll) => ({ row, roll, chance: roll.dc === undefined ? undefined : chanceOf(roll) }));
    const attack = rolls.find(({ kind }) => kind === "attack");
    const at = rolls.findIndex(({ opposed }) => opposed);
    const challenge = rolls[at - 1] ?? ours;
    const answer = rolls[at];
    if (challenge && answer)
      return [
        ...(attack ? [{ row, roll: attack, chance: chanceOf(attack) }] : []),
        { row, roll: answer, chance: chanceToWin(challenge, answer), challenge },
      ];
    if (intent.type === "check") return [];
    // A later save, such as Toughness, hangs on the damage rolled.
    const first = row.lines.find(
      (line) =>
        line.t !== "note" &&
        line.t !== "action" &&
        !(line.t === "roll" && line.kind === "attack") &&
        !(line.t === "dice" && line.label === "roll.concealment"),
    );
    const isOwnCheck =
      first?.t === "roll" && first.kind !== "save" && (first.who ?? row.who) === intent.actor;
    if (isOwnCheck && !attack && first.dc !== undefined)
      return [{ row, roll: first, chance: chanceOf(first), own: true }];
    const save = first?.t === "roll" && first.kind === "save" ? first : undefined;
    return [
      ...(attack ? [{ row, roll: attack, chance: chanceOf(attack) }] : []),
      ...(save ? [{ row, roll: save, chance: 1 - chanceOf(save) }] : []),
    ];
  });
}
