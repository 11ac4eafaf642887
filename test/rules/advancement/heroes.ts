import { reviewOf } from "../../../module/rules/powers/advancement/review.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { buildOf, type Sketch } from "../world.ts";

export const faultsOf = (sketch: Sketch) =>
  reviewOf({ build: buildOf(sketch), marks: [] }, { abilityPoints: 0, restrictions: false }).faults.map(
    ({ at, reason }) => `${at} ${reason.key}`,
  );

/** The background of one who had an occupation from the pack. */
export function from(slug: string, chosen: string[] = []) {
  const { name, system } = readSource(`packs/occupations/${slug}.yaml`);
  const occupation = { id: slug, name, prerequisites: "", bonusFeats: [], reputation: 0, ...system, chosen };
  return { occupation, allegiances: [], languages: [], reputation: 0 };
}
