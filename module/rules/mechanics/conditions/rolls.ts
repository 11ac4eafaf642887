import { type Part, withoutZeros } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { withoutLikeBonuses } from "../../model/characters/like-bonuses.ts";
import type { Check } from "../../model/checks/check.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { conditionOf } from "../../model/conditions/table.ts";
import { removeMark } from "../marks/ongoing.ts";
import { conditionMarksOn } from "./marks.ts";

const IMPAIRMENT = [0, -2, -5, -5, -5];
const IMPOTENT_TIER = 3;
const HELPLESS_TIER = 3;

export const isImpotent = (stats: StatSource): boolean =>
  conditionSummary(stats).tier("impairment") >= IMPOTENT_TIER;

export const recoveryPenalties = (stats: StatSource): Part[] =>
  withoutZeros([["condition.hampered", -conditionSummary(stats).stacks("hampered")]]);

/** What applies to every check but a Recovery check. */
export function checkPenalties(stats: StatSource): Part[] {
  const conditions = conditionSummary(stats);
  if (!conditions.tier("impairment")) return withoutZeros(boostsTo(stats, "checks"));
  const impairment: Part = [conditions.label("impairment"), IMPAIRMENT[conditions.tier("impairment")] ?? 0];
  return withoutZeros([impairment, ...boostsTo(stats, "checks")]);
}

/** A modifier as it will be rolled, apart from what depends on the occasion. */
export const asRolled = (stats: StatSource, parts: readonly Part[]): Part[] =>
  withoutLikeBonuses([...parts, ...checkPenalties(stats)]);

const vulnerabilityPart = (target: StatSource): Part => [
  "part.targetVulnerable",
  conditionSummary(target).tier("vulnerability") === 1 ? 5 : 0,
];

export const applyConditions: RuleStep<[Check]> = {
  name: "conditions",
  run(ctx, check) {
    // Neither a purse nor a machine is the worse for its owner's condition.
    if (check.kind === "wealth" || check.kind === "object") return;
    const character = ctx.get(check.who);
    const conditions = conditionSummary(character);
    if (check.kind === "recovery") {
      check.parts.push(...recoveryPenalties(character));
      return;
    }
    check.parts.push(...checkPenalties(character));
    if (check.kind === "power") check.parts.push(...boostsTo(character, "powerChecks"));
    const { versus, trait, kind } = check;
    if (versus) check.parts.push(...boostsTo(character, trait ?? kind, versus));
    if (versus && (kind === "save" || kind === "skill"))
      check.parts.push(...boostsTo(character, kind === "save" ? "saves" : "skills", versus));
    const rival = trait === "intimidate" && ctx.state.character(versus ?? "");
    if (rival) check.parts.push(...boostsTo(rival, "cowed"));
    const patient = trait === "treatInjury" && ctx.state.character(versus ?? "");
    if (patient) check.parts.push(...boostsTo(patient, "treated"));
    if (check.against) check.parts.push(["condition.bruised", -conditions.stacks("bruised")]);
    if (check.attack) check.parts.push(vulnerabilityPart(ctx.get(check.attack.target)));
    if (check.kind !== "initiative" && isImpotent(character)) check.impotent = true;
    if (check.kind === "save" && conditions.tier("vulnerability") >= HELPLESS_TIER) check.helpless = true;
  },
};

/** Ends Asleep, Entranced and their like. False when there was nothing to wake from. */
export function wakeUp(ctx: RowContext, who: string): boolean {
  const slumbers = conditionMarksOn(ctx, who).filter(
    (mark) => conditionOf(mark).limitation === "wakes" && !mark.pinned,
  );
  for (const mark of slumbers) removeMark(ctx, who, mark);
  return slumbers.length > 0;
}

export const wakeOnResistance: RuleStep<[Check]> = {
  name: "waking",
  run(ctx, { who, kind }) {
    if (kind === "save") wakeUp(ctx, who);
  },
};
