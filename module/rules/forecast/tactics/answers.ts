import type { Card, Command } from "../../cards/card.ts";
import { findOption } from "../../cards/options.ts";
import { isTargetRow, type Question, type Row } from "../../engine/outcome.ts";
import { REROLL } from "../../mechanics/checks/roll.ts";
import type { Character } from "../../model/characters/character.ts";
import { verdictOf } from "../../model/checks/check.ts";
import type { Arena, ArenaSetup } from "../arena.ts";
import { isOutOfFight } from "../standing.ts";

/** A failure by this much is what puts a character out of a fight. */
const TELLING_MARGIN = -10;

/** The last hero point is kept for escaping death. */
export const hasPointToSpare = ({ counters }: Character): boolean => counters.heroPoints > 1;

function answerTo(
  { name, kind, who, most }: Question,
  card: Card,
  hasLeft: (who: string) => boolean,
): unknown {
  const values = findOption(card, name)?.option.values ?? [];
  if (most) return most;
  return kind === "consent" || kind === "skip" || hasLeft(who) ? values.at(-1) : values[0];
}

/** A hero rerolls the save that has just put them down. */
function rerollOn(card: Card, row: Row, arena: Arena): Command | undefined {
  const hero = arena.stored(row.who);
  if (!hero || !hasPointToSpare(hero) || !isOutOfFight(hero)) return undefined;
  const save = row.lines.findLast(
    (line) =>
      line.t === "roll" && line.kind === "save" && !line.who && verdictOf(line).margin <= TELLING_MARGIN,
  );
  const isOpen = save?.t === "roll" && hero.counters.hitPoints > 0 && findOption(card, save.die);
  return isOpen ? { do: "choose", name: save.die, value: REROLL } : undefined;
}

/** Everyone takes the first reaction or attack that is offered, and spends what it takes to live. */
export const responder =
  (hasLeft: (who: string) => boolean): ArenaSetup["respond"] =>
  (card, arena) => {
    for (const row of card.rows) {
      const { state, question } = row;
      if (state === "waiting" && question)
        return { do: "choose", name: question.name, value: answerTo(question, card, hasLeft) };
      const reroll = isTargetRow(row) && rerollOn(card, row, arena);
      if (reroll) return reroll;
    }
    return undefined;
  };
