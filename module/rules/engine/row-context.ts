import type { Effect } from "../core/fields.ts";
import { type Amount, notation, type Scope } from "../core/formula.ts";
import { LIMITS } from "../core/limits.ts";
import { type Label, literalLabel, type Part, sum } from "../core/parts.ts";
import { Refusal, refuse, type Slots } from "../core/refusal.ts";
import type { Character, Counter, StatSource } from "../model/characters/character.ts";
import { withOptions } from "../model/characters/with-options.ts";
import type { Check, Verdict } from "../model/checks/check.ts";
import type { Doing } from "../model/checks/occasion.ts";
import type { Situation } from "../model/checks/situations.ts";
import type { Weapon } from "../model/gear/weapon.ts";
import type { MapToken } from "../model/map/map.ts";
import {
  type ArmedTrigger,
  type ConditionMark,
  isCondition,
  isOngoing,
  type Mark,
  type OngoingEffect,
} from "../model/marks/mark.ts";
import type { PowerEvent } from "../model/marks/triggers.ts";
import type { PowerStrength } from "../model/powers/levels.ts";
import { findPower } from "../model/powers/power.ts";
import type { CharacterTime } from "../model/time/moment.ts";
import { append, type Change, type MarkPatch } from "./changes.ts";
import type {
  EffectContext,
  EffectResults,
  EventDetails,
  ExtraAttack,
  Invocation,
} from "./effect-context.ts";
import type { Choices, Dice, DiceLine, Facts, Line, Question, Row } from "./outcome.ts";
import type { Campaign } from "./snapshot.ts";
import type { WorkingState } from "./working-state.ts";

/** A rule that runs at one of the points that {@link Rulebook} lists. */
export interface RuleStep<Args extends unknown[]> {
  readonly name: string;
  readonly run: (ctx: RowContext, ...args: Args) => void;
}

/** An attack of opportunity that someone may make, with any of these powers or weapons. */
export interface Opportunity {
  readonly attacker: string;
  readonly provoker: string;
  readonly strikes: readonly ArmedTrigger[];
  readonly weapons: readonly Weapon[];
}

export interface Rulebook {
  readonly beforeRoll: readonly RuleStep<[check: Check]>[];
  readonly afterRoll: readonly RuleStep<[check: Check, verdict: Verdict]>[];
  /** `before` is the character without the new condition. */
  readonly onCondition: readonly RuleStep<[before: Character, mark: ConditionMark]>[];
  /** A mark with boosts has come or gone. `before` is its bearer as they were. */
  readonly onBoost: readonly RuleStep<[before: Character, mark: OngoingEffect]>[];
  readonly onEnd: readonly RuleStep<[who: string, mark: OngoingEffect]>[];
  /** Consequences put off with {@link RowContext.defer}, so that they follow the action that caused them. */
  readonly aftermath: readonly RuleStep<[who: string, facts: Readonly<Facts>]>[];
  readonly runEffects: (ctx: RowContext, effects: readonly Effect[], effectCtx: EffectContext) => void;
  readonly fireEvent: (
    ctx: RowContext,
    bearer: string,
    on: PowerEvent,
    event?: EventDetails,
  ) => EffectResults["negated"];
  readonly invokePower: (ctx: RowContext, effectCtx: EffectContext, wanted: Invocation) => void;
  /** Whether its bearer is able to make a power's attack out of turn, and to pay for it. */
  readonly canStrikeWith: (ctx: RowContext, strike: ArmedTrigger) => boolean;
  readonly offerOpportunity: (ctx: RowContext, opportunity: Opportunity) => void;
  readonly makeExtraAttack: (ctx: RowContext, extra: ExtraAttack) => void;
  /** The feet of a character's speed that it takes to walk a straight way of some length. */
  readonly costOfWalk: (
    ctx: RowContext,
    token: MapToken,
    to: Pick<MapToken, "x" | "y" | "elevation">,
    feet: number,
  ) => number;
  /** Plays the zones along a straight way that a token is about to go. True if they stop it, and it is then left there. */
  readonly isStoppedByZones: (
    ctx: RowContext,
    token: MapToken,
    way: readonly Pick<MapToken, "x" | "y" | "elevation">[],
  ) => boolean;
  /** The names that describe one character to another's formulas. */
  readonly targetVariables: (ctx: RowContext, from: string, who: string) => Scope;
  /** What is left of the strength of the power that left a mark. */
  readonly strengthOfMark: (maker: StatSource, mark: OngoingEffect) => PowerStrength;
  /** The card is for a dialog's odds, so a rule assumes an answer where it would wait for one. */
  readonly isPreview?: boolean;
}

