import { isTargetRow } from "../../engine/outcome.ts";
import type { Opportunity, RowContext } from "../../engine/row-context.ts";
import { spendOpportunity } from "../../mechanics/positions/opportunity.ts";
import { weaponLabel } from "../../model/gear/weapon.ts";
import { strikeWith } from "./weapons/strike.ts";

/** Asks for an attack of opportunity, unless its character always takes them, and plays it on the row that provoked it. */
export function offerOpportunity(ctx: RowContext, { attacker, provoker, weapons }: Opportunity): void {
  const { row } = ctx;
  const chosen =
    ctx.get(attacker).build.opportunities === "always"
      ? 0
      : ctx.ask("opportunity", attacker, { offers: weapons.map(weaponLabel) }, attacker);
  const weapon = weapons[Number(chosen)];
  if (!weapon) return;
  spendOpportunity(ctx, attacker, provoker);
  ctx.note(attacker, "takesOpportunity", { item: weaponLabel(weapon) });
  const { result } = row;
  if (!ctx.rules.fireEvent(ctx, attacker, "attacking")) strikeWith(ctx, attacker, weapon, provoker);
  // Only the provoker's own row as a target is about this attack.
  if (!isTargetRow(row) || row.who !== provoker) row.result = result;
}
