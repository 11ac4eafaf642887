import { effectsInForce } from "../../rules/model/characters/boosts.ts";
import { iterativeAttacks } from "../../rules/procedures/combat/weapons/full-attack.ts";
import { type DirectIntent, WIELDED_MODES } from "../../rules/procedures/powers/granted-action.ts";
import { t, textOf } from "../../text/words.ts";
import { targetsIn } from "./aiming.ts";
import { attackControls, circumstancesIn, coverSection } from "./circumstances.ts";
import { choicesOf, type FormValues, segmentedControl } from "./controls.ts";
import { characterAt, openIntentForm, submitOrOverrule, titleFor } from "./intent-form.ts";

/** Takes an action that a running power offers. A weapon's attack has a dialog, which `quick` skips. */
export function useGrantedAction(id: string, quick: boolean): Promise<unknown> {
  const [actor = "", mark = "", index] = id.split("|");
  const intent = (values: FormValues): DirectIntent => ({
    ...{ type: "direct", actor, mark, index: Number(index), targets: targetsIn(values) },
    ...circumstancesIn(values),
    mode: WIELDED_MODES.find((mode) => mode === values.mode),
  });
  const user = characterAt(actor);
  const running = effectsInForce(user).find((one) => one.id === mark);
  const trigger = running?.triggers?.[Number(index)];
  if (quick || !running || !trigger?.wielded) return submitOrOverrule(intent({}));
  const modes = ["single", ...WIELDED_MODES.filter((mode) => mode !== "full" || iterativeAttacks(user) > 1)];
  return openIntentForm({
    title: titleFor(textOf(running.cause), actor),
    confirm: t("form.attack"),
    intent,
    sections: () => [
      {
        id: "attack",
        controls: [
          segmentedControl("mode", choicesOf("attackMode", modes), undefined, { label: t("field.action") }),
          ...attackControls(actor),
        ],
      },
      coverSection(true),
    ],
  });
}
