import { type Effect, type Fields, readFields } from "../../core/fields.ts";
import { slotsIn, variablesIn } from "../../core/formula-names.ts";
import { amountOf, type Scope } from "../../core/formula.ts";
import { type Label, literalLabel } from "../../core/parts.ts";
import { orRefusal, type Reason, Refusal } from "../../core/refusal.ts";
import { listsIn, topEffects } from "../../model/powers/effect-lists.ts";
import { LEVEL_RANKS, USUAL_TOP_LEVEL } from "../../model/powers/levels.ts";
import { ENVELOPE_FIELDS, type Power } from "../../model/powers/power.ts";
import { MODIFIER_FIELDS } from "../effects/modifier.ts";
import { whenOf } from "../runtime/effect-kind.ts";
import { isPassive, kindOf } from "../runtime/run-effects.ts";
import { DEFAULT_VARIABLES } from "../runtime/variables.ts";
import { countsOf, expanded } from "./expansion.ts";
import { preparePower } from "./prepared.ts";
import { powerError } from "./stats.ts";
import { UNHELD_VARIABLES } from "./user-variables.ts";

type Stored = Readonly<Record<string, unknown>>;

/** Lengths, which make no sense below 0 at any level. */
const LENGTHS = "range increment size spread hollow arc targets radius feet across".split(" ");

/** These count as 0 when they are less, which a formula may rely on at some levels, but not at all of them. */
const AMOUNTS = `energy upkeep duration linger recovery minutes charging rounds every times count points speed
  perHit perRound cooldown most start threat`.split(/\s+/);

const MOST: Readonly<Record<string, number>> = { arc: 360, threat: 20 };

/** The fields of the envelope that are read once for a use, and not for each target. */
const READ_ONCE = "energy quicker minutes recovery charging range targets arc size spread hollow dc".split(
  " ",
);

/** What is known of a use before any target is reached. */
const KNOWN_EARLY =
  "targets cost running counted spotdistance knownspot companyweight unseen occupied check margin natural result".split(
    " ",
  );

const inPlay = (name: string): boolean =>
  name in DEFAULT_VARIABLES || /has:|^(immuneto|targetranksin|using|versus):/.test(name);

const shown = (name: string): Label => literalLabel(name.replace(/:(.*)/, "($1)"));

export function formulasOf(
  stored: Stored,
  fields: Readonly<Record<string, { type: string; slots?: boolean }>>,
): [name: string, formula: string][] {
  return Object.entries(fields).flatMap(([name, field]): [string, string][] => {
    const value = stored[name];
    if (typeof value !== "string" && typeof value !== "number") return [];
    if (field.type === "formula") return [[name, String(value)]];
    return field.slots ? slotsIn(String(value)).map((slot) => [name, slot]) : [];
  });
}

/** A formula's number in each scope; none if it depends on dice, on the user or on play. */
function figuresOf(formula: string, scopes: readonly Scope[]): number[] {
  if (variablesIn(formula).some((name) => name.includes(":") || name in UNHELD_VARIABLES)) return [];
  return scopes.flatMap((scope) => {
    const amount = orRefusal(() => amountOf(formula, scope));
    return amount instanceof Refusal || amount.dice.length ? [] : amount.flat;
  });
}

function outOfRange(stored: Stored, fields: Fields, scopes: readonly Scope[], isEnvelope: boolean): Reason[] {
  return formulasOf(stored, fields).flatMap(([name, formula]): Reason[] => {
    const isHarm = name === "amount" && (stored.kind === "damage" || stored.kind === "drain");
    const isAngle = name === "spread" && stored.shape === "cone";
    if (!isHarm && !LENGTHS.includes(name) && !AMOUNTS.includes(name)) return [];
    const figures = figuresOf(formula, scopes);
    const what = `field.${name}`;
    const max = isAngle ? 360 : (MOST[name] ?? Infinity);
    const least = Math.min(...figures);
    const most = Math.max(...figures);
    // An effect may be meant for some levels only.
    const isNegative = least < 0 && (most < 0 || (isEnvelope && LENGTHS.includes(name)));
    if (isNegative) return [{ key: "negativeField", slots: { what, value: least } }];
    return most > max ? [{ key: "fieldTooHigh", slots: { what, max, value: most } }] : [];
  });
}

