import { HOUR } from "../../core/measures.ts";
import { type Label, literalLabel } from "../../core/parts.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import type { PowerOrigin } from "../../model/marks/ongoing-parts.ts";

/** One use of a power on one character, as a scan finds it. */
export interface PowerTrace extends Pick<PowerOrigin, "level" | "descriptor" | "telepathic"> {
  readonly user: string;
  readonly name: Label;
  readonly on: string;
}

const TRACE = "trace:";

/** No scan looks further back than this. */
const FADES_AFTER = 8 * HOUR;

/** Telepathy leaves a trace on the mind that it reaches. Only the latest use of each power is kept. */
export function leaveTrace(ctx: RowContext, who: string, user: string, name: string, level: number): void {
  const character = ctx.state.character(who);
  if (!character || who === user) return;
  const what = `${TRACE}${user}|${name}`;
  clearHistory(ctx, who, what);
  addHistory(ctx, who, { what, points: level, until: character.now[0] + FADES_AFTER });
}

export const tracesOn = ({ id, deeds, now }: Character, seconds: number): PowerTrace[] =>
  deeds
    .filter(({ what, time }) => what.startsWith(TRACE) && now[0] - time < seconds)
    .map(({ what, points = 1 }) => {
      const [user = "", ...name] = what.slice(TRACE.length).split("|");
      return { user, name: literalLabel(name.join("|")), on: id, level: points, telepathic: true };
    });
