import { idOf } from "../data/marker.ts";
import type { Delegates } from "../documents/delegates.ts";
import { reportingRefusals, submit } from "./asking.ts";

export const toggleCondition: Delegates["toggleCondition"] = (actor, condition, active) =>
  reportingRefusals(() =>
    submit({
      type: "set",
      targets: [idOf(actor)],
      setting: { op: active ? "add" : "clear", condition },
      overrule: game.user.isGM || undefined,
    }),
  );

/** Combatants hidden in the tracker roll on a card of their own, for GMs. */
export const rollInitiative: Delegates["rollInitiative"] = async (all) => {
  for (const hidden of [false, true]) {
    const dials = new Map<string, string[]>();
    for (const { actor, uuid } of all.filter((combatant) => combatant.hidden === hidden))
      if (actor) dials.set(idOf(actor), [...(dials.get(idOf(actor)) ?? []), uuid]);
    const intent = {
      type: "initiative",
      targets: [...dials.keys()],
      combatants: [...dials.values()],
    } as const;
    if (dials.size) await reportingRefusals(() => submit(intent, hidden ? "gm" : undefined));
  }
};
