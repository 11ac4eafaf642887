import { dataOf } from "../data/actors.ts";
import { delegates } from "./delegates.ts";

export class OpenSkyCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** One card for everyone, rolled through the rules. A caller's own formula is left to Foundry. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const ours = options?.formula ? [] : combatants.filter(({ actor, isOwner }) => isOwner && dataOf(actor));
    const others = combatants.filter((combatant) => !ours.includes(combatant)).map(({ id }) => id ?? "");
    if (ours.length) await delegates.rollInitiative?.(ours);
    return others.length ? super.rollInitiative(others, options) : this;
  }
}
