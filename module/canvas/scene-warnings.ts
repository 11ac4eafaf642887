import { combatFollowedBy } from "../play/clocks.ts";
import { knownFeetPerUnit } from "../play/map.ts";
import { notify, t } from "../text/words.ts";

const told = new Set<string>();

function checkUnit(scene: Scene.Implementation | null): void {
  if (!scene || knownFeetPerUnit(scene) !== undefined) return;
  const { distance, units } = scene.grid;
  const key = [scene.id, distance, units].join();
  if (told.has(key)) return;
  told.add(key);
  notify("warn", t("canvas.unknownUnit", { scene: scene.name, distance, units }));
}

/** The players' characters keep that combat's time until another takes them, or the GM passes time. */
function checkCombatsLeft(active: Scene.Implementation): void {
  const heroes = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const scenes = new Set(heroes.flatMap(({ uuid }) => combatFollowedBy(uuid)?.scene ?? []));
  for (const { id, name } of scenes)
    if (id !== active.id) notify("warn", t("canvas.combatLeft", { scene: name }));
}

/** Tells a GM what about a scene would make the rules go wrong. */
export function warnAboutScenes(): void {
  if (!game.user.isGM) return;
  Hooks.on("canvasReady", ({ scene }) => checkUnit(scene));
  Hooks.on("updateScene", (scene, changed) => {
    if ("grid" in changed || changed.active) checkUnit(scene);
    if (changed.active) checkCombatsLeft(scene);
  });
  checkUnit(game.scenes.current ?? null);
}
