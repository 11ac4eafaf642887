import { campaign } from "../../data/settings.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { FISTS, unarmedHarm, weaponLabel } from "../../rules/procedures/combat/weapon-attack.ts";
import { UNARMED } from "../../rules/model/gear/weapon.ts";
import { t, textOf } from "../../text/words.ts";
import { attackControls, circumstancesIn, shelterSection } from "./circumstances.ts";
import { check } from "./controls.ts";
import { openPlayForm, playOrOverrule, targeted } from "./playing.ts";

export function useWeapon(user: Character, item: string, quick: boolean): Promise<unknown> {
  const weapon = [FISTS, ...user.build.weapons].find(({ id }) => id === item) ?? refuse("itemGone");
  const attack = { type: "attack", actor: user.id, item } as const;
  if (quick) return playOrOverrule({ ...attack, targets: targeted() });
  const mayChoose = item === UNARMED && unarmedHarm(user, campaign()) === "either";
  return openPlayForm({
    title: textOf(weaponLabel(weapon)),
    confirm: t("form.attack"),
    sections: () => [
      { id: "attack", controls: [...attackControls(), mayChoose && check("lethal")] },
      shelterSection(true),
    ],
    intent: (values) => ({
      ...attack,
      ...circumstancesIn(values),
      targets: targeted(),
      lethal: values.lethal === true,
    }),
  });
}
