import { CHANGE_TYPES } from "../../common/constants.ts";
import { type DataField, type EffectChange, operationOf } from "../../common/fields/base.ts";
import { DataModel } from "../../common/model.ts";
import { getProperty, isList, replaceReferences, setProperty, text } from "../../common/objects.ts";
import { isV14, report } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";

function priorityOf(change: EffectChange): number {
  const operation = operationOf(change);
  return Number(change.priority ?? CHANGE_TYPES.indexOf(operation === "subtract" ? "add" : operation) * 10);
}

function changesOf(effect: ActiveEffect, phase: string | undefined): EffectChange[] {
  const stored = (getProperty(effect, isV14() ? "system.changes" : "changes") ?? []) as EffectChange[];
  return stored.filter((change) => change.key && change.phase === phase);
}

function fieldAt({ schema, system }: Actor, key: string): DataField | undefined {
  const [first, ...rest] = key.split(".");
  const field =
    first === "system" && system instanceof DataModel ? system.schema.getField(rest) : schema.getField(key);
  // v13 finds no field inside an array or a typed object.
  return isV14() || field?.fieldPath === key ? field : undefined;
}

function castLike(current: unknown, value: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "boolean") return value === true || value === "true";
  return value;
}

function combine(type: string, current: unknown, value: unknown): unknown {
  if (type === "override") return value;
  if (typeof current === "number" && typeof value === "number") {
    const sums = { add: current + value, subtract: current - value, multiply: current * value };
    const results: Data = { ...sums, upgrade: Math.max(current, value), downgrade: Math.min(current, value) };
    return results[type] ?? current;
  }
  if (type !== "add") return current;
  if (isList(current)) return [...current, value];
  if (current instanceof Set) return new Set([...(current as Set<unknown>), value]);
  if (typeof current === "boolean") return current || value;
  return typeof current === "string" ? current + text(value) : value;
}

/** A field applies a change to its own value. For a key that has none, the type is guessed from the value. */
function changedValue(actor: Actor, change: EffectChange, replacementData: Data): unknown {
  const current = getProperty(actor, change.key);
  const field = fieldAt(actor, change.key);
  if (field) return field.applyChange(current, actor, change, { replacementData });
  const { value } = change;
  const resolved = typeof value === "string" ? replaceReferences(value, replacementData) : value;
  return combine(operationOf(change), current, castLike(current, resolved));
}

/** Applies the changes of the actor's active effects, and notes them in its overrides. */
export function applyChanges(actor: Actor, phase: string | undefined): void {
  const changes = actor.appliedEffects.flatMap((effect) => changesOf(effect, phase));
  const rollData = isV14() ? (actor.getRollData() as Data) : {};
  for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
    try {
      const result = changedValue(actor, change, rollData);
      if (result === undefined) continue;
      setProperty(actor, change.key, result);
      setProperty(actor.overrides, change.key, result);
    } catch (error) {
      report(`An effect's change to "${change.key}" of ${actor.uuid} was skipped`, error);
    }
  }
}
