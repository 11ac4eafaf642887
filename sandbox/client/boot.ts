import { Collection } from "../common/collection.ts";
import { ActiveEffectTypeDataModel } from "../common/effect-model.ts";
import { BUILDS, PACK_SETTING, type Welcome, WORLD_COLLECTIONS } from "../common/protocol.ts";
import { isV14, report, runtime } from "../common/runtime.ts";
import { defineElements } from "./apps/elements.ts";
import { EffectReader, JournalReader, MacroReader } from "./apps/readers.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { EnrichedContent } from "./apps/text-editor.ts";
import { setUpCanvas } from "./canvas/setup.ts";
import { canvas } from "./canvas/state.ts";
import { catchUp, connect, togglePause } from "./connection.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { CompendiumCollection } from "./documents/packs.ts";
import { JournalEntry, JournalEntryPage, Macro } from "./documents/simple.ts";
import { Combats, Scenes, Users, WorldCollection } from "./documents/world-collections.ts";
import { applyTheme, showInterface } from "./interface.ts";
import { ToursCollection } from "./nue/tour.ts";
import { Hooks } from "./services/hooks.ts";
import { Localization } from "./services/i18n.ts";
import { MODE_KEY, PUBLIC_MODE } from "./services/modes.ts";
import { ClientSettings } from "./services/settings.ts";
import { socket } from "./services/socket.ts";
import { GameTime } from "./services/time.ts";
import { openPack } from "./sidebar/compendium.ts";
import { configOf, game } from "./state.ts";

const TYPED = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant"];
const COLLECTIONS: Record<string, (new (documentName: string) => WorldCollection) | undefined> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
};

function registerCoreSettings(): void {
  const schemes = {
    browser: "SANDBOX.Theme.Browser",
    light: "SANDBOX.Theme.Light",
    dark: "SANDBOX.Theme.Dark",
  };
  const theme = { name: "SANDBOX.Theme.Label", config: true, choices: schemes, onChange: applyTheme };
  game.settings.register("core", "colorScheme", { ...theme, type: String, default: "browser" });
  game.settings.register("core", MODE_KEY, { type: String, default: PUBLIC_MODE });
  game.settings.register("core", "tourProgress", { type: Object, default: {} });
  game.settings.register("core", PACK_SETTING, { scope: "world", type: Object, default: {} });
  game.settings.register("core", "noCanvas", { type: Boolean, default: false, requiresReload: true });
}

function prepareInit({ manifest, userId, title, paused, documents }: Welcome): void {
  const { generation } = runtime;
  const build = BUILDS[generation];
  const version = `${generation}.${build}`;
  Object.assign(game, { system: manifest, userId, paused, socket, togglePause, version, documentTypes: {} });
  Object.assign(game, {
    release: { generation, build, version },
    world: { id: "sandbox", title },
    modules: new Collection(),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
  });
  game.i18n = new Localization();
  game.settings = new ClientSettings(documents.Setting ?? []);
  game.time = new GameTime();
  game.tours = new ToursCollection();
  registerCoreSettings();
  for (const name of TYPED) {
    const declared = Object.keys(manifest.documentTypes?.[name] ?? {});
    game.documentTypes[name] = ["base", ...declared];
    for (const type of declared) configOf(name).typeLabels[type] = `TYPES.${name}.${type}`;
  }
  const pageTypes = Object.keys(manifest.documentTypes?.JournalEntryPage ?? {});
  game.documentTypes.JournalEntryPage = ["text", "image", "pdf", "video", ...pageTypes];
  runtime.evaluate = (formula, data) => Number(new Roll(formula, data).evaluateSync().total);
  runtime.modelFor = (name, type) => configOf(name).dataModels[type as string];
  runtime.lookup = (name, id) => game.collections.get(name)?.get(id);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalReader);
  DocumentSheetConfig.registerSheet(JournalEntryPage, "core", JournalReader);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", EffectReader);
  DocumentSheetConfig.registerSheet(Macro, "core", MacroReader);
}

function checkModels(): void {
  for (const name of TYPED) {
    for (const [type, model] of Object.entries(configOf(name).dataModels)) {
      if (!model) continue;
      if (!game.documentTypes[name]?.includes(type))
        report(`The ${name} type "${type}" is not in the manifest`);
      const keepsChanges =
        model === ActiveEffectTypeDataModel || model.schema.getField("changes.element.phase");
      if (isV14() && name === "ActiveEffect" && !keepsChanges)
        report(`The effect type "${type}" lacks v14's changes`);
      Localization.localizeDataModel(model);
    }
  }
}

function loadDocuments({ documents, packs, activeUsers, userId }: Welcome): void {
  game.collections = new Collection();
  game.packs = new Collection();
  runtime.collection = (name, pack) => (pack ? game.packs.get(pack) : game.collections.get(name));
  for (const summary of packs) {
    const pack = new CompendiumCollection(summary);
    game.packs.set(pack.collection, Object.assign(pack, { render: () => openPack(pack) }));
  }
  for (const [name, key] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTIONS[name] ?? WorldCollection)(name);
    game.collections.set(name, collection);
    if (name !== "Setting") Reflect.set(game, key, collection);
    for (const source of documents[name] ?? []) collection._load(source, { unprepared: true });
  }
  for (const user of game.users) user.active = activeUsers.includes(user.id);
  Object.assign(game, { user: game.users.get(userId) });
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

/** Starts the game in Foundry's order. No hook is awaited. */
export async function boot(): Promise<void> {
  const welcome = await connect();
  const { id, languages = [] } = welcome.manifest;
  prepareInit(welcome);
  const english = languages.filter(({ lang }) => lang === "en").map(({ path }) => `systems/${id}/${path}`);
  await game.i18n.fetch(["sandbox/en.json", ...english]);
  Hooks.callAll("init");

  game.i18n.initialize();
  checkModels();
  Hooks.callAll("i18nInit");

  loadDocuments(welcome);
  Hooks.callAll("setup");

  defineElements();
  customElements.define("enriched-content", EnrichedContent);
  await showInterface();
  if (!game.settings.get("core", "noCanvas")) setUpCanvas();
  await canvas.draw(game.scenes.active ?? null);
  game.ready = true;
  catchUp();
  Hooks.callAll("ready");
}
