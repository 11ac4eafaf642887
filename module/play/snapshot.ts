import { dataOf } from "../data/actors.ts";
import { gearIn } from "../data/gear.ts";
import { lootOf } from "../data/loot.ts";
import { idOf } from "../data/marker.ts";
import { campaign } from "../data/settings.ts";
import type { Intent } from "../rules/cards/intents.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { asDead } from "../rules/model/characters/deleted.ts";
import { lootHolder } from "../rules/model/gear/loot.ts";
import { isOngoing } from "../rules/model/marks/mark.ts";
import { type CharacterTime, withOffset } from "../rules/model/time/moment.ts";
import { combatClocks, worldClock } from "./clocks.ts";
import { deletedCharacters } from "./deleted.ts";
import { actorOf, documentAt, idOfLootToken, tokenOf } from "./identity.ts";
import { mapOf, mapTokensOf } from "./map.ts";
import { obscurersOn } from "./obscurers.ts";
import { turnOrderFor } from "./tracker.ts";
import { wakingWithin } from "./watched.ts";
import { watchedMarks, watchlist } from "./watchlist.ts";

type Clocks = ReadonlyMap<string, CharacterTime>;

const timeOf = (who: string, offset: number, clocks: Clocks): CharacterTime =>
  withOffset(clocks.get(who) ?? worldClock(), offset);

function deletedCharacter(who: string, clocks: Clocks): Character | undefined {
  const kept = deletedCharacters().find(({ id }) => id === who);
  return kept && asDead(kept, timeOf(who, kept.timeOffset, clocks));
}

export function characterOf(
  actor: Actor.Implementation,
  clocks: Clocks = combatClocks(),
): Character | undefined {
  const data = dataOf(actor);
  if (!data) return undefined;
  const id = idOf(actor);
  const { now, fight } = timeOf(id, data.timeOffset, clocks);
  // A construct keeps its maker's time.
  const maker = data.stats.build.summoned?.maker;
  const [time] = (maker && maker !== id ? characterById(maker, clocks)?.now : undefined) ?? now;
  return {
    id,
    name: actor.token?.name ?? actor.name,
    scene: actor.token?.parent?.id ?? undefined,
    ...data.stats,
    ...data.state,
    now: [time, now[1]],
    fight,
  };
}

/** A character, or a chest or shop as the rules for moving items see it. */
export function holderOf(actor: Actor.Implementation, clocks?: Clocks): Character | undefined {
  const loot = lootOf(actor);
  if (!loot) return characterOf(actor, clocks);
  const gear = actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap((item) => gearIn(item) ?? []);
  const { kind, locked } = loot;
  return lootHolder(
    { kind, locked },
    { id: idOf(actor), name: (actor.token ?? actor).name, gear, now: worldClock().now },
  );
}

export function characterById(who: string, clocks: Clocks = combatClocks()): Character | undefined {
  const actor = actorOf(who);
  if (!actor) return deletedCharacter(who, clocks);
  return idOf(actor) === who ? holderOf(actor, clocks) : undefined;
}

function initiativeOf(uuid: string): number | null | undefined {
  const combatant = documentAt(uuid);
  return combatant instanceof Combatant ? combatant.initiative : undefined;
}

/** For one who has no token on the intent's scene. What time does off stage is not for players to see. */
function isUnseen(actor: Actor.Implementation | undefined, { type }: Pick<Intent, "type">): boolean {
  if (!actor) return true;
  if (actor.hasPlayerOwner) return actor.token?.hidden ?? false;
  return ["time", "rest", "wait"].includes(type) || (actor.token?.hidden ?? false);
}

export const zoneMakersOn = (scene: string | null | undefined): string[] =>
  watchlist()
    .filter(({ marks }) => marks.some((mark) => isOngoing(mark) && mark.zone && mark.zone.scene === scene))
    .map(({ who }) => who);

/** Works a value out when it is first asked for. */
function cached<V>(make: (key: string) => V): (key?: string) => V {
  const known = new Map<string, V>();
  return (key = "") => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as V;
  };
}

/** The world as it is now, for one intent. Each part is read only when the rules ask for it. */
export function snapshotFor(intent: Pick<Intent, "type" | "scene" | "actor">): Snapshot {
  const scene = game.scenes.get(intent.scene ?? "");
  const acting = intent.actor ? actorOf(intent.actor) : undefined;
  const clocks = combatClocks();
  const get = cached((who) => {
    const character = characterById(who, clocks);
    return character && { ...character, unseen: isUnseen(actorOf(who), intent) };
  });
  const watched = cached(watchlist);
  const index = cached(watchedMarks);
  return {
    campaign: campaign(),
    characters: { get },
    watched: (within) =>
      (within === undefined ? watched() : wakingWithin(watched(), clocks, within)).map(({ who }) => who),
    obscurers: cached(() => (scene ? obscurersOn(scene) : [])),
    zoneMakers: cached(() => zoneMakersOn(intent.scene)),
    marks: { bearerOf: (mark) => index().bearerOf(mark), dependentsOf: (id) => index().dependentsOf(id) },
    clock: worldClock().now[0],
    initiatives: { get: initiativeOf },
    turnOrderOf: turnOrderFor,
    lootTokens: () => (scene ? mapTokensOf(scene, idOfLootToken) : []),
    itemSource: (who, item) => JSON.stringify(actorOf(who)?.items.get(item)?.toObject()),
    map: scene && mapOf(scene, acting && tokenOf(acting, scene)),
    tokensOn: cached((id) => {
      const other = game.scenes.get(id);
      return other && mapTokensOf(other);
    }),
  };
}
