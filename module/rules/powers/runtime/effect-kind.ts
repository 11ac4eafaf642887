import {
  type Effect,
  effectReader,
  type Fields,
  flag,
  formula,
  option,
  readFields,
  type Values,
} from "../../core/fields.ts";
import { type Label, veiled } from "../../core/parts.ts";
import { type EffectContext, PARTIES } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { marksHazard } from "../../mechanics/map/bodies.ts";
import { isOffPlayersMap } from "../../mechanics/senses/perception.ts";

/** Every effect has these as well as its own. */
export const COMMON_FIELDS = {
  when: formula(),
  to: option("party", PARTIES),
  radius: formula(),
  regardless: flag(),
};

export const whenOf = (effect: Effect): string => readFields({ when: COMMON_FIELDS.when }, effect).when;

export interface EffectKind<F extends Fields = Fields> {
  readonly fields: F;
  /** Whether it still runs after a successful save, to decide for itself. */
  readonly outlastsSave: boolean;
  readonly run: (ctx: RowContext, effect: Effect, effectCtx: EffectContext, index: number) => void;
  /** Runs on the user's row, for what is done once for all targets. */
  readonly open?: (ctx: RowContext, effect: Effect, effectCtx: EffectContext, index: number) => void;
  /** Refuses what could not be played, beyond fields that cannot be read. */
  readonly check: (effect: Effect) => void;
}

type Runner<F extends Fields> = (
  ctx: RowContext,
  values: Values<F>,
  effectCtx: EffectContext,
  index: number,
) => void;

export function effectKind<F extends Fields>(kind: {
  readonly fields: F;
  readonly outlastsSave?: boolean;
  readonly run: Runner<F>;
  readonly open?: Runner<F>;
  readonly check?: (values: Values<F>) => void;
}): EffectKind<F & typeof COMMON_FIELDS> {
  const valuesOf = effectReader(kind.fields);
  const reading =
    (runner: Runner<F>): EffectKind["run"] =>
    (ctx, effect, effectCtx, index) =>
      runner(ctx, valuesOf(effect), effectCtx, index);
  return {
    fields: { ...kind.fields, ...COMMON_FIELDS },
    outlastsSave: kind.outlastsSave ?? false,
    run: reading(kind.run),
    open: kind.open && reading(kind.open),
    check: (effect) => kind.check?.(readFields(kind.fields, effect)),
  };
}

/**
 * What a mark names as its cause. One left by a foe that cards do not name does not give its source away. A hazard
 * is plain to those in it, wherever its token is, unless the GM has hidden that.
 */
export function causeFor(
  { state }: Pick<RowContext, "state">,
  user: string,
  target: string,
  label: Label,
): Label {
  if (user === target || !isOffPlayersMap(state, user)) return label;
  const source = state.character(user);
  return source && marksHazard(source) && !state.isHidden(user) ? label : veiled(label);
}
