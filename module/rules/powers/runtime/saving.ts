import type { Effect } from "../../core/fields.ts";
import { literalText, type Part } from "../../core/parts.ts";
import type { EffectContext, Payload } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { automaticSave } from "../../mechanics/creatures/resisting.ts";
import { type CoverOverride, coverPart } from "../../mechanics/map/cover.ts";
import { screenPart } from "../../mechanics/objects/barriers.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { isInjury } from "../../model/conditions/table.ts";
import { damageTypesIn } from "../../model/harm/damage-types.ts";
import { isInanimate } from "../../model/objects/materials.ts";
import { powerBehind } from "./affecting.ts";

export const telepathyOf = (
  { contact, user, target, aimed }: EffectContext,
  who: string,
): Check["telepathy"] =>
  contact && { ...contact, sender: who === user, other: who === user ? (aimed ?? target) : user };

const CANNOT_DODGE: Verdict = { success: false, total: 0, margin: -1, degrees: -1 };

/** What `using(name)` finds of something that is saved against. */
function tagsOfEffect(effect: Effect): string[] {
  if (effect.kind === "damage") return damageTypesIn(effect.damageType ?? "");
  return effect.kind === "condition" ? [effect.condition ?? "dazed"] : [];
}

/** The target's save against a payload. Bruises count when that deals damage or injures. */
export function resist(
  ctx: RowContext,
  effectCtx: EffectContext,
  { effects, save }: Required<Payload>,
  bonus = 0,
  shelter?: CoverOverride,
): NonNullable<EffectContext["resisted"]> {
  const { user, target, area, cause } = effectCtx;
  const harmful = effects.some(
    (effect) => effect.kind === "damage" || (effect.kind === "condition" && isInjury(effect.condition)),
  );
  const automatic = automaticSave(ctx, target, save.save, harmful);
  if (automatic) return { ...save, verdict: automatic };
  const parts: Part[] = [[cause, bonus]];
  if (area) {
    const screen = screenPart(ctx, target);
    const cover = save.save === "reflex" ? coverPart(ctx, area, target, "reflex", shelter) : screen;
    parts.push(screen[1] > cover[1] ? screen : cover);
  }
  const { build } = ctx.get(target);
  // Technomancy allows no save to a mere item, though someone holds it.
  const isMereItem =
    effectCtx.hit?.called?.at === "item" &&
    powerBehind(ctx, user, effectCtx.markFields ?? {})?.specialEffect === "technomancy";
  if (isMereItem || build.object || (isInanimate(build) && (area || save.save === "reflex")))
    return { ...save, verdict: CANNOT_DODGE };
  const tags = [literalText(cause) ?? cause];
  for (const effect of effects) tags.push(...tagsOfEffect(effect));
  if (parts.some(([label, value]) => label === "stat.cover" && value)) tags.push("cover");
  const verdict = rollSave(ctx, target, save.save, {
    tags,
    dc: save.dc,
    dcOf: user,
    parts,
    versus: user,
    telepathy: telepathyOf(effectCtx, target),
    against: harmful ? "damage" : undefined,
  });
  return { save: save.save, dc: save.dc, verdict };
}
