import { effectList, flag, formula, option, type Values } from "../../core/fields.ts";
import { diceOf, isBlank, valueOf } from "../../core/formula.ts";
import { emptyResults, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { livingAmong } from "../../mechanics/map/bodies.ts";
import { positionsOf } from "../../mechanics/map/reach.ts";
import { distanceTo } from "../../mechanics/map/sliding.ts";
import { doorFaces } from "../../mechanics/objects/barriers.ts";
import { isOffPlayersMap } from "../../mechanics/senses/perception.ts";
import { isIn } from "../../model/map/area.ts";
import { type BattleMap, centreOf, feetBetween, type MapToken, spacesOf } from "../../model/map/map.ts";
import { hasClearLine } from "../../model/map/walls.ts";
import { isInanimate } from "../../model/objects/materials.ts";
import { applyDrafts } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { sizeStep, targetVariables } from "../runtime/target-variables.ts";

export const OBJECT_FIELDS = {
  find: option("find", ["nearest", "picked", "astray"]),
  feet: formula("30"),
  sizeStep: formula(),
  onMiss: flag(),
  effects: effectList(),
};

const MOST_OFFERED = 6;
const TINY = -2;

type Finder = (
  ctx: RowContext,
  map: BattleMap,
  from: string,
  feet: number,
  step?: number,
) => string | undefined;

/** The objects, barriers and doors within reach of a clear line, nearest first. */
function objectsNear(ctx: RowContext, map: BattleMap, from: string, feet: number): string[] {
  const here = positionsOf(ctx, from);
  const away = (token: MapToken): number => feetBetween(map, here, spacesOf(map, token));
  const near = [...map.tokens, ...doorFaces(map)]
    .filter((token) => token.who !== from && !token.hidden && away(token) <= feet)
    .filter((token) => isInanimate(ctx.get(token.who).build) && hasClearLine(map, here, spacesOf(map, token)))
    .sort((a, b) => away(a) - away(b));
  return livingAmong(ctx, near).filter((who) => ctx.get(who).counters.health > 0);
}

const FINDERS: Readonly<Record<Values<typeof OBJECT_FIELDS>["find"], Finder>> = {
  nearest: (ctx, map, from, feet) => objectsNear(ctx, map, from, feet)[0],
  picked(ctx, map, from, feet, step) {
    const loose = objectsNear(ctx, map, from, feet)
      .filter(
        (who) => who !== ctx.row.who && ctx.get(who).build.object && !ctx.state.tokensOf(who)[0]?.blocks,
      )
      .filter((who) => step === undefined || Math.max(TINY, sizeStep(ctx.get(who))) === Math.max(TINY, step))
      .slice(0, MOST_OFFERED);
    if (!loose.length || ctx.rules.isPreview) return undefined;
    return loose[Number(ctx.ask("item", from, { offers: loose.map((who) => ctx.nameOf(who)) }))];
  },
  astray(ctx, map, from, feet) {
    const [origin] = ctx.state.tokensOf(from).map(centreOf);
    if (!origin) return undefined;
    const face = ctx.rollAmount(ctx.uniqueName("astray"), diceOf(1, 8), { label: "roll.astray" });
    const line = { ...origin, shape: "line", direction: 45 * (face - 1), size: feet, spread: 5 } as const;
    const far = distanceTo(origin);
    const met = [...map.tokens, ...doorFaces(map, line)].filter(
      (token) => token.who !== from && isIn(map, line, token),
    );
    return livingAmong(
      ctx,
      met.sort((a, b) => far(a) - far(b)),
    )[0];
  },
};

/** Finds something on the map, from the bearer's place, and runs its effects on that. */
export const objectEffect = effectKind({
  fields: OBJECT_FIELDS,
  outlastsSave: true,
  run(ctx, { find, feet, sizeStep: step, effects }, effectCtx) {
    const { scope, user, aimed = effectCtx.target } = effectCtx;
    const { map } = ctx.state;
    const from = partyOf(effectCtx, "bearer");
    const size = isBlank(step) ? undefined : valueOf(step, scope);
    const target = map && FINDERS[find](ctx, map, from, valueOf(feet, scope), size);
    if (!target) {
      if (find !== "picked") ctx.note(from, "strikesNothing");
      return;
    }
    const inner = {
      ...{ ...effectCtx, target, aimed, hit: undefined, resisted: undefined, shared: false },
      scope: { ...scope, ...targetVariables(ctx, user, target) },
      results: emptyResults(),
    };
    ctx.note(from, find === "picked" ? "usesObject" : "strikesObject", {
      name: isOffPlayersMap(ctx.state, target) ? "part.something" : ctx.nameOf(target),
    });
    ctx.rules.runEffects(ctx, effects, inner);
    applyDrafts(ctx, inner);
  },
});
