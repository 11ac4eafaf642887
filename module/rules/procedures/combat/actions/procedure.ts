import { findId, readOption } from "../../../core/input.ts";
import { literalLabel } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { takeAction } from "../../../mechanics/actions/limits.ts";
import { readCircumstances } from "../../../mechanics/checks/attack.ts";
import type { Character } from "../../../model/characters/character.ts";
import { tagScope } from "../../../model/checks/occasion.ts";
import { FISTS } from "../../../model/gear/weapon.ts";
import type { CombatAction, CombatActionIntent, CombatActionOption, OptionValues } from "./combat-action.ts";
import { combatActionOf, readCombatActionId } from "./table.ts";

const LONGEST_TEXT = 200;
const STOPPED = "stopped";

function readActionOption(
  actor: Character,
  option: CombatActionOption,
  typed?: string | boolean,
): string | boolean {
  const label = `actionOption.${option.name}`;
  if (option.type === "flag")
    return readOption(String(typed ?? option.initial ?? false), label, ["true", "false"]) === "true";
  if (option.type === "choice") {
    const values = option.choices(actor).map(([value]) => value);
    return readOption(typed ?? values[0], label, values);
  }
  const text = String(typed ?? "").trim();
  return text.length > LONGEST_TEXT ? refuse("textTooLong", { what: label, max: LONGEST_TEXT }) : text;
}

/** An action's options, checked, and with the default for each that was left out. */
export function readActionOptions(
  actor: Character,
  { options = [] }: CombatAction,
  typed: OptionValues = {},
): OptionValues {
  const names = options.map(({ name }) => name);
  const given = new Map(
    Object.entries(typed).map(([name, value]) => [
      findId(name, names) ?? refuse("unknownOption", { value: literalLabel(name) }),
      value,
    ]),
  );
  return Object.fromEntries(
    options.map((option) => [option.name, readActionOption(actor, option, given.get(option.name))]),
  );
}

function targetsOf({ aims }: CombatAction, { action, actor, targets }: CombatActionIntent): string[] {
  const others = aims ? targets.filter((who) => who !== actor) : [];
  if (aims === "one" && !others.length) refuse(targets.length ? "targetsSelf" : "noTarget");
  if (aims === "one" && others.length > 1)
    refuse("tooManyTargets", { power: `combatAction.${action}`, most: 1, given: others.length });
  return others;
}

export const takeCombatAction: Procedure<CombatActionIntent> = {
  confirmable: true,

  validate(ctx, asked) {
    const { type, actor, scene, overrule, ignored } = asked;
    const id = readCombatActionId(asked.action);
    const action = combatActionOf(id);
    const targets = targetsOf(action, { ...asked, action: id });
    const intent = {
      ...{ type, actor, scene, overrule, ignored, targets, action: id },
      ...readCircumstances(ctx, actor, targets, { ...asked, style: undefined }),
      options: readActionOptions(ctx.get(actor), action, asked.options),
    };
    return action.validate?.(ctx, intent) ?? intent;
  },

  doing: (actor, { action, options }) => ({
    tags: [action, ...(action === "charge" ? ["attack"] : [])],
    weapon: [...actor.build.weapons, FISTS].find(({ id }) => id === options?.weapon),
  }),
  heading: (_ctx, { action }) => ({ title: `combatAction.${action}` }),

  open(ctx, intent) {
    const {
      actor,
      targets: [target = ""],
      options = {},
    } = intent;
    const action = combatActionOf(intent.action);
    takeAction(ctx, actor, { ...action.activity(ctx.get(actor), options), attacks: action.attacks });
    action.open?.(ctx, intent);
    const isStopped =
      action.approach?.(ctx, intent, target) === false ||
      (action.attacks && ctx.rules.fireEvent(ctx, actor, "attacking"));
    if (isStopped) ctx.recordFact(STOPPED, 1);
  },

  target(ctx, intent, who) {
    if (ctx.fact(STOPPED)) return;
    const { actor, action } = intent;
    combatActionOf(action).target?.(ctx, intent, who);
    if (ctx.row.result === "lost")
      ctx.rules.fireEvent(ctx, actor, "wins", { target: who, other: who, variables: tagScope([action]) });
  },

  close: (ctx, intent) => combatActionOf(intent.action).close?.(ctx, intent),
};
