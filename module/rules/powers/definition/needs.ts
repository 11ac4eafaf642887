import { memoized } from "../../core/memo.ts";
import { literalLabel } from "../../core/parts.ts";
import type { Activity, Need, TaskTime } from "../../model/actions/action.ts";
import { SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import { everyEffect } from "../../model/powers/effect-lists.ts";
import { isAggressive, type Power } from "../../model/powers/power.ts";

/** The ways of moving that the Immobile still have. */
const TELEPORTS: readonly unknown[] = ["teleport", "convoy", "behind", "sidestep"];

const movesItsUser = ({ group, effects }: Power): boolean =>
  group === "movement" &&
  !everyEffect(effects).some((effect) => effect.kind === "move" && TELEPORTS.includes(effect.how));

export const powerNamed = ({ id, name }: Power): NonNullable<Activity["power"]> => ({
  id,
  label: literalLabel(name),
});

/** All that it takes of its user to start a power. */
export const needsOf = memoized((power: Power): readonly Need[] => {
  const { mental, spoken, innate, device, specialEffect } = power;
  const attacks = isAggressive(power);
  const asked: [Need, boolean][] = [
    ["body", !mental],
    ["freedom", !mental && attacks],
    ["movement", !mental && movesItsUser(power)],
    ["speech", spoken],
    ...(SPECIAL_EFFECT_RULES[specialEffect].needs ?? []).map((need): [Need, boolean] => [need, !device]),
    ["attention", true],
    ["powers", !innate],
    ["focus", !power.feat && (attacks || specialEffect === "telekinetic")],
  ];
  return asked.filter(([, applies]) => applies).map(([need]) => need);
});

export const activityOf = (power: Power, takes: TaskTime): Activity => ({
  takes,
  needs: needsOf(power),
  attacks: isAggressive(power),
  power: powerNamed(power),
});
