import { inverse } from "../../engine/changes.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { BattleMap, MapToken, Point } from "../../model/map/map.ts";
import { moveToken } from "../map/sliding.ts";
import { opportunitiesAgainst, provokeAttacks } from "./opportunity.ts";
import { threatsTo } from "./threat.ts";

/** The top left corner of a token, and its height. */
export interface Place extends Point {
  readonly elevation: number;
}

/** One space of a move. */
export interface Step {
  readonly from: Place;
  readonly to: Place;
  /** Feet from the start of the move to the end of this step. */
  readonly feet: number;
}

const MOST_STEPS_IN_A_LEG = 1000;

/** A way through some corners, a space at a time. */
export function stepsAlong(map: BattleMap, way: readonly Place[]): Step[] {
  const steps: Step[] = [];
  for (const [index, end] of way.entries()) {
    const start = way[index - 1];
    if (!start) continue;
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    const centre = ({ x, y }: Point): Point => ({ x: x + map.space / 2, y: y + map.space / 2 });
    const length =
      (map.blur ?? map.gridless)
        ? map.measure(centre(start), centre(end)) * map.pixelsPerFoot
        : Math.max(Math.abs(dx), Math.abs(dy));
    const count = Math.min(MOST_STEPS_IN_A_LEG, Math.ceil(length / map.space - 0.05));
    const before = steps.at(-1)?.feet ?? 0;
    let from = start;
    for (let step = 1; step <= count; step += 1) {
      const share = step / count;
      const elevation = Math.round(start.elevation + share * (end.elevation - start.elevation));
      const to =
        step === count
          ? end
          : { ...map.snap({ x: start.x + share * dx, y: start.y + share * dy }), elevation };
      steps.push({ from, to, feet: before + Math.round(map.measure(centre(start), centre(to))) });
      from = to;
    }
  }
  return steps;
}

/** Answers a question as if a token stood somewhere else. */
function whileAt<T>({ state }: RowContext, token: MapToken, place: Place, ask: () => T): T {
  const dx = place.x - token.x;
  const dy = place.y - token.y;
  const dz = place.elevation - token.elevation;
  const moved = state.apply(token.who, { t: "move", piece: token.id, dx, dy, dz });
  const answer = ask();
  if (moved) state.apply(token.who, inverse(moved));
  return answer;
}

/** A step out of a space that an enemy threatens. */
export interface Exit extends Pick<Step, "from" | "feet"> {
  readonly attacker: string;
}

/** Each step that would give an enemy an attack of opportunity, in order. */
export const exitsAlong = (ctx: RowContext, token: MapToken, steps: readonly Step[]): Exit[] =>
  steps
    .filter(({ from }) => threatsTo(ctx, { ...token, ...from }).length > 0)
    .flatMap(({ from, feet }) =>
      whileAt(ctx, token, from, () => opportunitiesAgainst(ctx, token.who)).map(({ attacker }) => ({
        attacker,
        from,
        feet,
      })),
    );

/** One move gives each enemy one chance. */
export const firstExits = (exits: readonly Exit[]): Exit[] =>
  exits.filter((exit) => exits.find(({ attacker }) => attacker === exit.attacker) === exit);

/**
 * Plays something that happened part of the way along a move, with the token put there. True if `happen` says that it
 * stopped the mover, or if it moved or felled them. They are then left where they are.
 */
export function interruptAt(ctx: RowContext, token: MapToken, place: Place, happen: () => boolean): boolean {
  const { who } = token;
  const { changes } = ctx.row;
  const isProne = (): boolean => conditionSummary(ctx.get(who)).has("prone");
  const tokenNow = (): MapToken | undefined => ctx.state.tokensOf(who).find(({ id }) => id === token.id);
  const start = changes.length;
  const wasProne = isProne();
  moveToken(ctx, token, place, place.elevation);
  const back = changes[start];
  const placed = tokenNow();
  if (happen() || tokenNow() !== placed || (isProne() && !wasProne)) return true;
  // The way back and forth stays off the card, which can then be undone wherever the token goes next.
  if (back) ctx.state.apply(who, inverse(changes.splice(start, 1)[0] ?? back));
  return false;
}

/** Plays the attack that one exit provokes, from where it was. True if that stopped the mover. */
function isStoppedAt(ctx: RowContext, who: string, { attacker, from }: Exit): boolean {
  const [token] = ctx.state.tokensOf(who);
  if (!token) return true;
  const attack = (): boolean =>
    ctx.during(who, { tags: ["move"] }, () =>
      provokeAttacks(ctx, who, { from: attacker, needs: ["body", "movement"] }),
    ).stopped;
  if (!interruptAt(ctx, token, from, attack)) return false;
  if (!ctx.row.lines.some((line) => line.t === "note" && line.key === "stoppedShort"))
    ctx.note(who, "stoppedShort");
  return true;
}

/** Plays the attacks of opportunity along a move. True if one of them stopped it. */
export const isStoppedAlong = (ctx: RowContext, who: string, exits: readonly Exit[]): boolean =>
  exits.some((exit) => isStoppedAt(ctx, who, exit));
