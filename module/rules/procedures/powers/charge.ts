import { ROUND } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { pay } from "../../mechanics/energy/paying.ts";
import { HEALTH } from "../../mechanics/energy/sources.ts";
import { removeMark, start } from "../../mechanics/marks/ongoing.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { checkAble } from "../../powers/use/requirements.ts";
import { headingOfPower, type PowerIntent, prepare } from "../../powers/use/preparation.ts";
import { chargeOf, mostCharge } from "../../powers/use/charge.ts";

/** A round spent pouring a power's cost into it, to be released by its next use. */
export interface ChargeIntent extends Acting, Pick<PowerIntent, "item" | "level" | "picks" | "source"> {
  readonly type: "charge";
}

export const chargePower: Procedure<ChargeIntent> = {
  settle(play, { type, actor, scene, overrule, item, level, picks, source }) {
    const prepared = prepare(play, { actor, item, level, picks, source });
    const most = mostCharge(play.get(actor), prepared.form);
    const power = named(prepared.form.power.name);
    if (!most) refuse("cannotCharge", { power });
    if ((chargeOf(play.get(actor), item)?.points ?? 0) >= most)
      refuse("fullyCharged", { power, seconds: most * ROUND });
    return { type, actor, scene, overrule, item, targets: [], ...prepared.terms };
  },
  heading: headingOfPower,
  open(play, intent) {
    const { actor, item, source = HEALTH } = intent;
    const { form, strength } = prepare(play, { ...intent, source });
    const { power, scope } = form;
    const { cost = 0 } = scope;
    const { device, descriptor } = power;
    checkAble(play, actor, { scope, power: { ...power, action: "full", quicker: "", minutes: "" } }, source);
    if (!pay(play, actor, power, source, cost, strength)) {
      play.note(actor, "fizzles");
      return;
    }
    const earlier = chargeOf(play.get(actor), item);
    const points = (earlier?.points ?? 0) + 1;
    if (earlier) removeMark(play, actor, earlier);
    start(play, actor, {
      ...{ cause: named(power.name), img: power.img, charging: true, concentration: true, points },
      power: { id: item, ...strength, device, descriptor, energy: (earlier?.power?.energy ?? 0) + cost },
    });
    play.note(actor, "charges", { seconds: points * ROUND, times: points + 1 });
  },
};
