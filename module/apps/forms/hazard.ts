import { worldClock } from "../../play/clocks.ts";
import { mapOf } from "../../play/map.ts";
import { valueOf } from "../../rules/core/formula.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { asDead } from "../../rules/model/characters/deleted.ts";
import type { Point } from "../../rules/model/map/map.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { type HazardIntent, prepareHazard } from "../../rules/procedures/improvising/hazard.ts";
import { t } from "../../text/words.ts";
import { choiceSections, picksIn } from "./choices.ts";
import { checkboxControl, numberControl, numberIn, type Section } from "./controls.ts";
import { openIntentForm, submitOrOverrule, titleFor } from "./intent-form.ts";

const USUAL_RADIUS = 5;

/** What a card needs of a hazard, which is less than a power has. */
function dataFor({
  name,
  img,
  save,
  dc,
  duration,
  effects,
  choices,
  evolutions,
  values,
  blocks,
}: Power): HazardIntent["hazard"] {
  return { name, img, save, dc, duration, effects, choices, evolutions, values, blocks };
}

/** A hazard's choices are about the hazard, so they are read for nobody in particular. */
function choicesFor(power: Power): Section[] {
  const nobody = asDead({ id: "", name: "", isHero: false, timeOffset: 0, marks: [] }, worldClock());
  return choiceSections(nobody, power, "use", prepareHazard({ hazard: dataFor(power) }).scope);
}

/** Exposes characters to a hazard, at once unless it has choices. */
export function exposeCharacters(power: Power, targets: readonly string[], scene?: string): Promise<unknown> {
  if (!game.user.isGM) refuse("gmOnly");
  const intent = { type: "hazard", hazard: dataFor(power), targets, scene } as const;
  const sections = choicesFor(power);
  if (!sections.length) return submitOrOverrule(intent);
  return openIntentForm({
    title: titleFor(power.name, targets.length === 1 ? targets[0] : undefined),
    sections: () => sections,
    intent: (values) => ({ ...intent, picks: picksIn(values) }),
  });
}

/** Puts a hazard at a point of the map. One that has an area stays there, unless the GM says otherwise. */
export function placeHazard(power: Power, scene: Scene.Implementation, point: Point): Promise<unknown> {
  if (!game.user.isGM) refuse("gmOnly");
  const { snap, space, prefix = "" } = mapOf(scene);
  const corner = snap({ x: point.x - space / 2, y: point.y - space / 2 });
  const at = { x: corner.x + space / 2, y: corner.y + space / 2 };
  const [hazard, token] = [dataFor(power), prefix + foundry.utils.randomID()];
  const radius = valueOf(power.size, prepareHazard({ hazard }).scope) || USUAL_RADIUS;
  return openIntentForm({
    title: power.name,
    sections: (values) => [
      ...choicesFor(power),
      {
        id: "place",
        controls: [
          numberControl("radius", radius, { min: 1, label: t("hazard.radius") }),
          checkboxControl("stays", power.shape !== "none", {
            label: t("hazard.stays"),
            hint: t("hazard.staysHint"),
          }),
          values.stays === true &&
            numberControl("rounds", null, { min: 1, placeholder: t("hazard.untilDeleted") }),
        ],
      },
    ],
    intent: (values) => ({
      ...{ type: "hazard", hazard, at, targets: [], scene: scene.id ?? undefined },
      picks: picksIn(values),
      radius: numberIn(values.radius),
      ...(values.stays === true && { token, rounds: numberIn(values.rounds) }),
    }),
  });
}
