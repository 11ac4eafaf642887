import { iconOf, nameOf } from "../../data/marker.ts";
import { actorOf } from "../../play/identity.ts";
import { characterOf } from "../../play/snapshot.ts";
import { valueOf } from "../../rules/core/formula.ts";
import { orRefusal } from "../../rules/core/refusal.ts";
import { effectsInForce } from "../../rules/model/characters/boosts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { takeoverOf } from "../../rules/model/minds/hold.ts";
import { triggerLabel } from "../../rules/powers/runtime/events.ts";
import { DEFAULT_VARIABLES } from "../../rules/powers/runtime/variables.ts";
import { feetText, t, textOf } from "../../text/words.ts";
import { holdsView } from "./holds-view.ts";

/** An action that may be aimed this far is not worth giving a range. */
const ANY_DISTANCE = 1000;

function grantedActionsOn(bearer: Character): object[] {
  return effectsInForce(bearer).flatMap((mark) =>
    (mark.triggers ?? []).flatMap((trigger, index) => {
      const { on, action = "free", energy = "", range } = trigger;
      if (on !== "action") return [];
      const cost = orRefusal(() => valueOf(energy, { ...DEFAULT_VARIABLES, ...mark.scope }));
      return {
        id: [bearer.id, mark.id, index].join("|"),
        img: bearer.build.summoned?.img ?? iconOf(mark),
        name: textOf(triggerLabel({ mark, trigger })),
        source: bearer.build.construct ? bearer.name : nameOf(mark),
        figures: [
          { label: t("figure.action"), value: t(`action.${action}`) },
          ...(typeof cost === "number" && cost > 0
            ? [{ label: t("figure.energy"), value: t("figure.inHealth", { energy: cost }) }]
            : []),
          ...(range && range < ANY_DISTANCE ? [{ label: t("figure.range"), value: feetText(range) }] : []),
        ],
      };
    }),
  );
}

/** The actions that running powers offer a character, and those of the constructs that it has made. */
export function grantedActionsView(character: Character): object {
  const made = effectsInForce(character)
    .flatMap(({ bearers = [] }) => bearers)
    .flatMap((who) => actorOf(who) ?? [])
    .flatMap((actor) => characterOf(actor, new Map()) ?? [])
    .filter((one) => one.build.summoned?.maker === character.id && !takeoverOf(one));
  return { offers: [character, ...made].flatMap(grantedActionsOn), holds: holdsView(character) };
}
