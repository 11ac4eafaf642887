import { type PostedCard, submit, withScene } from "../../play/asking.ts";
import { actorOf, idOfToken } from "../../play/identity.ts";
import { characterOf } from "../../play/snapshot.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { reasonText, t } from "../../text/words.ts";
import type { FormValues } from "./controls.ts";
import { effortWarning } from "./effort-controls.ts";
import { featSection, withFeatOptions } from "./feat-options.ts";
import { type FormSpec, openForm } from "./live-form.ts";
import { type Preview, previewRequest } from "./preview.ts";
import { situationSection, withSituations } from "./situations.ts";

export function characterAt(who: string): Character {
  const actor = actorOf(who);
  return (actor && characterOf(actor)) ?? refuse("gone");
}

/** A dialog's title, which names the character that it acts for. */
export const titleFor = (what: string, who: string | undefined): string =>
  who ? t("form.titleFor", { what, name: characterAt(who).name }) : what;

export const targetedCharacters = (): string[] =>
  [...game.user.targets].flatMap((token) => idOfToken(token.document) ?? []);

export async function askToConfirm(title: string, text: string): Promise<boolean> {
  const content = `<p>${Handlebars.escapeExpression(text)}</p>`;
  return (
    (await foundry.applications.api.DialogV2.confirm({
      window: { title },
      content,
      classes: ["open-sky"],
    })) === true
  );
}

/** Plays an intent. A GM who is refused for a reason that may be overruled is asked whether to. */
export async function submitOrOverrule(intent: Intent): Promise<PostedCard | false> {
  try {
    return await submit(intent);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason.overrulable && game.user.isGM)) throw error;
    const asked = t("form.overruleAsk", { reason: reasonText(error.reason) });
    return (
      (await askToConfirm(titleFor(t("form.overrule"), intent.actor), asked)) &&
      submit({ ...intent, overrule: true })
    );
  }
}

export interface IntentFormSpec extends Pick<FormSpec, "title" | "sections" | "aside"> {
  readonly confirm?: string;
  readonly intent: (values: FormValues) => Intent;
  /** An area that the values call for and that is not on the map yet. It is placed on submitting. */
  readonly placing?: {
    readonly isNeeded: (values: FormValues) => boolean;
    readonly run: (values: FormValues) => Promise<boolean>;
  };
  readonly figures?: (values: FormValues) => Preview["figures"];
}

/** What an intent's effort will cost, and whether that is grave enough to ask twice. */
function effortCostOf(intent: Intent): { warning?: string; grave?: boolean } {
  const effort = "effort" in intent ? intent.effort : undefined;
  return effort && intent.actor
    ? { warning: effortWarning(characterAt(intent.actor), effort), grave: Boolean(effort.lastDitch) }
    : {};
}

export function openIntentForm({
  intent: plainIntent,
  sections,
  figures,
  placing,
  confirm = t("form.go"),
  ...form
}: IntentFormSpec): Promise<unknown> {
  const intent = (values: FormValues): Intent =>
    withFeatOptions(withSituations(plainIntent(values), values), values);
  return openForm({
    ...form,
    sections: (values) => [
      ...sections(values),
      featSection(() => plainIntent(values), values),
      situationSection(() => plainIntent(values)),
    ],
    confirm,
    preview(values): Preview {
      const shown: Preview = placing?.isNeeded(values)
        ? { notes: [t("form.placedNext")] }
        : previewRequest(() => ({ intent: withScene(intent(values)), visibility: "public" }));
      const extras = orRefusal(() => ({
        figures: figures?.(values),
        warning: effortCostOf(intent(values)).warning,
      }));
      return {
        ...shown,
        ...(!(extras instanceof Refusal) && extras),
        overrulable: shown.overrulable && game.user.isGM,
      };
    },
    async submit(values) {
      if (placing?.isNeeded(values) && !(await placing.run(values))) return false;
      const meant = intent(values);
      const { warning = "", grave } = effortCostOf(meant);
      if (grave && !(await askToConfirm(titleFor(t("form.lastDitch"), meant.actor), warning))) return false;
      return (await submitOrOverrule(meant)) !== false;
    },
  });
}
