import {
  CHANGE_TYPES,
  DISPLAY_MODES,
  DISPOSITIONS,
  OWNERSHIP,
  ROLES,
  SNAPPING,
  words,
} from "../common/constants.ts";
import { ActiveEffectTypeDataModel } from "../common/effect-model.ts";
import { isV14, wrongGeneration } from "../common/runtime.ts";
import { since14, strict, until13 } from "../common/strict.ts";
import type { Data } from "../common/types.ts";
import { MeasuredTemplate } from "./canvas/areas.ts";
import { TokenHUD } from "./canvas/hud.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { movementConfig } from "./documents/movement-actions.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import type { DocumentClass } from "./documents/document.ts";
import { Level, MeasuredTemplateDocument, RegionDocument, Scene, WallDocument } from "./documents/scene.ts";
import { Folder, Item, JournalEntry, JournalEntryPage, Macro, Setting } from "./documents/simple.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { MODES } from "./services/modes.ts";
import { defineStatusEffects } from "./services/statuses.ts";
import { CONFIG, type StatusEffect } from "./state.ts";

import { coreDetectionModes } from "./canvas/detection-modes.ts";
import { AmbientLightDocument } from "./documents/scene.ts";

export const DOCUMENT_CLASSES: Record<string, DocumentClass> = {
  ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage },
  ...{ AmbientLightDocument, Macro, RegionDocument, Scene, Setting, TokenDocument, User, WallDocument },
  ...(isV14() ? { Level } : { MeasuredTemplateDocument }),
};

/** Numbers the names of a list from 0, in steps. */
function enumerate(names: string, step = 1): Record<string, number> {
  return Object.fromEntries(words(names).map((name, index) => [name.toUpperCase(), index * step]));
}

export const CONST = strict("CONST", {
  CHAT_MESSAGE_STYLES: enumerate("OTHER OOC IC EMOTE"),
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  GRID_DIAGONALS: enumerate("EQUIDISTANT EXACT APPROXIMATE RECTILINEAR ALTERNATING_1 ALTERNATING_2 ILLEGAL"),
  GRID_SNAPPING_MODES: SNAPPING,
  GRID_TYPES: enumerate("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
  REGION_VISIBILITY: enumerate(`LAYER GAMEMASTER ALWAYS ${isV14() ? "OBSERVER LAYER_UNLOCKED" : ""}`),
  SORT_INTEGER_DENSITY: 100_000,
  TEXT_ANCHOR_POINTS: enumerate("CENTER BOTTOM TOP LEFT RIGHT"),
  TOKEN_DISPLAY_MODES: DISPLAY_MODES,
  TOKEN_DISPOSITIONS: DISPOSITIONS,
  USER_ROLES: ROLES,
  WALL_DOOR_STATES: enumerate("CLOSED OPEN LOCKED"),
  WALL_DOOR_TYPES: enumerate("NONE DOOR SECRET"),
  WALL_MOVEMENT_TYPES: enumerate("NONE NORMAL", 20),
  WALL_SENSE_TYPES: enumerate("NONE LIMITED NORMAL PROXIMITY DISTANCE", 10),
  ...since14({ ACTIVE_EFFECT_SHOW_ICON: enumerate("NEVER CONDITIONAL ALWAYS") }),
  ...until13({
    ACTIVE_EFFECT_MODES: enumerate(CHANGE_TYPES.join(" ")),
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  }),
});

function coreStatuses(): StatusEffect[] {
  const icons = { dead: "skull", blind: "blind", invisible: "invisible" };
  return Object.entries(icons).map(([id, icon]) => ({
    id,
    name: `SANDBOX.Status.${id}`,
    img: `icons/svg/${icon}.svg`,
  }));
}

function extras(): Record<string, Data | undefined> {
  return {
    Actor: { trackableAttributes: {} },
    ActiveEffect: {
      ...until13({ legacyTransferral: false }),
      ...(isV14() && { dataModels: { base: ActiveEffectTypeDataModel } }),
    },
    ChatMessage: since14({ modes: MODES }),
    Combat: { initiative: { formula: null, decimals: 2 } },
    MeasuredTemplate: { objectClass: MeasuredTemplate, defaults: { angle: 53.13, width: 1 } },
    Token: { hudClass: TokenHUD, movement: movementConfig() },
  };
}

export function fillConfig(): void {
  const special = extras();
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const name = documentClass.documentName;
    const members = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...special[name] };
    Reflect.set(CONFIG, name, strict(`CONFIG.${name}`, members));
  }
  if (isV14())
    Object.defineProperty(CONFIG, "MeasuredTemplate", {
      get: () => wrongGeneration("CONFIG.MeasuredTemplate"),
    });
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", {
      randomUniform: Math.random,
      rolls: [Roll],
      ...until13({ rollModes: MODES }),
    }),
    Canvas: strict("CONFIG.Canvas", { detectionModes: coreDetectionModes() }),
    TextEditor: { enrichers: [] },
    queries: {},
    sounds: { dice: "sounds/dice.wav" },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: { roundTime: 0, turnTime: 0 },
  });
  defineStatusEffects(coreStatuses());
}
