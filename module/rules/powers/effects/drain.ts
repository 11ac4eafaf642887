import { diceFormula, flag, formula, option, text } from "../../core/fields.ts";
import { amountOf, usingScope, valueOf } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { type Label, literalLabel, total } from "../../core/parts.ts";
import { emptyResults } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { damageAbility } from "../../mechanics/creatures/ability-damage.ts";
import { collapsePool, ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { scoreParts, skillOf } from "../../model/characters/stats.ts";
import { isAbility } from "../../model/characters/traits.ts";
import { statLabel, TRAIT_IDS } from "../../model/checks/rollable.ts";
import { lacksScore } from "../../model/creatures/creature.ts";
import { applyDrafts, draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** An ability's points, or the ranks in a skill or power, that a character still has to lose. */
function drainable(
  character: Character,
  typed: string,
): { stat: string; label: Label; left: number } | undefined {
  const { build } = character;
  const own = [...build.powers, ...build.ownSkills].find(({ id, name }) => findId(typed, [id, name]));
  const stat = findId(typed, TRAIT_IDS) ?? own?.id;
  if (!stat || (isAbility(stat) && lacksScore(build, stat))) return undefined;
  const lost = total(boostsTo(character, stat).filter(([, value]) => value < 0));
  const left = isAbility(stat)
    ? total(scoreParts(character, stat))
    : Math.floor((own ?? skillOf(build, stat))?.ranks ?? 0) + lost;
  return { stat, label: own?.id === stat ? literalLabel(own.name) : statLabel(stat), left };
}

/** A power defense takes points off the drain, at a point of Health for each. */
function defended(ctx: RowContext, who: string, amount: number): number {
  let left = amount;
  for (const mark of ongoingOn(ctx, who)) {
    if (mark.pool?.layer !== "power" || !left) continue;
    const stopped = -ctx.changeCounter(
      who,
      "health",
      -Math.min(left, mark.pool.perHit ?? mark.pool.capacity),
    );
    left -= stopped;
    if (stopped) ctx.secretNote(who, "drainStopped", { power: mark.cause, points: stopped });
    else collapsePool(ctx, who, mark);
  }
  return left;
}

export const DRAIN_FIELDS = {
  trait: { ...text(), initial: "str" },
  amount: diceFormula("1"),

  returns: formula(),
  loss: option("loss", ["drain", "damage", "permanent"]),
  steals: flag(),
  ...ROUNDS,
};

export const drainEffect = effectKind({
  fields: DRAIN_FIELDS,
  run(ctx, { trait, amount, returns, loss, steals, rounds }, effectCtx) {
    const { target, scope } = effectCtx;
    const found = drainable(ctx.get(target), trait);
    const ability = found && isAbility(found.stat) ? found.stat : undefined;
    if (ability && isImmune(ctx.get(target), "drain")) {
      ctx.secretNote(target, "immune", { to: "kind.drain" });
      return;
    }
    const dice = amountOf(amount, { ...scope, ...usingScope(ability && "ability") });
    const rolled = ctx.rollAmount(ctx.uniqueName("drain"), dice, { label: "kind.drain" });
    if (found && ability && loss !== "drain") {
      const terms = { ability, points: Math.min(found.left, rolled), permanent: loss === "permanent" };
      if (terms.points > 0)
        damageAbility(ctx, target, { ...terms, cause: effectCtx.cause, img: effectCtx.markFields?.img });
      return;
    }
    const points =
      found && found.left > 0 ? Math.min(found.left, defended(ctx, target, Math.max(0, rolled))) : 0;
    if (!found || !points) {
      ctx.secretNote(target, "nothingDrained");
      return;
    }
    // Each drain is a mark of its own, since each returns on its own schedule.
    const own = { ...effectCtx, results: emptyResults() };
    const every = valueOf(returns, scope);
    const mark = draftFor(ctx, every > 0 ? { ...own, duration: "" } : own, rounds);
    Object.assign(mark, { points, drains: found.stat, returns: every > 0 ? every : undefined });
    ctx.secretNote(target, "drained", { trait: found.label, points });
    // What is stolen takes the place of the thief's own, where it is better. A power is copied instead.
    const ours = steals && findId(found.stat, TRAIT_IDS) && drainable(ctx.get(effectCtx.user), found.stat);
    if (ours && points > ours.left)
      draftFor(ctx, { ...own, target: effectCtx.user }, rounds).boosts = [
        { stat: found.stat, value: points - ours.left },
      ];
    applyDrafts(ctx, own);
  },
});
