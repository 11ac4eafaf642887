import { findId } from "../../core/input.ts";
import type { SkillId } from "../characters/skills.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import type { Power } from "../powers/power.ts";
import { readPower, withItemFields } from "../powers/reading.ts";
import { type Gear, isWorking } from "./gear.ts";

/** Equipment works by being carried, unless it has to be worn or switched on. */
export const isInUse = (gear: Gear): boolean =>
  gear.type === "equipment" && gear.count > 0 && isWorking(gear) && (gear.worn || !gear.wearable);

/** A piece of equipment's effects, as a feat whose effects are all always on. */
export const powerOfEquipment = ({
  id,
  name,
  img,
  effects,
}: Pick<Gear, "id" | "name" | "img" | "effects">): Power => ({
  ...withItemFields("feat", readPower({}), {}),
  ...{ id, name, img },
  effects: effects.map((effect) => ({ ...effect, passive: true })),
});

/** The skills that call for tools, whatever the task. */
export const KIT_SKILLS = [
  "demolitions",
  "disableDevice",
  "disguise",
  "forgery",
  "repair",
  "treatInjury",
] as const satisfies readonly SkillId[];

const [NO_KIT, MAKESHIFT_KIT] = [-4, -2];

/** The penalties for the kits that a character lacks. */
export function kitPenalties(gear: readonly Gear[], passives: readonly OngoingEffect[]): OngoingEffect {
  const excused = passives.flatMap(({ grants = [] }) => grants).filter(({ what }) => what === "kit");
  const boosts = KIT_SKILLS.flatMap((stat) => {
    const kits = gear.filter((held) => isInUse(held) && findId(held.kit, [stat]));
    return kits.some(({ makeshift }) => !makeshift) || excused.some(({ name }) => findId(name, [stat]))
      ? []
      : { stat, value: kits.length ? MAKESHIFT_KIT : NO_KIT };
  });
  return { id: "kits", cause: "part.noKit", passive: true, boosts };
}
