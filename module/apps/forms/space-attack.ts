import { hasMap, placeArea } from "../../canvas/placing.ts";
import { actorOf } from "../../play/identity.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { FISTS, isDropped, UNARMED, weaponLabel } from "../../rules/model/gear/weapon.ts";
import { canAimAtSpace } from "../../rules/procedures/combat/space-attack.ts";
import { strikesSingly } from "../../rules/procedures/combat/weapons/full-attack.ts";
import { t, textOf } from "../../text/words.ts";
import { type FormValues, selectControl, textIn } from "./controls.ts";
import { characterAt, openIntentForm, submitOrOverrule, titleFor } from "./intent-form.ts";

/** Has the user pick a space, and then the weapon or power with which to attack it. */
export async function attackSpace(who: string, quick: boolean): Promise<unknown> {
  if (!hasMap()) refuse("spaceNeedsMap");
  const name = t("combatAction.attackSpace");
  const placed = await placeArea(
    actorOf(who) ?? refuse("gone"),
    { shape: "spot", size: 0, spread: 0 },
    false,
    name,
  );
  if (!placed) return undefined;
  const user = characterAt(who);
  const weapons = [...user.build.weapons, FISTS].filter(
    (one) => strikesSingly(one) && !isDropped(user, one.id),
  );
  const choices = [
    ...weapons.map((weapon) => ({ value: weapon.id, label: textOf(weaponLabel(weapon)) })),
    ...user.build.powers.filter(canAimAtSpace).map(({ id, name: label }) => ({ value: id, label })),
  ];
  const intent = (values: FormValues): Intent => {
    const item = textIn(values.attackWith) ?? choices[0]?.value ?? UNARMED;
    const type = weapons.some(({ id }) => id === item) ? "attack" : "power";
    return { type, actor: who, item, targets: [], scene: placed.scene, space: placed.area };
  };
  if (quick) return submitOrOverrule(intent({}));
  return openIntentForm({
    title: titleFor(name, who),
    confirm: t("form.attack"),
    sections: () => [
      {
        id: "with",
        controls: [selectControl("attackWith", choices, undefined, { label: t("form.attackWith") })],
      },
    ],
    intent,
  });
}
