import { type Effect, effectList, formula, option, type Values } from "../../core/fields.ts";
import { valueOf } from "../../core/formula.ts";
import { clamp } from "../../core/parts.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { OBSCURED } from "../../model/senses/lighting.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { enterZone } from "../runtime/zones.ts";

export const ZONE_FIELDS = {
  follows: option("follows", ["ground", "user", "summons"]),
  obscures: option("obscures", ["nothing", ...OBSCURED]),
  density: formula("100"),
  ...ROUNDS,
  effects: effectList(),
};

/** What a zone's darkness, fog or silence comes to for one inside it, where there is no map to put it on. */
function obscuredOffMap({ obscures, density }: Values<typeof ZONE_FIELDS>): Effect[] {
  if (obscures === "nothing") return [];
  const stat = obscures === "hearing" ? "listen" : "spot";
  return [
    { kind: "modifier", stat, amount: `-floor((${density}) / 10)` },
    { kind: "modifier", stat: "concealment", amount: obscures === "sight" ? density : "0" },
  ];
}

/** Makes the power's area last. Its effects run on whoever comes in, and what they leave ends on the way out. */
export const zoneEffect = effectKind({
  fields: ZONE_FIELDS,
  outlastsSave: true,
  open(ctx, { follows, obscures: what, density, rounds, effects }, effectCtx) {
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
      ...(what !== "nothing" && {
        obscures: { what, density: clamp(valueOf(density, effectCtx.scope), 0, 100) },
      }),
    };
    mark.scope = { ...mark.scope, ...effectCtx.scope };
  },
  run(ctx, values, effectCtx) {
    const { effects, rounds } = values;
    const { user, target, markFields } = effectCtx;
    const mark = ongoingOn(ctx, user).findLast(
      ({ zone, power }) => zone && power?.id === markFields?.power?.id,
    );
    if (mark) enterZone(ctx, target, { maker: user, mark }, "caught");
    // With no area on the map, it acts on the chosen targets for as long as it would have stood.
    else
      ctx.rules.runEffects(ctx, [...effects, ...obscuredOffMap(values)], {
        ...effectCtx,
        resisted: undefined,
        shared: false,
        duration: rounds || effectCtx.duration,
      });
  },
});
