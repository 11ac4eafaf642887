import type { RowContext } from "../../engine/row-context.ts";
import { rollRecovery } from "../../mechanics/conditions/recovery.ts";
import type { Character } from "../../model/characters/character.ts";
import { FACES, judgeRoll, type RollTerms, verdictOf } from "../../model/checks/check.ts";
import { recoveryInterval } from "../../model/conditions/timing.ts";
import { type ConditionMark, isCondition } from "../../model/marks/mark.ts";

/** Checks rolled one by one, before a skip of time starts to leap over those that fail. */
const ROLLED_ONE_BY_ONE = 10;
const DIGITS = 5;

/** A run of failures that has been drawn in one go. */
interface Leap {
  /** The time of the last check that was rolled, and the seconds between checks. */
  readonly from: number;
  readonly interval: number;
  readonly failures: number;
  /** The lowest face that succeeds. */
  readonly leastFace: number;
}

/** All that a Recovery check's chance can hang on, short of the sheet. */
const signatureOf = ({ marks }: Character): string =>
  marks
    .map((mark) => `${mark.id}${isCondition(mark) ? mark.condition + String(mark.stacks) : mark.points}`)
    .join();

/**
 * A character's Recovery checks through a skip of time. Failures in a row follow a geometric distribution, so their
 * number is drawn at once, and a week costs no more than a minute.
 */
export class RecoveryChecks {
  readonly #leaps = new Map<string, Leap>();
  readonly #rolled = new Map<string, number>();
  readonly #ctx: RowContext;
  readonly #who: string;
  readonly #until: number;
  #signature = "";

  constructor(ctx: RowContext, who: string, until: number) {
    this.#ctx = ctx;
    this.#who = who;
    this.#until = until;
  }

  /** Makes the check that is due now, and books the next. */
  roll(mark: ConditionMark): void {
    const ctx = this.#ctx;
    const who = this.#who;
    const leap = this.#leaps.get(mark.id);
    this.#leaps.delete(mark.id);
    if (leap?.failures) ctx.secretNote(who, "checksFailed", { count: leap.failures });
    const rolled = (this.#rolled.get(mark.id) ?? 0) + 1;
    this.#rolled.set(mark.id, rolled);
    const firstLine = ctx.row.lines.length;
    rollRecovery(ctx, who, mark, leap?.leastFace);
    this.review();

    const character = ctx.get(who);
    const held = character.marks.filter(isCondition).find(({ id }) => id === mark.id);
    if (!held) return;
    const [from] = character.now;
    const interval = recoveryInterval(character, held);
    const check = ctx.row.lines.slice(firstLine).find((line) => line.t === "roll");
    const isLeaping = check && !verdictOf(check).success && rolled >= ROLLED_ONE_BY_ONE;
    const failures = isLeaping ? this.#leap(mark.id, check, from, interval) : 0;
    ctx.editMark(who, held, { next: from + (failures + 1) * interval });
  }

  /** Call after each event. A leap was drawn for one chance, so a change to the character cuts it short. */
  review(): void {
    const character = this.#ctx.get(this.#who);
    const signature = signatureOf(character);
    if (signature === this.#signature) return;
    this.#signature = signature;
    for (const mark of character.marks) {
      const leap = this.#leaps.get(mark.id);
      if (!leap) continue;
      const checks = Math.max(1, Math.ceil((character.now[0] - leap.from) / leap.interval));
      // One that was about to succeed still does.
      if (checks > leap.failures) continue;
      this.#ctx.editMark(this.#who, mark, { next: leap.from + checks * leap.interval });
      this.#leaps.delete(mark.id);
    }
  }

  #leap(mark: string, check: RollTerms, from: number, interval: number): number {
    const leastFace = FACES.find((face) => judgeRoll(check, face).success) ?? Infinity;
    const name = this.#ctx.uniqueName("checks");
    const digits = this.#ctx.dice({ name, count: DIGITS, faces: FACES.length });
    const luck = digits.reduceRight((rest, face) => (rest + face - 1) / FACES.length, 0);
    const chanceToFail = Math.min(1, (leastFace - 1) / FACES.length);
    const drawn = chanceToFail < 1 ? Math.floor(Math.log(luck) / Math.log(chanceToFail)) : Infinity;
    const failures = Math.min(drawn, Math.floor((this.#until - from) / interval));
    this.#leaps.set(mark, { from, interval, failures, leastFace });
    return failures;
  }
}
