import { isDead } from "../../rules/mechanics/conditions/marks.ts";
import {
  DEATH_POINTS,
  suits,
  SURGE_EFFECTS,
  type SurgeEffect,
  type SurgeIntent,
} from "../../rules/procedures/surges/play-out.ts";
import type { SurgeCallIntent } from "../../rules/procedures/surges/provoke.ts";
import { t } from "../../text/words.ts";
import {
  checkboxControl,
  choicesOf,
  numberControl,
  numberIn,
  orNone,
  selectControl,
  textIn,
  type FormValues,
} from "./controls.ts";
import { openForm } from "./live-form.ts";
import { characterAt, submitOrOverrule, targetedCharacters } from "./intent-form.ts";
import { previewRequest } from "./preview.ts";

/** The surge with everything left to the dice. */
export const surgeOf = ({
  targets: [actor = ""],
  scene,
  mark,
  dc,
  points,
}: Omit<SurgeCallIntent, "type">): SurgeIntent => ({
  type: "surge",
  actor,
  targets: [],
  scene,
  mark,
  dc,
  points,
});

export function openSurge(surge: SurgeIntent): Promise<unknown> {
  const user = characterAt(surge.actor);
  const most = surge.points + (isDead(user) ? DEATH_POINTS : 0);
  const intent = (values: FormValues): SurgeIntent => ({
    ...surge,
    effect: textIn(values.surgeEffect),
    item: textIn(values.power),
    targets: values.useTarget ? targetedCharacters().slice(0, 1) : [],
    spent: {
      ranks: numberIn(values.surgeRanks) ?? 0,
      feats: numberIn(values.surgeFeats) ?? 0,
      dice: numberIn(values.surgeDice) ?? 0,
    },
  });
  return openForm({
    title: t("form.surgeTitle", { name: user.name }),
    confirm: t("form.playOut"),
    sections(values) {
      const effect = textIn<SurgeEffect>(values.surgeEffect);
      const powers = user.build.powers.filter((power) => !effect || suits(effect, power));
      const left = Math.max(
        0,
        surge.points - (numberIn(values.surgeFeats) ?? 0) - (numberIn(values.surgeDice) ?? 0),
      );
      const bounds = (name: string, max: number): object => ({ min: 0, max, hint: t(`form.${name}Hint`) });
      const what = [
        selectControl("surgeEffect", orNone("form.rollFor", choicesOf("surgeEffect", SURGE_EFFECTS))),
        selectControl(
          "power",
          orNone(
            "form.rollFor",
            powers.map(({ id, name }) => ({ value: id, label: name })),
          ),
        ),
        targetedCharacters().length > 0 && checkboxControl("useTarget"),
      ];
      const spending = [
        numberControl("surgeRanks", left, bounds("surgeRanks", most)),
        numberControl("surgeFeats", 0, bounds("surgeFeats", most)),
        numberControl("surgeDice", 0, bounds("surgeDice", Math.min(2, most))),
      ];
      const legend = t(most > surge.points ? "form.deathSurgePoints" : "form.surgePoints", {
        points: surge.points,
        most,
      });
      return [
        { id: "what", controls: what },
        { id: "points", legend, controls: most ? spending : [] },
      ];
    },
    // Whom it strikes is still to be rolled, so a rehearsal has only its refusal to offer.
    preview(values) {
      const { refusal, overrulable } = previewRequest(() => ({
        intent: intent(values),
        visibility: "public",
      }));
      return { refusal, overrulable };
    },
    submit: async (values) => (await submitOrOverrule(intent(values))) !== false,
  });
}
