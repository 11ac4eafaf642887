import fc from "fast-check";
import { GIFT_KINDS } from "../../../module/rules/model/ap/gift.ts";
import type { Field, Fields } from "../../../module/rules/core/fields.ts";
import { FUNCTIONS } from "../../../module/rules/core/functions.ts";
import { EFFECT_KINDS } from "../../../module/rules/powers/runtime/run-effects.ts";
import {
  AP_FIELDS,
  CHOICE_FIELDS,
  ENVELOPE_FIELDS,
  EVOLUTION_FIELDS,
  OPTION_FIELDS,
} from "../../../module/rules/model/powers/power.ts";

/** `usual` nine times in ten, and otherwise one of `odd`. */
const mostly = <T>(usual: fc.Arbitrary<T>, ...odd: fc.Arbitrary<T>[]) =>
  fc.oneof({ weight: 9 * odd.length, arbitrary: usual }, ...odd);

const NAMES = ["level", "ranks", "str", "con", "has(prone)", "ranksIn(notice)"];
const EXTREMES = ["0", "-1", "0.5", "100", "999", "1000000", "-1000000"];

/** Formulas that parse. Some divide by a name that is 0 only for a certain user or rank. */
export const { formula: formulas } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    { weight: 4, arbitrary: fc.constantFrom("1", "2", "5", "30", ...NAMES) },
    { weight: 2, arbitrary: fc.constantFrom(...EXTREMES, "9 / (con - 2)", "9 / (ranks - 5)") },
    fc
      .tuple(tie("formula"), fc.constantFrom("+", "-", "*", "<", "==", "&&"), tie("formula"))
      .map((parts) => `(${parts.join(" ")})`),
    fc
      .tuple(fc.constantFrom(...Object.keys(FUNCTIONS), "byLevel"), tie("formula"), tie("formula"))
      .map(([name, ...inputs]) => `${name}(${inputs.join(", ")})`),
  ),
}));

const dice = fc.constantFrom("1d4", "2d6 + level", "(ranks)d6", "-1d4", "999d1000", "1d6 * 1000000");

const WORDS = [
  "dazed",
  "prone",
  "dead",
  "bruised",
  "str",
  "defense",
  "speed",
  "notice",
  "fire",
  "fuzzed",
  "zap",
];
const ODD_WORDS = [
  "",
  " ",
  "incoming",
  "$pick",
  "{1d4} {",
  "<b>",
  "constructor",
  "__proto__",
  "a.b",
  "\uFEFFDazed ",
];

/** What a hand-edited import could hold in any field. */
export const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom("2 +", "levle", [null], [[]], {}),
);

function valuesOf(field: Field, effects: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  if (field.type === "effects") return effects;
  if (field.type === "flag") return fc.boolean();
  if (field.type === "option") return fc.constantFrom(...field.options);
  if (field.type === "text") return mostly(fc.constantFrom(...WORDS), fc.constantFrom(...ODD_WORDS));
  return field.dice ? fc.oneof(formulas, dice) : formulas;
}

/** A few of the fields, since with all of them set almost nothing could be used. */
function someOf(fields: Fields, effects: fc.Arbitrary<unknown>, wild: boolean) {
  const entries = Object.entries(fields).map(([name, field]) => {
    const sound = valuesOf(field, effects);
    return fc.tuple(fc.constant(name), wild ? mostly(sound, junk) : sound);
  });
  const lists = Object.keys(fields).filter((name) => fields[name].type === "effects");
  return fc
    .tuple(
      fc.array(fc.oneof(...entries), { maxLength: 5, size: "max" }),
      fc.record(Object.fromEntries(lists.map((name) => [name, effects]))),
    )
    .map(([some, nested]) => ({ ...nested, ...Object.fromEntries(some) }));
}

function effectLists(depth: number, wild: boolean): fc.Arbitrary<unknown[]> {
  if (!depth) return fc.constant([]);
  const inner = effectLists(depth - 1, wild);
  const kinds = Object.entries(EFFECT_KINDS).map(([kind, { fields }]) =>
    someOf(fields, inner, wild).map((values): unknown => ({ ...values, kind })),
  );
  return fc.array(wild ? mostly(fc.oneof(...kinds), junk) : fc.oneof(...kinds), {
    minLength: Number(depth > 2),
    maxLength: 3,
  });
}

/** Stored powers, drawn from the very descriptions that the editor is made from. Only effects escape the schema. */
export function powerData(wild: boolean) {
  const [effects, none] = [effectLists(3, wild), fc.constant([])];
  const options = fc.array(someOf(OPTION_FIELDS, none, false), { maxLength: 2 });
  const choice = fc
    .tuple(someOf(CHOICE_FIELDS, none, false), options)
    .map(([values, options]) => ({ id: "pick", ...values, options }));
  const evolution = someOf(EVOLUTION_FIELDS, effectLists(2, wild), false).map((one) => ({
    ...one,
    id: "more",
  }));
  return fc
    .tuple(
      someOf({ ...ENVELOPE_FIELDS, ...AP_FIELDS }, none, false),
      fc.record({
        type: fc.constantFrom("power", "power", "apPower", "transformation"),
        aps: fc.constantFrom(1, 10, 100),
        effects,
        ranks: fc.constantFrom(1, 5, 10, 100),
        choices: fc.array(choice, { maxLength: 1 }),
        evolutions: fc.array(evolution, { maxLength: 1 }),
        taken: fc.constant({ more: 1 }),
      }),
    )
    .map(([envelope, rest]) => ({ ...envelope, ...rest }));
}

const spoiling = (keys: string[]) => fc.dictionary(fc.constantFrom(...keys), junk, { maxKeys: 1 });

/** A gift comes from a player's browser with its whole power, and no model cleans either. */
export const gifts = fc
  .tuple(
    powerData(true),
    spoiling(["name", "img", "ap", "choices", "evolutions", "forms", "device", "ranks", "energy"]),
    mostly(fc.constant("power"), fc.constantFrom(...GIFT_KINDS)),
    spoiling(["name", "aps", "baseCost", "factorCost", "power", "permanent", "shifts", "attribute"]),
  )
  .map(([power, inPower, kind, inGift]) => ({
    ...{ kind, name: "str", aps: 5, power: { ...power, name: "Gift", ...inPower } },
    ...inGift,
  }));
