import { deepEqual } from "../../core/records.ts";
import type { Power } from "../../model/powers/power.ts";

/** The latest versions of each name. Many characters hold one power, and every update to an actor makes its own afresh. */
const versions = new Map<string, Power[]>();
const MOST_NAMES = 1000;
const MOST_VERSIONS = 16;

/** One object for all the powers that differ only in whose they are and in their ranks. */
export function versionOf(power: Power): Power {
  const content = { ...power, id: "", ranks: 0, device: undefined };
  const alike = versions.get(power.name) ?? [];
  const known = alike.find((version) => deepEqual(version, content));
  if (known) return known;
  if (versions.size > MOST_NAMES) versions.clear();
  versions.set(power.name, [content, ...alike].slice(0, MOST_VERSIONS));
  return content;
}
