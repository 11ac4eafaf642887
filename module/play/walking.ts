import { BY_THE_RULES } from "../compat/batch.ts";
import { countsMoves, forbiddenMove } from "../rules/mechanics/actions/limits.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { isGranted } from "../rules/model/characters/grants.ts";
import { literalLabel } from "../rules/core/parts.ts";
import type { Reason } from "../rules/core/refusal.ts";
import type { Point } from "../rules/model/map/map.ts";
import { isBarred } from "../rules/mechanics/map/sliding.ts";
import { isOwnTurn } from "../rules/model/time/moment.ts";
import { notify, reasonText } from "../text/words.ts";
import { submit, reportingRefusals } from "./asking.ts";
import { feetPerUnit, mapOf, mapPosition } from "./map.ts";
import { characterOf } from "./snapshot.ts";

type Movement = TokenDocument.MovementOperation;

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument.Implementation, movement: Movement, options: object) => boolean;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Movement,
        options: object,
        user: User.Implementation,
      ) => void;
    }
  }
}

const wayOf = ({ origin, passed, pending }: Movement): Point[] => [
  origin,
  ...passed.waypoints,
  ...pending.waypoints,
];

/** Foundry makes a move with waypoints in parts. The first part tells of them all. */
const isWalk = (movement: Movement, options: object): boolean =>
  !(BY_THE_RULES in options) &&
  movement.method !== "undo" &&
  !movement.chain.length &&
  wayOf(movement).some(({ x, y }) => x !== movement.origin.x || y !== movement.origin.y);

/** With what its players have moved it since its turn began. Only a GM's client starts that count afresh. */
function feetWalked(scene: Scene.Implementation, { history, passed, pending }: Movement): number {
  const earlier = game.users.activeGM ? history.recorded.waypoints : [];
  const own = earlier.filter(({ userId }) => !game.users.get(userId ?? "")?.isGM);
  return Math.round(
    own.reduce((sum, { cost }) => sum + cost, passed.cost + pending.cost) * feetPerUnit(scene),
  );
}

/** Foundry knows of walls, but not of the barriers that powers make. */
function meetsBarrier(scene: Scene.Implementation, uuid: string, movement: Movement): boolean {
  const map = mapOf(scene);
  const mapToken = map.tokens.find(({ id }) => id === uuid);
  const stops = mapToken
    ? wayOf(movement).map((corner) => ({ ...mapToken, ...mapPosition(scene, corner) }))
    : [];
  return stops.some((to, index) => isBarred(map, stops[index - 1] ?? to, to));
}

function reasonAgainst(
  { parent: scene, uuid }: TokenDocument.Implementation,
  character: Character,
  movement: Movement,
): Reason | undefined {
  if (!scene) return undefined;
  if (!isGranted(character, "incorporeal") && meetsBarrier(scene, uuid, movement)) return { key: "barrier" };
  return character.marks.length ? forbiddenMove(character, feetWalked(scene, movement)) : undefined;
}

/** Holds players' tokens to their conditions. A GM moves any token freely, which is how to overrule it. */
export function watchWalking(): void {
  Hooks.on("preMoveToken", (token, movement, options) => {
    const character = !game.user.isGM && isWalk(movement, options) && token.actor && characterOf(token.actor);
    const reason = character && reasonAgainst(token, character, movement);
    if (reason)
      notify("warn", reasonText({ ...reason, slots: { ...reason.slots, name: literalLabel(token.name) } }));
    return !reason;
  });
  Hooks.on("moveToken", (token, movement, options, user) => {
    const character = user.isSelf && isWalk(movement, options) && token.actor && characterOf(token.actor);
    if (character && countsMoves(character) && isOwnTurn(character))
      void reportingRefusals(() =>
        submit({
          type: "act",
          act: "walk",
          actor: character.id,
          targets: [],
          overrule: game.user.isGM || undefined,
        }),
      );
  });
}
