export interface ModeSetting {
  enabled: boolean;
  range: number | null;
}

interface Sighted {
  sight: ModeSetting;
  /** A list on v13, and an object on v14. */
  detectionModes: (ModeSetting & { id: string })[] | Record<string, ModeSetting>;
}

export const modesOf = ({ detectionModes: modes }: Sighted): [string, ModeSetting][] =>
  Array.isArray(modes) ? modes.map((mode) => [mode.id, mode]) : Object.entries(modes);

/** A token with sight gets two modes that it has not been given. */
export function prepareModes(token: Sighted): void {
  const { sight, detectionModes: modes } = token;
  for (const [, mode] of modesOf(token)) mode.range ??= Infinity;
  for (const [id, range] of Object.entries({ lightPerception: Infinity, basicSight: sight.range })) {
    if (!sight.enabled || modesOf(token).some(([named]) => named === id)) continue;
    if (Array.isArray(modes)) modes.push({ id, enabled: true, range });
    else modes[id] = { enabled: true, range };
  }
}
