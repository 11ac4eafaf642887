import { asV14, isV14 } from "./generation.ts";

const FIRST_LEVEL = "defaultLevel0000";

/** A new scene's picture. v14 keeps it on a level, which is the one that a new token stands on. */
export const backdrop = (name: string, src: string, color: string): object =>
  isV14()
    ? { levels: [{ _id: FIRST_LEVEL, name, background: { src, color } }], initialLevel: FIRST_LEVEL }
    : { background: { src }, backgroundColor: color };

/** The picture that a scene opens with. */
export function backdropOf(scene: Scene.Implementation): string | null | undefined {
  if (!isV14()) return scene.background.src;
  const { levels } = asV14<{ levels: Map<string, Pick<Scene.Implementation, "background">> }>(scene);
  return levels.get(FIRST_LEVEL)?.background.src;
}
