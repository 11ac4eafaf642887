import { SCENE } from "../../core/measures.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { isUnexpired } from "../../model/characters/history.ts";

const FELT = "felt:";

const copies = ({ build }: Character): boolean =>
  build.powers.some(({ choices }) => choices.some(({ style }) => style === "felt"));

/** The powers that have reached a character in this scene, latest first, each as `user|power|level`. */
export const feltBy = ({ deeds, now }: Character): string[] =>
  [
    ...new Set(
      deeds
        .filter((entry) => entry.what.startsWith(FELT) && isUnexpired(entry, now[0]))
        .map(({ what }) => what.slice(FELT.length)),
    ),
  ].reverse();

/** Only one who could copy a power keeps a record of it. */
export function recordFeltPower(
  ctx: RowContext,
  who: string,
  user: string,
  power: string,
  level: number,
): void {
  const character = ctx.state.character(who);
  if (character && who !== user && copies(character))
    addHistory(ctx, who, { what: `${FELT}${user}|${power}|${level}`, until: character.now[0] + SCENE });
}
