import type { SheetClick } from "./actor-context.ts";
import { listAt, queueSave, update } from "./editing.ts";

const RESISTANCES = "system.creature.resistances";

const editResistances = (
  actor: Actor.Implementation,
  edit: (list: unknown[]) => unknown[],
): Promise<unknown> => queueSave(() => update(actor, { [RESISTANCES]: edit(listAt(actor, RESISTANCES)) }));

export const CREATURE_ACTIONS: Readonly<Record<string, (click: SheetClick) => unknown>> = {
  addResistance: ({ actor }) =>
    editResistances(actor, (list) => [...list, { kind: "resistant", against: "", amount: 10 }]),
  deleteResistance: ({ actor, id }) => editResistances(actor, (list) => list.toSpliced(Number(id), 1)),
};
