import { attempting, explained, playApi } from "../play/api.ts";
import { reportingRefusals } from "../play/asking.ts";
import type { Forecast, ForecastOptions } from "../play/forecast/api.ts";
import { actorOf, documentAt } from "../play/identity.ts";
import { refuse } from "../rules/core/refusal.ts";
import { undoLastCard } from "./card/undo-last.ts";
import { runOnce } from "./clicks.ts";
import { openForecast } from "./forecast/open.ts";
import { openGmTools } from "./gm-tools.ts";
import { openRule } from "./journal/rules.ts";
import { lazyStartFight, postWelcome } from "./journal/welcome.ts";
import { openParty } from "./party/open.ts";

const useItem = async (actor: Actor.Implementation, id: string): Promise<unknown> =>
  (await import("./forms/power.ts")).useItem(actor, id, true);

/** `game.system.api` */
export const api = {
  ...playApi,

  /** Uses a power or weapon as a Shift-click on the sheet does. Hotbar macros call this. */
  useItem: (uuid: string): Promise<void> =>
    runOnce(uuid, () => {
      const item = documentAt(uuid);
      return item instanceof Item && item.actor ? useItem(item.actor, item.id ?? "") : refuse("itemGone");
    }),

  /** The same for bare hands, or for one power of a device. */
  useBuiltIn: (who: string, id: string): Promise<void> =>
    runOnce(who + id, () => useItem(actorOf(who) ?? refuse("gone"), id)),

  /** Rolls a skill, save or ability as a Shift-click on the sheet does. */
  useCheck: (who: string, trait: string): Promise<void> =>
    runOnce(who + trait, async () => (await import("./forms/check.ts")).rollTrait(who, trait, true)),

  /** Takes a combat action as a Shift-click on the sheet does. */
  useCombatAction: (who: string, id: string): Promise<void> =>
    runOnce(who + id, async () => (await import("./forms/combat-action.ts")).useCombatAction(who, id, true)),
  undoLast: (): Promise<void> => runOnce("undoLast", undoLastCard),

  forecast: (options: ForecastOptions = {}): Promise<Forecast> =>
    import("../play/forecast/api.ts").then(({ forecastTokens }) => forecastTokens(options)).catch(explained),

  openForecast: (): Promise<void> => runOnce("forecast", openForecast),

  partyView: (): Promise<void> => reportingRefusals(openParty),

  importStatBlock: (text: string): Promise<object> =>
    attempting(async () => (await import("./stat-blocks/actors.ts")).importStatBlock(text)),

  statBlock: (actor: Actor.Implementation): Promise<string> =>
    attempting(async () => (await import("./stat-blocks/actors.ts")).statBlockOf(actor)),

  gmTools: (): Promise<void> => reportingRefusals(openGmTools),

  openRules: (link = "playing"): Promise<void> => runOnce("rules", () => openRule(link)),

  /** Acts as a click on a link written in a journal, such as `@Check[Notice, DC 15]`. */
  follow: (link: string, { quick = false } = {}): Promise<void> =>
    runOnce(link, async () => (await import("./journal/text-links.ts")).followLink(link, quick)),

  startFight: (): Promise<void> => runOnce("fight", lazyStartFight),

  welcome: (): Promise<void> => runOnce("welcome", postWelcome),
};
