import { total, type Part } from "../../core/parts.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Play } from "../../engine/row-context.ts";
import { firstWall, type Point } from "../../model/map/map.ts";
import { spotsOf } from "./reach.ts";

/** None, a quarter, half, three quarters and nine tenths. */
export const COVERS = [
  { defense: 0, reflex: 0 },
  { defense: 2, reflex: 1 },
  { defense: 4, reflex: 2 },
  { defense: 7, reflex: 3 },
  { defense: 10, reflex: 4 },
] as const;

const INSET = 0.1;

/** A quarter for each of the target's corners that a wall or barrier hides. */
function coverFromWalls(play: Play, from: readonly Point[], target: string): number {
  const { table } = play.stage;
  const { map } = table;
  const [piece] = table.piecesOf(target);
  if (!map || !piece || !from.length || piece.blocks) return 0;
  const corners = [INSET, 1 - INSET].flatMap((across) =>
    [INSET, 1 - INSET].map((down) => ({
      x: piece.x + across * piece.width,
      y: piece.y + down * piece.height,
    })),
  );
  return Math.min(...from.map((eye) => corners.filter((corner) => firstWall(map, eye, corner) < 1).length));
}

export interface Shelter {
  /** Steps of cover that the GM or player has called, in place of what the map shows. */
  readonly called?: number;
  /** Steps that the attack ignores. */
  readonly ignored?: number;
}

export function coverPart(
  play: Play,
  from: string | Point,
  target: string,
  use: "defense" | "reflex",
  shelter: Shelter = {},
): Part {
  const eyes = typeof from === "string" ? spotsOf(play, from) : [from];
  const held = total(boostsTo(play.get(target), "cover"));
  const steps = Math.max(shelter.called ?? coverFromWalls(play, eyes, target), held) - (shelter.ignored ?? 0);
  return ["stat.cover", COVERS[Math.min(COVERS.length - 1, steps)]?.[use] ?? 0];
}
