import { type Effect, type Fields, formula, option, readFields, type Values } from "../../core/fields.ts";
import type { Label } from "../../core/parts.ts";
import { type Cast, PARTIES } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { UNSEEN } from "../../model/marks/mark.ts";

/** Every effect has these as well as its own. */
export const COMMON_FIELDS = { when: formula(), to: option("party", PARTIES), radius: formula() };

export interface EffectKind {
  readonly fields: Fields;
  /** Whether it still runs after a successful save, to decide for itself. */
  readonly outlastsSave: boolean;
  readonly run: (play: Play, effect: Effect, cast: Cast, index: number) => void;
  /** Runs on the user's row, for what is done once for all targets. */
  readonly open?: (play: Play, effect: Effect, cast: Cast, index: number) => void;
}

type Runner<F extends Fields> = (play: Play, values: Values<F>, cast: Cast, index: number) => void;

export function effectKind<F extends Fields>(kind: {
  readonly fields: F;
  readonly outlastsSave?: boolean;
  readonly run: Runner<F>;
  readonly open?: Runner<F>;
}): EffectKind {
  const reading =
    (runner: Runner<F>): EffectKind["run"] =>
    (play, effect, cast, index) =>
      runner(play, readFields(kind.fields, effect), cast, index);
  return {
    fields: { ...kind.fields, ...COMMON_FIELDS },
    outlastsSave: kind.outlastsSave ?? false,
    run: reading(kind.run),
    open: kind.open && reading(kind.open),
  };
}

/** What a mark names as its cause. One left by a hidden attacker does not give its source away. */
export const causeFor = (play: Play, user: string, target: string, label: Label): Label =>
  user !== target && play.stage.table.isHidden(user) ? UNSEEN : label;
