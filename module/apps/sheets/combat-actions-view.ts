import { literalLabel, type Part, total, withoutZeros } from "../../rules/core/parts.ts";
import { whyCannotAct } from "../../rules/mechanics/actions/can-act.ts";
import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import type { Activity } from "../../rules/model/actions/action.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { ACTION_GROUPS } from "../../rules/procedures/combat/actions/combat-action.ts";
import { readActionOptions } from "../../rules/procedures/combat/actions/procedure.ts";
import {
  COMBAT_ACTION_IDS,
  type CombatActionId,
  combatActionOf,
} from "../../rules/procedures/combat/actions/table.ts";
import { ATTACK_A_SPACE } from "../../rules/procedures/combat/space-attack.ts";
import { FULL_ATTACK } from "../../rules/procedures/combat/weapons/full-attack.ts";
import { iconPath } from "../../system.ts";
import { reasonText, signed, t, takesText } from "../../text/words.ts";
import { partViews, tooltipHtml } from "../breakdown.ts";

function buttonFor(character: Character, id: string, activity: Activity, parts?: readonly Part[]): object {
  const name = t(`combatAction.${id}`);
  const reason = whyCannotAct(character, activity);
  const barred =
    reason && reasonText({ ...reason, slots: { ...reason.slots, name: literalLabel(character.name) } });
  return {
    id,
    name,
    img: iconPath(`actions/${id}`),
    barred,
    bonus: parts && signed(total(parts)),
    tip: tooltipHtml(name, partViews(parts ?? []), t(`combatActionText.${id}`), [
      takesText(activity.takes ?? "free"),
      barred ?? "",
    ]),
  };
}

function actionButton(character: Character, id: CombatActionId): object {
  const action = combatActionOf(id);
  const activity = action.activity(character, readActionOptions(character, action));
  const parts = action.modifier && withoutZeros(asRolled(character, action.modifier(character)));
  return buttonFor(character, id, activity, parts);
}

/** These are attacks rather than rows of the table. No weapon is chosen yet, so they ask only what any would. */
const attackButtons = (character: Character): object[] => [
  buttonFor(character, FULL_ATTACK, { takes: "full", needs: ["body"], inGrapple: "held" }),
  buttonFor(character, ATTACK_A_SPACE, { takes: "standard" }),
];

/** The panel of combat actions, by group. */
export function combatActionsView(character: Character): object {
  const listed = COMBAT_ACTION_IDS.filter((id) => combatActionOf(id).isListed?.(character) ?? true);
  const groups = ACTION_GROUPS.map((group) => ({
    label: t(`actionGroup.${group}`),
    actions: [
      ...(group === "attack" ? attackButtons(character) : []),
      ...listed.filter((id) => combatActionOf(id).group === group).map((id) => actionButton(character, id)),
    ],
  }));
  return { actionGroups: groups.filter(({ actions }) => actions.length) };
}
