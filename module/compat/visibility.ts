import { asV14, isV14 } from "./generation.ts";

const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The roll mode picked in the chat tab. v13 spells its modes with "roll" on the end. */
export function chosenVisibility(): Visibility {
  const settings = asV14<{ get: (scope: string, key: string) => string }>(game.settings);
  const mode = settings.get("core", isV14() ? "messageMode" : "rollMode");
  return VISIBILITIES.find((visibility) => mode.startsWith(visibility)) ?? "public";
}
