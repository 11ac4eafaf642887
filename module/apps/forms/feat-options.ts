import { actorOf } from "../../play/identity.ts";
import { characterOf } from "../../play/snapshot.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { doingOf } from "../../rules/cards/rows.ts";
import { lookupName } from "../../rules/core/formula.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import type { ChosenOptions } from "../../rules/model/characters/with-options.ts";
import type { Doing } from "../../rules/model/checks/occasion.ts";
import { type ActionOption, optionsFor } from "../../rules/powers/feats/options.ts";
import { t } from "../../text/words.ts";
import {
  checkboxControl,
  type FormValues,
  numberIn,
  orNone,
  type Section,
  selectControl,
} from "./controls.ts";

const controlName = ({ name }: ActionOption): string => `feat-${lookupName(name)}`;

function chosenAmong(options: readonly ActionOption[], values: FormValues): ChosenOptions {
  const amounts = options.map((option) => [option.name, numberIn(values[controlName(option)]) ?? 0] as const);
  return Object.fromEntries(amounts.filter(([, amount]) => amount));
}

/** The options that suit an action, given those that are ticked already. */
export function offeredOptions(
  user: Character,
  doing: Doing,
  values: FormValues,
): { offered: ActionOption[]; chosen: ChosenOptions } {
  const ticked = Object.keys(chosenAmong(optionsFor(user, doing), values));
  const offered = optionsFor(user, { ...doing, tags: [...doing.tags, ...ticked] });
  return { offered, chosen: chosenAmong(offered, values) };
}

function optionsOfIntent(intent: Intent, values: FormValues): ReturnType<typeof offeredOptions> | undefined {
  const actor = intent.actor === undefined ? undefined : actorOf(intent.actor);
  const user = actor ? characterOf(actor) : undefined;
  const doing = user && doingOf(user, intent);
  return doing && offeredOptions(user, doing, values);
}

export function featSection(intent: () => Intent, values: FormValues): Section {
  const options = orRefusal(() => optionsOfIntent(intent(), values));
  const controls = (options instanceof Refusal ? [] : (options?.offered ?? [])).map((option) => {
    const { name: label, most } = option;
    if (!most) return checkboxControl(controlName(option), false, { label });
    const amounts = Array.from({ length: Math.min(most, LIMITS.effects) }, (_, index) => String(index + 1));
    const choices = orNone(
      "form.none",
      amounts.map((value) => ({ value, label: value })),
    );
    return selectControl(controlName(option), choices, "", { label });
  });
  return { id: "feats", legend: t("tab.feats"), controls };
}

/** An intent, with the options that its user has taken in that section. */
export function withFeatOptions(intent: Intent, values: FormValues): Intent {
  const { chosen = {} } = optionsOfIntent(intent, values) ?? {};
  return Object.keys(chosen).length ? { ...intent, feats: chosen } : intent;
}
