import { literalLabel } from "../../core/parts.ts";
import type { StatSource } from "../characters/character.ts";
import { SKILL_IDS, SKILLS } from "../characters/skills.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { HAMPERED_SKILLS } from "./burden.ts";
import { type Gear, isWorking } from "./gear.ts";
import { ARMOR_GROUPS, isProficient } from "./proficiency.ts";

export const armorWorn = (gear: readonly Gear[]): Gear[] =>
  gear.filter((held) => held.type === "armor" && held.worn && isWorking(held));

/** From 1 for light armor, or armor in no group, to 3 for heavy. It is also the most that it gives an untrained wearer. */
export const armorWeightOf = ({ armorGroup }: Gear): number =>
  1 +
  Math.max(
    0,
    ARMOR_GROUPS.findIndex((group) => group === armorGroup),
  );

const MOVING_SKILLS = SKILL_IDS.filter((id) => SKILLS[id].needs.includes("body"));

/** Worn armor, as a power that is always on. */
export function boostsOfArmor(wearer: StatSource, armor: Gear): OngoingEffect {
  const { id, name, bonus, penalty, armorGroup } = armor;
  const trained = isProficient(wearer, armorGroup, name);
  const hampered = trained ? HAMPERED_SKILLS : ["attack", ...MOVING_SKILLS];
  return {
    id,
    cause: literalLabel(name),
    passive: true,
    boosts: [
      { stat: "defense", value: trained ? bonus : Math.min(bonus, armorWeightOf(armor)), type: "equipment" },
      ...hampered.map((stat) => ({ stat, value: -penalty })),
    ],
  };
}
