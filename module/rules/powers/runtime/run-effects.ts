import { checkFormulas, type Effect, readFields } from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { oneOf } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { type Cast, partyOf } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { piecesIn } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { bestow } from "../effects/bestow.ts";
import { condition } from "../effects/condition.ts";
import { damage } from "../effects/damage.ts";
import { drain } from "../effects/drain.ts";
import { grant } from "../effects/grant.ts";
import { group } from "../effects/group.ts";
import { invoke } from "../effects/invoke.ts";
import { modifier } from "../effects/modifier.ts";
import { move } from "../effects/move.ts";
import { negate } from "../effects/negate.ts";
import { patch } from "../effects/patch.ts";
import { pool } from "../effects/pool.ts";
import { resource } from "../effects/resource.ts";
import { roll } from "../effects/roll.ts";
import { summon } from "../effects/summon.ts";
import { checkSlots, tell } from "../effects/tell.ts";
import { trigger } from "../effects/trigger.ts";
import { zone } from "../effects/zone.ts";
import { COMMON_FIELDS, type EffectKind } from "./effect-kind.ts";
import { aboutTarget } from "./variables.ts";

export const EFFECT_KINDS = {
  damage,
  resource,
  condition,
  modifier,
  drain,
  pool,
  grant,
  move,
  zone,
  summon,
  roll,
  trigger,
  negate,
  invoke,
  bestow,
  patch,
  tell,
  group,
} as const;
export const KIND_IDS = keysOf(EFFECT_KINDS);

export const kindOf = (effect: Effect | null): EffectKind =>
  EFFECT_KINDS[oneOf(effect?.kind, "field.kind", KIND_IDS)];

export function applies(effect: Effect, scope: Scope): boolean {
  const { when } = readFields(COMMON_FIELDS, effect);
  return isBlank(when) || valueOf(when, scope) !== 0;
}

/** The cast as it stands for one effect, on each of those that it reaches. A radius spares a construct at its middle. */
function castsFor(play: Play, effect: Effect, cast: Cast): Cast[] {
  const { to, radius } = readFields(COMMON_FIELDS, effect);
  const { table } = play.stage;
  const who = partyOf(cast, to);
  const aimed = cast.aimed ?? cast.target;
  const size = valueOf(radius, cast.scope);
  const [centre] = table.piecesOf(who).map(centreOf);
  if (!table.character(who)) return [];
  if (!size || !centre || !table.map)
    return [who === cast.target ? cast : { ...cast, target: who, aimed, resisted: undefined }];
  const area = { ...centre, direction: 0, shape: "circle", size, spread: 0 } as const;
  const caught = new Set(piecesIn(table.map, area).map((piece) => piece.who));
  return [...caught]
    .filter((one) => !isDead(play.get(one)) && !(one === who && play.get(one).build.construct))
    .map((target) => ({
      ...cast,
      target,
      aimed,
      area,
      scope: { ...cast.scope, ...aboutTarget(play, cast.user, target) },
    }));
}

const knowing = (cast: Cast): Cast => ({ ...cast, scope: { ...cast.scope, ...cast.wake.found } });

export function runEffects(play: Play, effects: readonly Effect[], given: Cast): void {
  for (const [index, effect] of effects.entries()) {
    const [kind, cast] = [kindOf(effect), knowing(given)];
    // A save or a force field spares the target, and stops nothing that is meant for someone else.
    const spared =
      (cast.resisted?.verdict.success ?? false) || (cast.wake.blocked && kind !== negate && kind !== tell);
    const stopped = spared && (effect.to ?? "target") === "target";
    if (effect.passive === true || (stopped && !kind.outlastsSave) || !applies(effect, cast.scope)) continue;
    for (const one of castsFor(play, effect, cast)) {
      play.step();
      kind.run(play, effect, one, index);
    }
  }
}

/** The user's side of a power that reaches others: what is done once, whatever the number of targets. */
export function openEffects(play: Play, effects: readonly Effect[], given: Cast): void {
  for (const [index, effect] of effects.entries()) {
    if (isForUser(effect)) runEffects(play, [effect], { ...given, shared: false });
    else if (applies(effect, knowing(given).scope))
      kindOf(effect).open?.(play, effect, knowing(given), index);
  }
}

/** One with a `versus` needs each target, so it stays with them. */
export const isForUser = ({ to, versus, on }: Effect): boolean =>
  to === "user" && versus !== "target" && on !== "swayed";

/** Refuses the first thing in a list of effects that could not be played. */
export function checkEffects(effects: readonly Effect[], scope: Scope, depth = 1): void {
  if (effects.length && depth > LIMITS.effectNesting) refuse("effectNesting", { max: LIMITS.effectNesting });
  if (effects.length > LIMITS.effects) refuse("effectCount", { max: LIMITS.effects });
  for (const effect of effects) {
    const kind = kindOf(effect);
    const values = readFields(kind.fields, effect);
    checkFormulas(kind.fields, values, scope);
    if (kind === tell) checkSlots(values.text as string, scope);
    for (const value of Object.values(values))
      if (typeof value === "object") checkEffects(value, scope, depth + 1);
  }
}
