import { parseNumber } from "../../../core/input.ts";
import { LIMITS } from "../../../core/limits.ts";
import { sum } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { livingAmong } from "../../../mechanics/map/bodies.ts";
import { checkGap, checkReach, gapTo, positionsOf } from "../../../mechanics/map/reach.ts";
import { caughtBehindBarriers } from "../../../mechanics/objects/barriers.ts";
import { isBoosted } from "../../../model/characters/boosts.ts";
import type { StatSource } from "../../../model/characters/character.ts";
import { figureOf, isSplash, type Weapon } from "../../../model/gear/weapon.ts";
import { type Area, covers, type Placement, tokensIn } from "../../../model/map/area.ts";
import { type BattleMap, centreOf, type Position, spacesOf } from "../../../model/map/map.ts";
import { type Drift, landingOf, SCATTER } from "../../../model/map/scatter.ts";
import { hasClearLine } from "../../../model/map/walls.ts";
import { profileOfWeapon, weaponRange } from "./profile.ts";
import type { StrikeTerms } from "./strike.ts";

/** An attack on a place: autofire, an explosive or a splash weapon. */
export interface AreaAttack extends StrikeTerms {
  readonly actor: string;
  readonly weapon: Weapon;
  readonly autofire: boolean;
  /** The centre of the square aimed at, or of the four that autofire covers. Off the map there is none. */
  readonly area?: Placement;
  /** Whom a splash weapon is thrown at, if not at a square. */
  readonly direct?: string;
  /** Everyone whom it might catch. The opening row finds which of them it does. */
  readonly targets: readonly string[];
}

export const AUTOFIRE = { rounds: 10, side: 10, dc: 15 } as const;
const SPLASH_FEET = 5;

/** Beyond this many range increments, a miss goes further astray. */
const NEAR_INCREMENTS = 3;

export const blastRadius = (weapon: Weapon): number => figureOf(weapon, "burst") || SPLASH_FEET;

const STRAFED_SQUARES = 4;

/** Whether a character's autofire covers a row of squares in place of a block. */
export const strafes = (shooter: StatSource): boolean => isBoosted(shooter, "strafe");

/** The square that is some steps from another, along a row, a column or a diagonal. */
function squareAlong(map: BattleMap, from: Placement, steps: number): Placement {
  const angle = (from.direction * Math.PI) / 180;
  const dx = Math.round(Math.cos(angle));
  const dy = Math.round(Math.sin(angle));
  return { ...from, x: from.x + dx * steps * map.space, y: from.y + dy * steps * map.space };
}

const isInRow = (map: BattleMap, start: Placement, space: Position): boolean =>
  Array.from({ length: STRAFED_SQUARES }, (_, step) => squareAlong(map, start, step)).some((square) =>
    covers(map, { ...square, shape: "circle", size: map.space / map.pixelsPerFoot / 2, spread: 0 }, space),
  );

/** Every row of squares that takes in this one. */
const rowsThrough = (map: BattleMap, square: Placement): Placement[] =>
  [0, 45, 90, 135].flatMap((direction) =>
    Array.from({ length: STRAFED_SQUARES }, (_, back) => squareAlong(map, { ...square, direction }, -back)),
  );

function underFire(ctx: RowContext, map: BattleMap, shooter: string, centre: Placement): string[] {
  const { side } = AUTOFIRE;
  const edge = { ...centre, x: centre.x - (side / 2) * map.pixelsPerFoot, direction: 0 };
  const square: Area = { ...edge, shape: "line", size: side, spread: side };
  const from = positionsOf(ctx, shooter);
  const isExposed = (space: Position): boolean =>
    (strafes(ctx.get(shooter)) ? isInRow(map, centre, space) : covers(map, square, space)) &&
    (!from.length || hasClearLine(map, from, [space]));
  return livingAmong(
    ctx,
    map.tokens.filter((token) => token.who !== shooter && spacesOf(map, token).some(isExposed)),
  );
}

export function blastAt(
  ctx: RowContext,
  map: BattleMap,
  { actor, weapon }: AreaAttack,
  aimed: Placement,
  drift: Drift,
): Area {
  const [from = aimed] = ctx.state.tokensOf(actor).map(centreOf);
  return {
    ...aimed,
    ...landingOf(map, from, aimed, drift),
    shape: "circle",
    size: blastRadius(weapon),
    spread: 0,
  };
}

