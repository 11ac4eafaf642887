import { diceFormula, effectList, option } from "../../core/fields.ts";
import { amountOf } from "../../core/formula.ts";
import { type Cast, partyOf } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { breaksHold } from "../../mechanics/conditions/push.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import {
  isOffMap,
  movePiece,
  obstaclesTo,
  overlaps,
  slide,
  spaceBeside,
} from "../../mechanics/map/sliding.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf, type Piece } from "../../model/map/map.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { directionOf } from "./condition.ts";

interface Moved {
  readonly feet: number;
  readonly struck?: unknown;
}

type Mover = (play: Play, cast: Cast, feet: number, piece: Piece | undefined) => Moved;

const STILL: Moved = { feet: 0 };

function raise(play: Play, piece: Piece | undefined, feet: number): Moved {
  if (!piece) return { feet: Math.abs(feet) };
  const elevation = Math.max(Math.min(0, piece.elevation), piece.elevation + feet);
  movePiece(play, piece, piece, elevation);
  return { feet: Math.abs(elevation - piece.elevation) };
}

/** Appears beside another character's token, on its far side from `away`. */
function appearBeside(
  play: Play,
  piece: Piece | undefined,
  beside: Piece | undefined,
  away: Piece | undefined,
): Moved {
  if (!piece || !beside) return STILL;
  const to = spaceBeside(play, piece, beside, centreOf(away ?? piece));
  if (!to) return { feet: 0, struck: true };
  movePiece(play, piece, to, beside.elevation);
  return { feet: play.stage.table.map?.measure(piece, to) ?? 0 };
}

const pieceOf = (play: Play, who: string | undefined): Piece | undefined =>
  play.stage.table.piecesOf(who ?? "")[0];

const WAYS = ["push", "pull", "lift", "drop", "travel", "teleport", "chase", "behind", "sidestep"] as const;

const MOVERS: Readonly<Record<(typeof WAYS)[number], Mover>> = {
  push: (play, cast, feet) => slide(play, cast.target, directionOf(play, cast), feet),
  pull(play, cast, feet) {
    const gap = gapBetween(play, partyOf(cast, "bearer"), cast.target);
    return slide(
      play,
      cast.target,
      directionOf(play, cast) + 180,
      Math.min(feet, Math.max(0, (gap?.feet ?? Infinity) - 5)),
    );
  },
  lift: (play, _cast, feet, piece) => raise(play, piece, feet),
  drop: (play, _cast, feet, piece) => raise(play, piece, -(feet || (piece?.elevation ?? 0))),
  travel(play, { area, target }, feet, piece) {
    const { map } = play.stage.table;
    if (!area || !piece || !map) return STILL;
    return slide(
      play,
      target,
      bearing(centreOf(piece), area),
      Math.min(feet || Infinity, map.measure(centreOf(piece), area)),
    );
  },
  teleport(play, { area }, _feet, piece) {
    const { map } = play.stage.table;
    if (!area || !piece || !map) return STILL;
    const there = { ...piece, ...map.snap({ x: area.x - piece.width / 2, y: area.y - piece.height / 2 }) };
    if (isOffMap(map, there) || obstaclesTo(play, piece).some((other) => overlaps(there, other)))
      return { feet: 0, struck: true };
    movePiece(play, piece, there);
    return { feet: map.measure(piece, there) };
  },
  chase(play, cast, feet, piece) {
    const quarry = pieceOf(play, cast.aimed);
    if (!piece || !quarry) return STILL;
    return { feet: slide(play, cast.target, bearing(centreOf(piece), centreOf(quarry)), feet).feet };
  },
  behind: (play, cast, _feet, piece) => appearBeside(play, piece, pieceOf(play, cast.aimed), piece),
  sidestep: (play, cast, _feet, piece) => appearBeside(play, piece, piece, pieceOf(play, cast.other)),
};

export const move = effectKind({
  fields: {
    how: option("how", WAYS),
    feet: diceFormula(),
    collision: effectList(),
  },
  run(play, { how, feet, collision }, cast) {
    const { user, target, scope, wake } = cast;
    const forced = user !== target && (how === "push" || how === "pull");
    const wanted = Math.max(
      0,
      play.rollAmount(play.unique("feet"), amountOf(feet, scope), { label: "field.feet" }),
    );

    const moved =
      forced && !breaksHold(play, target, user, scope.ranks ?? 0)
        ? STILL
        : MOVERS[how](play, cast, wanted, pieceOf(play, target));
    Object.assign(wake.found, { moved: Math.round(moved.feet), collided: Number(Boolean(moved.struck)) });
    if (moved.feet) play.note(target, `moved.${how}`, { feet: Math.round(moved.feet) });
    if (!moved.struck) return;
    play.note(target, "moved.stopped");
    play.stage.rules.runEffects(play, collision, { ...cast, shared: false });
  },
});
