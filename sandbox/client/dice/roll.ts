import { asData, records, replaceReferences, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { h } from "../dom.ts";
import { applyMode, currentMode, modeOption } from "../services/modes.ts";
import { CONFIG, getDocumentClass } from "../state.ts";
import { Die, type Extremes, parseTerms, type RollTerm, sumTerms, termFromData } from "./terms.ts";

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = parseTerms(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return replaceReferences(formula, data, missing);
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = Object.assign(new this(terms.map((term) => term.formula).join(" "), {}, options), { terms });
    const rolled = roll.dice.length > 0 && roll.dice.every((die) => die._evaluated);
    return rolled ? Object.assign(roll, { _evaluated: true, _total: sumTerms(terms) }) : roll;
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`The roll class ${text(data.class)} is not in CONFIG.Dice.rolls`);
    const state = {
      terms: records(data.terms).map(termFromData),
      _evaluated: data.evaluated,
      _total: data.total,
    };
    return Object.assign(new Class(text(data.formula), {}, asData(data.options)), state);
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join(" ");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: Extremes = {}): Promise<this> {
    await Promise.resolve();
    return settle(this, this.terms, options);
  }

  roll(options?: Extremes): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync({ strict = true, ...extremes }: Extremes & { strict?: boolean } = {}): this {
    const fixed = Boolean(extremes.minimize) || Boolean(extremes.maximize);
    if (!fixed && strict && !this.isDeterministic) throw new Error("Dice cannot be evaluated synchronously");
    return settle(
      this,
      this.terms.filter((term) => fixed || !(term instanceof Die)),
      extremes,
    );
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  reroll(options?: Extremes): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.dice.flatMap((die) => die.values).join(" ");
    const card = h(
      "div",
      { class: "dice-roll" },
      h("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula),
      !isPrivate && h("div", { class: "dice-tooltip" }, faces),
      h("div", { class: "dice-total" }, isPrivate ? "?" : text(this.total)),
    );
    return Promise.resolve(card.outerHTML);
  }

  async toMessage(messageData: Data = {}, options: Data = {}): Promise<unknown> {
    const mode = modeOption(options) ?? currentMode();
    if (!this._evaluated) await this.evaluate();
    const data = applyMode(
      { content: text(this.total), sound: CONFIG.sounds.dice, ...messageData, rolls: [this] },
      mode,
    );
    const ChatMessage = getDocumentClass("ChatMessage");
    return options.create === false ? new ChatMessage(data).toObject() : ChatMessage.create(data);
  }

  toJSON(): Data {
    const { options, formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}

function settle<T extends Roll>(roll: T, terms: RollTerm[], extremes: Extremes): T {
  if (roll._evaluated) throw new Error("This roll has been evaluated already");
  if (!roll.terms.length) throw new Error("An empty roll cannot be evaluated");
  for (const term of terms) if (!term._evaluated) term._evaluate(extremes);
  roll._evaluated = true;
  roll._total = sumTerms(roll.terms);
  return roll;
}
