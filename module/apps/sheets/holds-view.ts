import { dataOf, NpcData } from "../../data/actors.ts";
import { actorOf, sceneOf, tokenOf, visibleName } from "../../play/identity.ts";
import { snapshotFor } from "../../play/snapshot.ts";
import { keysOf } from "../../rules/core/records.ts";
import { WorkingState } from "../../rules/engine/working-state.ts";
import { isDead } from "../../rules/mechanics/conditions/marks.ts";
import { influenceLabel } from "../../rules/mechanics/minds/obedience.ts";
import { attitudeToParty } from "../../rules/mechanics/minds/sides.ts";
import { isOffPlayersMap } from "../../rules/mechanics/senses/perception.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { ATTITUDES } from "../../rules/model/minds/attitude.ts";
import {
  COMPELLED,
  CONTROLLED,
  holdBy,
  isOpenToOrders,
  orderUnder,
  victimsOf,
} from "../../rules/model/minds/hold.ts";
import type { Order } from "../../rules/model/minds/order.ts";
import { t } from "../../text/words.ts";
import { choicesOf, type Control, orNone, selectControl } from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";

/** The least tier at which the controller has each button. */
const COMMANDS = { order: 1, attack: CONTROLLED, toward: COMPELLED, away: COMPELLED, release: 1 } as const;

function isUnsensed(who: string): boolean {
  const actor = game.user.isGM ? undefined : actorOf(who);
  const scene = actor && sceneOf(actor)?.id;
  return scene ? isOffPlayersMap(new WorkingState(snapshotFor({ type: "order", scene })), who) : false;
}

export function orderText({ course, subject, text }: Order): string {
  const name = isUnsensed(subject) ? undefined : visibleName(subject, game.user.isGM);
  const said = t(`note.order.${course}`, { subject: name ?? t("hold.someone") });
  return text ? `${said} ${t("note.orderWords", { text })}` : said;
}

/** Those whom a character controls. Of each it shows only the token's name and picture, and the hold itself. */
export const holdsView = (controller: Character): object[] =>
  victimsOf(controller).flatMap((who) => {
    const actor = actorOf(who);
    const victim = dataOf(actor)?.stats;
    const hold = victim && !isDead(victim) && holdBy(controller.id, victim);
    const name = visibleName(who, game.user.isGM);
    if (!actor || !hold || name === undefined) return [];
    const order = orderUnder(hold);
    return {
      name,
      img: tokenOf(actor, sceneOf(actor))?.texture.src ?? actor.img,
      tier: t(influenceLabel(hold.tier)),
      order: order ? orderText(order) : t("hold.noOrder"),
      commands: keysOf(COMMANDS)
        .filter((id) => hold.tier >= COMMANDS[id] && (id !== "order" || isOpenToOrders(hold)))
        .map((id) => ({ id: `${who}|${id}`, label: t(`hold.${id}`), tip: t(`hold.${id}Tip`) })),
    };
  });

/** The GM's control for an NPC's attitude to the party, with what play has made of it. */
export function attitudeControls({ actor, data, character }: ActorContext): Control[] {
  if (!game.user.isGM || !(data instanceof NpcData)) return [];
  const { disposition } = tokenOf(actor, sceneOf(actor)) ?? actor.prototypeToken;
  const state = new WorkingState(snapshotFor({ type: "order", scene: sceneOf(actor)?.id ?? undefined }));
  const now = t(`disposition.${attitudeToParty({ state }, character, disposition)}`);
  const options = orNone("sheet.automatic", choicesOf("disposition", ATTITUDES));
  return [selectControl("system.attitude", options, data.attitude, { label: t("hold.attitude", { now }) })];
}
