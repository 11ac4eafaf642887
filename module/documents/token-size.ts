import { findId } from "../rules/core/input.ts";
import { keysOf } from "../rules/core/records.ts";
import { SPACES_BY_SIZE } from "../rules/model/creatures/creature.ts";

export interface TokenSize {
  readonly width: number;
  readonly height: number;
}

/** The grid spaces for the size in an actor's data or in a change to it, if that names one. */
export function tokenSizeIn(data: object): TokenSize | undefined {
  const size = findId(foundry.utils.getProperty(data, "system.size"), keysOf(SPACES_BY_SIZE));
  return size && { width: SPACES_BY_SIZE[size], height: SPACES_BY_SIZE[size] };
}

/** Resizes an actor's tokens on every scene. An unlinked one that has a size of its own keeps it. */
export async function resizeTokens(actor: Actor.Implementation, size: TokenSize): Promise<void> {
  const followsActor = (token: TokenDocument.Implementation): boolean =>
    token.actorId === actor.id && (token.actorLink || !tokenSizeIn(token._source.delta ?? {}));
  const tokens = actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap((scene) => scene.tokens.filter(followsActor));
  await Promise.all(tokens.filter(({ isOwner }) => isOwner).map((token) => token.update(size)));
}
