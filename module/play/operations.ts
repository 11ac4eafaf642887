import type { Embedded, Operation, Updatable } from "../compat/batch.ts";
import { dataOf } from "../data/actors.ts";
import { actorOf, documentAt, requesterOf } from "./identity.ts";

type Data = Record<string, unknown>;

/** A final value to store. It is plain JSON, and making it twice does no more than making it once. */
export type Write =
  | { readonly t: "post"; readonly data: Data & { readonly _id: string } }
  | { readonly t: "document"; readonly uuid: string; readonly data: Data }
  | { readonly t: "displace"; readonly uuid: string; readonly data: Data }
  | { readonly t: "actor"; readonly who: string; readonly system: Data & { readonly stamp: string } }
  | { readonly t: "create" | "revise"; readonly who: string; readonly of: Embedded; readonly data: Data[] }
  | { readonly t: "delete"; readonly who: string; readonly of: Embedded; readonly ids: string[] }
  | { readonly t: "summon"; readonly scene: string; readonly data: Data & { readonly _id: string } }
  | { readonly t: "dismiss"; readonly scene: string; readonly id: string }
  | { readonly t: "initiatives"; readonly combat: string; readonly data: Data[] }
  | { readonly t: "turn"; readonly combat: string; readonly combatant: string }
  | { readonly t: "unpost"; readonly id: string }
  | { readonly t: "setting"; readonly key: "timekeeping" | "deleted"; readonly value: object }
  | { readonly t: "clock"; readonly time: number };

/** What is still to be done of a write: nothing, if it has been made or its document is gone. */
export function operationsFor(write: Write): Operation[] {
  if (write.t === "clock" || write.t === "setting" || write.t === "turn") return [];
  if (write.t === "unpost") {
    const message = game.messages.get(write.id);
    return message ? [{ action: "unpost", message }] : [];
  }
  if (write.t === "post")
    return game.messages.has(write.data._id) ? [] : [{ action: "post", data: write.data }];
  if (write.t === "displace") {
    const token = documentAt(write.uuid);
    return token instanceof TokenDocument ? [{ action: "displace", token, to: write.data }] : [];
  }
  if (write.t === "document") {
    const document = documentAt(write.uuid) as Updatable | undefined;
    return document ? [{ action: "update", document, data: write.data }] : [];
  }
  if (write.t === "initiatives") {
    const combat = game.combats.get(write.combat);
    const data = write.data.filter(({ _id }) => combat?.combatants.has(String(_id)));
    return combat && data.length ? [{ action: "updateCombatants", combat, data }] : [];
  }
  if (write.t === "summon" || write.t === "dismiss") {
    const scene = game.scenes.get(write.scene);
    if (write.t === "dismiss")
      return scene?.tokens.has(write.id) ? [{ action: "deleteTokens", scene, ids: [write.id] }] : [];
    return scene && !scene.tokens.has(write.data._id)
      ? [{ action: "createTokens", scene, data: [write.data] }]
      : [];
  }
  const actor = actorOf(write.who);
  if (!actor) return [];
  if (write.t === "actor")
    return dataOf(actor)?.stamp === write.system.stamp
      ? []
      : [{ action: "update", document: actor, data: { system: write.system } }];
  const { of } = write;
  const held = of === "Item" ? actor.items : actor.effects;
  if (write.t === "delete") {
    const ids = write.ids.filter((id) => held.has(id));
    return ids.length ? [{ action: write.t, actor, of, ids }] : [];
  }
  const data = write.data.filter(({ _id }) => held.has(String(_id)) === (write.t === "revise"));
  return data.length ? [{ action: write.t, actor, of, data }] : [];
}

/** Whether a user could make a write for themselves. */
export function isOwnWrite(write: Write, user: User.Implementation): boolean {
  if ("who" in write) return requesterOf(user).owns(write.who);
  if (write.t === "post") return write.data.author === user.id && write.data.type === "draft";
  if (write.t === "unpost") return game.messages.get(write.id)?.author === user;
  if (write.t === "initiatives")
    return write.data.every(({ _id }) =>
      requesterOf(user).owns(`Combat.${write.combat}.Combatant.${String(_id)}`),
    );
  const document = "uuid" in write ? documentAt(write.uuid) : undefined;
  return document instanceof ChatMessage
    ? document.author === user &&
        String(document.type) === "draft" &&
        !("data" in write && write.data.type === "card")
    : "uuid" in write && requesterOf(user).owns(write.uuid);
}
