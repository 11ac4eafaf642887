import { dataOf } from "../data/actors.ts";
import { campaign } from "../data/settings.ts";
import type { Character } from "../rules/model/characters/character.ts";
import type { Intent } from "../rules/cards/intents.ts";
import { CLOCK, type Snapshot } from "../rules/engine/snapshot.ts";
import type { CharacterTime } from "../rules/model/time/moment.ts";
import { combatClocks, worldClock } from "./clocks.ts";
import { actorOf, documentAt, idOf, tokenOf } from "./identity.ts";
import { mapOf } from "./map.ts";

export function characterOf(
  actor: Actor.Implementation,
  clocks: ReadonlyMap<string, CharacterTime> = combatClocks(),
): Character | undefined {
  const data = dataOf(actor);
  const id = idOf(actor);
  return (
    data && {
      id,
      name: actor.token?.name ?? actor.name,
      ...data.stats,
      ...data.state,
      ...(clocks.get(id) ?? worldClock()),
    }
  );
}

function dialAt(dial: string): number | null | undefined {
  if (dial === CLOCK) return game.time.worldTime;
  const combatant = documentAt(dial);
  return combatant instanceof Combatant ? combatant.initiative : undefined;
}

/** For one who has no token on the intent's scene. What time does off stage is not for players to see. */
function isUnseen(actor: Actor.Implementation, { type }: Pick<Intent, "type">): boolean {
  if (actor.hasPlayerOwner) return actor.token?.hidden ?? false;
  return ["time", "rest", "wait"].includes(type) || (actor.token?.hidden ?? false);
}

/** The world as it is now, for one intent. A character is read only when the rules ask for it. */
export function snapshotFor(intent: Pick<Intent, "type" | "scene" | "actor">): Snapshot {
  const scene = game.scenes.get(intent.scene ?? "");
  const acting = intent.actor ? actorOf(intent.actor) : undefined;
  const clocks = combatClocks();
  const read = new Map<string, Character | undefined>();
  const get = (who: string): Character | undefined => {
    if (!read.has(who)) {
      const actor = actorOf(who);
      const character = actor && idOf(actor) === who ? characterOf(actor, clocks) : undefined;
      read.set(who, actor && character && { ...character, unseen: isUnseen(actor, intent) });
    }
    return read.get(who);
  };
  return {
    campaign: campaign(),
    characters: { get },
    dials: { get: dialAt },
    map: scene && mapOf(scene, acting && tokenOf(acting, scene)),
  };
}
