import { WorkingState } from "../../../module/rules/engine/working-state.ts";
import type { MoveMode } from "../../../module/rules/model/characters/movement-modes.ts";
import { stepsAlong } from "../../../module/rules/mechanics/positions/way.ts";
import { whyCannotDrag } from "../../../module/rules/procedures/movement/drag.ts";
import { corner } from "../grid.ts";
import type { Faces, World } from "../world.ts";

/** Squares, each with a height if that changes. */
type Route = number[][];

function wayOf(world: World, who: string, route: Route) {
  const { x, y, elevation } = world.pieces.get(who)!;
  return [{ x, y, elevation }, ...route.map(([x, y, z = elevation]) => ({ ...corner(x, y), elevation: z }))];
}

export function go(
  world: World,
  route: Route,
  { mode, feet, faces, who = "hero" }: { mode?: MoveMode; feet?: number; faces?: Faces; who?: string } = {},
) {
  const way = wayOf(world, who, route);
  world.pieces.set(who, { ...world.pieces.get(who)!, ...way.at(-1) });
  return world.play({ type: "move", actor: who, way, mode, feet }, faces);
}

/** Drags a token, and tells the zones of the way that it took. */
export function cross(world: World, who: string, route: Route, faces: Faces = {}) {
  const way = wayOf(world, who, route);
  world.pieces.set(who, { ...world.pieces.get(who)!, ...way.at(-1) });
  const makers = [...world.characters.keys()];
  return world.play({ type: "zones", targets: [who], makers, walks: [{ piece: who, way }] }, faces);
}

/** The key of the reason for which a player's drag would be refused. */
export function bar(world: World, route: Route, who = "hero") {
  const way = wayOf(world, who, route);
  const feet = stepsAlong(world.map!, way).at(-1)?.feet ?? 0;
  return whyCannotDrag(new WorkingState(world.inputs().snapshot), world.get(who), world.pieces.get(who)!, {
    way,
    feet,
  })?.key;
}

export const height = (world: World, who = "hero") => world.pieces.get(who)!.elevation;

export function raise(world: World, elevation: number, who = "hero") {
  world.pieces.set(who, { ...world.pieces.get(who)!, elevation });
  return world;
}
