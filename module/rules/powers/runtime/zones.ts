import { isDead } from "../../mechanics/conditions/marks.ts";
import { castFor } from "./events.ts";
import { lastingOn, leaveMarks } from "./drafts.ts";
import { areAllies } from "./variables.ts";
import { type Affects, type Area, isIn } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type Piece, type Point } from "../../model/map/map.ts";
import { overlaps } from "../../mechanics/map/sliding.ts";
import { isRunning, type RunningMark } from "../../model/marks/mark.ts";
import { end, runningOn } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { always, type Intended, type Procedure, titled } from "../../engine/procedure.ts";
import type { Table } from "../../engine/working-state.ts";

export interface Standing {
  readonly maker: string;
  readonly mark: RunningMark;
}

/** Settles who is in which zone, after tokens have moved or a zone has come or gone. */
export interface ZonesIntent extends Intended {
  readonly type: "zones";
  /** Everyone who has a zone standing on the scene. */
  readonly makers: readonly string[];
  /** The ways that pieces have walked, each as the places of its top left corner from start to end. */
  readonly walks?: readonly { readonly piece: string; readonly way: readonly Point[] }[];
}

export function isAffected(play: Play, affects: Affects, user: string, who: string): boolean {
  if (affects === "all" || affects === "others") return affects === "all" || who !== user;
  return areAllies(play, user, who) === (affects === "allies");
}

/** Where a zone is now. */
export function areaOf(table: Table, { maker, mark: { zone } }: Standing): Area | undefined {
  if (zone?.follows !== "user") return zone?.scene === table.map?.id ? zone?.area : undefined;
  const [centre] = table.piecesOf(maker).map(centreOf);
  return centre && { ...zone.area, ...centre };
}

function holds(play: Play, standing: Standing, who: string, pieces: readonly Piece[]): boolean {
  const { table } = play.stage;
  const { zone, bearers = [] } = standing.mark;
  const [area, character] = [areaOf(table, standing), play.get(who)];
  if (
    !zone ||
    !area ||
    character.build.construct ||
    isDead(character) ||
    !isAffected(play, zone.affects, standing.maker, who)
  )
    return false;
  const webs =
    zone.follows === "summons"
      ? bearers.flatMap((one) => (table.character(one)?.build.construct ? table.piecesOf(one) : []))
      : undefined;
  return pieces.some(
    (piece) => webs?.some((web) => overlaps(piece, web)) ?? (table.map && isIn(table.map, area, piece)),
  );
}

/** Marks a character as inside, and runs the zone's effects on it unless it has just had the power's own. */
export function enter(
  play: Play,
  who: string,
  { maker, mark }: Standing,
  how: "caught" | "spared" | "entering",
): void {
  const base = castFor(
    play,
    { bearer: maker, mark },
    { target: who, found: { entering: Number(how === "entering") } },
  );
  const cast = {
    ...base,
    area: mark.zone?.area,
    stamp: { img: mark.img, power: mark.power, inside: { maker, zone: mark.id } },
  };
  lastingOn(play, cast);
  if (how !== "spared") play.stage.rules.runEffects(play, mark.zone?.effects ?? [], cast);
  leaveMarks(play, cast);
}

export const zonesOf = (table: Table, makers: readonly string[]): Standing[] =>
  makers.flatMap(
    (maker) =>
      table
        .character(maker)
        ?.marks.filter(isRunning)
        .flatMap((mark) => (mark.zone ? { maker, mark } : [])) ?? [],
  );

/** Each space along a way, after the first. */
function stepsAlong({ space, snap }: BattleMap, way: readonly Point[]): Point[] {
  return way.slice(1).flatMap((to, index) => {
    const from = way[index] ?? to;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const count = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / space);
    return Array.from({ length: count }, (_, step) =>
      snap({ x: from.x + (dx * (step + 1)) / count, y: from.y + (dy * (step + 1)) / count }),
    );
  });
}

/** A character's pieces as they stood at each step of their walks. */
function stepsOf({ stage: { table } }: Play, { walks = [] }: ZonesIntent, who: string): Piece[] {
  const { map } = table;
  return table
    .piecesOf(who)
    .flatMap((piece) =>
      walks
        .flatMap((walk) => (map && walk.piece === piece.id ? stepsAlong(map, walk.way) : []))
        .map((at) => ({ ...piece, ...at })),
    );
}

function crossings(
  play: Play,
  intent: ZonesIntent,
  who: string,
): { left: RunningMark[]; entered: Standing[]; crossed: Standing[] } {
  const { table } = play.stage;
  const zones = zonesOf(table, intent.makers);
  const around = zones.filter((standing) => holds(play, standing, who, table.piecesOf(who)));
  const marks = runningOn(play, who).filter(({ inside }) => inside);
  const isNew = ({ mark }: Standing): boolean => !marks.some(({ inside }) => inside?.zone === mark.id);
  const steps = stepsOf(play, intent, who);
  return {
    left: marks.filter(({ inside }) => !around.some(({ mark }) => mark.id === inside?.zone)),
    entered: around.filter(isNew),
    crossed: zones.filter(
      (standing) => isNew(standing) && !around.includes(standing) && holds(play, standing, who, steps),
    ),
  };
}

export const tendZones: Procedure<ZonesIntent> = {
  forGm: always,
  quiet: true,
  settle: (play, intent) => ({
    ...intent,
    targets: intent.targets.filter((who) =>
      Object.values(crossings(play, intent, who)).some((list) => list.length),
    ),
  }),
  heading: titled("title.zones"),
  target(play, intent, who) {
    const { left, entered, crossed } = crossings(play, intent, who);
    for (const mark of left) end(play, who, mark);
    for (const standing of crossed) {
      enter(play, who, standing, "entering");
      for (const mark of runningOn(play, who))
        if (mark.inside?.zone === standing.mark.id) end(play, who, mark);
    }
    for (const standing of entered) enter(play, who, standing, "entering");
  },
};
