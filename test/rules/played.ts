import { ACTION_VALUES, apsOf, resultOf } from "../../module/rules/model/ap/action-result.ts";
import type { Card } from "../../module/rules/cards/card.ts";
import { optionsOf } from "../../module/rules/cards/options.ts";
import { verdictOf } from "../../module/rules/model/checks/check.ts";
import { total } from "../../module/rules/core/parts.ts";
import { recordOf } from "../../module/rules/core/records.ts";
import { isTargetRow } from "../../module/rules/engine/outcome.ts";
import type { DiceWanted } from "../../module/rules/engine/row-context.ts";
import type { World } from "./world.ts";

/**
 * Faces by a die's full name ("t0-reflex"), its name in any row ("reflex", "damage") or its kind ("d20").
 * Any other die shows half its highest face: 10 on a d20, 3 on a d6.
 */
export type Faces = Readonly<Record<string, number | readonly number[]>> | ((wanted: DiceWanted) => number[]);

const inAnyRow = (name: string) => name.replace(/^(open|close|t\d+)-/, "").replace(/-\d*d\d+$/, "");
const namesOf = (name: string) => [name, inAnyRow(name), inAnyRow(name).replace(/\d+$/, "")];

export function roller(faces: Faces) {
  if (typeof faces === "function") return faces;
  return ({ name, count, faces: sides }: DiceWanted) => {
    const given = [...namesOf(name), `d${sides}`].map((key) => faces[key]).find((face) => face !== undefined);
    const list = [given ?? Math.ceil(sides / 2)].flat();
    return Array.from({ length: count }, (_, index) => list[index % list.length]);
  };
}

/** A card in the chat log, which follows its revisions. */
export class Played {
  constructor(
    readonly world: World,
    public card: Card,
  ) {}

  get lines() {
    return this.card.rows.flatMap(({ lines }) => lines);
  }

  /** Every d20 roll, with its verdict and its whole modifier. */
  get rolls() {
    return this.lines
      .filter((line) => line.t === "roll")
      .map((line) => ({ ...line, ...verdictOf(line), modifier: total(line.parts) }));
  }

  /** The rolls of a die, named as in {@link Faces}. */
  rollsOf(name: string) {
    return this.rolls.filter(({ die }) => namesOf(die).includes(name));
  }

  roll(name = "check") {
    const [roll] = this.rollsOf(name);
    if (!roll) throw new Error(`No ${name} among: ${this.rolls.map(({ die }) => die).join(", ")}`);
    return roll;
  }

  /** Every roll on the AP tables, with its values and the way through both. */
  get actions() {
    return this.lines
      .filter((line) => line.t === "action")
      .map((line) => ({
        line,
        ...resultOf(line),
        ...recordOf(ACTION_VALUES, (value) => apsOf(line[value])),
      }));
  }

  get notes() {
    return this.lines.flatMap((line) => (line.t === "note" ? [line.key] : []));
  }

  /** The slots of a note. */
  note(key: string) {
    return this.lines.filter((line) => line.t === "note").find((line) => line.key === key)?.slots;
  }

  /** Each hit, with what every step of the harm path took off. */
  get hits() {
    return this.lines.filter((line) => line.t === "harm");
  }

  get options() {
    return this.card.rows.flatMap((row) => optionsOf(this.card, row));
  }

  /** A row by its key, or a target's by who it is. */
  row(name: string) {
    const row = this.card.rows.find((one) => one.key === name || (one.who === name && isTargetRow(one)));
    if (!row) throw new Error(`No row for ${name}`);
    return row;
  }

  choose(name: string, value: unknown, faces: Faces = {}) {
    return this.world.command(this, { do: "choose", name, value }, faces);
  }

  /** Answers the first question that the card waits on, or that of one row. */
  answer(value: unknown, faces: Faces = {}, row?: string) {
    const { question } = row ? this.row(row) : (this.card.rows.find((one) => one.question) ?? {});
    if (!question) throw new Error("The card asks nothing");
    return this.choose(question.name, value, faces);
  }

  /** Spends a hero point on a roll. */
  reroll(name: string, face: number, faces: Record<string, number> = {}) {
    const { die } = this.roll(name);
    return this.choose(die, "reroll", { ...faces, [`${die}-again`]: face });
  }

  apply(row?: string, faces: Faces = {}) {
    return this.world.command(this, { do: "apply", row }, faces);
  }

  undo(row?: string) {
    return this.world.command(this, { do: "undo", row });
  }
}
