import { type Reason, Refusal } from "../rules/core/refusal.ts";
import { SYSTEM } from "../system.ts";
import { type Kind, KINDS, type MigrationStep } from "./step.ts";
import { STEPS } from "./steps.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "open-sky.format": number;
  }
}

/** The format that this version stores. */
export const FORMAT = STEPS.length + 1;

/** A world with no stamp is of format 1. */
export function registerFormat(onChange: () => void): void {
  game.settings.register(SYSTEM, "format", {
    scope: "world",
    config: false,
    type: Number,
    default: 1,
    onChange,
  });
}

export const worldFormat = (): number => game.settings.get(SYSTEM, "format");

export const isFromNewerVersion = (): boolean => worldFormat() > FORMAT;

const stepsDue = (): MigrationStep[] => STEPS.slice(worldFormat() - 1);

/** The kinds of document that this world still stores in an old shape. */
export const kindsDue = (): Kind[] => KINDS.filter((kind) => stepsDue().some((step) => kind in step));

/** Why nothing may be written to this world, if that is so. */
export function holdOnWorld(): Reason | undefined {
  if (isFromNewerVersion()) return { key: "newerWorld", slots: { world: worldFormat(), ours: FORMAT } };
  return kindsDue().length ? { key: "olderWorld" } : undefined;
}

export function checkWorldIsOpen(): void {
  const hold = holdOnWorld();
  if (hold) throw new Refusal(hold);
}
