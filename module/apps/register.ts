import { ITEM_MODELS } from "../data/items.ts";
import { markOf } from "../data/marker.ts";
import { keysOf } from "../rules/core/records.ts";
import { SYSTEM } from "../system.ts";
import { LootSheet } from "./loot/loot-sheet.ts";
import { CharacterSheet, NpcSheet } from "./sheets/actor-sheet.ts";
import { GearSheet } from "./sheets/item-sheet.ts";

const SHEETS = { character: CharacterSheet, npc: NpcSheet, construct: NpcSheet, loot: LootSheet };

/** Text such as a path or a UUID, made fit for an element's id. Foundry restores the focus by `#id`, unescaped. */
const idPart = (text: unknown): string =>
  String(text).replace(/[^a-z\d-]/gi, (character) => `_${character.charCodeAt(0)}_`);

export function registerSheets(): void {
  Handlebars.registerHelper("osId", idPart);
  // A hold is stored on its victim, and shown on its controller's sheet too.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      if (markOf(effect)?.controller) redrawSheets();
    });
  const { DocumentSheetConfig } = foundry.applications.apps;
  for (const type of keysOf(SHEETS))
    DocumentSheetConfig.registerSheet(Actor, SYSTEM, SHEETS[type], {
      types: [type],
      makeDefault: true,
      label: `TYPES.Actor.${type}`,
    });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, GearSheet, {
    types: keysOf(ITEM_MODELS),
    makeDefault: true,
    label: "OS.sheet.item",
  });
}

/** Redraws open sheets, for what changes them without touching their documents: settings, turns and time. */
export function redrawSheets(): void {
  for (const app of foundry.applications.instances.values())
    if (app instanceof CharacterSheet) void app.render();
}
