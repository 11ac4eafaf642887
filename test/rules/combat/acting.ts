import type { Faces, World } from "../world.ts";

export const act = (
  world: World,
  actor: string,
  action: string,
  targets: string | readonly string[] = [],
  options: object = {},
  faces: Faces = {},
) =>
  world.play(
    { type: "combatAction", actor, action, targets: [targets].flat(), options: { ...options } },
    faces,
  );
