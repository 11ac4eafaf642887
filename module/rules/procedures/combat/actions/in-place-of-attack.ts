import type { Part } from "../../../core/parts.ts";
import { countThisRound } from "../../../engine/history.ts";
import type { Action, Activity } from "../../../model/actions/action.ts";
import { timesThisRound } from "../../../model/characters/history.ts";
import { needsOfWeapon } from "../../../model/gear/weapon.ts";
import { iterativeAttacks, iterativePart } from "../weapons/full-attack.ts";
import type { CombatAction, CombatActionIntent, CombatActionOption, OptionValues } from "./combat-action.ts";
import { weaponIn } from "./weapon-option.ts";

const numberOf = (options?: OptionValues): number => Number(options?.attackNumber ?? 1);
const historyKey = (number: number): string => `attack:${number}`;

export const laterAttackPart = ({ options }: CombatActionIntent): Part =>
  iterativePart(numberOf(options) - 1);

const ATTACK_NUMBER: CombatActionOption = {
  name: "attackNumber",
  type: "choice",
  choices(actor) {
    const length = iterativeAttacks(actor);
    return Array.from({ length }, (_, index) => [String(index + 1), `attackNumber.${index + 1}`]);
  },
};

/** A second attack makes the turn a full attack, so it takes the move action. Any after that are paid for already. */
const COSTS: readonly Action[] = ["standard", "move"];

/** Makes an action stand in for one melee attack, so that a character with several attacks can take it for each. */
export const inPlaceOfAttack = (
  action: Omit<CombatAction, "activity">,
  activity: Activity = { needs: ["body", "attention"] },
): CombatAction => ({
  ...action,
  activity(actor, options) {
    const needs = [
      ...(activity.needs ?? []),
      ...(options.weapon ? needsOfWeapon(weaponIn(actor, options)) : []),
    ];
    return { ...activity, needs, takes: COSTS[numberOf(options) - 1] ?? "free" };
  },
  options: [...(action.options ?? []), ATTACK_NUMBER],

  open(ctx, intent) {
    const number = numberOf(intent.options);
    const character = ctx.get(intent.actor);
    const isNext =
      timesThisRound(character, number > 2 ? historyKey(number - 1) : "standard") &&
      !timesThisRound(character, historyKey(number));
    if (number > 1 && character.fight && !isNext) ctx.forbid("attacksInOrder");
    if (number > 1) countThisRound(ctx, intent.actor, historyKey(number));
    action.open?.(ctx, intent);
  },
});
