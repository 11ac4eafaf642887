import { type Effect, type EffectOf, readFields } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { isBlank, type Scope } from "../../core/formula.ts";
import { findId, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { memoized } from "../../core/memo.ts";
import { literalLabel } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { orRefusal, Refusal, refuse } from "../../core/refusal.ts";
import { everyEffect, topEffects } from "../../model/powers/effect-lists.ts";
import {
  AP_FIELDS,
  CHOICE_FIELDS,
  ENVELOPE_FIELDS,
  EVOLUTION_FIELDS,
  OPTION_FIELDS,
  type Power,
} from "../../model/powers/power.ts";
import { blockEffect } from "../effects/block.ts";
import { countName } from "../effects/count.ts";
import { ifEffect } from "../effects/if.ts";
import { whenOf } from "../runtime/effect-kind.ts";
import { EFFECT_KINDS, KIND_IDS } from "../runtime/run-effects.ts";
import { RESULT_VARIABLES } from "../runtime/variables.ts";
import { type Substitution, substitutionOf, withValues } from "./named-values.ts";
import { versionOf } from "./versions.ts";

/** The names of the counts that some effects keep. */
const countsIn = (effects: readonly Effect[]): string[] =>
  everyEffect(effects).flatMap((effect) =>
    effect.kind === "count" && typeof (effect.name ?? "") === "string" ? countName(effect.name) : [],
  );

/** Those names, as formulas read them before any is started. */
export const countScope = (effects: readonly Effect[]): Scope => recordOf(countsIn(effects), () => 0);

const countsInPower = (power: Power): string[] =>
  countsIn([...topEffects(power), ...(power.blocks ?? []).flatMap(({ effects }) => effects)]);

function allOf(...tests: readonly string[]): string {
  const given = tests.filter((test) => !isBlank(test));
  return given.length > 1 ? given.map((test) => `(${test})`).join(" && ") : (given[0] ?? "");
}

function expanderOf(power: Power, substitute: Substitution): (effects: readonly Effect[]) => Effect[] {
  const counts = countsInPower(power);
  let seen = 0;

  /** Whether running an effect can change the answer, so that it must be asked once and not of each. */
  const isUnsteady = (test: string): boolean =>
    variablesIn(test).some((name) => RESULT_VARIABLES.has(name) || counts.includes(name));

  /** Puts the effects of both branches in the list itself wherever that plays the same. */
  function flattened(effect: EffectOf<"if">): Effect[] {
    // Its party may be a choice that is not yet made.
    const { test, when, radius, regardless, ...lists } = readFields(ifEffect.fields, { ...effect, to: null });
    if ((effect.to ?? "target") !== "target" || !isBlank(radius) || isUnsteady(allOf(when, test)))
      return [effect];
    const guarded = (effects: readonly Effect[], answer: string): Effect[] =>
      effects.map((inner) => {
        const all = allOf(when, answer, whenOf(inner));
        return { ...inner, ...(all && { when: all }), ...(regardless && { regardless }) };
      });
    return [...guarded(lists.then, test), ...(isBlank(test) ? [] : guarded(lists.else, `!(${test})`))];
  }

  function expandOne(stored: Effect | null, within: readonly string[]): Effect[] {
    const kind = readOption(stored?.kind, "field.kind", KIND_IDS);
    const { fields } = EFFECT_KINDS[kind];
    if ((seen += 1) > LIMITS.steps) refuse("effectCount", { max: LIMITS.effects });
    const lists = Object.entries(stored ?? {}).flatMap(([name, value]) =>
      name in fields && Array.isArray(value) ? [[name, expandAll(value as Effect[], within)] as const] : [],
    );
    const effect = {
      ...withValues(stored ?? {}, fields, substitute),
      ...Object.fromEntries(lists),
      kind,
    } as Effect;
    if (effect.kind === "if") return flattened(effect);
    if (effect.kind !== "block") return [effect];
    const { name } = readFields({ name: blockEffect.fields.name }, effect);
    if (isBlank(name)) return [];
    const { when, to, radius, regardless } = effect;
    const block =
      power.blocks?.find(({ id }) => findId(name, [id])) ?? refuse("noSuchBlock", { id: literalLabel(name) });
    if (within.includes(block.id)) refuse("circularBlock", { id: literalLabel(block.id) });
    const then = expandAll(block.effects, [...within, block.id]);
    return flattened({ kind: "if", when, to, radius, regardless, then });
  }

  const expandAll = (effects: readonly Effect[], within: readonly string[]): Effect[] =>
    effects.flatMap((effect) => expandOne(effect, within));

  return (effects) => expandAll(effects, []);
}

function expand(power: Power): Power {
  const substitute = substitutionOf(power.values);
  const expandEffects = expanderOf(power, substitute);
  return {
    ...withValues(power, ENVELOPE_FIELDS, substitute),
    ...(power.ap && { ap: withValues(power.ap, AP_FIELDS, substitute) }),
    values: [],
    blocks: [],
    effects: expandEffects(power.effects),
    choices: power.choices.map((choice) => ({
      ...withValues(choice, CHOICE_FIELDS, substitute),
      ...(choice.style === "number" && { picked: substitute(choice.picked) }),
      options: choice.options.map((option) => withValues(option, OPTION_FIELDS, substitute)),
    })),
    evolutions: power.evolutions.map((evolution) => ({
      ...withValues(evolution, EVOLUTION_FIELDS, substitute),
      effects: expandEffects(evolution.effects),
    })),
  };
}

const expansionOfVersion = memoized((version: Power) => orRefusal(() => expand(version)));

interface Expansion {
  readonly version: Power;
  readonly result: Power | Refusal;
}

const expansions = new WeakMap<Power, Expansion>();

function lookUpExpansion(power: Power): Expansion {
  const known = expansions.get(power);
  if (known) return known;
  const version = versionOf(power);
  const shared = expansionOfVersion(version);
  const { id, ranks, device } = power;
  const result = shared instanceof Refusal ? shared : { ...shared, id, ranks, device };
  const expansion = { version, result };
  expansions.set(power, expansion);
  if (!(result instanceof Refusal)) expansions.set(result, expansion);
  return expansion;
}

/** Works something out once for all the powers of one version, expanded or not. */
export function derivedFromPower<V extends object>(compute: (version: Power) => V): (power: Power) => V {
  const once = memoized(compute);
  return (power) => once(lookUpExpansion(power).version);
}

/** The names of the counts that a power keeps, with its evolutions and blocks. */
export const countsOf = derivedFromPower(countsInPower);

/**
 * A power with its named values and blocks written out where they are used, or why that cannot be done. The rest of
 * the rules see only this, so what a use leaves running needs nothing more from the item.
 */
export const expansionOf = (power: Power): Power | Refusal => lookUpExpansion(power).result;

/** The same, but a broken power stays as it is, for `powerError` to report. */
export function expanded(power: Power): Power {
  const result = expansionOf(power);
  return result instanceof Refusal ? power : result;
}
