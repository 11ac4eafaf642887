import { BY_THE_RULES } from "../compat/batch.ts";
import { isPhasing, PHASE } from "../documents/token.ts";
import { LIMITS } from "../rules/core/limits.ts";
import { literalLabel } from "../rules/core/parts.ts";
import type { Reason } from "../rules/core/refusal.ts";
import { WorkingState } from "../rules/engine/working-state.ts";
import { dragsOf } from "../rules/mechanics/actions/walking.ts";
import type { Place } from "../rules/mechanics/positions/way.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { MOVE_MODES } from "../rules/model/characters/movement-modes.ts";
import { isMoveCounted, type MoveIntent } from "../rules/procedures/combat/move.ts";
import { afterDrag, type Drag, whyCannotDrag } from "../rules/procedures/movement/drag.ts";
import { notify, reasonText } from "../text/words.ts";
import { reportingRefusals, submit } from "./asking.ts";
import { feetPerUnit, mapPosition } from "./map.ts";
import { characterOf, snapshotFor } from "./snapshot.ts";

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

const placesOf = ({ origin, passed, pending }: Movement): Place[] => [
  origin,
  ...passed.waypoints,
  ...pending.waypoints,
];

const actionsOf = ({ passed, pending }: Movement): string[] =>
  [...passed.waypoints, ...pending.waypoints].map(({ action }) => action);

/** Foundry makes a move with waypoints in parts. The first part tells of them all. */
function isWalk(movement: Movement, options: object): boolean {
  const { origin, method, chain } = movement;
  return (
    !(BY_THE_RULES in options) &&
    method !== "undo" &&
    !chain.length &&
    placesOf(movement).some(
      ({ x, y, elevation }) => x !== origin.x || y !== origin.y || elevation !== origin.elevation,
    )
  );
}

function dragOf(scene: Scene.Implementation, movement: Movement): Drag {
  const [cost, unit] = [movement.passed.cost + movement.pending.cost, feetPerUnit(scene)];
  const mode = MOVE_MODES.find((id) => id !== "walk" && actionsOf(movement).includes(id));
  return {
    way: placesOf(movement).map((place) => ({
      ...mapPosition(scene, place),
      elevation: place.elevation * unit,
    })),
    feet: Math.min(LIMITS.amount, Math.round(cost * unit)),
    mode,
  };
}

/** The drags that this client has sent and has had no answer to. `index` is each one's place among its turn's. */
const unanswered = new Set<{ readonly who: string; readonly index: number; readonly drag: Drag }>();

/** A commit lands before its answer does, so some of those may have been counted already. */
const uncountedDrags = (character: Character): Drag[] =>
  [...unanswered].flatMap(({ who, index, drag }) =>
    who === character.id && index >= dragsOf(character).length ? drag : [],
  );

function reasonAgainst(
  token: TokenDocument.Implementation,
  character: Character,
  movement: Movement,
): Reason | undefined {
  const { parent: scene, uuid } = token;
  if (!scene) return undefined;
  if (actionsOf(movement).includes(PHASE) && !isPhasing(token)) return { key: "notPhasing" };
  const state = new WorkingState(
    snapshotFor({ type: "move", scene: scene.id ?? undefined, actor: character.id }),
  );
  const mapToken = state.map?.tokens.find(({ id }) => id === uuid);
  if (!mapToken) return undefined;
  const mover = uncountedDrags(character).reduce(
    (one, drag) => afterDrag(state, one, mapToken, drag),
    character,
  );
  return whyCannotDrag(state, mover, mapToken, dragOf(scene, movement));
}

/** The movement actions that pass through no space on their way. */
export const JUMPS: readonly string[] = ["displace", "blink"];

/** What the rules are told of a move. A jump, a paste or a change in the token's settings is none of their business. */
function moveFor(scene: Scene.Implementation, movement: Movement, options: object): Drag | undefined {
  const { method } = movement;
  if (method === "undo") return { way: [], feet: 0 };
  if (!isWalk(movement, options) || method === "paste" || method === "config") return undefined;
  return actionsOf(movement).some((action) => JUMPS.includes(action)) ? undefined : dragOf(scene, movement);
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
    const { parent: scene, actor } = token;
    const move = user.isSelf && scene && moveFor(scene, movement, options);
    const character = move && actor && characterOf(actor);
    if (!character || !isMoveCounted(character) || (character.fight && !token.inCombat)) return;
    const overrule = game.user.isGM || undefined;
    const intent: MoveIntent = {
      type: "move",
      actor: character.id,
      targets: [],
      scene: scene.id ?? undefined,
      overrule,
      ...move,
    };
    const index = dragsOf(character).length + uncountedDrags(character).length;
    const sent = { who: character.id, index, drag: move };
    if (move.way.length) unanswered.add(sent);
    void reportingRefusals(() => submit(intent, "public")).finally(() => unanswered.delete(sent));
  });
}
