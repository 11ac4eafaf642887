import type { Embedded, Operation, Updatable } from "../compat/batch.ts";
import { dataOf } from "../data/actors.ts";
import { markerSource } from "../data/marker.ts";
import { CLOCK } from "../rules/engine/snapshot.ts";
import type { WorkingState } from "../rules/engine/working-state.ts";
import { type Character, COUNTERS } from "../rules/model/characters/character.ts";
import { isUnexpired } from "../rules/model/characters/history.ts";
import { centreOf, firstWall } from "../rules/model/map/map.ts";
import { constructToken } from "./constructs.ts";
import { gearWrites } from "./gear-writes.ts";
import { actorOf, documentAt } from "./identity.ts";
import { feetPerUnit, documentPosition } from "./map.ts";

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
  | { readonly t: "clock"; readonly time: number };

const differs = (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);

function characterWrites(before: Character, after: Character, stamp: string, alwaysStamp: boolean): Write[] {
  const who = after.id;
  const system: Data = {};
  for (const counter of COUNTERS)
    if (after.counters[counter] !== before.counters[counter])
      system[counter] = { value: after.counters[counter] };
  if (differs(before.deeds, after.deeds))
    system.deeds = after.deeds.filter((entry) => isUnexpired(entry, after.now[0]));

  const had = new Map(before.marks.map((mark) => [mark.id, mark]));
  const has = new Set(after.marks.map(({ id }) => id));
  const created = after.marks.filter(({ id }) => !had.has(id));
  const changed = after.marks.filter(
    (mark) => had.has(mark.id) && !("foreign" in mark) && differs(had.get(mark.id), mark),
  );
  const writes: Write[] = [
    { t: "create", who, of: "ActiveEffect", data: created.map((mark) => markerSource(mark)) },
    {
      t: "revise",
      who,
      of: "ActiveEffect",
      data: changed.map((mark) => markerSource(mark, had.get(mark.id))),
    },
    { t: "delete", who, of: "ActiveEffect", ids: [...had.keys()].filter((id) => !has.has(id)) },
  ];
  if (alwaysStamp || Object.keys(system).length)
    writes.push({ t: "actor", who, system: { ...system, stamp } });
  return writes;
}

function tokenWrites(state: WorkingState): Write[] {
  const { map } = state.snapshot;
  const scene = game.scenes.get(map?.id ?? "");
  if (!map?.id || !scene) return [];
  const writes: Write[] = [];
  for (const [uuid, mapToken] of state.movedTokens) {
    const [before, character] = [map.tokens.find(({ id }) => id === uuid), state.character(mapToken.who)];
    const { x, y, elevation } = mapToken;
    if (!before && character?.build.summoned)
      writes.push({
        t: "summon",
        scene: map.id,
        data: constructToken(scene, character.build.summoned, character, mapToken),
      });
    else if (before && character && (before.x !== x || before.y !== y || before.elevation !== elevation))
      writes.push({
        t: firstWall(map, centreOf(before), centreOf(mapToken)) <= 1 ? "displace" : "document",
        uuid,
        data: {
          ...documentPosition(scene, mapToken),
          elevation: Math.round((100 * elevation) / feetPerUnit(scene)) / 100,
        },
      });
  }
  for (const uuid of state.dismissed)
    writes.push({ t: "dismiss", scene: map.id, id: foundry.utils.parseUuid(uuid).id });
  return writes;
}

/**
 * One write for each combat. Foundry works out whose turn it is from the order before each write,
 * so several at once would hand the turn to the wrong combatant.
 */
function dialWrites({ dials, snapshot }: WorkingState): Write[] {
  const writes: Write[] = [];
  const combats = new Map<string, Data[]>();
  for (const [dial, value] of dials) {
    if (value === snapshot.dials.get(dial)) continue;
    if (dial === CLOCK) writes.push({ t: "clock", time: value ?? 0 });
    const combatant = dial === CLOCK ? undefined : documentAt(dial);
    if (!(combatant instanceof Combatant)) continue;
    const combat = combatant.parent?.id ?? "";
    combats.set(combat, [...(combats.get(combat) ?? []), { _id: combatant.id, initiative: value }]);
  }
  for (const [combat, data] of combats) writes.push({ t: "initiatives", combat, data });
  return writes;
}

/** What must be stored for the world to match a table. Without a card, the stamp is the only trace of a commit. */
export function writesFor(state: WorkingState, stamp: string, cardless: boolean): Write[] {
  const { characters } = state.snapshot;
  const writes = [...state.characters].flatMap(([who, after]) => {
    const before = characters.get(who);
    return before && !state.dismissed.has(who)
      ? [...characterWrites(before, after, stamp, cardless), ...gearWrites(state, before, after)]
      : [];
  });
  writes.push(...tokenWrites(state), ...dialWrites(state));
  return writes.filter((write) => operationsFor(write).length > 0 || write.t === "clock");
}

/** What is still to be done of a write: nothing, if it has been made or its document is gone. */
export function operationsFor(write: Write): Operation[] {
  if (write.t === "clock") return [];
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
