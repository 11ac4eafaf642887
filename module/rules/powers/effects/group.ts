import { effectList, formula } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { type EffectContext, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { creaturesAround } from "../runtime/bystanders.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { targetVariables } from "../runtime/target-variables.ts";

export const GROUP_FIELDS = { effects: effectList(), pick: formula() };

const MOST_OFFERED = 12;

/** Has the bearer's player choose a new target on the card. */
function turnedOn(ctx: RowContext, effectCtx: EffectContext, feet: number): EffectContext | undefined {
  const who = partyOf(effectCtx, "bearer");
  const others = creaturesAround(ctx, who)
    .filter((other) => (gapBetween(ctx, who, other)?.feet ?? 0) <= feet)
    .slice(0, ctx.rules.isPreview ? 0 : MOST_OFFERED);
  const offers = others.map((other) => ctx.nameOf(other));
  const target = offers.length ? others[Number(ctx.ask("reaction", who, { offers }))] : undefined;
  if (!target) return undefined;
  const scope = { ...effectCtx.scope, ...targetVariables(ctx, who, target) };
  return { ...effectCtx, target, scope, resisted: undefined };
}

/** Lets several effects share one `when`, `to` or `radius`, or one target that is picked as they run. */
export const groupEffect = effectKind({
  fields: GROUP_FIELDS,
  run(ctx, { effects, pick }, given) {
    const effectCtx = isBlank(pick) ? given : turnedOn(ctx, given, valueOf(pick, given.scope));
    if (effectCtx) ctx.rules.runEffects(ctx, effects, { ...effectCtx, shared: false });
  },
});
