import { dataOf } from "../../data/actors.ts";
import { campaign } from "../../data/settings.ts";
import { grantNames, powerGrantNames, type WorldNames } from "../../rules/powers/definition/spelling.ts";
import { loadCatalog, typesInPlay } from "../browser/catalog.ts";

/** The names of all that this user can see: in the compendia, among the world's items, and on its characters. */
export async function worldNames(holder: Actor.Implementation | null): Promise<WorldNames> {
  const { entries } = await loadCatalog("", [...typesInPlay(), "hazard"]);
  const actors = game.actors.filter((actor) => actor.testUserPermission(game.user, "OBSERVER"));
  const builds = [holder, ...actors].flatMap((actor) => dataOf(actor)?.stats.build ?? []);
  const powers = [
    ...entries.flatMap(({ power, gear }) => power ?? gear?.powers ?? []),
    ...builds.flatMap((build) => build.powers),
  ];
  const weapons = builds.flatMap((build) => build.weapons);
  return {
    items: [
      ...entries.map(({ name }) => name),
      ...[...powers, ...weapons].flatMap(({ id, name }) => [id, name]),
    ],
    grants: [...powers.flatMap(powerGrantNames), ...weapons.flatMap(({ effects }) => grantNames(effects))],
    skills: builds.flatMap(({ ownSkills }) => ownSkills.flatMap(({ id, name }) => [id, name])),
    conditions: campaign().complexConditions.flatMap(({ id, name }) => [id, name]),
  };
}
