import type { Part } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { type EffectContext, HIT_STATS, type HitExtras } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { occasionOf } from "../../mechanics/checks/occasions.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { conditionalBoosts } from "../../model/characters/conditional-boosts.ts";
import { awaits } from "../../model/marks/awaiting.ts";

/** What the attacker's feats add to a hit that has landed: modifiers whose conditions hold, and `hitting` triggers. */
export function extrasOfHit(
  ctx: RowContext,
  who: string,
  target: string,
  tags: readonly string[],
  critical: boolean,
): HitExtras {
  const attacker = ctx.get(who);
  const occasion = occasionOf(ctx, who, tags, target);
  const on = (stat: keyof HitExtras): Part[] => conditionalBoosts(attacker, stat, occasion, target);
  const all = (stat: keyof HitExtras): Part[] => on(stat).concat(boostsTo(attacker, stat));
  const extras = {
    // Damage adds the running powers' own points and dice by itself.
    damage: on("damage"),
    damageDice: on("damageDice"),
    damagePercent: all("damagePercent"),
    pierce: all("pierce"),
    critical: all("critical"),
  };
  if (awaits(attacker, "hitting"))
    ctx.rules.fireEvent(ctx, who, "hitting", {
      target,
      other: target,
      extras,
      variables: { ...occasion(), critical: Number(critical) },
    });
  return extras;
}

/** The extras go to a hit's first damage alone. */
export function takeExtras({ extras, reached, target }: EffectContext): Partial<HitExtras> {
  if (!extras || reached !== target || !HIT_STATS.some((stat) => extras[stat].length)) return {};
  return recordOf(HIT_STATS, (stat) => extras[stat].splice(0));
}
