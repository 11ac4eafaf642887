import type { RowContext } from "../../engine/row-context.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import { ongoingOn } from "../marks/ongoing.ts";

/** Tells the powers on two characters that they have touched, once a row. `from` is the one who reached out. */
export function noteTouch(ctx: RowContext, from: string, to: string): void {
  if (from === to || !ctx.isFirst(`touch:${[from, to].sort().join()}`)) return;
  // To touch a shell is to touch whoever is in it.
  const shell = ctx.state.character(to)?.build.summoned?.piece;
  const inside = shell && shell.width < (ctx.state.map?.space ?? 0);
  const holder = inside ? ongoingOn(ctx, to).find((mark) => mark.holder)?.holder : undefined;
  const touched = holder ?? to;
  if (touched === from) return;
  // What rubs off on one in this touch does not rub straight back.
  const marks = effectsInForce(ctx.state.character(from) ?? ctx.get(to));
  ctx.rules.fireEvent(ctx, touched, "touched", { other: from, variables: { incoming: 1 } });
  ctx.rules.fireEvent(ctx, from, "touched", { other: touched, marks });
}
