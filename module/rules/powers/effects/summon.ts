import { effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { clamp, literalLabel, literalText } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { type EffectContext, emptyResults, type OngoingDraft } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { spaceBeside } from "../../mechanics/map/sliding.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import type { Construct } from "../../model/characters/construct.ts";
import { SIZES } from "../../model/characters/traits.ts";
import { squaresOf } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type MapToken, type Point } from "../../model/map/map.ts";
import { applyDrafts, draftFor, ROUNDS } from "../runtime/drafts.ts";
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
  opaque: formula(),
  ...ROUNDS,
  effects: effectList(),
};

type Summon = Values<typeof FIELDS>;

const MEDIUM = keysOf(SIZES).indexOf("medium");

/** The centres at which the constructs appear. Those with no spot of their own go beside their anchor. */
function placesFor(
  ctx: RowContext,
  map: BattleMap,
  { place, count }: Summon,
  { area, target, scope, firing }: EffectContext,
): (Point | undefined)[] {
  const mark = firing?.mark;
  if (place === "area" && mark?.zone) {
    const standing = (mark.bearers ?? [])
      .flatMap((who) => (ctx.state.character(who)?.build.construct ? ctx.state.tokensOf(who) : []))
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
        : ctx.state.tokensOf(target).map(centreOf)[0];
  return Array.from({ length: Math.max(1, valueOf(count, scope)) }, (_, index) =>
    index ? undefined : first,
  );
}

function createConstruct(
  ctx: RowContext,
  map: BattleMap,
  values: Summon,
  effectCtx: EffectContext,
  at: Point | undefined,
  near: MapToken | undefined,
): Construct | undefined {
  const { user, scope, area } = effectCtx;
  const number = (
    field: "points" | "defense" | "dr" | "speed" | "str" | "dex" | "sizeStep" | "across",
  ): number => valueOf(values[field], scope);
  const step = clamp(number("sizeStep"), -MEDIUM, MEDIUM);
  // One that holds a creature takes only a corner of its space, so that either can be pointed at.
  const holds = values.place === "target" && at && near;
  const spaces = Math.max(1, Math.round((number("across") * map.pixelsPerFoot) / map.space), step + 1);
  if (spaces > LIMITS.across) refuse("acrossLimit", { max: LIMITS.across });
  const side = (holds ? 0.5 : spaces) * map.space;
  const id = `${map.prefix ?? ""}${ctx.card.newId()}`;
  const body: MapToken = {
    ...{
      id,
      who: id,
      name: values.name.trim() || (literalText(effectCtx.cause) ?? ""),
      x: 0,
      y: 0,
      width: side,
      height: side,
      hidden: false,
    },
    elevation: (area ?? near)?.elevation ?? 0,
    side: ctx.state.tokensOf(user)[0]?.side,
    ...(values.blocks && { blocks: true }),
    ...(valueOf(values.opaque, scope) !== 0 && { opaque: true }),
  };
  const corner = holds
    ? near
    : at
      ? map.snap({ x: at.x - side / 2, y: at.y - side / 2 })
      : near && (spaceBeside(ctx, body, near, centreOf(near)) ?? near);
  if (!corner) return undefined;
  return {
    piece: { ...body, x: corner.x, y: corner.y },
    img: effectCtx.markFields?.img,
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
export const summonEffect = effectKind({
  fields: FIELDS,
  run(ctx, values, effectCtx) {
    const { state } = ctx;
    const { target, markFields } = effectCtx;
    // A zone that grows back keeps its new constructs with the old.
    const regrowing =
      values.place === "area" && effectCtx.firing?.mark.zone ? effectCtx.firing.mark : undefined;
    const holder: OngoingDraft = regrowing ? { ...regrowing } : draftFor(ctx, effectCtx, values.rounds);
    const places = state.map ? placesFor(ctx, state.map, values, effectCtx) : [];
    if (places.length > LIMITS.summons) refuse("summonLimit", { max: LIMITS.summons });
    let near = state.tokensOf(target)[0];
    for (const at of places) {
      const construct = state.map && createConstruct(ctx, state.map, values, effectCtx, at, near);
      if (!construct) continue;
      const { who } = construct.piece;
      if (values.place === "spot" && at) near = construct.piece;
      ctx.change(ctx.row.who, { t: "summon", construct, by: 1 });
      Object.assign(holder, { bearers: [...(holder.bearers ?? []), who], summons: true });
      const own = {
        ...effectCtx,
        target: who,
        bearer: who,
        resisted: undefined,
        shared: false,
        duration: "",
        markFields: { power: markFields?.power, anchor: holder.id },
        results: emptyResults({ ...effectCtx.results.variables }),
      };
      draftFor(ctx, own).holder = target;
      ctx.rules.runEffects(ctx, values.effects, own);
      applyDrafts(ctx, own);
    }
    if (regrowing && places.length)
      ctx.editMark(target, ongoingOn(ctx, target).find(({ id }) => id === holder.id) ?? regrowing, {
        bearers: holder.bearers,
      });
    if (!holder.bearers?.some((who) => state.character(who)?.build.construct))
      ctx.note(target, "summonedOffMap", {
        name: values.name.trim() ? literalLabel(values.name) : effectCtx.cause,
      });
  },
});
