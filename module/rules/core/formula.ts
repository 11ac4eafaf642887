import jsep from "jsep";
import { FUNCTIONS, LOOKUPS } from "./functions.ts";
import { normalizeTyped, parseNumber } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { memoizedText } from "./memo.ts";
import { literalLabel, sum } from "./parts.ts";
import { Refusal, refuse, type Slots } from "./refusal.ts";

/** Under this key a scope holds another, with the many names that it shares, so that copying it stays cheap. */
export const SHARED = Symbol("shared");

/** Under this key it holds those that describe a target, which come before the shared ones. */
export const TARGET = Symbol("target");

/** The names that a formula may use, in lower case. */
export interface Scope {
  readonly [name: string]: number;
  readonly [TARGET]?: readonly Scope[];
  readonly [SHARED]?: Scope;
}

export function lookUp(scope: Scope | undefined, name: string): number | undefined {
  if (!scope) return undefined;
  if (Object.hasOwn(scope, name)) return scope[name] ?? 0;
  return scope[TARGET]?.find((names) => Object.hasOwn(names, name))?.[name] ?? lookUp(scope[SHARED], name);
}

export interface DiceTerm {
  readonly count: number;
  readonly faces: number;
  readonly times: number;
}

/** What a formula comes to: dice that are still to be rolled, and a plain number. */
export interface Amount {
  readonly dice: readonly DiceTerm[];
  readonly flat: number;
}

const DICE_OPERATOR = "#";
jsep.addBinaryOp(DICE_OPERATOR, 12);

const CALLS = new Map(Object.entries(FUNCTIONS).map(([name, apply]) => [name.toLowerCase(), apply]));
const LOOKUP_NAMES = LOOKUPS.map((name) => name.toLowerCase());

/** Any name or id, as it is written between the brackets of a lookup. */
export const lookupName = memoizedText((name) =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .replace(/^(?=\d|$)/, "_"),
);

const usingKey = memoizedText((name) => `using:${lookupName(name)}`);

/** What `using(name)` finds. */
export function usingScope(...names: readonly (string | undefined)[]): Scope {
  const scope: Record<string, number> = {};
  for (const name of names) if (name) scope[usingKey(name)] = 1;
  return scope;
}

