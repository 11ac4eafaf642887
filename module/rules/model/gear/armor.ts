import { literalLabel } from "../../core/parts.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { HAMPERED_SKILLS } from "./burden.ts";
import { type Gear, isWorking } from "./gear.ts";

export const armorWorn = (gear: readonly Gear[]): Gear[] =>
  gear.filter((held) => held.type === "armor" && held.worn && isWorking(held));

/** Worn armor, as a power that is always on. */
export const boostsOfArmor = ({ id, name, bonus, penalty }: Gear): OngoingEffect => ({
  id,
  cause: literalLabel(name),
  passive: true,
  boosts: [
    { stat: "defense", value: bonus, type: "equipment" },
    ...HAMPERED_SKILLS.map((stat) => ({ stat, value: -penalty })),
  ],
});
