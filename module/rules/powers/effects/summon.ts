import { effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { clamp, named, ownText } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { type Cast, type Draft, freshWake } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { spaceBeside } from "../../mechanics/map/sliding.ts";
import { runningOn } from "../../mechanics/marks/ongoing.ts";
import type { Construct } from "../../model/characters/construct.ts";
import { SIZES } from "../../model/characters/traits.ts";
import { squaresOf } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type Piece, type Point } from "../../model/map/map.ts";
import { lastingOn, leaveMarks, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

const FIELDS = {
  name: text(),
  place: option("place", ["spot", "area", "target", "beside"]),
  count: formula("1"),
  points: formula("10"),
  defense: formula("10"),
  dr: formula(),
  speed: formula(),
  str: formula("10"),
  dex: formula("10"),
  sizeStep: formula(),
  across: formula(),
  blocks: flag(),
  headline: flag(),
  ...ROUNDS,
  effects: effectList(),
};

type Summon = Values<typeof FIELDS>;

const MEDIUM = keysOf(SIZES).indexOf("medium");

/** The centres at which the constructs appear. Those with no spot of their own go beside their anchor. */
function placesFor(
  play: Play,
  map: BattleMap,
  { place, count }: Summon,
  { area, target, scope, mark }: Cast,
): (Point | undefined)[] {
  if (place === "area" && mark?.zone) {
    const standing = (mark.bearers ?? [])
      .flatMap((who) =>
        play.stage.table.character(who)?.build.construct ? play.stage.table.piecesOf(who) : [],
      )
      .map(centreOf);
    return squaresOf(map, mark.zone.area).filter(
      (square) => !standing.some(({ x, y }) => Math.hypot(x - square.x, y - square.y) < map.space / 2),
    );
  }
  if (place === "area" && area) return squaresOf(map, area);
  const first =
    place === "spot" && area
      ? area
      : place === "beside"
        ? undefined
        : play.stage.table.piecesOf(target).map(centreOf)[0];
  return Array.from({ length: Math.max(1, valueOf(count, scope)) }, (_, index) =>
    index ? undefined : first,
  );
}

function conjure(
  play: Play,
  map: BattleMap,
  values: Summon,
  cast: Cast,
  at: Point | undefined,
  near: Piece | undefined,
): Construct | undefined {
  const { user, scope, area } = cast;
  const number = (
    field: "points" | "defense" | "dr" | "speed" | "str" | "dex" | "sizeStep" | "across",
  ): number => valueOf(values[field], scope);
  const step = clamp(number("sizeStep"), -MEDIUM, MEDIUM);
  // One that holds a creature takes only a corner of its space, so that either can be pointed at.
  const holds = values.place === "target" && at && near;
  const spaces = Math.max(1, Math.round((number("across") * map.pixelsPerFoot) / map.space), step + 1);
  if (spaces > LIMITS.across) refuse("acrossLimit", { max: LIMITS.across });
  const side = (holds ? 0.5 : spaces) * map.space;
  const id = `${map.prefix ?? ""}${play.stage.newId()}`;
  const body: Piece = {
    ...{
      id,
      who: id,
      name: values.name.trim() || (ownText(cast.cause) ?? ""),
      x: 0,
      y: 0,
      width: side,
      height: side,
      hidden: false,
    },
    elevation: (area ?? near)?.elevation ?? 0,
    side: play.stage.table.piecesOf(user)[0]?.side,
    ...(values.blocks && { blocks: true }),
  };
  const corner = holds
    ? near
    : at
      ? map.snap({ x: at.x - side / 2, y: at.y - side / 2 })
      : near && (spaceBeside(play, body, near, centreOf(near)) ?? near);
  if (!corner) return undefined;
  return {
    piece: { ...body, x: corner.x, y: corner.y },
    img: cast.stamp?.img,
    maker: user,
    size: keysOf(SIZES)[MEDIUM + step] ?? "medium",
    ...{
      points: Math.max(1, number("points")),
      defense: number("defense"),
      dr: Math.max(0, number("dr")),
      speed: Math.max(0, number("speed")),
    },
    ...{ str: Math.max(1, number("str")), dex: Math.max(1, number("dex")) },
    marks: [],
  };
}

/** Puts constructs on the map. They hang on the target's mark for this power, and that mark ends with the last of them. */
export const summon = effectKind({
  fields: FIELDS,
  run(play, values, cast) {
    const { table } = play.stage;
    const { target, stamp } = cast;
    // A zone that grows back keeps its new constructs with the old.
    const regrowing = values.place === "area" && cast.mark?.zone ? cast.mark : undefined;
    const holder: Draft = regrowing ? { ...regrowing } : lastingOn(play, cast, values.rounds);
    const places = table.map ? placesFor(play, table.map, values, cast) : [];
    if (places.length > LIMITS.summons) refuse("summonLimit", { max: LIMITS.summons });
    let near = table.piecesOf(target)[0];
    for (const at of places) {
      const construct = table.map && conjure(play, table.map, values, cast, at, near);
      if (!construct) continue;
      const { who } = construct.piece;
      if (values.place === "spot" && at) near = construct.piece;
      play.change(play.row.who, { t: "summon", construct, by: 1 });
      holder.bearers = [...(holder.bearers ?? []), who];
      const own = {
        ...cast,
        target: who,
        bearer: who,
        resisted: undefined,
        shared: false,
        duration: "",
        stamp: { power: stamp?.power, anchor: holder.id },
        wake: freshWake({ ...cast.wake.found }),
      };
      lastingOn(play, own).holder = target;
      play.stage.rules.runEffects(play, values.effects, own);
      leaveMarks(play, own);
    }
    if (regrowing && places.length)
      play.edit(target, runningOn(play, target).find(({ id }) => id === holder.id) ?? regrowing, {
        bearers: holder.bearers,
      });
    if (!holder.bearers?.some((who) => table.character(who)?.build.construct))
      play.note(target, "summonedOffMap", { name: values.name.trim() ? named(values.name) : cast.cause });
  },
});
