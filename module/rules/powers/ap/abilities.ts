import { findId } from "../../core/input.ts";
import { type Label, literalLabel, literalText } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { attributeOf } from "../../model/ap/attributes.ts";
import { apName, type Sphere, SPHERE_IDS, SPHERES } from "../../model/ap/spheres.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { ranksOf } from "../definition/stats.ts";

/** An attribute or an AP power: something that is measured in APs. */
export interface ApAbility {
  /** The stat that raises or lowers it. */
  readonly stat: string;
  readonly label: Label;
  readonly aps: number;
  readonly sphere: Sphere;
  /** It works without a roll, and so can be pushed. */
  readonly automatic: boolean;
}

export const apAbilitiesOf = (stats: StatSource): ApAbility[] => [
  ...SPHERE_IDS.flatMap((sphere) =>
    SPHERES[sphere].map((id) => ({
      ...{ stat: apName(id), label: `attribute.${id}`, aps: attributeOf(stats, id), sphere },
      automatic: SPHERES[sphere][1] === id,
    })),
  ),
  ...stats.build.powers.flatMap((power) =>
    power.ap
      ? {
          stat: power.id,
          label: literalLabel(power.name),
          aps: ranksOf(stats, power),
          sphere: power.ap.sphere,
          automatic: power.ap.apType !== "dice",
        }
      : [],
  ),
];

/** By an attribute's name, or a power's id or name. */
export function apAbilityOf(stats: StatSource, typed: unknown): ApAbility {
  const all = apAbilitiesOf(stats);
  const namesOf = ({ stat, label }: ApAbility): string[] => [
    stat,
    literalText(label) ?? label.replace("attribute.", ""),
  ];
  return (
    all.find((one) => findId(typed, namesOf(one))) ??
    refuse("unknownValue", { what: "field.apAbility", value: literalLabel(String(typed).slice(0, 60)) })
  );
}
