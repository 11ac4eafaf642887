import { diceFormula, formula, text, type Values } from "../../core/fields.ts";
import { amountOf, isBlank, valueOf } from "../../core/formula.ts";
import { clamp, literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { EffectContext, OngoingDraft } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { countOn, withCount } from "../../model/marks/counts.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { ownMark } from "./resource.ts";

export const COUNT_FIELDS = {
  name: { ...text(), initial: "tally" },
  start: diceFormula(),
  add: diceFormula(),
  most: formula(),
  ...ROUNDS,
};

export const countName = (name = COUNT_FIELDS.name.initial): string => name.trim().toLowerCase();

const roll = (ctx: RowContext, amount: string, { scope }: EffectContext): number =>
  ctx.rollAmount(ctx.uniqueName("count"), amountOf(amount, scope), { label: "kind.count" });

function setOnDraft(draft: OngoingDraft, name: string, value: number, most: number | undefined): number {
  const kept = clamp(value, 0, most ?? Infinity);
  draft.counts = withCount(draft.counts, { name, value: kept, most });
  return kept;
}

function start(ctx: RowContext, values: Values<typeof COUNT_FIELDS>, effectCtx: EffectContext): number {
  const most = isBlank(values.most) ? undefined : Math.max(0, valueOf(values.most, effectCtx.scope));
  const value = roll(ctx, values.start, effectCtx);
  return setOnDraft(draftFor(ctx, effectCtx, values.rounds), countName(values.name), value, most);
}

/** Changes the count that these effects have just started or, failing that, the one on the power's own mark. */
function add(ctx: RowContext, values: Values<typeof COUNT_FIELDS>, effectCtx: EffectContext): number {
  const name = countName(values.name);
  const by = roll(ctx, values.add, effectCtx);
  for (const { bearer, mark } of effectCtx.results.drafts.values()) {
    const fresh = bearer === effectCtx.target && countOn(mark, name);
    if (fresh) return setOnDraft(mark, name, fresh.value + by, fresh.most);
  }
  const [bearer, mark] = ownMark(ctx, effectCtx, (one) => Boolean(countOn(one, name))) ?? [];
  const count = mark && countOn(mark, name);
  if (!bearer || !count) return 0;
  const { value, most = Infinity } = count;
  const points = clamp(value + by, 0, most);
  if (points === value) return value;
  ctx.change(bearer, { t: "tally", id: mark.id, tally: "points", count: name, by: points - value });
  ctx.secretNote(bearer, "poolNow", { power: mark.cause, points });
  return points;
}

/** Keeps a number on a mark, which formulas read by its name. */
export const countEffect = effectKind({
  fields: COUNT_FIELDS,
  check({ name }) {
    if (!/^(?!d\d*$)[a-z]\w*$/.test(countName(name))) refuse("idShape", { id: literalLabel(name) });
  },
  run(ctx, values, effectCtx) {
    const name = countName(values.name);
    const starts = isBlank(values.add);
    const value = (starts ? start : add)(ctx, values, effectCtx);
    // A count that was migrated from a pool has that name, and making a pool does not change what `pool` reads.
    if (!starts || name !== "pool") effectCtx.results.variables[name] = value;
  },
});
