import { type Effect, readFields } from "../../core/fields.ts";
import { isBlank, type Scope } from "../../core/formula.ts";
import { findId, readInteger } from "../../core/input.ts";
import { literalLabel, literalText } from "../../core/parts.ts";
import { orRefusal, refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import type { ChosenOptions } from "../../model/characters/with-options.ts";
import { type Doing, tagScope } from "../../model/checks/occasion.ts";
import { tagsOfDoing } from "../../model/gear/weapon-tags.ts";
import { awaits } from "../../model/marks/awaiting.ts";
import type { ArmedTrigger, OngoingEffect } from "../../model/marks/mark.ts";
import { isMet } from "../../model/powers/choices.ts";
import { MODIFIER_FIELDS, standingBoostOf } from "../effects/modifier.ts";
import { ROUNDS } from "../runtime/drafts.ts";
import {
  isTriggerOpen,
  runTrigger,
  triggerContext,
  triggerLabel,
  whyTriggerIsSpent,
} from "../runtime/events.ts";
import { applies } from "../runtime/run-effects.ts";
import { DEFAULT_VARIABLES } from "../runtime/variables.ts";

/** Something that a feat or power lets its bearer add to an attack or a check. */
export interface ActionOption {
  readonly name: string;
  /** The highest number that can be chosen. Without one it is on or off. */
  readonly most?: number;
  readonly armed: ArmedTrigger;
}

function optionsOn(character: Character): ActionOption[] {
  return effectsInForce(character).flatMap((mark) =>
    (mark.triggers ?? [])
      .filter(({ on, most }) => on === "option" && most !== 0)
      .map((trigger) => ({
        name: literalText(triggerLabel({ mark, trigger })) ?? "",
        most: trigger.most,
        armed: { bearer: character.id, mark, trigger },
      })),
  );
}

export const hasOptions = (character: Character): boolean => awaits(character, "option");

const scopeOf = ({ armed }: ActionOption, more: Scope): Scope => ({
  ...DEFAULT_VARIABLES,
  ...armed.mark.scope,
  ...more,
});

/** The options that suit what a character is about to do. */
export const optionsFor = (character: Character, doing: Doing): ActionOption[] =>
  optionsOn(character).filter((option) => {
    const scope = scopeOf(option, tagScope(tagsOfDoing(character, doing)));
    return orRefusal(() => isMet(option.armed.trigger.provided ?? "", scope)) === true;
  });

/** Options as a dialog or a macro gave them, under their own names and without those that are off. */
export function readChosenOptions(character: Character, typed: unknown): ChosenOptions | undefined {
  const all = optionsOn(character);
  const listed = typeof typed === "string" ? [typed] : typed;
  const given = Array.isArray(listed)
    ? listed.map((name) => [String(name), 1] as const)
    : Object.entries(listed ?? {});
  const chosen = given.flatMap(([asked, value]: readonly [string, unknown]) => {
    if (!value) return [];
    const { name, most = 1 } =
      all.find((option) => findId(asked, [option.name])) ??
      refuse("noSuchFeatOption", { option: literalLabel(asked.slice(0, 60)) });
    const amount = readInteger(value === true ? 1 : value, literalLabel(name), 0, most);
    return amount ? [[name, amount] as const] : [];
  });
  return chosen.length ? Object.fromEntries(chosen) : undefined;
}

function chosenOn(character: Character, chosen: ChosenOptions): (ActionOption & { amount: number })[] {
  return Object.entries(chosen).flatMap(([name, amount]) => {
    const option = optionsOn(character).find((one) => one.name === name);
    return option ? { ...option, amount } : [];
  });
}

/** A modifier with no length of its own counts for the one action. */
const isForThisAction = (effect: Effect): boolean =>
  effect.kind === "modifier" &&
  isBlank(readFields(ROUNDS, effect).rounds) &&
  (effect.to ?? "target") === "target";

/** What the chosen options add to a character for as long as the action takes. */
export const effectsOfOptions = (character: Character, chosen: ChosenOptions = {}): OngoingEffect[] =>
  chosenOn(character, chosen).map((option) => {
    const { mark, trigger } = option.armed;
    const scope = scopeOf(option, { chosen: option.amount });
    const boosts = trigger.effects
      .filter((effect) => isForThisAction(effect) && applies(effect, scope))
      .flatMap((effect) => standingBoostOf(character, readFields(MODIFIER_FIELDS, effect), scope));
    return {
      id: `${mark.id}:${option.name}`,
      cause: literalLabel(option.name),
      power: mark.power,
      passive: true,
      boosts,
    };
  });

/** Refuses an option that does not suit the action, pays for the rest, and runs their other effects. */
export function takeOptions(ctx: RowContext, who: string, chosen?: ChosenOptions): void {
  const character = ctx.get(who);
  const doing = ctx.doing.get(who);
  // No time passes between two attacks outside combat, so what lasts until the next one has to be ended here.
  for (const mark of ongoingOn(ctx, who))
    if (
      mark.optional &&
      (character.fight ? chosen && Object.hasOwn(chosen, literalText(mark.cause) ?? "") : doing)
    )
      removeMark(ctx, who, mark);
  if (!chosen) return;
  const tags = doing ? tagsOfDoing(character, doing) : [];
  for (const { name, amount, most, armed } of chosenOn(character, chosen)) {
    const option = literalLabel(name);
    const given = triggerContext(ctx, armed, { variables: { ...tagScope(tags), chosen: amount } });
    const lack = whyTriggerIsSpent(ctx, armed, given);
    if (lack) ctx.forbid(lack.key, lack.slots);
    else if (!isTriggerOpen(ctx, armed, given)) ctx.forbid("unsuitedOption", { option });
    ctx.note(who, most ? "choosesAmount" : "choosesOption", { option, amount });
    const effects = armed.trigger.effects.filter((effect) => !isForThisAction(effect));
    const effectCtx = { ...given, cause: option, markFields: { ...given.markFields, optional: true } };
    runTrigger(ctx, { ...armed, trigger: { ...armed.trigger, effects } }, effectCtx);
  }
}
