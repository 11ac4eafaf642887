import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { countThisRound } from "../../engine/history.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { spendFeet } from "../../mechanics/actions/limits.ts";
import { leftKey } from "../../mechanics/actions/move-and-attack.ts";
import {
  dragsOf,
  feetMoved,
  isFiveFootStep,
  movesWalked,
  paceOf,
  PLACED,
  SWIFT,
  WALKED,
} from "../../mechanics/actions/walking.ts";
import { hasRoomForWings } from "../../mechanics/movement/room.ts";
import { meansToTumble, rollTumble, tumblesUntil } from "../../mechanics/positions/tumble.ts";
import {
  type Exit,
  exitsAlong,
  firstExits,
  isStoppedAlong,
  type Place,
  type Step,
  stepsAlong,
} from "../../mechanics/positions/way.ts";
import { sneakAlong } from "../../mechanics/senses/hiding.ts";
import type { Character, HistoryEntry } from "../../model/characters/character.ts";
import { entriesThisRound, timesThisRound } from "../../model/characters/history.ts";
import { MOVE_MODES, type MoveMode } from "../../model/characters/movement-modes.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { BattleMap, Point } from "../../model/map/map.ts";
import { awaits } from "../../model/marks/awaiting.ts";
import { isOwnTurn } from "../../model/time/moment.ts";
import { costOfDrag, feetRisen, lacksCheck, sharpestTurn } from "../movement/drag.ts";

/** A token has been dragged on its own turn, or outside combat. It is at the end of its way already. */
export interface MoveIntent extends ActorIntent {
  readonly type: "move";
  /** Where it began, and each corner after that. With none, the last move has been taken back. */
  readonly way: readonly Place[];
  /** What it cost, where terrain makes that more than its length. */
  readonly feet?: number;
  readonly mode?: MoveMode;
  /** The rules fill these in: the speed that it uses up, the feet moved earlier in the turn, and the steps that provoke. */
  readonly cost?: number;
  readonly before?: number;
  readonly exits?: readonly Exit[];
}

function readWay(way: readonly Place[]): Place[] {
  const isPlace = ({ x, y, elevation }: Place): boolean => [x, y, elevation].every(Number.isFinite);
  if (way.length > LIMITS.targets || !way.every(isPlace)) refuse("badRequest");
  return way.map(({ x, y, elevation }) => ({ x, y, elevation }));
}

/** The steps of a move, with their feet counted from the start of the turn. */
const stepsOf = (map: BattleMap, { way, before = 0 }: MoveIntent): Step[] =>
  stepsAlong(map, way).map((step) => ({ ...step, feet: step.feet + before }));

/** The steps that can provoke. Going on after a 5-foot step makes that an ordinary step too. */
function unguardedSteps(map: BattleMap, mover: Character, intent: MoveIntent): Step[] {
  const {
    way: [start],
    before = 0,
    feet: length = 0,
    cost = 0,
  } = intent;
  const feet = Math.max(length, cost);
  const steps = stepsOf(map, intent);
  const isOneSpace = steps.length === 1 && !before && feet <= map.space / map.pixelsPerFoot;
  if (!start || isFiveFootStep(mover, before + feet) || (isOneSpace && !paceOf(mover))) return [];
  if (paceOf(mover) === "withdraw") return steps.slice(before ? 0 : 1);
  const stepped = isFiveFootStep(mover, before) && dragsOf(mover)[0]?.at;
  return stepped ? [{ from: { ...start, ...stepped }, to: start, feet: before }, ...steps] : steps;
}

function takeBack(ctx: RowContext, who: string): void {
  const forget = (deed: HistoryEntry | undefined): unknown =>
    deed && ctx.change(who, { t: "deed", deed, by: -1 });
  const last = (what: string): HistoryEntry | undefined => entriesThisRound(ctx.get(who), what).at(-1);
  forget(dragsOf(ctx.get(who)).at(-1));
  if (ctx.card.overruled) forget(last(PLACED));
  if (!dragsOf(ctx.get(who)).length) forget(last(SWIFT));
  for (let spare = timesThisRound(ctx.get(who), WALKED) - movesWalked(ctx.get(who)); spare > 0; spare -= 1)
    for (const what of [WALKED, "move"]) forget(last(what));
}

function tumbleIfMeant(ctx: RowContext, intent: MoveIntent): void {
  const { actor, exits: [first] = [], before = 0 } = intent;
  const { map } = ctx.state;
  const [token] = ctx.state.tokensOf(actor);
  if (!first || !map || !token || !meansToTumble(ctx.get(actor))) return;
  const steps = stepsOf(map, intent);
  const startsAt = steps.findLast(({ feet }) => feet < first.feet)?.feet ?? before;
  rollTumble(
    ctx,
    token,
    steps.filter(({ feet }) => feet > startsAt),
    startsAt,
  );
}