export interface DiceWanted {
  readonly name: string;
  readonly count: number;
  readonly faces: number;
  /** The character whose roll it is; none for dice that belong to the rules. */
  readonly roller?: string;
}

/** What all the rows of one card share while it is resolved. */
export interface CardContext {
  readonly state: WorkingState;
  readonly rules: Rulebook;
  /** The card's dice, to which any that it lacks are added. */
  readonly dice: Dice;
  readonly choices: Readonly<Choices>;
  readonly roll: (wanted: DiceWanted) => readonly number[];
  readonly newId: () => string;
  /** Lets through what a condition or a limit would forbid. */
  readonly overruled: boolean;
  /** What the user has switched off for the attacks of the one acting. */
  readonly ignored?: readonly Situation[];
  /** What the options that they chose add to the one acting. */
  readonly options?: readonly OngoingEffect[];
  /** The card stands already, so what has befallen its actor since cannot forbid it. */
  readonly revising: boolean;
  readonly actor?: string;
  readonly targets?: readonly string[];
  readonly orderedBy?: string;
}

/** Notes on a new mark what its life cycle will ask later: when it began, and whether its bearer knew the power. */
function withOrigin({ now, build }: Character, mark: Mark): Mark {
  const dated = (mark.ends ?? "deathCheck" in mark) ? { since: now[0], ...mark } : mark;
  if (isCondition(dated) || !dated.power || dated.maker) return dated;
  const { power } = dated;
  return findPower(build, power.id) ? { ...dated, power: { ...power, known: true } } : dated;
}

/** Thrown to suspend a row until its question is answered. */
export class AwaitingAnswer extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(question.name);
    this.question = question;
  }
}

/** What a rule uses to roll dice, read characters and record changes for one row of a card. */
export class RowContext {
  readonly card: CardContext;
  readonly row: Row;
  /** The card's other rows whose facts this one draws on. */
  readonly earlier: readonly Row[];
  /** How deep in triggers and invoked powers the row is. */
  depth = 0;
  readonly deferred = new Map<string, Facts>();
  /** What each character is in the middle of, for the feats that ask. */
  readonly doing = new Map<string, Doing>();
  #steps = 0;
  #uses: Map<string, number> | undefined;
  #times: Map<string, CharacterTime> | undefined;

  constructor(cardCtx: CardContext, row: Row, earlier: readonly Row[] = []) {
    this.card = cardCtx;
    this.row = row;
    this.earlier = earlier;
  }

  get state(): WorkingState {
    return this.card.state;
  }

  get rules(): Rulebook {
    return this.card.rules;
  }

  get campaign(): Campaign {
    return this.state.snapshot.campaign;
  }

  get(who: string): Character {
    const { actor, options, state } = this.card;
    const stored = state.character(who) ?? refuse("gone");
    const character = options?.length && who === actor ? withOptions(stored, options) : stored;
    const time = this.#times?.get(who);
    return time ? { ...character, now: time.now, fight: time.fight } : character;
  }

  /** A character's name for the card: its token's, where it has one. */
  nameOf(who: string): Label {
    return literalLabel(this.state.tokensOf(who)[0]?.name ?? this.get(who).name);
  }

  /** Runs something with a character doing this, in place of what they were. */
  during<T>(who: string, doing: Doing, run: () => T): T {
    const before = this.doing.get(who) ?? { tags: [] };
    this.doing.set(who, doing);
    const result = run();
    this.doing.set(who, before);
    return result;
  }

