import jsep from "jsep";
import { FUNCTIONS, LOOKUPS } from "./functions.ts";
import { normalizeTyped, parseNumber } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { memoizedText } from "./memo.ts";
import { literalLabel, sum } from "./parts.ts";
import { Refusal, refuse } from "./refusal.ts";

/** Gives the value of a name when it is read, or undefined for one that it does not know. */
export type Names = (name: string) => number | undefined;

/** Under this key a scope has the many names that it shares with others, so that copying it stays cheap. */
export const SHARED = Symbol("shared");

/** Under this key it has those that describe a target, which come before all others. Aiming anew replaces them whole. */
export const TARGET = Symbol("target");

/** The names that a formula may use, in lower case. */
export interface Scope {
  readonly [name: string]: number;
  readonly [TARGET]?: Names;
  readonly [SHARED]?: Names;
}

export const lookUp = (scope: Scope, name: string): number | undefined =>
  scope[TARGET]?.(name) ?? (Object.hasOwn(scope, name) ? (scope[name] ?? 0) : scope[SHARED]?.(name));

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

function parse(formula: string): jsep.Expression {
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
}

const NO_DICE: Amount["dice"] = [];

const plain = (flat: number): Amount => ({ dice: NO_DICE, flat });

const NOTHING = plain(0);

export const diceOf = (count: number, faces: number): Amount => ({
  dice: [{ count, faces, times: 1 }],
  flat: 0,
});

function numberOf({ dice, flat }: Amount): number {
  return dice.length ? refuse("formulaDice") : flat;
}

const scaled = ({ dice, flat }: Amount, factor: number): Amount => ({
  dice: factor && dice.length ? dice.map((term) => ({ ...term, times: term.times * factor })) : NO_DICE,
  flat: flat * factor,
});

function added(a: Amount, b: Amount): Amount {
  if (!b.dice.length) return { dice: a.dice, flat: a.flat + b.flat };
  const dice = [...a.dice];
  for (const term of b.dice) {
    const twin = dice.find(({ faces, times }) => faces === term.faces && times === term.times);
    if (twin) dice[dice.indexOf(twin)] = { ...term, count: term.count + twin.count };
    else dice.push(term);
  }
  return { dice, flat: a.flat + b.flat };
}

function thrown(count: Amount, faces: Amount): Amount {
  const dice = Math.floor(numberOf(count));
  const sides = Math.floor(numberOf(faces));
  return dice < 1 ? NOTHING : diceOf(dice, sides);
}

/** A formula, or a part of one, ready to be read in any scope. */
type Reader = (scope: Scope) => Amount;

function operationOf(operator: string): (a: Amount, b: Amount) => Amount {
  if (operator === "+") return added;
  if (operator === "-") return (a, b) => added(a, scaled(b, -1));
  if (operator === "*") return (a, b) => (a.dice.length ? scaled(a, numberOf(b)) : scaled(b, a.flat));
  if (operator === DICE_OPERATOR) return thrown;
  const apply = OPERATORS.get(operator) ?? refuse("formulaSyntax");
  return (a, b) => plain(Number(apply(numberOf(a), numberOf(b))));
}

function compileCall({ callee, arguments: inputs }: jsep.CallExpression, depth: number): Reader {
  if (callee.type !== "Identifier" || !inputs.length) refuse("formulaSyntax");
  const { name } = callee as jsep.Identifier;
  const [first] = inputs;
  if (LOOKUP_NAMES.includes(name)) {
    if (first?.type !== "Identifier") refuse("formulaSyntax");
    const key = `${name}:${(first as jsep.Identifier).name}`;
    return (scope) => plain(lookUp(scope, key) ?? 0);
  }
  const readers = inputs.map((input) => compile(input, depth + 1));
  if (name === "bylevel")
    return (scope) =>
      readers.map((read) => read(scope))[Math.min(scope.level ?? 1, readers.length) - 1] ?? NOTHING;
  const apply = CALLS.get(name) ?? refuse("formulaName", { name: literalLabel(name) });
  return (scope) => plain(apply(...readers.map((read) => numberOf(read(scope)))));
}

