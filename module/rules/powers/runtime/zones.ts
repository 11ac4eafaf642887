import type { Change } from "../../engine/changes.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { overlaps } from "../../mechanics/map/sliding.ts";
import { endEffect, ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { areAllies } from "../../mechanics/minds/attitudes.ts";
import { type Affects, type Area, isIn } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type MapToken, type Point } from "../../model/map/map.ts";
import { isCondition, isOngoing, type OngoingEffect } from "../../model/marks/mark.ts";
import { applyDrafts, draftFor } from "./drafts.ts";
import { causeFor } from "./effect-kind.ts";
import { markContext } from "./mark-context.ts";

export interface PlacedZone {
  readonly maker: string;
  readonly mark: OngoingEffect;
}

/** Settles who is in which zone, after tokens have moved or a zone has come or gone. */
export interface ZonesIntent extends BaseIntent {
  readonly type: "zones";
  /** Everyone who has a zone standing on the scene. */
  readonly makers: readonly string[];
  /** Those whose row on a zone's own card has yet to run, and will bring them into it. */
  readonly awaited?: readonly (readonly [zone: string, who: string])[];
  /** The ways that tokens have walked, each as the places of its top left corner from start to end. */
  readonly walks?: readonly { readonly piece: string; readonly way: readonly Point[] }[];
}

export function isAffected(ctx: RowContext, affects: Affects, user: string, who: string): boolean {
  if (affects === "all" || affects === "others") return affects === "all" || who !== user;
  return areAllies(ctx, user, who) === (affects === "allies");
}

/** Where a zone is now. It is on one scene alone, even if it follows a maker who has tokens on several. */
export function areaOf(state: WorkingState, { maker, mark: { zone } }: PlacedZone): Area | undefined {
  if (!zone || zone.scene !== state.map?.id) return undefined;
  if (zone.follows !== "user") return zone.area;
  const [centre] = state.tokensOf(maker).map(centreOf);
  return centre && { ...zone.area, ...centre };
}

function holds(ctx: RowContext, placed: PlacedZone, who: string, tokens: readonly MapToken[]): boolean {
  const { state } = ctx;
  const { zone, bearers = [] } = placed.mark;
  const [area, character] = [areaOf(state, placed), ctx.get(who)];
  if (
    !zone ||
    !area ||
    character.build.construct ||
    isDead(character) ||
    !isAffected(ctx, zone.affects, placed.maker, who)
  )
    return false;
  const webs =
    zone.follows === "summons"
      ? bearers.flatMap((one) => (state.character(one)?.build.construct ? state.tokensOf(one) : []))
      : undefined;
  return tokens.some(
    (token) => webs?.some((web) => overlaps(token, web)) ?? (state.map && isIn(state.map, area, token)),
  );
}

/** Marks a character as inside, and runs the zone's effects on it. */
export function enterZone(
  ctx: RowContext,
  who: string,
  { maker, mark }: PlacedZone,
  how: "caught" | "entering",
): void {
  if (ongoingOn(ctx, who).some(({ inside }) => inside?.zone === mark.id)) return;
  const base = markContext(
    ctx,
    { bearer: maker, mark },
    { target: who, variables: { entering: Number(how === "entering") } },
  );
  const effectCtx = {
    ...base,
    area: mark.zone?.area,
    markFields: { img: mark.img, power: mark.power, inside: { maker, zone: mark.id } },
  };
  draftFor(ctx, effectCtx);
  ctx.rules.runEffects(ctx, mark.zone?.effects ?? [], effectCtx);
  applyDrafts(ctx, effectCtx);
}

export const zonesOf = (state: WorkingState, makers: readonly string[]): PlacedZone[] =>
  makers.flatMap(
    (maker) =>
      state
        .character(maker)
        ?.marks.filter(isOngoing)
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
function stepsOf({ state }: RowContext, { walks = [] }: ZonesIntent, who: string): MapToken[] {
  const { map } = state;
  return state
    .tokensOf(who)
    .flatMap((token) =>
      walks
        .flatMap((walk) => (map && walk.piece === token.id ? stepsAlong(map, walk.way) : []))
        .map((at) => ({ ...token, ...at })),
    );
}

function crossings(
  ctx: RowContext,
  intent: ZonesIntent,
  who: string,
): { left: OngoingEffect[]; entered: PlacedZone[]; crossed: PlacedZone[] } {
  const { state } = ctx;
  const zones = zonesOf(state, intent.makers).filter(({ mark }) => mark.zone?.scene === state.map?.id);
  const around = zones.filter((placed) => holds(ctx, placed, who, state.tokensOf(who)));
  const marks = ongoingOn(ctx, who).filter(({ inside }) =>
    zones.some(({ mark }) => mark.id === inside?.zone),
  );
  const isNew = ({ mark }: PlacedZone): boolean =>
    !marks.some(({ inside }) => inside?.zone === mark.id) &&
    !intent.awaited?.some(([zone, awaited]) => zone === mark.id && awaited === who);
  const steps = stepsOf(ctx, intent, who);
  return {
    left: marks.filter(({ inside }) => !around.some(({ mark }) => mark.id === inside?.zone)),
    entered: around.filter(isNew),
    crossed: zones.filter(
      (placed) => isNew(placed) && !around.includes(placed) && holds(ctx, placed, who, steps),
    ),
  };
}

const isFelt = (change: Change): boolean =>
  change.t === "mark"
    ? change.by > 0 && isCondition(change.mark)
    : change.t === "counter" || change.t === "move";

export const updateZoneOccupants: Procedure<ZonesIntent> = {
  forGm: always,
  quiet: true,
  validate: (ctx, intent) => ({
    ...intent,
    targets: intent.targets.filter((who) =>
      Object.values(crossings(ctx, intent, who)).some((list) => list.length),
    ),
  }),
  heading: titled("title.zones"),
  target(ctx, intent, who) {
    const { left, entered, crossed } = crossings(ctx, intent, who);
    for (const mark of left) endEffect(ctx, who, mark);
    for (const placed of crossed) {
      enterZone(ctx, who, placed, "entering");
      for (const mark of ongoingOn(ctx, who))
        if (mark.inside?.zone === placed.mark.id) endEffect(ctx, who, mark);
    }
    for (const placed of entered) enterZone(ctx, who, placed, "entering");
    // With nothing to explain there would be no card, and so nothing to see or to undo.
    if (!ctx.row.lines.length && ctx.row.changes.some(isFelt))
      for (const { maker, mark } of [...crossed, ...entered])
        ctx.note(who, "entersZone", { power: causeFor(ctx, maker, who, mark.cause) });
  },
};
