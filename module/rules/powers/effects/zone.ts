import { effectList, flag, option } from "../../core/fields.ts";
import { runningOn } from "../../mechanics/marks/ongoing.ts";
import { enter } from "../runtime/zones.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { lastingOn, ROUNDS } from "../runtime/drafts.ts";

/** Makes the power's area last. Its effects run on whoever comes in, and what they leave ends on the way out. */
export const zone = effectKind({
  fields: {
    follows: option("follows", ["ground", "user", "summons"]),
    ...ROUNDS,
    newcomers: flag(),
    headline: flag(),
    effects: effectList(),
  },
  outlastsSave: true,
  open(play, { follows, rounds, effects }, cast) {
    const { area, affects = "all" } = cast;
    if (!area) return;
    const mark = lastingOn(play, cast, rounds);
    mark.zone = {
      area,
      affects,
      effects,
      scene: play.stage.table.map?.id,
      ...(follows !== "ground" && { follows }),
    };
    mark.scope = { ...mark.scope, ...cast.scope };
  },
  run(play, { newcomers, effects, rounds }, cast) {
    const { user, target, stamp } = cast;
    const mark = runningOn(play, user).findLast(({ zone, power }) => zone && power?.id === stamp?.power?.id);
    if (mark) enter(play, target, { maker: user, mark }, newcomers ? "spared" : "caught");
    // With no area on the map, it acts on the chosen targets for as long as it would have stood.
    else if (!newcomers)
      play.stage.rules.runEffects(play, effects, {
        ...cast,
        resisted: undefined,
        shared: false,
        duration: rounds || cast.duration,
      });
  },
});
