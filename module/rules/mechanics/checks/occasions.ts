import { lookupName, type Scope } from "../../core/formula.ts";
import { literalText, total } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { boostsDependOnRoll, ongoingOf } from "../../model/characters/boosts.ts";
import type { Character, StatSource } from "../../model/characters/character.ts";
import { boostsOn, conditionalBoosts } from "../../model/characters/conditional-boosts.ts";
import { withoutLikeBonuses } from "../../model/characters/like-bonuses.ts";
import { skillOf } from "../../model/characters/stats.ts";
import type { Check } from "../../model/checks/check.ts";
import { type Occasion, tagScope } from "../../model/checks/occasion.ts";
import { tagsOfDoing } from "../../model/gear/weapon-tags.ts";
import { endEffect, ongoingOn } from "../marks/ongoing.ts";

/** What `versus(name)` finds: the powers and feats by which a character has singled another out. */
export function designationsOf(character: Character, other: string): Scope {
  const marks = ongoingOf(character).filter(({ boosts }) => boosts?.some(({ versus }) => versus === other));
  return Object.fromEntries(
    marks.map(({ cause }) => [`versus:${lookupName(literalText(cause) ?? cause)}`, 1]),
  );
}

/** A roll as the conditions of one character's modifiers see it. The names of a target describe the `other` party. */
export function occasionOf(ctx: RowContext, who: string, tags: readonly string[], other?: string): Occasion {
  let names: Scope | undefined;
  return () =>
    (names ??= {
      ...(other !== undefined &&
        ctx.state.character(other) && {
          ...ctx.rules.targetVariables(ctx, who, other),
          ...designationsOf(ctx.get(who), other),
        }),
      ...tagScope(tags),
    });
}

/** The sum of the boosts to a stat that count for what a character is now doing. */
export function boostToAction(ctx: RowContext, who: string, stat: string, other?: string): number {
  const character = ctx.get(who);
  const doing = ctx.doing.get(who);
  const occasion: Occasion = () => {
    const tags = doing ? tagsOfDoing(character, doing) : [];
    return occasionOf(
      ctx,
      who,
      other && doing?.targets?.includes(other) ? [...tags, "aimedAt"] : tags,
      other,
    )();
  };
  return total(boostsOn(character, stat, occasion));
}

/** What `using(name)` finds of an ability, a save or a skill. */
export function traitTags({ build }: StatSource, trait: string): string[] {
  const { base = trait, ability = trait, label = "" } = skillOf(build, trait) ?? {};
  return [trait, base, ability, literalText(label) ?? trait, ...(label ? ["skill"] : [])];
}

const GROUP_STATS: Readonly<Partial<Record<Check["kind"], string>>> = {
  save: "saves",
  skill: "skills",
  power: "powerChecks",
  initiative: "initiative",
};

/** The stats that a roll is made with. An attack's own are among its terms already. */
function statsOfCheck(character: Character, { kind, trait, label }: Check): string[] {
  const skill = trait ? skillOf(character.build, trait) : undefined;
  const group = GROUP_STATS[kind];
  const own = kind === "attack" ? [] : [trait, skill?.base, skill && `${skill.ability}Skills`];
  const stats = [...own, trait !== "toughness" && group, label === "roll.grapple" && "grapple", "checks"];
  return [...new Set(stats.filter((stat) => typeof stat === "string"))];
}

export const applyConditionalBoosts: RuleStep<[Check]> = {
  name: "conditional modifiers",
  run(ctx, check) {
    const { who, kind, trait, versus, label, tags = [] } = check;
    const character = ctx.get(who);
    if (!boostsDependOnRoll(character) || ["wealth", "object", "recovery"].includes(kind)) return;
    const all = [
      ...tags,
      ...(trait ? traitTags(character, trait) : []),
      ...(label === "roll.grapple" ? ["grapple"] : []),
      ...(ctx.doing.get(who)?.tags ?? []),
    ];
    const occasion = occasionOf(ctx, who, all, versus);
    for (const stat of statsOfCheck(character, check))
      check.parts.push(...conditionalBoosts(character, stat, occasion, versus));
    check.parts.splice(0, Infinity, ...withoutLikeBonuses(check.parts));
  },
};

/** A modifier that is good for one roll ends with the first in which it counts. */
export const spendSingleUseBoosts: RuleStep<[Check]> = {
  name: "single use",
  run(ctx, { who, parts }) {
    for (const mark of ctx.state.character(who) ? ongoingOn(ctx, who) : [])
      if (
        mark.boosts?.some(({ once }) => once) &&
        parts.some(([label, value]) => value && label === mark.cause)
      )
        endEffect(ctx, who, mark);
  },
};
