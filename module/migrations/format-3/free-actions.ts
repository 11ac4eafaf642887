import type { StoredSystem } from "../step.ts";
import { everyStoredEffect, innerEffects, isOption, storedText } from "./stored-effects.ts";

/** No key of a trigger tells its age. A power that was stored whole, and has no `blocks`, is from before format 3. */
const isOldPower = (item: StoredSystem): boolean =>
  ["targets", "choices", "evolutions", "forms"].every((key) => key in item) && !("blocks" in item);

/** What a trigger does at once, as against what it leaves waiting. */
const doneBy = (effect: StoredSystem): StoredSystem[] =>
  innerEffects(effect).flatMap((inner) => (isOption(inner.kind, "trigger") ? [] : [inner, ...doneBy(inner)]));

const isAttack = ({ kind, type }: StoredSystem): boolean =>
  isOption(kind, "roll") && (isOption(type, "attack") || isOption(type, "strike"));

function ranUnchecked(trigger: StoredSystem): boolean {
  if (trigger.asks || !isOption(storedText(trigger.action) || "free", "free")) return false;
  const done = doneBy(trigger);
  return isOption(trigger.on, "action")
    ? !done.some(isAttack)
    : done.some(({ kind }) => isOption(kind, "invoke"));
}

/**
 * A free action, and a trigger that invokes a power unasked, used to run whatever state their user was in. They still
 * do, but for an attack, which no one makes while helpless.
 */
export function keepFreeActions(item: StoredSystem, effects: readonly StoredSystem[]): void {
  if (!isOldPower(item)) return;
  for (const effect of everyStoredEffect(effects))
    if (isOption(effect.kind, "trigger") && ranUnchecked(effect)) effect.involuntary ??= true;
}
