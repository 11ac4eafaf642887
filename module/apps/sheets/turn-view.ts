import { turnLeftOf } from "../../rules/mechanics/actions/turn-left.ts";
import { actionsSpent } from "../../rules/mechanics/actions/turn.ts";
import { isInSurpriseRound } from "../../rules/model/actions/surprise.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { isOwnTurn } from "../../rules/model/time/moment.ts";
import { feetText, t } from "../../text/words.ts";

/** What is left of a combatant's turn. */
export function turnView(character: Character): object | undefined {
  if (!character.fight) return undefined;
  const { standard, moves, step, feet, opportunities } = turnLeftOf(character);
  const slot = (id: string, left: boolean | number, label = t(`turn.${id}`)): object => ({
    id,
    label,
    left: Boolean(left),
    state: t(left ? "turn.left" : "turn.spent"),
  });
  const own = isOwnTurn(character);
  return {
    own,
    title: t(isInSurpriseRound(character) ? "tool.surprise" : own ? "turn.own" : "turn.other"),
    slots: [
      slot("standard", standard),
      // A standard action that could be traded for a second move is shown as itself.
      slot("move", moves > Number(standard) || (moves > 0 && !actionsSpent(character).move)),
      slot("step", step),
      slot("feet", feet, t("turn.feet", { distance: feetText(feet) })),
      slot(
        "opportunity",
        opportunities,
        opportunities > 1 ? t("turn.opportunities", { number: opportunities }) : undefined,
      ),
    ],
  };
}