/** The target of a direct hit, and those next to them. */
export const splashedWith = (ctx: RowContext, map: BattleMap, struck: string): string[] =>
  livingAmong(
    ctx,
    map.tokens.filter((token) => {
      const gap = gapTo(ctx, struck, spacesOf(map, token));
      return gap?.close && gap.clear;
    }),
  );

export const missTable = (increments: number): readonly Drift[] =>
  SCATTER[increments > NEAR_INCREMENTS ? "far" : "near"];

export function incrementsTo(ctx: RowContext, { actor, weapon, area }: AreaAttack): number {
  const { increment } = profileOfWeapon(ctx.get(actor), weapon);
  const feet = area && gapTo(ctx, actor, [area])?.feet;
  return feet && increment ? feet / increment : 0;
}

/** With no place given: the nearest space of the first target, or the four squares that take in most of the targets. */
function placeAtTargets(
  ctx: RowContext,
  map: BattleMap,
  { actor, targets, autofire }: AreaAttack,
): Placement | undefined {
  const away = (space: Position): number => gapTo(ctx, actor, [space])?.feet ?? 0;
  const [space] = positionsOf(ctx, targets[0] ?? "").sort((a, b) => away(a) - away(b));
  const square = space && { ...space, direction: 0 };
  if (!square || !autofire) return square;
  const half = (AUTOFIRE.side / 4) * map.pixelsPerFoot;
  const worth = (centre: Placement): number =>
    sum(underFire(ctx, map, actor, centre).map((who) => (targets.includes(who) ? LIMITS.targets : -1)));
  const blocks = SCATTER.hit.map(([dx, dy]) => ({
    ...square,
    x: square.x + dx * 2 * half,
    y: square.y + dy * 2 * half,
  }));
  return (strafes(ctx.get(actor)) ? rowsThrough(map, square) : blocks).sort((a, b) => worth(b) - worth(a))[0];
}

function readPlace(map: BattleMap, given: Placement, autofire: boolean): Placement {
  const { x, y, elevation } = Object.assign({ elevation: 0 }, given);
  if (![x, y, elevation].every(Number.isFinite)) refuse("noTarget");
  const inset = autofire ? 0 : map.space / 2;
  const corner = map.snap({ x: x - inset, y: y - inset });
  return { x: corner.x + inset, y: corner.y + inset, elevation, direction: 0 };
}

/** Fixes the place, refuses one that is out of range, and lists whoever could be caught wherever it lands. */
export function aimAreaAttack(
  ctx: RowContext,
  attack: AreaAttack,
): Pick<AreaAttack, "area" | "direct" | "targets"> {
  const { actor, weapon, autofire, targets } = attack;
  const { map } = ctx.state;
  const range = weaponRange(ctx.get(actor), weapon);
  const isRow = autofire && strafes(ctx.get(actor));
  const given = map && attack.area && readPlace(map, attack.area, autofire && !isRow);
  const placed = given && isRow ? { ...given, direction: parseNumber(attack.area.direction) ?? 0 } : given;
  if (placed) checkGap(ctx, gapTo(ctx, actor, [placed]), range, "part.thatSpot");
  else checkReach(ctx, actor, targets, range);
  const direct = !placed && !autofire && isSplash(weapon) ? targets[0] : undefined;
  const area = placed ?? (map && placeAtTargets(ctx, map, attack));
  if (!map || !area) return { area: undefined, direct, targets };
  if (autofire) return { area, direct, targets: underFire(ctx, map, actor, area) };
  const drifts = [...SCATTER.hit, ...missTable(incrementsTo(ctx, { ...attack, area }))];
  const blasted = livingAmong(
    ctx,
    drifts.flatMap((drift) => tokensIn(map, blastAt(ctx, map, attack, area, drift))),
  );
  const behind = drifts.flatMap((drift) => caughtBehindBarriers(ctx, blastAt(ctx, map, attack, area, drift)));
  return {
    area,
    direct,
    targets: [
      ...new Set([...(direct ? [direct, ...splashedWith(ctx, map, direct)] : []), ...blasted, ...behind]),
    ],
  };
}
