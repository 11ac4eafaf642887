import { boostsTo } from "../../model/characters/boosts.ts";
import type { Figure } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import { type Part, withoutZeros } from "../../core/parts.ts";
import { removeMark } from "../marks/ongoing.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { conditionsOn } from "./marks.ts";
import { conditionOf } from "../../model/conditions/table.ts";

const IMPAIRMENT = [0, -2, -5, -5, -5];
const IMPOTENT_TIER = 3;
const HELPLESS_TIER = 3;

export const isImpotent = (figure: Figure): boolean =>
  afflictionsOf(figure).tier("impairment") >= IMPOTENT_TIER;

export const recoveryPenalties = (figure: Figure): Part[] =>
  withoutZeros([["condition.hampered", -afflictionsOf(figure).stacks("hampered")]]);

/** What applies to every check but a Recovery check. */
export function checkPenalties(figure: Figure): Part[] {
  const afflictions = afflictionsOf(figure);
  const impairment: Part = [afflictions.label("impairment"), IMPAIRMENT[afflictions.tier("impairment")] ?? 0];
  return withoutZeros([impairment, ...boostsTo(figure, "checks")]);
}

function attackParts(
  play: Play,
  who: string,
  { target, melee, close }: NonNullable<Check["attack"]>,
): Part[] {
  const theirs = afflictionsOf(play.get(target));
  return [
    ["condition.prone", melee && afflictionsOf(play.get(who)).has("prone") ? -5 : 0],
    ["part.targetVulnerable", theirs.tier("vulnerability") === 1 ? 5 : 0],
    ["part.targetProne", theirs.has("prone") ? (close ? 5 : -5) : 0],
  ];
}

export const applyConditions: Step<[Check]> = {
  name: "conditions",
  run(play, check) {
    // Neither a purse nor a machine is the worse for its owner's condition.
    if (check.kind === "wealth" || check.kind === "object") return;
    const character = play.get(check.who);
    const afflictions = afflictionsOf(character);
    if (check.kind === "recovery") {
      check.parts.push(...recoveryPenalties(character));
      return;
    }
    check.parts.push(...checkPenalties(character));
    if (check.kind === "power") check.parts.push(...boostsTo(character, "powerChecks"));
    const { versus, trait, kind } = check;
    const stats = [
      trait ?? kind,
      ...(kind === "save" ? ["saves"] : []),
      ...(kind === "skill" ? ["skills"] : []),
    ];
    if (versus) check.parts.push(...stats.flatMap((stat) => boostsTo(character, stat, versus)));
    const rival = trait === "intimidate" && play.stage.table.character(versus ?? "");
    if (rival) check.parts.push(...boostsTo(rival, "cowed"));
    if (check.against) check.parts.push(["condition.bruised", -afflictions.stacks("bruised")]);
    if (check.attack) check.parts.push(...attackParts(play, check.who, check.attack));
    if (check.kind !== "initiative" && isImpotent(character)) check.impotent = true;
    if (check.kind === "save" && afflictions.tier("vulnerability") >= HELPLESS_TIER) check.helpless = true;
  },
};

/** Ends Asleep, Entranced and their like. False when there was nothing to wake from. */
export function wake(play: Play, who: string): boolean {
  const slumbers = conditionsOn(play, who).filter(
    (mark) => conditionOf(mark).limitation === "wakes" && !mark.pinned,
  );
  for (const mark of slumbers) removeMark(play, who, mark);
  return slumbers.length > 0;
}

export const wakeOnResistance: Step<[Check]> = {
  name: "waking",
  run(play, { who, kind }) {
    if (kind === "save") wake(play, who);
  },
};
