import { isTargetRow } from "../../engine/outcome.ts";
import type { Opportunity, RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { spendOpportunity } from "../../mechanics/positions/opportunity.ts";
import { weaponLabel } from "../../model/gear/weapon.ts";
import { triggerContext } from "../../powers/runtime/events.ts";
import { runGrantedAction } from "../powers/granted-action.ts";
import { strikeWith } from "./weapons/strike.ts";

/** Asks for an attack of opportunity, unless its character always takes them, and plays it on the row that provoked it. */
export function offerOpportunity(
  ctx: RowContext,
  { attacker, provoker, strikes, weapons }: Opportunity,
): void {
  const { row } = ctx;
  if (whyCannotAct(ctx.get(attacker), { attacks: true, targets: [provoker] })) return;
  const attacks = [
    ...strikes.map((strike) => ({
      label: strike.mark.cause,
      make() {
        runGrantedAction(ctx, strike, triggerContext(ctx, strike, { target: provoker }));
      },
    })),
    ...weapons.map((weapon) => ({
      label: weaponLabel(weapon),
      make() {
        if (!ctx.rules.fireEvent(ctx, attacker, "attacking")) strikeWith(ctx, attacker, weapon, provoker);
      },
    })),
  ];
  const chosen =
    ctx.get(attacker).build.opportunities === "always"
      ? 0
      : ctx.ask("opportunity", attacker, { offers: attacks.map(({ label }) => label) }, attacker);
  const attack = attacks[Number(chosen)];
  if (!attack) return;
  spendOpportunity(ctx, attacker, provoker);
  ctx.note(attacker, "takesOpportunity", { item: attack.label });
  const { result } = row;
  const moving = ctx.doing.get(provoker)?.tags.filter((tag) => tag === "move") ?? [];
  ctx.during(attacker, { tags: ["opportunity", ...moving] }, () => attack.make());
  // Only the provoker's own row as a target is about this attack.
  if (!isTargetRow(row) || row.who !== provoker) row.result = result;
}