  /** Puts a character at another point in time, for the rest of the row. */
  setTime(who: string, time: CharacterTime): void {
    (this.#times ??= new Map()).set(who, time);
  }

  #countUse(name: string): number {
    const uses = (this.#uses?.get(name) ?? 0) + 1;
    (this.#uses ??= new Map()).set(name, uses);
    return uses;
  }

  /** True the first time that this row asks about `name`. */
  isFirst(name: string): boolean {
    return this.#countUse(name) === 1;
  }

  /** A name that no other die or choice on the card has, and that comes out the same on every run. */
  uniqueName(name: string): string {
    const uses = this.#countUse(name);
    return `${this.row.key}-${name}${uses > 1 ? uses : ""}`;
  }

  get steps(): number {
    return this.#steps;
  }

  /** Counts work toward the row's limit. */
  countSteps(count = 1): void {
    this.#steps += count;
    if (this.#steps > LIMITS.steps) refuse("stepLimit", { max: LIMITS.steps });
  }

  dice(wanted: DiceWanted): readonly number[] {
    if (wanted.count > LIMITS.dice) refuse("diceLimit", { max: LIMITS.dice });
    this.countSteps(wanted.count);
    const { dice, roll } = this.card;
    const kept = dice[wanted.name];
    if (!kept) return wanted.count > 0 ? (dice[wanted.name] = roll(wanted)) : [];
    if (kept.length >= wanted.count) return kept.slice(0, wanted.count);
    return (dice[wanted.name] = [...kept, ...roll(wanted).slice(kept.length)]);
  }

  /** Rolls an amount. With a label, the roll is shown on the card. */
  rollAmount(
    name: string,
    amount: Amount,
    { roller, label, parts }: { roller?: string; label?: Label; parts?: readonly Part[] } = {},
  ): number {
    const shown: number[] = [];
    let rolled = 0;
    amount.dice.forEach(({ count, faces, times }, index) => {
      const thrown = this.dice({ name: `${name}-${index || ""}d${faces}`, count, faces, roller });
      rolled += times * sum(thrown);
      shown.push(...thrown);
    });
    const total = Math.floor(amount.flat + rolled);
    if (label && amount.dice.length) {
      const line: DiceLine = { t: "dice", label, formula: notation(amount), faces: shown, total };
      this.explain(roller ?? this.row.who, parts?.length ? { ...line, parts } : line);
    }
    return total;
  }

  /** The answer to a question. Without one, the row waits. `about` tells apart questions that may come in any order. */
  ask(kind: Question["kind"], who: string, terms?: Pick<Question, "offers" | "most">, about = ""): unknown {
    const name = this.uniqueName(kind + about.replaceAll(".", ""));
    const answer = this.card.choices[name];
    if (answer === undefined) throw new AwaitingAnswer({ name, kind, who, ...terms });
    return answer;
  }

  /** Refuses for a reason that a GM may overrule. */
  forbid(key: string, slots?: Slots): void {
    if (!this.card.overruled && !this.card.revising) throw new Refusal({ key, slots, overrulable: true });
  }

  explain(who: string, line: Line): void {
    this.row.lines.push(who === this.row.who ? line : { ...line, who });
  }

  note(who: string, key: string, slots?: Slots): void {
    this.explain(who, { t: "note", key, slots });
  }

  secretNote(who: string, key: string, slots?: Slots): void {
    this.explain(who, { t: "note", key, slots, secret: true });
  }

  change(who: string, asked: Change): Change | undefined {
    const isNewMark = asked.t === "mark" && asked.by > 0 && this.state.character(who);
    const change = isNewMark ? { ...asked, mark: withOrigin(this.get(who), asked.mark) } : asked;
    const boosting = change.t === "mark" && isOngoing(change.mark) && change.mark.boosts && change.mark;
    const before = boosting && this.state.character(who) && this.get(who);
    const made = this.state.apply(who, who === this.row.who ? change : { ...change, who });
    if (made) append(this.row.changes, made);
    if (made && before) for (const step of this.rules.onBoost) step.run(this, before, boosting);
    return made;
  }

  /** Moves a counter as far as its bounds allow, and returns by how much. */
  changeCounter(who: string, counter: Counter, by: number): number {
    const made = by ? this.change(who, { t: "counter", counter, by }) : undefined;
    return made?.t === "counter" ? made.by : 0;
  }

  editMark(who: string, mark: Mark, to: MarkPatch): void {
    const current: MarkPatch = mark;
    const from = Object.fromEntries(
      Object.keys(to).map((key) => [key, current[key as keyof MarkPatch] ?? null]),
    );
    this.change(who, { t: "edit", id: mark.id, from, to });
  }

  /** Leaves a fact for the rows after this one. */
  recordFact(name: string, value: number): void {
    const facts = (this.row.facts ??= {});
    facts[name] = (facts[name] ?? 0) + value;
  }

  fact(name: string): number {
    return this.earlier.reduce((all, { facts }) => all + (facts?.[name] ?? 0), this.row.facts?.[name] ?? 0);
  }

  /** Leaves a fact for the aftermath: at the end of the card for the one acting, or else of this row. */
  defer(who: string, name: string, value = 1): void {
    const facts = this.deferred.get(who) ?? {};
    this.deferred.set(who, { ...facts, [name]: (facts[name] ?? 0) + value });
  }
}
