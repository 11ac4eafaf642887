import { memoized } from "../../core/memo.ts";
import type { Label } from "../../core/parts.ts";
import type { StatSource } from "../characters/character.ts";
import { type ConditionMark, isCondition, type Mark, stacksOf } from "../marks/mark.ts";
import {
  type ConditionId,
  conditionOf,
  CONDITIONS,
  isConditionId,
  type Tree,
  TREES,
  USUALLY_WEAKENED,
  withParts,
} from "./table.ts";

export const SENSES = ["all", "sight", "hearing", "smell", "exotic"] as const;
export type Sense = (typeof SENSES)[number];

const subjectOf = ({ complex, detail }: ConditionMark): string | undefined =>
  complex ? (complex.weakens ?? USUALLY_WEAKENED) : detail;

const NO_CAUSES: readonly ConditionMark[] = [];

/** The sum of a character's conditions, with composites opened up and each tree at its worst tier. */
export class ConditionSummary {
  readonly #causes = new Map<string, ConditionMark[]>();
  readonly #tiers = new Map<Tree, number>();
  /** The Dazing tier that holds for the mind, which paralysis leaves free. */
  readonly mentalDazing: number = 0;

  constructor(marks: readonly Mark[]) {
    for (const mark of marks.filter(isCondition)) {
      const condition = conditionOf(mark);
      for (const id of new Set(withParts(condition))) {
        this.#causes.set(id, [...this.causes(id), mark]);
        const { tree, tier } = isConditionId(id) ? CONDITIONS[id] : condition;
        if (tree) this.#tiers.set(tree, Math.max(tier, this.tier(tree)));
        if (tree === "dazing" && !(condition.limitation === "physical" && id === "stunned"))
          this.mentalDazing = Math.max(tier, this.mentalDazing);
      }
    }
  }

  /** The marks that bring a condition, by name or as a part. */
  causes(id: string): readonly ConditionMark[] {
    return this.#causes.get(id) ?? NO_CAUSES;
  }

  has(id: ConditionId): boolean {
    return this.#causes.has(id);
  }

  stacks(id: ConditionId, detail?: string): number {
    return this.causes(id).reduce(
      (n, mark) => n + (!detail || subjectOf(mark) === detail ? stacksOf(mark) : 0),
      0,
    );
  }

  tier(tree: Tree): number {
    return this.#tiers.get(tree) ?? 0;
  }

  /** The marks that hold a tree at its worst tier. */
  worst(tree: Tree): readonly ConditionMark[] {
    return this.causes(TREES[tree][this.tier(tree) - 1] ?? "");
  }

  /** The name of a tree's worst tier. */
  label(tree: Tree): Label {
    return `condition.${TREES[tree][Math.max(1, this.tier(tree)) - 1] ?? TREES[tree][0]}`;
  }

  lacks(sense: Exclude<Sense, "all">): boolean {
    return this.causes("unaware").some((mark) => ["all", sense].includes(senseLostTo(mark)));
  }
}

export const senseLostTo = ({ condition, detail }: ConditionMark): Sense =>
  SENSES.find((sense) => condition === "unaware" && sense === detail) ?? "all";

const UNAWARE_TIERS: Readonly<Record<Sense, number>> = { all: 2, sight: 1, hearing: 0, smell: 0, exotic: 0 };

export const tierOf = (mark: ConditionMark): number =>
  mark.condition === "unaware" ? UNAWARE_TIERS[senseLostTo(mark)] : conditionOf(mark).tier;

const NO_CONDITIONS = new ConditionSummary([]);

const summaryOf = memoized((marks: readonly Mark[]) =>
  marks.some(isCondition) ? new ConditionSummary(marks) : NO_CONDITIONS,
);

export const conditionSummary = ({ marks }: Pick<StatSource, "marks">): ConditionSummary =>
  marks.length ? summaryOf(marks) : NO_CONDITIONS;
