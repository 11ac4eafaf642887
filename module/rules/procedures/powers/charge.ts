import { ROUND } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import { pay } from "../../mechanics/energy/paying.ts";
import { HEALTH } from "../../mechanics/energy/sources.ts";
import { removeMark, startEffect } from "../../mechanics/marks/ongoing.ts";
import { chargeOf, mostCharge } from "../../powers/use/charge.ts";
import { headingOfPower, type PowerIntent, prepareUse } from "../../powers/use/preparation.ts";
import { isSpoiledByFoes } from "../../powers/use/provoking.ts";
import { checkAble } from "../../powers/use/requirements.ts";

/** A round spent pouring a power's cost into it, to be released by its next use. */
export interface ChargeIntent
  extends ActorIntent, Pick<PowerIntent, "item" | "level" | "picks" | "source" | "defensively"> {
  readonly type: "charge";
}

export const chargePower: Procedure<ChargeIntent> = {
  validate(ctx, { type, actor, scene, overrule, item, level, picks, source, defensively }) {
    const prepared = prepareUse(ctx, { actor, item, level, picks, source });
    const most = mostCharge(ctx.get(actor), prepared.prepared);
    const power = literalLabel(prepared.prepared.power.name);
    if (!most) refuse("cannotCharge", { power });
    if ((chargeOf(ctx.get(actor), item)?.points ?? 0) >= most)
      refuse("fullyCharged", { power, seconds: most * ROUND });
    return { type, actor, scene, overrule, item, defensively, targets: [], ...prepared.terms };
  },
  heading: headingOfPower,
  open(ctx, intent) {
    const { actor, item, source = HEALTH } = intent;
    const { prepared, strength } = prepareUse(ctx, { ...intent, source });
    const { power, scope } = prepared;
    const { cost = 0 } = scope;
    const { device, descriptor } = power;
    checkAble(ctx, actor, { scope, power: { ...power, action: "full", quicker: "", minutes: "" } }, source);
    if (isSpoiledByFoes(ctx, intent, power)) return;
    if (!pay(ctx, actor, power, source, cost, strength)) {
      ctx.note(actor, "fizzles");
      return;
    }
    const earlier = chargeOf(ctx.get(actor), item);
    const points = (earlier?.points ?? 0) + 1;
    if (earlier) removeMark(ctx, actor, earlier);
    startEffect(ctx, actor, {
      ...{ cause: literalLabel(power.name), img: power.img, charging: true, concentration: true, points },
      power: { id: item, ...strength, device, descriptor, energy: (earlier?.power?.energy ?? 0) + cost },
    });
    ctx.note(actor, "charges", { seconds: points * ROUND, times: points + 1 });
  },
};