const OPERATORS = new Map<string, (a: number, b: number) => number | boolean>([
  ["/", (a, b) => a / b],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
  ["==", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
  ["&&", (a, b) => a !== 0 && b !== 0],
  ["||", (a, b) => a !== 0 || b !== 0],
]);

const parse = memoizedText((formula): jsep.Expression => {
  if (formula.length > LIMITS.formulaLength) refuse("formulaLength", { max: LIMITS.formulaLength });
  // A formula that is one whole number may be written as in any number field, such as 1,000.
  const number = parseNumber(formula);
  const text = (Number.isInteger(number) ? String(number) : normalizeTyped(formula))
    .toLowerCase()
    .replace(/(?<=\b\d+|\))\s*d\s*(?=\d|\()/g, DICE_OPERATOR)
    .replace(/(?<![\w.])d(?=\d+\b|\()/g, `1${DICE_OPERATOR}`)
    // Keeps the sign of -1d4 off the number of dice.
    .replace(/(?<=^|[(,?:*+-]\s*)-(?=\s*[\d(])/g, "-1*");
  try {
    return jsep(text);
  } catch {
    return refuse("formulaSyntax");
  }
});

const NO_DICE: Amount["dice"] = [];

const plain = (flat: number): Amount => ({ dice: NO_DICE, flat });

export const diceOf = (count: number, faces: number): Amount => ({
  dice: [{ count, faces, times: 1 }],
  flat: 0,
});

function numberOf({ dice, flat }: Amount): number {
  return dice.length ? refuse("formulaDice") : flat;
}

const scaled = ({ dice, flat }: Amount, factor: number): Amount => ({
  dice: factor ? dice.map((term) => ({ ...term, times: term.times * factor })) : [],
  flat: flat * factor,
});

function added(a: Amount, b: Amount): Amount {
  const dice = [...a.dice];
  for (const term of b.dice) {
    const twin = dice.find(({ faces, times }) => faces === term.faces && times === term.times);
    if (twin) dice[dice.indexOf(twin)] = { ...term, count: term.count + twin.count };
    else dice.push(term);
  }
  return { dice, flat: a.flat + b.flat };
}

function combine(operator: string, a: Amount, b: Amount): Amount {
  if (operator === "+") return added(a, b);
  if (operator === "-") return added(a, scaled(b, -1));
  if (operator === "*") return a.dice.length ? scaled(a, numberOf(b)) : scaled(b, a.flat);
  if (operator === DICE_OPERATOR) {
    const count = Math.floor(numberOf(a));
    const faces = Math.floor(numberOf(b));
    return count < 1 ? plain(0) : diceOf(count, faces);
  }
  const apply = OPERATORS.get(operator) ?? refuse("formulaSyntax");
  return plain(Number(apply(numberOf(a), numberOf(b))));
}

function call(node: jsep.CallExpression, scope: Scope, value: (node: jsep.Expression) => Amount): Amount {
  const { callee, arguments: inputs } = node;
  if (callee.type !== "Identifier" || !inputs.length) refuse("formulaSyntax");
  const { name } = callee as jsep.Identifier;
  const [first] = inputs;
  if (LOOKUP_NAMES.includes(name))
    return first?.type === "Identifier"
      ? plain(lookUp(scope, `${name}:${(first as jsep.Identifier).name}`) ?? 0)
      : refuse("formulaSyntax");
  const values = inputs.map(value);
  if (name === "bylevel") return values[Math.min(scope.level ?? 1, values.length) - 1] ?? plain(0);
  const apply = CALLS.get(name) ?? refuse("formulaName", { name: literalLabel(name) });
  return plain(apply(...values.map(numberOf)));
}

function walk(expression: jsep.Expression, scope: Scope, depth: number): Amount {
  const node = expression as jsep.CoreExpression;
  // A chain such as a + b + c leans left in the tree, which is length and not nesting.
  const value = (child: jsep.Expression): Amount => walk(child, scope, depth + 1);
  if (depth > LIMITS.formulaNesting) refuse("formulaNesting", { max: LIMITS.formulaNesting });
  switch (node.type) {
    case "Literal":
      return typeof node.value === "number" ? plain(node.value) : refuse("formulaSyntax");
    case "Identifier":
      return plain(lookUp(scope, node.name) ?? refuse("formulaName", { name: literalLabel(node.name) }));
    case "UnaryExpression":
      if (node.operator === "!") return plain(Number(!numberOf(value(node.argument))));
      if (node.operator === "~") refuse("formulaSyntax");
      return scaled(value(node.argument), node.operator === "-" ? -1 : 1);
    case "BinaryExpression":
      return combine(node.operator, walk(node.left, scope, depth), value(node.right));
    case "ConditionalExpression": {
      const yes = value(node.consequent);
      const no = value(node.alternate);
      return numberOf(value(node.test)) ? yes : no;
    }
    case "CallExpression":
      return call(node, scope, value);
    default:
      return refuse("formulaSyntax");
  }
}

function withinLimits({ dice, flat }: Amount): Amount {
  if (!(Math.abs(flat) <= LIMITS.amount) || dice.some(({ times }) => !(Math.abs(times) <= LIMITS.amount)))
    refuse("formulaSize", { max: LIMITS.amount });
  const rolled = sum(dice.map(({ count }) => count));
  if (!(rolled <= LIMITS.dice) || dice.some(({ faces }) => !(faces >= 1 && faces <= LIMITS.faces)))
    refuse("formulaDiceLimit", { dice: LIMITS.dice, faces: LIMITS.faces });
  return { dice, flat: Math.floor(flat) || 0 };
}

function naming<T>(formula: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const slots: Slots = { ...error.reason.slots, formula: literalLabel(formula.slice(0, 80)) };
    return refuse(error.reason.key, slots);
  }
}

export const isBlank = (formula: string): boolean => !formula.trim();

/** Reads a formula that may hold dice. A blank one is 0, and fractions round down. */
export function amountOf(formula: string, scope: Scope): Amount {
  return isBlank(formula) ? plain(0) : naming(formula, () => withinLimits(walk(parse(formula), scope, 0)));
}

/** Reads a formula that must come to a plain number. */
export function valueOf(formula: string, scope: Scope): number {
  return formula ? naming(formula, () => numberOf(amountOf(formula, scope))) : 0;
}

export const sumOfAmounts = (amounts: readonly Amount[]): Amount => amounts.reduce(added, plain(0));

/** Writes an amount the way players do: "5d6", "1d4+2". */
export function notation({ dice, flat }: Amount): string {
  const terms = dice.map(({ count, faces, times }) => {
    const factor = Math.abs(times) === 1 ? "" : `×${Math.abs(times)}`;
    return `${times < 0 ? "-" : "+"}${count}d${faces}${factor}`;
  });
  if (flat || !terms.length) terms.push(flat < 0 ? String(flat) : `+${flat}`);
  return terms.join("").replace(/^\+/, "");
}
