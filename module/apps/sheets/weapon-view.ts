import { campaign } from "../../data/settings.ts";
import { withoutZeros } from "../../rules/core/parts.ts";
import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { attackBonusParts } from "../../rules/model/checks/attack-profile.ts";
import { canBeReloaded } from "../../rules/model/gear/ammunition.ts";
import {
  figureOf,
  FISTS,
  isDropped,
  isExplosive,
  isNatural,
  type Weapon,
  weaponLabel,
} from "../../rules/model/gear/weapon.ts";
import { damageOf } from "../../rules/powers/definition/stats.ts";
import {
  incrementOf,
  isLethal,
  profileOfWeapon,
  usualDamageEffect,
  weaponError,
  weaponScope,
} from "../../rules/procedures/combat/weapons/profile.ts";
import { tagsOfStrike } from "../../rules/procedures/combat/weapons/strike.ts";
import { iconPath } from "../../system.ts";
import { feetText, reasonText, t, textOf } from "../../text/words.ts";
import { derivedBonus } from "../breakdown.ts";
import { ammunitionFigures } from "../weapon-figures.ts";

function rangeText(character: Character, weapon: Weapon): string {
  const handling = t(`handling.${weapon.handling}`);
  if (weapon.handling === "melee") {
    const added = figureOf(weapon, "reach");
    return added ? t("sheet.addedReach", { handling, feet: feetText(added) }) : handling;
  }
  const increment = incrementOf(character, weapon);
  return increment ? t("sheet.increments", { handling, feet: feetText(increment) }) : handling;
}

/** A weapon's row under Attacks. */
export function weaponView(character: Character, weapon: Weapon): object {
  const base = {
    id: weapon.id,
    name: textOf(weaponLabel(weapon)),
    img: weapon.img || iconPath("types/unarmed"),
    builtIn: weapon === FISTS,
  };
  const error = weaponError(character, weapon);
  if (error) return { ...base, fault: reasonText(error) };
  const lethal = isLethal(character, weapon, campaign());
  const damage = damageOf(
    [usualDamageEffect(character, weapon, lethal), ...weapon.effects],
    weaponScope(character),
  );
  const profile = profileOfWeapon(character, weapon, [], tagsOfStrike(character, weapon, campaign()));
  const parts = asRolled(character, attackBonusParts(character, profile));
  const times = isNatural(weapon) ? figureOf(weapon, "times") : 1;
  return {
    ...base,
    level: times > 1 && t("sheet.timesOver", { times }),
    dropped: isDropped(character, weapon.id),
    reloads: canBeReloaded(character, weapon),
    attack: derivedBonus(t("roll.attack"), withoutZeros(parts)),
    figures: [
      {
        label: t(lethal ? "harm.lethal" : "harm.nonlethal"),
        value: [damage, weapon.damageType.trim()].filter(Boolean).join(" "),
      },
      { label: t("figure.range"), value: rangeText(character, weapon) },
      ...(isExplosive(weapon)
        ? [
            {
              label: t("figure.area"),
              value: t("figure.circle", { size: feetText(figureOf(weapon, "burst")) }),
            },
          ]
        : []),
      ...ammunitionFigures(character, weapon),
    ],
  };
}
