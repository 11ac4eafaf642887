import { asV14, isV14 } from "./generation.ts";

interface DetectionSetting {
  readonly enabled: boolean;
  readonly range: number;
}

type ById = Record<string, DetectionSetting | undefined>;

/** A token's prepared detection modes: a list on v13, and an object on v14. */
export function detectionModeOf(
  token: TokenDocument.Implementation,
  id: string,
): DetectionSetting | undefined {
  if (isV14()) return asV14<ById>(token.detectionModes)[id];
  const mode = token.detectionModes.find((one) => one.id === id);
  return mode && { enabled: mode.enabled, range: mode.range ?? Infinity };
}

/** Adds a mode to the prepared data, unless the token's own settings name it. Nothing is stored. */
export function addDetectionMode(token: TokenDocument.Implementation, id: string, range: number): void {
  if (detectionModeOf(token, id)) return;
  const setting = { enabled: range > 0, range };
  if (isV14()) asV14<ById>(token.detectionModes)[id] = setting;
  else token.detectionModes.push({ id, ...setting });
}
