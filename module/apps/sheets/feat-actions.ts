import type { NamedModifier } from "../../rules/model/characters/named-modifiers.ts";
import { characterAt } from "../forms/intent-form.ts";
import type { SheetClick } from "./actor-context.ts";
import { queueSave, update } from "./editing.ts";

const setModifier = (actor: Actor.Implementation, key: string, modifier: NamedModifier): Promise<unknown> =>
  queueSave(() => update(actor, { [`system.modifiers.${key}`]: modifier }));

export const FEAT_ACTIONS: Readonly<Record<string, (click: SheetClick) => unknown>> = {
  addModifier({ actor, who }) {
    const [spare] =
      Object.entries(characterAt(who).build.modifiers ?? {}).find(([, { stat }]) => !stat) ?? [];
    return setModifier(actor, spare ?? foundry.utils.randomID(), { name: "", stat: "defense", value: 0 });
  },
  // An unlinked token cannot delete a key that its actor has, so the modifier is emptied.
  removeModifier: ({ actor, id }) => setModifier(actor, id, { name: "", stat: "", value: 0 }),
};
