import { type Scope, valueOf } from "../../core/formula.ts";
import { sum } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { Power } from "./power.ts";

/** One thing that a form changes. The GM sets its cost, which is negative for a disadvantage. */
export interface FormTrait {
  readonly name: string;
  readonly cost: number;
  readonly stat: string;
  readonly value: number;
}

export interface Form {
  readonly name: string;
  readonly traits: readonly FormTrait[];
}

export interface FormBudget {
  readonly spent: number;
  readonly budget: number;
  readonly drawbacks: number;
}

/** Disadvantages add to the points that there are to spend, up to their own limit. */
export function budgetOf({ formPoints, formDrawbacks }: Power, { traits }: Form, scope: Scope): FormBudget {
  const drawbacks = sum(traits.map(({ cost }) => Math.max(0, -cost)));
  const mostDrawbacks = valueOf(formDrawbacks, scope);
  const spent = sum(traits.map(({ cost }) => Math.max(0, cost)));
  return {
    spent,
    drawbacks,
    budget: valueOf(formPoints, scope) + Math.min(drawbacks, mostDrawbacks),
  };
}

export function formError(power: Power, form: Form, scope: Scope): Reason | undefined {
  const { spent, budget } = budgetOf(power, form, scope);
  return spent > budget ? { key: "overBudget", slots: { spent, budget } } : undefined;
}
