import { dataOf } from "../data/actors.ts";
import { deepEqual } from "../rules/core/records.ts";
import type { Character } from "../rules/model/characters/character.ts";
import type { DeletedCharacter } from "../rules/model/characters/deleted.ts";
import { reachesOthers } from "../rules/model/marks/copies.ts";
import type { Mark } from "../rules/model/marks/mark.ts";
import { SYSTEM } from "../system.ts";
import { actorOf } from "./identity.ts";
import type { Write } from "./operations.ts";
import { allTokens, storedStateOf } from "./stored-state.ts";

/** Deleted since the setting was last written. */
const unsaved = new Map<string, DeletedCharacter>();

/** The deleted characters whose zones, constructs and holds are still running out. One that is back is no longer here. */
export const deletedCharacters = (): DeletedCharacter[] =>
  [...game.settings.get(SYSTEM, "deleted").filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].filter(
    ({ id, marks }) => marks.length && !actorOf(id),
  );

/** The write that stores the list, with some entries changed. None if it is stored so already. */
export function deletedWrites(changed: readonly Pick<Character, "id" | "marks" | "timeOffset">[]): Write[] {
  if (!game.user.isGM) return [];
  const value = deletedCharacters()
    .map((kept) => {
      const { marks, timeOffset = 0 } = changed.find(({ id }) => id === kept.id) ?? kept;
      return { ...kept, timeOffset, marks: marks.filter(reachesOthers) };
    })
    .filter(({ marks }) => marks.length);
  return !deepEqual(value, game.settings.get(SYSTEM, "deleted"))
    ? [{ t: "setting", key: "deleted", value }]
    : [];
}

function keep(
  id: string,
  name: string,
  base: Actor.Implementation,
  marks: readonly Mark[],
  timeOffset = 0,
): void {
  const type: string = base.type;
  const lasting = marks.filter(reachesOthers);
  if (lasting.length && type !== "construct")
    unsaved.set(id, { id, name, isHero: type === "character", timeOffset, marks: lasting });
  else unsaved.delete(id);
}

function keepToken(
  token: TokenDocument.Implementation,
  base: Actor.Implementation | undefined = game.actors.get(token.actorId ?? ""),
): void {
  if (!base || token.actorLink) return;
  const { marks, system } = storedStateOf(token);
  keep(token.uuid, token.name, base, marks, system.timeOffset ?? dataOf(base)?.timeOffset);
}

/** Keeps what a character leaves behind, whether it goes by itself, with its scene or with its base actor. */
export function watchDeletions(): void {
  if (!game.user.isGM) return;
  Hooks.on("deleteToken", (token) => keepToken(token));
  Hooks.on("deleteScene", (scene) => scene.tokens.forEach((token) => keepToken(token)));
  Hooks.on("deleteActor", (actor) => {
    const data = dataOf(actor);
    if (!data || actor.pack) return;
    keep(actor.uuid, actor.name, actor, data.stats.marks, data.timeOffset);
    for (const token of allTokens()) if (token.actorId === actor.id) keepToken(token, actor);
  });
  const onSaved = ({ key }: { key: string }): void => {
    if (key === `${SYSTEM}.deleted`)
      for (const { id } of game.settings.get(SYSTEM, "deleted")) unsaved.delete(id);
  };
  Hooks.on("createSetting", onSaved);
  Hooks.on("updateSetting", onSaved);
}
