import { api } from "./apps/api.ts";
import { registerBrowserButtons } from "./apps/browser/open.ts";
import { fillCard } from "./apps/card/card.ts";
import { watchLiveCards } from "./apps/card/live.ts";
import { watchDice } from "./apps/card/rolling.ts";
import { summarize } from "./apps/card/summary.ts";
import { registerForecastButtons } from "./apps/forecast/open.ts";
import { registerGmTools } from "./apps/gm-tools.ts";
import { registerJournal } from "./apps/journal/links.ts";
import { welcomeOnce } from "./apps/journal/welcome.ts";
import { supportKeyboard } from "./apps/keyboard.ts";
import { loadCardPartials } from "./apps/partials.ts";
import { registerPartyButton } from "./apps/party/open.ts";
import { redrawSheets, registerSheets } from "./apps/register.ts";
import { registerSelfCheck } from "./apps/self-check/menu.ts";
import { registerImportButton } from "./apps/stat-blocks/open.ts";
import { warmUpSoon } from "./apps/warm-up.ts";
import { isVeiledFromUser, registerDetection } from "./canvas/detection.ts";
import { acceptDrops } from "./canvas/drops.ts";
import { extendTokenHud } from "./canvas/hud.ts";
import { warnAboutScenes } from "./canvas/scene-warnings.ts";
import { registerStatuses } from "./canvas/statuses.ts";
import { prepareVision } from "./canvas/token-vision.ts";
import { watchZones } from "./canvas/zone-watcher.ts";
import { ACTOR_MODELS } from "./data/actors.ts";
import { CARD_MODELS } from "./data/card.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { LootData } from "./data/loot.ts";
import { MarkerData } from "./data/marker.ts";
import { registerSettings } from "./data/settings.ts";
import { OpenSkyActor } from "./documents/actor.ts";
import { OpenSkyCombat } from "./documents/combat.ts";
import { delegates, type Delegates } from "./documents/delegates.ts";
import { OpenSkyEffect } from "./documents/effect.ts";
import { OpenSkyItem } from "./documents/item.ts";
import { OpenSkyMessage } from "./documents/message.ts";
import { OpenSkyToken } from "./documents/token.ts";
import { guardWorld, openWorld } from "./migrations/opening.ts";
import { upgrading } from "./migrations/reading.ts";
import { joinElection } from "./play/committer.ts";
import { changeCounterByHand } from "./play/counters.ts";
import { rollInitiative, toggleCondition } from "./play/delegates.ts";
import { watchFetishes } from "./play/fetishes.ts";
import { watchForGains } from "./play/gains.ts";
import { registerMovementActions } from "./play/movement-actions.ts";
import { watchCards } from "./play/open-cards.ts";
import { openRelay } from "./play/relay.ts";
import { watchWallsAndLamps } from "./play/scene-cache.ts";
import { keepTime } from "./play/time.ts";
import { watchTokenSizes } from "./play/token-size.ts";
import { watchWalking } from "./play/walking.ts";
import { watchCharacters } from "./play/watchlist.ts";
import { ROUND } from "./rules/core/measures.ts";

const BARS = { bar: ["health", "hitPoints"], value: ["heroPoints.value", "surgePoints.value"] };

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor, {
    documentClass: OpenSkyActor,
    trackableAttributes: {
      character: BARS,
      npc: BARS,
      construct: { bar: ["health"], value: [] },
      loot: { bar: [], value: [] },
    },
  });
  Object.assign(CONFIG.Actor.dataModels, upgrading("Actor", ACTOR_MODELS), { loot: LootData });
  Object.assign(CONFIG.Item, { documentClass: OpenSkyItem });
  Object.assign(CONFIG.Item.dataModels, upgrading("Item", ITEM_MODELS));
  Object.assign(CONFIG.ActiveEffect, { documentClass: OpenSkyEffect });
  Object.assign(CONFIG.ActiveEffect.dataModels, upgrading("ActiveEffect", { marker: MarkerData }));
  Object.assign(CONFIG.ChatMessage, { documentClass: OpenSkyMessage });
  Object.assign(CONFIG.ChatMessage.dataModels, upgrading("ChatMessage", CARD_MODELS));
  Object.assign(CONFIG.Combat, { documentClass: OpenSkyCombat });
  Object.assign(CONFIG.Token, { documentClass: OpenSkyToken });
  CONFIG.time.roundTime = ROUND;
  Object.assign(game.system, { api });
  Object.assign(delegates, {
    toggleCondition,
    changeCounter: changeCounterByHand,
    rollInitiative,
    summarize,
    prepareVision,
    isVeiledFromUser,
    fillCard: (message, content) => loadCardPartials().then(() => fillCard(message, content)),
  } satisfies Delegates);

  registerSettings(redrawSheets);
  guardWorld();
  watchCharacters();
  watchWallsAndLamps();
  watchCards();
  watchLiveCards();
  registerStatuses();
  registerDetection();
  registerMovementActions();
  registerSheets();
  registerGmTools();
  registerSelfCheck();
  registerJournal();
});

Hooks.once("ready", () => {
  watchDice();
  openWorld(() => {
    openRelay();
    watchForGains();
    watchFetishes();
    keepTime();
    watchWalking();
    watchTokenSizes();
    watchZones();
    warnAboutScenes();
    void welcomeOnce();
  });
  supportKeyboard();
  joinElection();
  warmUpSoon();
  Hooks.on("updateWorldTime", redrawSheets);
  Hooks.on("combatTurnChange", redrawSheets);
});

extendTokenHud();
acceptDrops();
registerBrowserButtons();
registerPartyButton();
registerImportButton();
registerForecastButtons();
