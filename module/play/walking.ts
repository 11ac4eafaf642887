import { BY_THE_RULES } from "../compat/batch.ts";
import { literalLabel } from "../rules/core/parts.ts";
import type { Reason } from "../rules/core/refusal.ts";
import { forbiddenMove } from "../rules/mechanics/actions/limits.ts";
import { isBarred } from "../rules/mechanics/map/sliding.ts";
import { isInSurpriseRound } from "../rules/model/actions/surprise.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { isGranted } from "../rules/model/characters/grants.ts";
import type { Point } from "../rules/model/map/map.ts";
import { isOwnTurn } from "../rules/model/time/moment.ts";
import type { MoveIntent } from "../rules/procedures/combat/move.ts";
import { notify, reasonText } from "../text/words.ts";
import { reportingRefusals, submit } from "./asking.ts";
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
  const limited = character.marks.length > 0 || isInSurpriseRound(character);
  return limited ? forbiddenMove(character, feetWalked(scene, movement)) : undefined;
}

/** The movement actions that pass through no space on their way. */
export const JUMPS: readonly string[] = ["displace", "blink"];

/** What the rules are told of a move. A jump, a paste or a change in the token's settings is none of their business. */
function moveFor(
  scene: Scene.Implementation,
  movement: Movement,
  options: object,
): Pick<MoveIntent, "way" | "feet"> | undefined {
  const { origin, passed, pending, method } = movement;
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  if (method === "undo") return { way: [] };
  if (!isWalk(movement, options) || method === "paste" || method === "config") return undefined;
  if (waypoints.some(({ action }) => JUMPS.includes(action))) return undefined;
  const feet = Math.round((passed.cost + pending.cost) * feetPerUnit(scene));
  return {
    way: [origin, ...waypoints].map((place) => ({
      ...mapPosition(scene, place),
      elevation: place.elevation * feetPerUnit(scene),
    })),
    feet: Number.isFinite(feet) ? feet : undefined,
  };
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
    const move = user.isSelf && scene && token.inCombat && moveFor(scene, movement, options);
    const character = move && actor && characterOf(actor);
    if (!character || !isOwnTurn(character)) return;
    const overrule = game.user.isGM || undefined;
    const intent: MoveIntent = {
      type: "move",
      actor: character.id,
      targets: [],
      scene: scene.id ?? undefined,
      overrule,
      ...move,
    };
    void reportingRefusals(() => submit(intent, "public"));
  });
}
