import { keysOf } from "../rules/core/records.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { magazineOf, roundsReady, spareRounds } from "../rules/model/gear/ammunition.ts";
import { isExplosive, type Weapon, WEAPON_FIELDS } from "../rules/model/gear/weapon.ts";
import { hasText, t } from "../text/words.ts";
import type { PartView } from "./breakdown.ts";

/** The rounds in a weapon and those carried for it, as far as they are counted. */
export function ammunitionFigures(holder: Character, weapon: Weapon): PartView[] {
  const [most, spare] = [magazineOf(holder, weapon), spareRounds(holder, weapon)];
  const loaded = {
    label: t(weapon.feed === "consumed" ? "figure.left" : "figure.loaded"),
    value: t("sheet.outOf", { left: roundsReady(holder, weapon), most }),
  };
  return [
    ...(most ? [loaded] : []),
    ...(Number.isFinite(spare) ? [{ label: t("figure.spare"), value: String(spare) }] : []),
  ];
}

/** What an item's sheet says of a weapon: each field that has been set, and those that every weapon has. */
export function weaponFacts(weapon: Weapon): PartView[] {
  const always = ["handling", "damage", "threat", ...(isExplosive(weapon) ? ["dc"] : [])];
  return keysOf(WEAPON_FIELDS).flatMap((name) => {
    const [field, value] = [WEAPON_FIELDS[name], weapon[name]];
    if (typeof value === "object" || (value === field.initial && !always.includes(name))) return [];
    const own = `fieldOf.weapon.${name}`;
    const shown = field.type === "option" ? t(`${field.labels}.${String(value)}`) : value;
    return {
      label: t(hasText(own) ? own : `field.${name}`),
      value: typeof shown === "string" ? shown : t("builder.yes"),
    };
  });
}