/** Whether the turn's movement strays more than a space from the line between its ends. */
function isCrooked(map: BattleMap, mover: Character, way: readonly Point[]): boolean {
  const corners = [...dragsOf(mover).flatMap(({ at }) => at ?? []), ...way];
  const start = corners[0];
  const end = corners.at(-1);
  if (!start || !end) return false;
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  return corners.some(
    ({ x, y }) => Math.abs(dx * (y - start.y) - dy * (x - start.x)) > map.space * Math.hypot(dx, dy),
  );
}

const exitsTaken = (mover: Character, exits: readonly Exit[] = []): Exit[] =>
  firstExits(exits.filter(({ feet }) => feet > tumblesUntil(mover)));

/** Tells the mover's powers of the move. */
function fireMoves(ctx: RowContext, { actor, way }: MoveIntent): void {
  const { map } = ctx.state;
  const [token] = ctx.state.tokensOf(actor);
  const mover = ctx.get(actor);
  if (!map || !token || !way.length || !awaits(mover, "moves")) return;
  const feet = stepsAlong(map, way).at(-1)?.feet ?? 0;
  const variables = {
    feetmoved: feet,
    feetrisen: feetRisen({ way }),
    turnangle: ctx.fact("turnAngle"),
    moveactions: mover.fight ? Math.ceil(feetMoved(mover) / (speedOf(mover) || 1)) : 1,
    noroom: Number(!hasRoomForWings(map, token)),
  };
  ctx.rules.fireEvent(ctx, actor, "moves", { variables });
}

/** Whether the rules have any use for a drag of this character's token. */
export const isMoveCounted = (mover: Character): boolean =>
  mover.fight ? isOwnTurn(mover) : awaits(mover, "moves") || conditionSummary(mover).has("hidden");

export const moveOnMap: Procedure<MoveIntent> = {
  quiet: true,
  confirmable: true,

  validate(ctx, asked) {
    const { type, actor, scene, overrule } = asked;
    const mover = ctx.get(actor);
    const { map } = ctx.state;
    const [token] = ctx.state.tokensOf(actor);
    const way =
      map && token && isMoveCounted(mover)
        ? readWay(asked.way)
        : refuse("notTheirTurn", { name: ctx.nameOf(actor) });
    if (!map || !token) refuse("gone");
    const length = stepsAlong(map, way).at(-1)?.feet ?? 0;
    const feet = readInteger(asked.feet ?? length, "measure.distance", 0, LIMITS.amount);
    const mode = asked.mode && readOption(asked.mode, "field.how", MOVE_MODES);
    const cost = costOfDrag(ctx.state, mover, token, { way, feet, mode });
    const intent = {
      type,
      actor,
      scene,
      overrule,
      targets: [],
      way,
      feet,
      mode,
      cost,
      before: feetMoved(mover),
    };
    const exits = exitsAlong(ctx, token, unguardedSteps(map, mover, intent)).filter(
      (exit) => !timesThisRound(mover, leftKey(exit.attacker)) && exit.feet > tumblesUntil(mover),
    );
    return {
      ...intent,
      targets: exits.length ? [actor] : [],
      exits: meansToTumble(mover) ? exits : firstExits(exits),
    };
  },

  heading: (_ctx, { exits }) => ({ title: exits?.length ? "title.leavesReach" : "title.moves" }),

  open(ctx, intent) {
    const {
      actor,
      way: [start],
      feet = 0,
      cost = feet,
      mode,
      exits,
    } = intent;
    if (!start) {
      takeBack(ctx, actor);
      return;
    }
    const { map } = ctx.state;
    const mover = ctx.get(actor);
    if (mover.fight && lacksCheck(mover, { ...intent, feet }))
      ctx.note(actor, "needsCheck", { skill: `skill.${mode ?? ""}` });
    if (map && awaits(mover, "moves")) ctx.recordFact("turnAngle", sharpestTurn(map, mover, intent));
    if (cost < feet && isFiveFootStep(mover, cost) && !isFiveFootStep(mover, feetMoved(mover) + feet))
      countThisRound(ctx, actor, SWIFT);
    spendFeet(ctx, actor, cost, start);
    if (intent.overrule) countThisRound(ctx, actor, PLACED, { points: cost });
    if (map && paceOf(mover) === "run" && isCrooked(map, mover, intent.way)) ctx.note(actor, "crookedRun");
    if (map) sneakAlong(ctx, actor, stepsAlong(map, intent.way));
    tumbleIfMeant(ctx, intent);
    for (const { attacker } of exitsTaken(ctx.get(actor), exits))
      countThisRound(ctx, actor, leftKey(attacker));
  },

  target(ctx, { exits }, who) {
    isStoppedAlong(ctx, who, exitsTaken(ctx.get(who), exits));
  },

  close: fireMoves,
};
