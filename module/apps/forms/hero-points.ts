import { nameOf } from "../../data/marker.ts";
import { hasRecoveryCheck } from "../../rules/mechanics/conditions/recovery.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { isCondition, isOngoing, type Mark } from "../../rules/model/marks/mark.ts";
import { isRanked } from "../../rules/model/powers/power.ts";
import { FEATS_OF_EFFORT, resistibleOn } from "../../rules/procedures/effort/extra-effort.ts";
import { heroUsesOf } from "../../rules/procedures/effort/hero-point.ts";
import { t } from "../../text/words.ts";
import { bestowablePowers } from "./bestow.ts";
import { byLabel, type Choice, choicesOf, orNone, selectControl, textControl, textIn } from "./controls.ts";
import { effortIn, effortSection } from "./effort-controls.ts";
import { characterAt, openIntentForm, targetedCharacters } from "./intent-form.ts";

const markChoices = (marks: readonly Mark[]): Choice[] =>
  marks.map((mark) => ({ value: mark.id, label: nameOf(mark) }));

export async function openHeroPoint(actor: string): Promise<unknown> {
  const offered = await bestowablePowers(characterAt(actor), ["feats"]);
  // One that is taken for a weapon or a skill has a choice to make, which a round's loan has no place for.
  const feats = [...offered.values()].filter(
    ({ feat, choices }) => feat?.category === "feat" && !choices.length,
  );
  return openIntentForm({
    title: t("form.heroPointTitle", { name: characterAt(actor).name }),
    confirm: t("form.spend"),
    sections({ heroUse, heroicFeat }) {
      const hero = characterAt(actor);
      const [foe] = targetedCharacters().map(characterAt);
      const running = foe?.marks.filter((mark) => isOngoing(mark) && mark.power) ?? [];
      const uses = heroUsesOf(hero);
      const controls = [
        selectControl("heroUse", choicesOf("heroUse", uses), undefined, {
          hint: t(`heroUseText.${textIn(heroUse) ?? "dodge"}`),
        }),
        heroUse === "recover" &&
          selectControl(
            "mark",
            markChoices(hero.marks.filter(isCondition).filter(hasRecoveryCheck)),
            undefined,
            {
              label: t("field.condition"),
            },
          ),
        heroUse === "feat" &&
          selectControl(
            "heroicFeat",
            orNone("form.somethingElse", byLabel(feats.map(({ name }) => ({ value: name, label: name })))),
          ),
        heroUse === "feat" && !heroicFeat && textControl("feat"),
        heroUse === "counter" &&
          selectControl(
            "power",
            hero.build.powers.map(({ id, name }) => ({ value: id, label: name })),
          ),
        heroUse === "counter" &&
          running.length > 0 &&
          selectControl("mark", orNone("form.none", markChoices(running)), running[0]?.id, {
            label: t("field.against"),
          }),
      ];
      return [{ id: "use", controls }];
    },
    intent: (values) => ({
      type: "heroPoint",
      actor,
      targets: targetedCharacters(),
      use: textIn(values.heroUse) ?? "dodge",
      mark: textIn(values.mark),
      item: textIn(values.power),
      feat: feats.find(({ name }) => name === values.heroicFeat),
      text: textIn(values.feat),
    }),
  });
}

const borrowableEvolutions = ({ build }: Character): Choice[] =>
  build.powers.filter(isRanked).flatMap((power) =>
    power.evolutions
      .filter(({ kind, taken }) => kind !== "limitation" && !taken)
      .map(({ id, name }) => ({
        value: `${power.id}|${id}`,
        label: t("card.ofOther", { name: power.name, text: name }),
      })),
  );

export function openEffort(actor: string): Promise<unknown> {
  return openIntentForm({
    title: t("form.effortTitle", { name: characterAt(actor).name }),
    sections({ benefit, loan }) {
      const hero = characterAt(actor);
      const resistible = markChoices(resistibleOn(hero));
      const loans = borrowableEvolutions(hero);
      const benefits = FEATS_OF_EFFORT.filter((id) => id !== "save" || resistible.length);
      const controls = [
        selectControl("benefit", choicesOf("effortUse", benefits)),
        benefit === "save" && selectControl("mark", resistible, undefined, { label: t("field.condition") }),
        benefit === "powerFeat" &&
          loans.length > 0 &&
          selectControl("loan", [...loans, { value: "", label: t("form.otherFeat") }]),
        benefit === "powerFeat" && !loan && textControl("feat"),
      ];
      return [
        { id: "use", controls },
        effortSection(hero, t(`effortUseText.${textIn(benefit) ?? "action"}`), true),
      ];
    },
    intent: (values) => ({
      type: "effort",
      actor,
      targets: [],
      benefit: textIn(values.benefit) ?? "action",
      effort: effortIn(values) ?? {},
      loan: textIn(values.loan),
      mark: textIn(values.mark),
      text: textIn(values.feat),
    }),
  });
}
