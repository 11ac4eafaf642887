import { LIMITS } from "../../core/limits.ts";
import type { Change } from "../../engine/changes.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { moveToken } from "../../mechanics/map/sliding.ts";
import type { PlacedZone } from "../../mechanics/map/zone-area.ts";
import { endEffect, ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { interruptAt, type Place, type Step, stepsAlong } from "../../mechanics/positions/way.ts";
import type { MapToken, Point } from "../../model/map/map.ts";
import { isCondition, type OngoingEffect } from "../../model/marks/mark.ts";
import { causeFor } from "../../powers/runtime/effect-kind.ts";
import { enterZone, isInZone, zonesOf } from "../../powers/runtime/zones.ts";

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

type InPlay = Partial<Pick<ZonesIntent, "makers" | "awaited">>;

/** The zones that a character would leave and enter, with their tokens at some places. */
function crossings(
  ctx: RowContext,
  { makers, awaited }: InPlay,
  who: string,
  tokens: readonly MapToken[],
): { left: OngoingEffect[]; entered: PlacedZone[] } {
  const { state } = ctx;
  const zones = zonesOf(state, makers).filter(({ mark }) => mark.zone?.scene === state.map?.id);
  const isCarried = ({ maker, mark }: PlacedZone): boolean => maker === who && mark.zone?.follows === "user";
  const around = zones.filter((placed) =>
    isInZone(state, placed, who, isCarried(placed) ? state.tokensOf(who) : tokens),
  );
  const marks = ongoingOn(ctx, who).filter(({ inside }) =>
    zones.some(({ mark }) => mark.id === inside?.zone),
  );
  return {
    left: marks.filter(({ inside }) => !around.some(({ mark }) => mark.id === inside?.zone)),
    entered: around.filter(
      ({ mark }) =>
        !marks.some(({ inside }) => inside?.zone === mark.id) &&
        !awaited?.some(([zone, one]) => zone === mark.id && one === who),
    ),
  };
}

/** Each step of a character's walks, up to where the token now stands, as an attack of opportunity may have left it. */
function stepsWalked({ state }: RowContext, { walks = [] }: ZonesIntent, who: string): [MapToken, Step][] {
  const { map } = state;
  return state.tokensOf(who).flatMap((token) => {
    const steps = walks.flatMap(({ piece, way }) =>
      map && piece === token.id
        ? stepsAlong(
            map,
            way.map(({ x, y }) => ({ x, y, elevation: token.elevation })),
          )
        : [],
    );
    const isHere = ({ x, y }: Point): boolean => Math.abs(x - token.x) + Math.abs(y - token.y) <= 2;
    const last = steps.findLastIndex(({ to }) => isHere(to));
    const walked = last >= 0 ? steps.slice(0, last + 1) : steps.some(({ from }) => isHere(from)) ? [] : steps;
    return walked.map((step): [MapToken, Step] => [token, step]);
  });
}

const holdsBack = ({ grants }: OngoingEffect): boolean =>
  grants?.some(({ what }) => what === "stuck") ?? false;

/** Whether a step goes on into a zone in which the walker is stuck. */
function isHeldBack(ctx: RowContext, intent: InPlay, place: MapToken): boolean {
  const marks = ongoingOn(ctx, place.who).filter((mark) => mark.inside && holdsBack(mark));
  if (!marks.length) return false;
  const { left } = crossings(ctx, intent, place.who, [place]);
  return marks.some((mark) => !left.includes(mark));
}

const isFelt = (change: Change): boolean =>
  change.t === "mark"
    ? change.by > 0 && isCondition(change.mark)
    : change.t === "counter" || change.t === "move";

function enterAll(ctx: RowContext, who: string, entered: readonly PlacedZone[]): void {
  for (const placed of entered) {
    const told = ctx.row.lines.length;
    const changed = ctx.row.changes.length;
    enterZone(ctx, who, placed, "entering");
    // With nothing to explain there would be no card, and so nothing to see or to undo.
    if (ctx.row.lines.length === told && ctx.row.changes.slice(changed).some(isFelt))
      ctx.note(who, "entersZone", { power: causeFor(ctx, placed.maker, who, placed.mark.cause) });
  }
}

/** Plays the zones that one step leaves and enters. True if they stop the walker, who is then left there. */
function isStoppedBy(
  ctx: RowContext,
  intent: InPlay,
  token: MapToken,
  { from, to }: Step,
  forced = false,
): boolean {
  const { who } = token;
  if (!forced && isHeldBack(ctx, intent, { ...token, ...to })) {
    moveToken(ctx, token, from);
    return true;
  }
  const { left, entered } = crossings(ctx, intent, who, [{ ...token, ...to }]);
  for (const mark of left) endEffect(ctx, who, mark);
  const canGoOn = (): boolean => !whyCannotAct(ctx.get(who), { needs: ["body", "movement"] });
  return (
    entered.length > 0 &&
    interruptAt(ctx, token, to, () => {
      const couldGoOn = canGoOn();
      enterAll(ctx, who, entered);
      // One who has torn through a square of a web is out of it, and meets the next afresh.
      for (const mark of crossings(ctx, intent, who, [{ ...token, ...to }]).left) endEffect(ctx, who, mark);
      return (!forced && couldGoOn && !canGoOn()) || ongoingOn(ctx, who).some(holdsBack);
    })
  );
}

/** A rehearsal passes zones by, so as to reach the odds. Zones that throw someone to and fro count as a chain. */
export function isStoppedByZones(ctx: RowContext, token: MapToken, way: readonly Place[]): boolean {
  const { state, row } = ctx;
  const { map } = state;
  if (!map || ctx.rules.isPreview || ctx.depth >= LIMITS.chain || !zonesOf(state).length) return false;
  const { result } = row;
  const forced = token.who !== ctx.card.actor;
  ctx.depth += 1;
  const stopped = stepsAlong(map, way).some((step) => isStoppedBy(ctx, {}, token, step, forced));
  ctx.depth -= 1;
  row.result = result;
  if (stopped) ctx.note(token.who, "stoppedHere");
  return stopped;
}

function isConcerned(ctx: RowContext, intent: ZonesIntent, who: string): boolean {
  const places = stepsWalked(ctx, intent, who).map(([token, { to }]) => ({ ...token, ...to }));
  const { left, entered } = crossings(ctx, intent, who, ctx.state.tokensOf(who));
  return (
    left.length + entered.length > 0 ||
    crossings(ctx, intent, who, places).entered.length > 0 ||
    (places.length > 0 && ongoingOn(ctx, who).some(holdsBack))
  );
}

export const updateZoneOccupants: Procedure<ZonesIntent> = {
  forGm: always,
  quiet: true,

  validate: (ctx, intent) => ({
    ...intent,
    targets: intent.targets.filter((who) => isConcerned(ctx, intent, who)),
  }),

  heading: titled("title.zones"),

  target(ctx, intent, who) {
    if (stepsWalked(ctx, intent, who).some(([token, step]) => isStoppedBy(ctx, intent, token, step)))
      ctx.note(who, "stoppedHere");
    const { left, entered } = crossings(ctx, intent, who, ctx.state.tokensOf(who));
    for (const mark of left) endEffect(ctx, who, mark);
    enterAll(ctx, who, entered);
  },
};
