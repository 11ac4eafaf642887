import { markerSource } from "../data/marker.ts";
import { deepEqual } from "../rules/core/records.ts";
import type { WorkingState } from "../rules/engine/working-state.ts";
import { type Character, COUNTERS } from "../rules/model/characters/character.ts";
import { isUnexpired } from "../rules/model/characters/history.ts";
import { maximumOf } from "../rules/model/characters/stats.ts";
import { centreOf } from "../rules/model/map/map.ts";
import { firstWall } from "../rules/model/map/walls.ts";
import { doorsById } from "../rules/model/objects/doors.ts";
import { constructToken } from "./constructs.ts";
import { deletedWrites } from "./deleted.ts";
import { doorUpdate } from "./doors.ts";
import { gearWrites } from "./gear-writes.ts";
import { documentAt } from "./identity.ts";
import { documentPosition, feetPerUnit } from "./map.ts";
import type { Write } from "./operations.ts";

type Data = Record<string, unknown>;

function characterWrites(before: Character, after: Character, stamp: string, alwaysStamp: boolean): Write[] {
  const who = after.id;
  const system: Data = {};
  for (const counter of COUNTERS)
    if (after.counters[counter] !== before.counters[counter])
      system[counter] = { value: after.counters[counter] };
  if (after.timeOffset !== before.timeOffset) system.timeOffset = after.timeOffset;
  if (!deepEqual(before.deeds, after.deeds))
    system.deeds = after.deeds.filter((entry) => isUnexpired(entry, after.now[0]));

  const had = new Map(before.marks.map((mark) => [mark.id, mark]));
  const has = new Set(after.marks.map(({ id }) => id));
  const created = after.marks.filter(({ id }) => !had.has(id));
  const changed = after.marks.filter(
    (mark) => had.has(mark.id) && !("foreign" in mark) && !deepEqual(had.get(mark.id), mark),
  );
  const writes: Write[] = [
    { t: "create", who, of: "ActiveEffect", data: created.map((mark) => markerSource(who, mark)) },
    {
      t: "revise",
      who,
      of: "ActiveEffect",
      data: changed.map((mark) => markerSource(who, mark, had.get(mark.id))),
    },
    { t: "delete", who, of: "ActiveEffect", ids: [...had.keys()].filter((id) => !has.has(id)) },
  ];
  if (alwaysStamp || Object.keys(system).length)
    writes.push({ t: "actor", who, system: { ...system, stamp } });
  return writes;
}

function constructWrites(state: WorkingState): Write[] {
  const sceneAt = (uuid: string): Scene.Implementation | undefined =>
    game.scenes.get(foundry.utils.parseUuid(uuid).primaryId ?? "");
  const summoned = [...state.summoned.values()].flatMap((made): Write[] => {
    const [scene, character] = [sceneAt(made.id), state.character(made.who)];
    const { summoned: construct } = character?.build ?? {};
    if (!scene?.id || !character || !construct) return [];
    const data = constructToken(scene, construct, character, state.movedTokens.get(made.id) ?? made);
    return [{ t: "summon", scene: scene.id, data }];
  });
  const dismissed = [...state.dismissed].map((uuid): Write => ({
    t: "dismiss",
    scene: sceneAt(uuid)?.id ?? "",
    id: foundry.utils.parseUuid(uuid).id,
  }));
  return [...summoned, ...dismissed];
}

function doorWrites({ snapshot, characters }: WorkingState): Write[] {
  const doors = doorsById(snapshot.map?.doors ?? []);
  return [...characters].flatMap(([id, door]): Write[] => {
    const [before, wall] = [doors.get(id)?.damage, doors.has(id) && documentAt(id)];
    if (!(wall instanceof WallDocument)) return [];
    const damage = maximumOf(door.build, "health") - door.counters.health;
    return damage === before ? [] : [{ t: "document", uuid: id, data: doorUpdate(wall, { damage }) }];
  });
}

function moveWrites(state: WorkingState): Write[] {
  const { map } = state.snapshot;
  const scene = game.scenes.get(map?.id ?? "");
  if (!map || !scene) return [];
  return map.tokens.flatMap((before): Write[] => {
    const after = state.movedTokens.get(before.id) ?? state.summoned.get(before.id) ?? before;
    const { x, y, elevation } = after;
    if (
      state.dismissed.has(before.who) ||
      (before.x === x && before.y === y && before.elevation === elevation)
    )
      return [];
    const data = {
      ...documentPosition(scene, after),
      elevation: Math.round((100 * elevation) / feetPerUnit(scene)) / 100,
    };
    const throughWall = firstWall(map, centreOf(before), centreOf(after), "movement") <= 1;
    return [{ t: throughWall ? "displace" : "document", uuid: before.id, data }];
  });
}

/**
 * One write for each combat. Foundry works out whose turn it is from the order before each write,
 * so several at once would hand the turn to the wrong combatant.
 */
function initiativeWrites({ initiatives, snapshot }: WorkingState): Write[] {
  const combats = new Map<string, Data[]>();
  for (const [uuid, value] of initiatives) {
    const combatant = documentAt(uuid);
    if (value === snapshot.initiatives.get(uuid) || !(combatant instanceof Combatant)) continue;
    const combat = combatant.parent.id ?? "";
    combats.set(combat, [...(combats.get(combat) ?? []), { _id: combatant.id, initiative: value }]);
  }
  return [...combats].map(([combat, data]) => ({ t: "initiatives", combat, data }));
}

const clockWrites = ({ clock, snapshot }: WorkingState): Write[] =>
  clock === snapshot.clock ? [] : [{ t: "clock", time: game.time.worldTime + clock - snapshot.clock }];

/** What must be stored for the world to match a working state. Without a card, the stamp is the only trace of a commit. */
export function writesFor(state: WorkingState, stamp: string, cardless: boolean): Write[] {
  const { characters } = state.snapshot;
  const writes = [...state.characters].flatMap(([who, after]) => {
    const before = characters.get(who);
    return before && !state.dismissed.has(who)
      ? [...characterWrites(before, after, stamp, cardless), ...gearWrites(state, before, after)]
      : [];
  });
  return [
    ...writes,
    ...deletedWrites([...state.characters.values()]),
    ...constructWrites(state),
    ...doorWrites(state),
    ...moveWrites(state),
    ...initiativeWrites(state),
    ...[...state.turns].map(([combat, combatant]): Write => ({ t: "turn", combat, combatant })),
    ...clockWrites(state),
  ];
}
