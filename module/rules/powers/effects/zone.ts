import { effectList, option } from "../../core/fields.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { enterZone } from "../runtime/zones.ts";

export const ZONE_FIELDS = {
  follows: option("follows", ["ground", "user", "summons"]),
  ...ROUNDS,
  effects: effectList(),
};

/** Makes the power's area last. Its effects run on whoever comes in, and what they leave ends on the way out. */
export const zoneEffect = effectKind({
  fields: ZONE_FIELDS,
  outlastsSave: true,
  open(ctx, { follows, rounds, effects }, effectCtx) {
    const { area } = effectCtx;
    const { affects = "all" } = effectCtx.use ?? {};
    if (!area) return;
    const mark = draftFor(ctx, effectCtx, rounds);
    mark.zone = {
      area,
      affects,
      effects,
      scene: ctx.state.map?.id,
      ...(follows !== "ground" && { follows }),
    };
    mark.scope = { ...mark.scope, ...effectCtx.scope };
  },
  run(ctx, { effects, rounds }, effectCtx) {
    const { user, target, markFields } = effectCtx;
    const mark = ongoingOn(ctx, user).findLast(
      ({ zone, power }) => zone && power?.id === markFields?.power?.id,
    );
    if (mark) enterZone(ctx, target, { maker: user, mark }, "caught");
    // With no area on the map, it acts on the chosen targets for as long as it would have stood.
    else
      ctx.rules.runEffects(ctx, effects, {
        ...effectCtx,
        resisted: undefined,
        shared: false,
        duration: rounds || effectCtx.duration,
      });
  },
});
