import { campaign } from "../../data/settings.ts";
import { findId } from "../../rules/core/input.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { STATS } from "../../rules/model/characters/boosts.ts";
import type { Build } from "../../rules/model/characters/character.ts";
import { hasTrait, TRAITS } from "../../rules/model/characters/special-traits.ts";
import { PROFICIENCIES, proficienciesOf } from "../../rules/model/gear/proficiency.ts";
import { isAlwaysOn } from "../../rules/model/powers/feat-uses.ts";
import { FEAT_CATEGORIES } from "../../rules/model/powers/feat.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { powerError } from "../../rules/powers/definition/stats.ts";
import { whyUnqualified } from "../../rules/powers/feats/prerequisites.ts";
import { reasonText, signed, t } from "../../text/words.ts";
import { plainDescription } from "../browser/catalog.ts";
import { featFigures, pickedFor } from "../feat-facts.ts";
import {
  byLabel,
  type Choice,
  choicesOf,
  numberControl,
  selectControl,
  textControl,
} from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";
import { descriptionOf } from "./item-info.ts";

function featView({ actor, character }: ActorContext, feat: Power): object {
  const { id, name, img, narration, bestowed, choices } = feat;
  const item = actor.items.get(id);
  const figures = powerError(feat) ?? orRefusal(() => featFigures(feat, character));
  const unqualified = !bestowed && whyUnqualified(character, feat);
  const isUndecided = choices.some(
    ({ when, style, picked }) => when === "learn" && style !== "one" && !picked,
  );
  return {
    ...{ id, name, img, builtIn: !item, picked: pickedFor(feat).join(", ") },
    blurb: item ? plainDescription(descriptionOf(item)) : t("part.bestowed"),
    ...(Array.isArray(figures)
      ? { figures, usable: !isAlwaysOn(feat) }
      : { fault: reasonText(figures instanceof Refusal ? figures.reason : figures) }),
    advice: [
      unqualified && reasonText({ ...unqualified, key: "unmetPrerequisite" }),
      isUndecided && t("feat.undecided"),
    ].filter(Boolean),
    narration: narration && t("note.narration", { text: narration }),
  };
}

/** The feats that are actions, for the tab from which a character is run. */
export const featActionsView = (actorCtx: ActorContext): object => ({
  featActions: (actorCtx.character.build.feats ?? [])
    .filter((feat) => !isAlwaysOn(feat))
    .map((feat) => ({ ...featView(actorCtx, feat), blurb: undefined, narration: undefined, advice: [] })),
});

function statChoices({ ownSkills }: Build): Choice[] {
  const own = ownSkills.map(({ id, name }) => ({ value: id, label: name }));
  return byLabel([...choicesOf("stat", STATS), ...own, { value: "armor", label: t("part.armor") }]);
}

function modifiersView({ data, character: { build }, editing }: ActorContext): object[] {
  const listed = Object.entries(data.modifiers).filter(([, { stat }]) => stat);
  const stats = listed.length ? statChoices(build) : [];
  return listed.map(([id, { name, stat, value }]) => {
    const path = `system.modifiers.${id}`;
    const changes = stats.find((choice) => choice.value === stat)?.label ?? stat;
    return {
      ...{ id, name: name || changes, changes: name && changes },
      amount: findId(stat, TRAITS) && value > 0 ? "" : signed(value),
      inputs: editing && [
        textControl(`${path}.name`, name, { label: t("field.name") }),
        selectControl(`${path}.stat`, stats, stat, { label: t("feat.changes") }),
        numberControl(`${path}.value`, value, {
          label: t("field.amount"),
          min: -LIMITS.bonus,
          max: LIMITS.bonus,
        }),
      ],
    };
  });
}

export function featsView(actorCtx: ActorContext): object {
  const { character } = actorCtx;
  const { feats = [], powers } = character.build;
  const groups = FEAT_CATEGORIES.map((category) => ({
    heading: t(`feat.heading.${category}`),
    feats: feats.filter(({ feat }) => feat?.category === category).map((feat) => featView(actorCtx, feat)),
  }));
  const surges = campaign().surges && hasTrait(character, "surges");
  return {
    groups: groups.filter((group, index) => !index || group.feats.length),
    modifiers: modifiersView(actorCtx),
    proficiencies: [...new Set(proficienciesOf(character))]
      .map((name) =>
        findId(name, PROFICIENCIES) ? t(`proficiency.${findId(name, PROFICIENCIES) ?? ""}`) : name,
      )
      .join(" · "),
    surgeAdvice: surges && !powers.some(({ descriptor }) => descriptor === "psi") && t("sheet.surgesArePsi"),
  };
}
