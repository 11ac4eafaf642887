import { dataOf } from "../data/actors.ts";
import { markOf } from "../data/marker.ts";
import { changesSize } from "../rules/model/characters/size.ts";
import { SPACES_BY_SIZE } from "../rules/model/creatures/creature.ts";

function matchSize(actor: Actor.Implementation | null): void {
  const size = dataOf(actor)?.stats.build.size;
  if (!actor || !size) return;
  const side = SPACES_BY_SIZE[size];
  const tokens = actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap((scene) =>
        scene.tokens.filter((token) => token.actorLink && token.actorId === actor.id),
      );
  for (const token of tokens)
    if (token.isOwner && token._source.width !== side) void token.update({ width: side, height: side });
}

function onEffect(effect: ActiveEffect.Implementation, _options: object, userId: string): void {
  const mark = userId === game.userId && markOf(effect);
  if (mark && changesSize(mark) && effect.parent instanceof Actor) matchSize(effect.parent);
}

/** Keeps tokens at the size that powers make their characters, on every scene, however the power begins or ends. */
export function watchTokenSizes(): void {
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.userId && token.actorLink && dataOf(token.actor)?.stats.marks.some(changesSize))
      matchSize(token.actor);
  });
}
