import { notImplemented } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { CONFIG } from "../state.ts";

const MAX_DICE = 999;

export interface Extremes {
  minimize?: boolean;
  maximize?: boolean;
}

interface TermData {
  options?: Data & { flavor?: string };
}

export abstract class RollTerm {
  options: Data & { flavor?: string };
  _evaluated = false;

  constructor({ options = {} }: TermData) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  _evaluate(_extremes: Extremes): void {
    this._evaluated = true;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...data }: Data = Object.fromEntries(Object.entries(this));
    return { class: this.constructor.name, ...data, evaluated };
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator, options }: TermData & { operator: string }) {
    super({ options });
    this.operator = operator;
  }

  get expression(): string {
    return this.operator;
  }

  get total(): string {
    return this.operator;
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number, options }: TermData & { number: number }) {
    super({ options });
    this.number = number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }: Partial<Die> = {}) {
    super({ options });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** Inverted: 0 is the highest face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  override _evaluate({ minimize, maximize }: Extremes): void {
    if (this.number > MAX_DICE) throw new Error(`A term may not have more than ${MAX_DICE} dice`);
    const face = (): number => (maximize ? this.faces : this.mapRandomFace(CONFIG.Dice.randomUniform()));
    this.results = Array.from({ length: this.number }, () => ({
      result: minimize ? 1 : face(),
      active: true,
    }));
    for (const modifier of this.modifiers) {
      const [, low, count] =
        /^k(?:h|(l))?(\d*)$/.exec(modifier) ?? notImplemented(`The dice modifier "${modifier}"`);
      const best = this.results.toSorted((a, b) => (low ? a.result - b.result : b.result - a.result));
      for (const result of best.slice(Number(count) || 1))
        Object.assign(result, { active: false, discarded: true });
    }
    this._evaluated = true;
  }
}

export function termFromData({ class: kind, evaluated = true, ...data }: Data): RollTerm {
  const Term = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === kind);
  if (!Term) return notImplemented(`The roll term ${String(kind)}`);
  return Object.assign(new Term(data as never), data, { _evaluated: evaluated });
}

const TERM = /\s*(?:([-+*/])|(\d*)d(\d+)([a-z][a-z\d<>=]*)?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?\s*/giy;

export function parseTerms(formula: string): RollTerm[] {
  if (formula === "") return [];
  if (/[({]/.test(formula.replace(/\[.*?\]/g, ""))) notImplemented(`A formula with brackets ("${formula}")`);
  const matches = [...formula.matchAll(TERM)];
  const terms = matches.map(([, operator, count, faces, modifier, number, flavor]): RollTerm => {
    if (operator) return new OperatorTerm({ operator });
    const term = faces
      ? new Die({
          number: count ? Number(count) : 1,
          faces: Number(faces),
          modifiers: modifier ? [modifier] : [],
        })
      : new NumericTerm({ number: Number(number) });
    if (flavor) term.options.flavor = flavor;
    return term;
  });
  const shape = terms.map((term) => (term instanceof OperatorTerm ? term.operator : "n")).join("");
  const isWhole = matches.map(([match]) => match).join("") === formula;
  if (!isWhole || !/^[-+]*n([-+*/][-+]*n)*$/.test(shape))
    throw new Error(`"${formula}" is not a valid roll formula`);
  return terms;
}

export function sumTerms(terms: RollTerm[]): number {
  const products: number[] = [];
  let operators = "";
  for (const { total = 0 } of terms) {
    if (typeof total === "string") {
      operators += total;
      continue;
    }
    const value = operators.split("-").length % 2 ? total : -total;
    if (operators.startsWith("*")) products.push((products.pop() ?? 1) * value);
    else if (operators.startsWith("/")) products.push((products.pop() ?? 1) / value);
    else products.push(value);
    operators = "";
  }
  return products.reduce((sum, product) => sum + product, 0);
}
