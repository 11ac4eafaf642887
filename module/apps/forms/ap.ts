import { refuse } from "../../rules/core/refusal.ts";
import { restNeeded } from "../../rules/mechanics/ap/recovery-delay.ts";
import { poolsOf } from "../../rules/mechanics/harm/pools.ts";
import { ATTRIBUTES, type Sphere } from "../../rules/model/ap/spheres.ts";
import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import { apAbilitiesOf, type ApAbility } from "../../rules/powers/ap/abilities.ts";
import { type ApActionIntent, COMBATS } from "../../rules/procedures/ap/action.ts";
import { POINTS_PER_PUSHED_AP } from "../../rules/procedures/ap/push.ts";
import { DESPERATION_POINTS, lossesOf } from "../../rules/procedures/ap/recovery.ts";
import { apsText } from "../../text/units.ts";
import { t, textOf } from "../../text/words.ts";
import {
  checkboxControl,
  type Choice,
  choicesOf,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  orNone,
  segmentedControl,
  selectControl,
  textIn,
} from "./controls.ts";
import {
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";
import { tacticsIn, tacticsSections } from "./tactics.ts";

const abilityChoices = (abilities: readonly ApAbility[]): Choice[] =>
  abilities.map(({ stat, label, aps }) => ({
    value: stat,
    label: t("card.ofOther", { name: textOf(label), text: apsText(aps) }),
  }));

export function openApAction(actor: string, sphere: Sphere, quick: boolean): Promise<unknown> {
  const usual = (): ApActionIntent["combat"] =>
    sphere === "physical" && targetedCharacters().length ? "bashing" : "none";
  const intent = (values: FormValues): ApActionIntent => ({
    ...{ type: "apAction", actor, sphere, targets: targetedCharacters(), tactics: tacticsIn(values) },
    ...{ item: textIn(values.standIn), ov: numberIn(values.ov), rv: numberIn(values.rv) },
    combat: textIn(values.combat) ?? usual(),
  });
  if (quick) return submitOrOverrule(intent({}));
  return openIntentForm({
    title: titleFor(t(`sphere.${sphere}`), actor),
    confirm: t("form.roll"),
    sections({ combat = usual() }) {
      const user = characterAt(actor);
      const powers = abilityChoices(apAbilitiesOf(user).slice(ATTRIBUTES.length));
      const against = (name: string): Control | false =>
        combat === "none" && numberControl(name, null, { min: 0 });
      return [
        {
          id: "what",
          controls: [
            targetedCharacters().length > 0 &&
              segmentedControl("combat", choicesOf("combat", COMBATS), usual()),
            combat === "none" && selectControl("standIn", orNone("form.byAttributes", powers)),
          ],
        },
        {
          id: "against",
          legend: t("form.difficulty"),
          columns: true,
          controls: [against("ov"), against("rv")],
        },
        ...tacticsSections(user),
      ];
    },
    intent,
  });
}

export const openPush = (actor: string): Promise<unknown> =>
  openIntentForm({
    title: titleFor(t("title.apPush"), actor),
    confirm: t("form.roll"),
    sections() {
      const automatic = apAbilitiesOf(characterAt(actor)).filter((one) => one.automatic && one.aps);
      const hint = t("form.pushHint", { points: POINTS_PER_PUSHED_AP });
      return [
        {
          id: "push",
          controls: [
            selectControl("apAbility", abilityChoices(automatic)),
            numberControl("mostAps", null, { min: 1, hint }),
          ],
        },
      ];
    },
    intent: (values) => ({
      type: "apPush",
      actor,
      targets: [],
      ability: textIn(values.apAbility) ?? "",
      most: numberIn(values.mostAps),
    }),
  });

export const openDefend = (actor: string): Promise<unknown> =>
  openIntentForm({
    title: titleFor(t("title.defend"), actor),
    sections: () => [
      { id: "dodge", controls: [checkboxControl("apDodge", false, { hint: t("form.dodgeHint") })] },
      {
        id: "points",
        legend: t("form.apPoints", { points: characterAt(actor).counters.apPoints }),
        controls: [
          numberControl("ov", 0, { min: 0, label: t("stat.ovPoints") }),
          numberControl("rv", 0, { min: 0, label: t("stat.rvPoints"), hint: t("form.braceHint") }),
        ],
      },
    ],
    intent: (values) => ({
      ...{ type: "defend", actor, targets: [], dodge: values.apDodge === true },
      ...{ ov: numberIn(values.ov), rv: numberIn(values.rv) },
    }),
  });

export const openRecover = (actor: string): Promise<unknown> =>
  openIntentForm({
    title: titleFor(t("title.apRecover"), actor),
    confirm: t("form.roll"),
    sections({ facility }) {
      const character = characterAt(actor);
      const desperate = lossesOf(character, facility === true).map(({ id, label }) => ({
        value: id,
        label: t("card.ofOther", { name: t("title.desperation"), text: textOf(label) }),
      }));
      const hurried = character.fight !== undefined || restNeeded(character) > 0;
      const hint = t("form.desperationHint", { points: DESPERATION_POINTS });
      const controls = [
        selectControl("desperate", orNone("form.resting", desperate), hurried ? desperate[0]?.value : "", {
          hint,
        }),
        poolsOf(character).some(({ pool }) => pool?.recovers?.endsWith("Facility")) &&
          checkboxControl("facility"),
      ];
      return [{ id: "recover", controls }];
    },
    intent: (values) => ({
      type: "apRecover",
      actor,
      targets: [],
      desperate: textIn(values.desperate),
      facility: values.facility === true,
    }),
  });

export function openRetake(actor: string, mark: string): Promise<unknown> {
  const { points = 1 } = ongoingOf(characterAt(actor)).find(({ id }) => id === mark) ?? refuse("markGone");
  return openIntentForm({
    title: titleFor(t("title.retake"), actor),
    sections: () => [{ id: "retake", controls: [numberControl("aps", points, { min: 1, max: points })] }],
    intent: (values) => ({ type: "retake", actor, mark, targets: [], aps: numberIn(values.aps) }),
  });
}
