import { effectsInForce } from "../characters/boosts.ts";
import type { StatSource } from "../characters/character.ts";
import type { PowerEvent } from "./triggers.ts";

/** Whether any trigger on a character waits for an event, so that it is worth describing. */
export const awaits = (bearer: StatSource | undefined, event: PowerEvent): boolean =>
  bearer !== undefined &&
  effectsInForce(bearer).some(({ triggers }) => triggers?.some(({ on }) => on === event));
