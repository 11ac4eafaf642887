import { asV14, isV14 } from "./generation.ts";

/** v14 scenes have levels. A token stands on one of them. */
export const levelOf = (token: TokenDocument.Implementation | undefined): { level?: string } =>
  token && isV14() ? { level: asV14<{ level: string }>(token).level } : {};

/** A wall, a light or a region that names no levels stands on all of them. */
export function levelsOfWall(
  wall: WallDocument.Implementation | AmbientLightDocument.Implementation | RegionDocument.Implementation,
): {
  levels?: string[];
} {
  const levels = isV14() ? asV14<{ levels?: ReadonlySet<string> }>(wall).levels : undefined;
  return levels?.size ? { levels: [...levels] } : {};
}

/** Puts a new region on a token's level. */
export function regionFields(token: TokenDocument.Implementation | undefined): object {
  const { level } = levelOf(token);
  return level ? { levels: [level] } : {};
}
