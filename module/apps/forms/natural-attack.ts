import { idOf } from "../../data/marker.ts";
import { readFields } from "../../rules/core/fields.ts";
import { findId } from "../../rules/core/input.ts";
import { total } from "../../rules/core/parts.ts";
import { keysOf } from "../../rules/core/records.ts";
import { attackBonusParts } from "../../rules/model/checks/attack-profile.ts";
import { FISTS, isNatural, WEAPON_FIELDS } from "../../rules/model/gear/weapon.ts";
import { damageOf } from "../../rules/powers/definition/stats.ts";
import {
  profileOfWeapon,
  weaponDamage,
  weaponError,
  weaponScope,
} from "../../rules/procedures/combat/weapons/profile.ts";
import { iconPath } from "../../system.ts";
import { reasonText, signed, t } from "../../text/words.ts";
import { choicesOf, type FormValues, numberControl, segmentedControl, textControl } from "./controls.ts";
import { characterAt, titleFor } from "./intent-form.ts";
import { openForm } from "./live-form.ts";
import type { Preview } from "./preview.ts";

/** Each kind of natural weapon, with its type of damage. */
const KINDS = {
  bite: "piercing",
  claw: "slashing",
  gore: "piercing",
  slam: "bludgeoning",
  sting: "piercing",
} as const;

const MOST_TIMES = 20;

const kindIn = ({ kind }: FormValues): keyof typeof KINDS => findId(kind, keysOf(KINDS)) ?? "bite";

function systemIn(values: FormValues): Record<string, unknown> {
  return {
    damage: String(values.damage ?? "").trim(),
    damageType: KINDS[kindIn(values)],
    natural: values.natural,
    times: String(values.times ?? 1),
  };
}

function previewOf(who: string, values: FormValues): Preview {
  const weapon = { ...FISTS, ...readFields(WEAPON_FIELDS, systemIn(values)), id: "" };
  const { build, marks } = characterAt(who);
  const user = { build: { ...build, weapons: [...build.weapons, weapon] }, marks };
  const error = weaponError(user, weapon);
  if (error) return { refusal: reasonText(error) };
  return {
    figures: [
      {
        label: t("roll.attack"),
        value: signed(total(attackBonusParts(user, profileOfWeapon(user, weapon)))),
      },
      {
        label: t("figure.damage"),
        value: damageOf([weaponDamage(user, weapon, { lethal: true })], weaponScope(user)) ?? "",
      },
    ],
  };
}

/** Gives a creature a bite, claws or the like. The first that it gets is its primary attack. */
export function openNaturalAttack(actor: Actor.Implementation): Promise<unknown> {
  const who = idOf(actor);
  const usual = characterAt(who).build.weapons.some(isNatural) ? "secondary" : "primary";
  return openForm({
    title: titleFor(t("sheet.addNatural"), who),
    confirm: t("form.addAttack"),
    sections: (values) => [
      {
        id: "natural",
        controls: [
          segmentedControl("kind", choicesOf("naturalWeapon", keysOf(KINDS)), undefined, {
            label: t("fieldOf.weapon.natural"),
          }),
          textControl("called", "", {
            label: t("field.name"),
            placeholder: t(`naturalWeapon.${kindIn(values)}`),
          }),
          textControl("damage", "1d6"),
          numberControl("times", 1, { label: t("fieldOf.weapon.times"), min: 1, max: MOST_TIMES }),
          segmentedControl("natural", choicesOf("naturalAttack", ["primary", "secondary"]), usual, {
            label: t("roll.attack"),
          }),
        ],
      },
    ],
    preview: (values) => previewOf(who, values),
    async submit(values) {
      if (previewOf(who, values).refusal) return false;
      const kind = kindIn(values);
      const data: object = {
        type: "weapon",
        name: String(values.called ?? "").trim() || t(`naturalWeapon.${kind}`),
        img: iconPath(`natural/${kind}`),
        system: systemIn(values),
      };
      await actor.createEmbeddedDocuments("Item", [data as Item.CreateData]);
      return true;
    },
  });
}
