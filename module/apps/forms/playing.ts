import { withScene, submit, type PostedCard } from "../../play/asking.ts";
import { actorOf, idOfToken } from "../../play/identity.ts";
import { characterOf } from "../../play/snapshot.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { reasonText, t } from "../../text/words.ts";
import type { Values } from "./controls.ts";
import { effortWarning } from "./effort-controls.ts";
import { openForm, type Form } from "./live-form.ts";
import { preview, type Preview } from "./preview.ts";

export function characterAt(who: string): Character {
  const actor = actorOf(who);
  return (actor && characterOf(actor)) ?? refuse("gone");
}

export const targeted = (): string[] =>
  [...game.user.targets].flatMap((token) => idOfToken(token.document) ?? []);

export async function confirmed(title: string, text: string): Promise<boolean> {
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
export async function playOrOverrule(intent: Intent): Promise<PostedCard | false> {
  try {
    return await submit(intent);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason.overrulable && game.user.isGM)) throw error;
    const asked = t("form.overruleAsk", { reason: reasonText(error.reason) });
    return (await confirmed(t("form.overrule"), asked)) && submit({ ...intent, overrule: true });
  }
}

export interface PlayForm extends Pick<Form, "title" | "sections" | "aside"> {
  readonly confirm?: string;
  readonly intent: (values: Values) => Intent;
  /** An area that the values call for and that is not on the map yet. It is placed on submitting. */
  readonly placing?: {
    readonly isNeeded: (values: Values) => boolean;
    readonly run: (values: Values) => Promise<boolean>;
  };
  readonly figures?: (values: Values) => Preview["figures"];
}

/** What an intent's effort will cost, and whether that is grave enough to ask twice. */
function costOf(intent: Intent): { warning?: string; grave?: boolean } {
  const effort = "effort" in intent ? intent.effort : undefined;
  return effort && intent.actor
    ? { warning: effortWarning(characterAt(intent.actor), effort), grave: Boolean(effort.lastDitch) }
    : {};
}

export function openPlayForm({
  intent,
  figures,
  placing,
  confirm = t("form.go"),
  ...form
}: PlayForm): Promise<unknown> {
  return openForm({
    ...form,
    confirm,
    preview(values): Preview {
      const shown: Preview = placing?.isNeeded(values)
        ? { notes: [t("form.placedNext")] }
        : preview(() => ({ intent: withScene(intent(values)), visibility: "public" }));
      const extras = orRefusal(() => ({
        figures: figures?.(values),
        warning: costOf(intent(values)).warning,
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
      const { warning = "", grave } = costOf(meant);
      if (grave && !(await confirmed(t("form.lastDitch"), warning))) return false;
      return (await playOrOverrule(meant)) !== false;
    },
  });
}
