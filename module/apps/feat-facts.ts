import { findId } from "../rules/core/input.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { SKILL_IDS } from "../rules/model/characters/skills.ts";
import { heroPointCost, isAlwaysOn, usesAllowed, usesLeft } from "../rules/model/powers/feat-uses.ts";
import type { Power } from "../rules/model/powers/power.ts";
import { preparePower } from "../rules/powers/definition/prepared.ts";
import { timeOf } from "../rules/powers/definition/stats.ts";
import { t, takesText } from "../text/words.ts";
import type { PartView } from "./breakdown.ts";

/** The words for what was picked when a feat was taken, such as its weapon. */
export const pickedFor = ({ choices }: Power): string[] => [
  ...new Set(
    choices
      .filter(({ when, picked }) => when === "learn" && picked)
      .map(({ picked, options }) => {
        const listed = findId(picked, SKILL_IDS);
        const bare = BARE_HANDED[picked];
        return (
          options.find(({ id }) => id === picked)?.name ??
          (listed ? t(`skill.${listed}`) : bare ? t(bare) : picked)
        );
      }),
  ),
];

/** What a choice of weapon may name, besides a weapon. */
export const BARE_HANDED: Readonly<Record<string, string>> = {
  unarmed: "part.unarmed",
  grapple: "combatAction.grapple",
};

/** What a feat costs to use. With a character, it counts the uses that they have left. */
export function featFigures(feat: Power, user?: Character): PartView[] {
  const { power, scope } = preparePower(user, feat, { ranks: 1, level: 1 });
  const [most, points] = [usesAllowed(power, scope), heroPointCost(power, scope)];
  const uses = user ? t("feat.usesLeft", { left: usesLeft(user, power, scope), most }) : String(most);
  return [
    ...(isAlwaysOn(power) ? [] : [{ label: t("figure.action"), value: takesText(timeOf({ power, scope })) }]),
    ...(most < Infinity ? [{ label: t(`feat.usesPer.${power.feat?.per ?? "day"}`), value: uses }] : []),
    ...(points ? [{ label: t("counter.heroPoints"), value: String(points) }] : []),
  ];
}

/** The same, after what it asks of whoever takes it. */
export function featFacts(feat: Power, user?: Character): PartView[] {
  const { tree = "", prerequisites = "", prerequisiteText = "" } = feat.feat ?? {};
  const facts = [
    { label: t("fieldOf.feat.tree"), value: tree },
    { label: t("fieldOf.feat.prerequisites"), value: prerequisiteText.replaceAll(";", ",") || prerequisites },
    { label: t("feat.takenFor"), value: pickedFor(feat).join(", ") },
  ];
  return [...facts.filter(({ value }) => value), ...featFigures(feat, user)];
}
