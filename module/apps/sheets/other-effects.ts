import { markOf } from "../../data/marker.ts";
import { t } from "../../text/words.ts";

/** The effects that the rules do not manage: a module's, a macro's or an item's, and any that has been turned off. */
export const otherEffects = (actor: Actor.Implementation): ActiveEffect.Implementation[] =>
  [...actor.allApplicableEffects()].filter(
    (effect) => !(effect.active && effect.parent === actor && markOf(effect)),
  );

/** By UUID, since an item's effect may have the id of another's. */
export const otherEffect = (
  actor: Actor.Implementation,
  uuid: string,
): ActiveEffect.Implementation | undefined => otherEffects(actor).find((effect) => effect.uuid === uuid);

export const otherEffectsView = (actor: Actor.Implementation): object[] =>
  otherEffects(actor).map(({ uuid, name, img, parent, active, disabled }) => ({
    ...{ uuid, name, img, active },
    on: !disabled,
    source: parent instanceof Item && t("effect.from", { item: parent.name }),
  }));
