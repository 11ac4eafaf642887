import { campaign } from "../../data/settings.ts";
import { refuse } from "../../rules/core/refusal.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { FISTS, UNARMED } from "../../rules/model/gear/weapon.ts";
import { unarmedHarm, weaponLabel } from "../../rules/procedures/combat/weapon-attack.ts";
import { t, textOf } from "../../text/words.ts";
import { attackControls, circumstancesIn, coverSection } from "./circumstances.ts";
import { checkboxControl } from "./controls.ts";
import { openIntentForm, submitOrOverrule, targetedCharacters, titleFor } from "./intent-form.ts";

export function useWeapon(user: Character, item: string, quick: boolean): Promise<unknown> {
  const weapon = [FISTS, ...user.build.weapons].find(({ id }) => id === item) ?? refuse("itemGone");
  const attack = { type: "attack", actor: user.id, item } as const;
  if (quick) return submitOrOverrule({ ...attack, targets: targetedCharacters() });
  const mayChoose = item === UNARMED && unarmedHarm(user, campaign()) === "either";
  return openIntentForm({
    title: titleFor(textOf(weaponLabel(weapon)), user.id),
    confirm: t("form.attack"),
    sections: () => [
      { id: "attack", controls: [...attackControls(), mayChoose && checkboxControl("lethal")] },
      coverSection(true),
    ],
    intent: (values) => ({
      ...attack,
      ...circumstancesIn(values),
      targets: targetedCharacters(),
      lethal: values.lethal === true,
    }),
  });
}
