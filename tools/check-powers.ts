import { POWER_TYPES, readPower, withItemFields } from "../module/rules/model/powers/reading.ts";
import {
  optionNames,
  powerGrantNames,
  powerMisspellings,
  spellCheck,
} from "../module/rules/powers/definition/spelling.ts";
import { powerWarnings } from "../module/rules/powers/definition/warnings.ts";
import type { Source } from "./sources.ts";

/** Throws at what the builder would only warn of: an unknown name, or a field that cannot do what it says. */
export function checkPowers(sources: ReadonlyMap<string, Source>): void {
  const powers = [...sources].flatMap(([slug, { type = "", system = {} }]) =>
    POWER_TYPES.includes(type) ? { slug, power: withItemFields(type, readPower(system), system) } : [],
  );
  const check = spellCheck({
    items: [
      ...[...sources.values()].map(({ name }) => name),
      ...powers.flatMap(({ power }) => optionNames(power)),
    ],
    grants: powers.flatMap(({ power }) => powerGrantNames(power)),
    skills: [],
    conditions: [],
  });
  const faults = powers.flatMap(({ slug, power }) =>
    [...powerWarnings(power), ...powerMisspellings(power, check)].map(
      (reason) => `packs/${slug}.yaml: ${JSON.stringify(reason)}`,
    ),
  );
  if (faults.length) throw new Error(faults.join("\n"));
}
