import type { Collection } from "../common/collection.ts";
import { words } from "../common/constants.ts";
import type { ModelClass } from "../common/model.ts";
import type { Manifest } from "../common/protocol.ts";
import { runtime } from "../common/runtime.ts";
import { strict } from "../common/strict.ts";
import type { Action, Data } from "../common/types.ts";
import type { Enricher } from "./apps/text-editor.ts";
import type { DetectionMode } from "./canvas/detection-modes.ts";
import type { TokenHUD } from "./canvas/hud.ts";
import type { Roll } from "./dice/roll.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { ClientDocument, DocumentClass } from "./documents/document.ts";
import type { CompendiumCollection } from "./documents/packs.ts";
import type { Folder, Item, JournalEntry, Macro } from "./documents/simple.ts";
import type { User } from "./documents/user.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/world-collections.ts";
import type { ToursCollection } from "./nue/tour.ts";
import type { Localization } from "./services/i18n.ts";
import type { Notifications } from "./services/notifications.ts";
import type { ClientSettings } from "./services/settings.ts";
import type { GameTime } from "./services/time.ts";

// The entry imports this module first, so the generation is known before any other runs.
runtime.generation = document.documentElement.dataset.generation === "14" ? 14 : 13;

export interface Game {
  ready: boolean;
  paused: boolean;
  userId: string;
  system: Manifest;
  i18n: Localization;
  settings: ClientSettings;
  time: GameTime;
  tours: ToursCollection;
  version: string;
  world: { id: string; title: string };
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  messages: WorldCollection<ChatMessage>;
  combats: Combats;
  combat: Combat | null;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  folders: WorldCollection<Folder>;
  packs: Collection<CompendiumCollection>;
  collections: Collection<WorldCollection>;
  documentTypes: Record<string, string[] | undefined>;
  togglePause(pause?: boolean, options?: { broadcast?: boolean }): boolean;
}

export interface DocumentConfig {
  documentClass: DocumentClass;
  dataModels: Record<string, ModelClass | undefined>;
  typeLabels: Record<string, string | undefined>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
  hud?: boolean | { actorTypes?: string[] };
  order?: number;
}

export interface Config {
  Canvas: { detectionModes: Record<string, DetectionMode | undefined> };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  Token: DocumentConfig & { hudClass: typeof TokenHUD };
  Dice: { randomUniform(): number; rolls: (typeof Roll)[] };
  TextEditor: { enrichers: Enricher[] };
  queries: Record<string, ((data: unknown, options: Data) => unknown) | undefined>;
  sounds: { dice: string };
  specialStatusEffects: Record<string, string>;
  statusEffects: StatusEffect[];
  time: { roundTime: number; turnTime: number };
}

/** Members that boot supplies later, and modules that are never installed here. */
const NOT_YET = words(`
  user users actors items scenes messages combats combat journal macros folders packs collections
  settings system release modules socket time i18n dice3d babele`);

export const game = strict("game", { ready: false } as Game, NOT_YET);
export const ui = strict(
  "ui",
  {} as { notifications: Notifications },
  words("notifications chat sidebar hotbar"),
);
export const CONFIG = strict("CONFIG", {} as Config);

export function configOf(documentName: string): DocumentConfig {
  return Reflect.get(CONFIG, documentName) as DocumentConfig;
}

export function getDocumentClass(documentName: string): DocumentClass {
  return configOf(documentName).documentClass;
}

export interface WorldChange {
  action: Action;
  documentName: string;
  documents: ClientDocument[];
}

/** The sandbox's own interface listens here rather than to hooks, which a system could disturb. */
export const watchers = new Set<(change?: WorldChange) => void>();

export function announce(change?: WorldChange): void {
  for (const watcher of watchers) watcher(change);
}

/** One of the sandbox's own texts. */
export function t(key: string, data: Data = {}): string {
  return game.i18n.format(`SANDBOX.${key}`, data);
}
