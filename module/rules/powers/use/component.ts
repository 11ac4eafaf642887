import { isBlank } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { addStock } from "../../mechanics/gear/updates.ts";
import type { Power } from "../../model/powers/power.ts";

/** Uses up one of the carried item that a power names as its material component. A device needs none. */
export function useComponent(ctx: RowContext, who: string, { component, device, name }: Power): void {
  if (isBlank(component) || device) return;
  const held = ctx
    .get(who)
    .gear?.find((one) => one.count > 0 && !one.planned && findId(component, [one.name]));
  if (!held) {
    const item = literalLabel(component.trim());
    ctx.forbid("noComponent", { name: ctx.nameOf(who), power: literalLabel(name), item });
    return;
  }
  addStock(ctx, who, held.id, "count", -1);
  ctx.note(who, "usesComponent", { item: literalLabel(held.name) });
}