function reading(key: string, formulas: readonly string[], allowed: readonly string[]): Reason[] {
  const name = formulas.flatMap(variablesIn).find((one) => inPlay(one) && !allowed.includes(one));
  return name ? [{ key, slots: { name: shown(name) } }] : [];
}

function passiveWarnings(effect: Effect, own: readonly string[], [scope = {}]: readonly Scope[]): Reason[] {
  const isConditional = effect.kind === "modifier" && Boolean(effect.provided);
  // These are read when the event or the roll comes.
  const formulas = formulasOf(effect, kindOf(effect).fields).filter(
    ([name]) => name !== "provided" && name !== (isConditional ? "amount" : "energy"),
  );
  const warnings = reading(
    "passiveReads",
    formulas.map(([, formula]) => formula),
    [...own, "cost", "counted"],
  );
  const ignored = Object.entries(effect).find(
    ([name, value]) => ["radius", "rounds", "versus", "once"].includes(name) && value && value !== "anyone",
  );
  if (ignored) warnings.push({ key: "passiveIgnores", slots: { what: `field.${ignored[0]}` } });
  const amount =
    effect.kind === "modifier" &&
    orRefusal(() => amountOf(readFields(MODIFIER_FIELDS, { amount: effect.amount }).amount, scope));
  if (amount && !(amount instanceof Refusal) && amount.dice.length) warnings.push({ key: "passiveDice" });
  return warnings;
}

/** What is wrong with a list of sound effects. `own` is the power's own names, and is left out below its top level. */
export function effectWarnings(
  effects: readonly Effect[],
  scopes: readonly Scope[],
  own?: readonly string[],
): Reason[] {
  return effects.flatMap((effect): Reason[] => {
    const { fields } = kindOf(effect);
    const stray = Object.keys(effect).find((name) => name !== "kind" && !Object.hasOwn(fields, name));
    const warnings = outOfRange(effect, fields, scopes, false);
    if (stray) warnings.push({ key: "unknownField", slots: { name: literalLabel(stray) } });
    if (isPassive(effect))
      warnings.push(...(own ? passiveWarnings(effect, own, scopes) : [{ key: "passiveNested" }]));
    if (effect.kind === "patch")
      warnings.push(
        ...(own
          ? reading("readTooEarly", [whenOf(effect)], [...own, ...KNOWN_EARLY])
          : [{ key: "patchNested" }]),
      );
    return [...warnings, ...listsIn(effect).flatMap((list) => effectWarnings(list, scopes))];
  });
}

function warningsOf(power: Power): Reason[] {
  const evolved = { ...power, evolutions: power.evolutions.map((evolution) => ({ ...evolution, taken: 1 })) };
  const uses = LEVEL_RANKS.slice(0, USUAL_TOP_LEVEL).map((ranks, index) =>
    preparePower(undefined, power, { ranks, level: index + 1 }),
  );
  uses.push(preparePower(undefined, evolved, { ranks: 10, level: USUAL_TOP_LEVEL }));
  const scopes = uses.map(({ scope }) => {
    // A count has no figure before play.
    const known = { ...scope };
    for (const name of countsOf(power)) Reflect.deleteProperty(known, name);
    return known;
  });
  const named = [...power.evolutions, ...power.choices, ...power.choices.flatMap(({ options }) => options)];
  const own = named.map(({ id }) => id.toLowerCase());
  const taken = [...own, "level", "ranks", "dc", "uses", "evolutions", "aps", "bought"];
  const clash = countsOf(power).find(
    (name) => name !== "pool" && (taken.includes(name) || name in UNHELD_VARIABLES),
  );
  const early = formulasOf({ ...power }, ENVELOPE_FIELDS).filter(([name]) => READ_ONCE.includes(name));
  return [
    ...outOfRange({ ...power }, ENVELOPE_FIELDS, scopes, true),
    ...reading(
      "readTooEarly",
      early.map(([, formula]) => formula),
      [...own, ...KNOWN_EARLY],
    ),
    ...(clash ? [{ key: "countTaken", slots: { name: literalLabel(clash) } }] : []),
    ...effectWarnings(topEffects(power), scopes, own),
  ];
}

/**
 * What can be played but cannot do what it says, such as a cone of negative length. These stop no use, since a power
 * that an earlier version accepted must go on working.
 */
export function powerWarnings(power: Power): Reason[] {
  const warnings = powerError(power) ? [] : orRefusal(() => warningsOf(expanded(power)));
  return warnings instanceof Refusal ? [warnings.reason] : warnings;
}
