import { isSkill } from "../../../rules/model/characters/skills.ts";
import { changeAt, update } from "../editing.ts";
import { buildOf } from "./progress.ts";

/** Stores new ranks in skills and powers, by id. */
export async function setRanks(
  actor: Actor.Implementation,
  ranks: ReadonlyMap<string, number>,
): Promise<void> {
  const { ownSkills } = buildOf(actor);
  const skills = [...ranks].flatMap(([id, value]) =>
    isSkill(id) ? [[`system.skills.${id}.ranks`, value] as const] : [],
  );
  const own = ownSkills.map((skill) => ({ ...skill, ranks: ranks.get(skill.id) ?? skill.ranks }));
  const changes = {
    ...Object.fromEntries(skills),
    ...(ownSkills.some(({ id }) => ranks.has(id)) && changeAt(actor, "system.ownSkills", own)),
  };
  const powers = [...ranks].flatMap(([_id, value]) =>
    actor.items.has(_id) ? { _id, system: { ranks: value } } : [],
  );
  if (Object.keys(changes).length) await update(actor, changes);
  if (powers.length) await actor.updateEmbeddedDocuments("Item", powers);
}
