import { dataOf } from "../data/actors.ts";
import { isOngoing, type Mark } from "../rules/model/marks/mark.ts";
import { SYSTEM } from "../system.ts";
import { idOfToken } from "./identity.ts";
import { storedStateOf } from "./stored-state.ts";

const obscures = (mark: Mark): boolean => isOngoing(mark) && mark.zone?.obscures !== undefined;

/** Who may have darkness or fog standing on a scene. It builds no actor, and reads no other scene. */
export function obscurersOn(scene: Scene.Implementation): string[] {
  const present = scene.tokens.filter(
    (token) =>
      (token.actorLink ? dataOf(token.actor)?.stats : storedStateOf(token))?.marks.some(obscures) ?? false,
  );
  // A maker who has left the scene, or the world, is named by the picture of their zone.
  const absent = scene.regions.map((region) => foundry.utils.getProperty(region, `flags.${SYSTEM}.obscurer`));
  return [...present.map(idOfToken), ...absent].filter((who) => typeof who === "string");
}
