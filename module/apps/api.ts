import { api as playApi } from "../play/api.ts";
import { reporting } from "../play/asking.ts";
import { actorOf, documentAt } from "../play/identity.ts";
import { refuse } from "../rules/core/refusal.ts";
import { once } from "./clicks.ts";
import { rollTrait } from "./forms/check.ts";
import { useItem } from "./forms/power.ts";
import { openGmTools } from "./gm-tools.ts";
import { openParty } from "./party/open.ts";
import { answerCall } from "./journal/calls.ts";
import { openRule } from "./journal/rules.ts";
import { postWelcome, startFight } from "./journal/welcome.ts";

/** `game.system.api` */
export const api = {
  ...playApi,

  /** Uses a power or weapon as a Shift-click on the sheet does. Hotbar macros call this. */
  useItem: (uuid: string): Promise<void> =>
    once(uuid, () => {
      const item = documentAt(uuid);
      return item instanceof Item && item.actor
        ? useItem(item.actor, item.id ?? "", true)
        : refuse("itemGone");
    }),

  /** The same for bare hands, or for one power of a device. */
  useBuiltIn: (who: string, id: string): Promise<void> =>
    once(who + id, () => useItem(actorOf(who) ?? refuse("gone"), id, true)),

  /** Rolls a skill, save or ability as a Shift-click on the sheet does. */
  useCheck: (who: string, trait: string): Promise<void> =>
    once(who + trait, () => rollTrait(who, trait, true)),

  partyView: (): Promise<void> => reporting(openParty),

  gmTools: (): Promise<void> => reporting(openGmTools),

  openRules: (link = "playing"): Promise<void> => once("rules", () => openRule(link)),

  /** Acts as a click on a link written in a journal, such as `@Check[Notice, DC 15]`. */
  follow: (link: string, { quick = false } = {}): Promise<void> => once(link, () => answerCall(link, quick)),

  startFight: (): Promise<void> => once("fight", startFight),

  welcome: (): Promise<void> => once("welcome", postWelcome),
};