function compile(expression: jsep.Expression, depth: number): Reader {
  const node = expression as jsep.CoreExpression;
  if (depth > LIMITS.formulaNesting) refuse("formulaNesting", { max: LIMITS.formulaNesting });
  switch (node.type) {
    case "Literal": {
      const amount = typeof node.value === "number" ? plain(node.value) : refuse("formulaSyntax");
      return () => amount;
    }
    case "Identifier": {
      const { name } = node;
      return (scope) => plain(lookUp(scope, name) ?? refuse("formulaName", { name: literalLabel(name) }));
    }
    case "UnaryExpression": {
      if (node.operator === "~") refuse("formulaSyntax");
      const read = compile(node.argument, depth + 1);
      if (node.operator === "!") return (scope) => plain(Number(!numberOf(read(scope))));
      return node.operator === "-" ? (scope) => scaled(read(scope), -1) : read;
    }
    case "BinaryExpression": {
      // A chain such as a + b + c leans left in the tree, which is length and not nesting.
      const left = compile(node.left, depth);
      const right = compile(node.right, depth + 1);
      const operate = operationOf(node.operator);
      return (scope) => operate(left(scope), right(scope));
    }
    case "ConditionalExpression": {
      const test = compile(node.test, depth + 1);
      const ifSo = compile(node.consequent, depth + 1);
      const ifNot = compile(node.alternate, depth + 1);
      return (scope) => {
        // Both are read, so that a fault in either is found when a power is checked.
        const yes = ifSo(scope);
        const no = ifNot(scope);
        return numberOf(test(scope)) ? yes : no;
      };
    }
    case "CallExpression":
      return compileCall(node, depth);
    default:
      return refuse("formulaSyntax");
  }
}

const readerOf = memoizedText((formula): Reader =>
  isBlank(formula) ? () => NOTHING : compile(parse(formula), 0),
);

const isTooLarge = (value: number): boolean => !(Math.abs(value) <= LIMITS.amount);

function checkDice(dice: Amount["dice"]): void {
  if (dice.some(({ times }) => isTooLarge(times))) refuse("formulaSize", { max: LIMITS.amount });
  const rolled = sum(dice.map(({ count }) => count));
  if (!(rolled <= LIMITS.dice) || dice.some(({ faces }) => !(faces >= 1 && faces <= LIMITS.faces)))
    refuse("formulaDiceLimit", { dice: LIMITS.dice, faces: LIMITS.faces });
}

/** A refusal names the formula. */
function read(formula: string, scope: Scope, allowsDice: boolean): Amount {
  try {
    const { dice, flat } = readerOf(formula)(scope);
    if (isTooLarge(flat)) refuse("formulaSize", { max: LIMITS.amount });
    if (dice.length) checkDice(dice);
    if (dice.length && !allowsDice) refuse("formulaDice");
    return { dice, flat: Math.floor(flat) || 0 };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(error.reason.key, { ...error.reason.slots, formula: literalLabel(formula.slice(0, 80)) });
  }
}

export const isBlank = (formula: string): boolean => !formula || !formula.trim();

/** Reads a formula that may hold dice. A blank one is 0, and fractions round down. */
export const amountOf = (formula: string, scope: Scope): Amount =>
  formula ? read(formula, scope, true) : NOTHING;

/** Reads a formula that must come to a plain number. */
export const valueOf = (formula: string, scope: Scope): number =>
  formula ? read(formula, scope, false).flat : 0;

export const sumOfAmounts = (amounts: readonly Amount[]): Amount => amounts.reduce(added, NOTHING);

/** Writes an amount the way players do: "5d6", "1d4+2". */
export function notation({ dice, flat }: Amount): string {
  let text = "";
  for (const { count, faces, times } of dice)
    text += `${times < 0 ? "-" : text && "+"}${count}d${faces}${Math.abs(times) === 1 ? "" : `×${Math.abs(times)}`}`;
  return flat || !text ? `${text}${text && flat > 0 ? "+" : ""}${flat}` : text;
}
