import { findId } from "../../rules/core/input.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import type {
  CombatActionIntent,
  CombatActionOption,
} from "../../rules/procedures/combat/actions/combat-action.ts";
import { combatActionOf, readCombatActionId } from "../../rules/procedures/combat/actions/table.ts";
import { ATTACK_A_SPACE } from "../../rules/procedures/combat/space-attack.ts";
import { FULL_ATTACK } from "../../rules/procedures/combat/weapons/full-attack.ts";
import { t, takesText, textOf } from "../../text/words.ts";
import { doorsBefore, targetsIn } from "./aiming.ts";
import {
  checkboxControl,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  selectControl,
  textControl,
} from "./controls.ts";
import {
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";
import { attackSpace } from "./space-attack.ts";
import { useFullAttack } from "./weapon.ts";

function controlFor(user: Character, option: CombatActionOption): Control | false {
  const { name } = option;
  const label = t(`actionOption.${name}`);
  if (option.type === "flag") return checkboxControl(name, option.initial, { label });
  if (option.type === "text") return textControl(name, "", { label });
  if (option.type === "item") {
    const items = targetedCharacters()
      .slice(0, 1)
      .flatMap((who) => option.items(characterAt(who)))
      .map(({ id, name: text }) => ({ value: id, label: text }));
    return items.length > 1 && selectControl(name, items, undefined, { label });
  }
  const choices = option.choices(user).map(([value, text]) => ({ value, label: textOf(text) }));
  return choices.length > 1 && selectControl(name, choices, undefined, { label });
}

/** Takes an action from the sheet's panel. One with nothing to roll or choose needs no dialog. */
export function useCombatAction(actor: string, typed: string, quick: boolean): Promise<unknown> {
  if (findId(typed, [FULL_ATTACK])) return useFullAttack(actor, quick);
  if (findId(typed, [ATTACK_A_SPACE])) return attackSpace(actor, quick);
  const id = readCombatActionId(typed);
  const { options = [], modifier, activity, doors } = combatActionOf(id);
  const nearby = doors && !targetedCharacters().length ? doorsBefore(actor) : [];
  const intent = (values: FormValues): CombatActionIntent => ({
    ...{ type: "combatAction", actor, action: id },
    targets: targetsIn({ aimAt: nearby[0]?.value, ...values }),
    bonus: numberIn(values.bonus),
    options: Object.fromEntries(
      options.flatMap(({ name }) => {
        const value = values[name];
        return typeof value === "string" || typeof value === "boolean" ? [[name, value]] : [];
      }),
    ),
  });
  if (quick || !(options.length || modifier)) return submitOrOverrule(intent({}));

  const name = t(`combatAction.${id}`);
  return openIntentForm({
    title: titleFor(name, actor),
    confirm: name,
    intent,
    sections: () => [
      {
        id: "action",
        controls: [
          nearby.length > 0 && selectControl("aimAt", nearby, undefined, { label: t("door.name") }),
          ...options.map((option) => controlFor(characterAt(actor), option)),
          modifier && numberControl("bonus", 0, { label: t("part.situation") }),
        ],
      },
    ],
    figures(values) {
      const { takes = "free" } = activity(characterAt(actor), intent(values).options ?? {});
      return [{ label: t("figure.action"), value: takesText(takes) }];
    },
  });
}
