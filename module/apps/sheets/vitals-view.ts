import type { CharacterData } from "../../data/actors.ts";
import { campaign } from "../../data/settings.ts";
import { actorOf } from "../../play/identity.ts";
import { total } from "../../rules/core/parts.ts";
import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import type { Build, Character } from "../../rules/model/characters/character.ts";
import { characterLevel } from "../../rules/model/characters/classes.ts";
import { defenseParts, reductionsOf } from "../../rules/model/characters/defense.ts";
import { speedParts } from "../../rules/model/characters/movement.ts";
import { hasTrait } from "../../rules/model/characters/special-traits.ts";
import {
  abilityParts,
  healthParts,
  hitPointParts,
  initiativeParts,
  saveParts,
  scoreParts,
} from "../../rules/model/characters/stats.ts";
import { ABILITIES, SAVES } from "../../rules/model/characters/traits.ts";
import { DEBILITATED_RANK } from "../../rules/model/conditions/weakness.ts";
import { lacksScore } from "../../rules/model/creatures/creature.ts";
import { feetText, t } from "../../text/words.ts";
import { derivedAmount, derivedBonus, partViews, tooltipHtml } from "../breakdown.ts";
import { pillsOf } from "./marks-view.ts";
import { turnView } from "./turn-view.ts";

export function gaugesOf({ build, counters }: Character): object[] {
  return (["health", "hitPoints"] as const).map((id) => {
    const parts = (id === "health" ? healthParts : hitPointParts)(build);
    const label = t(`counter.${id}`);
    const max = total(parts);
    return {
      id,
      label,
      current: counters[id],
      max: derivedAmount(label, parts),
      percent: Math.round((100 * counters[id]) / max),
    };
  });
}

function defenseOf(character: Character): object {
  const parts = defenseParts(character);
  const otherwise = t("sheet.otherDefenses", {
    touch: total(defenseParts(character, { touch: true })),
    flatFooted: total(defenseParts(character, { flatFooted: true })),
  });
  return {
    label: t("stat.defense"),
    value: total(parts),
    tip: tooltipHtml(t("stat.defense"), partViews(parts, true), otherwise),
  };
}

function makerName(who: string): string {
  const maker = actorOf(who);
  return maker?.visible ? (maker.token ?? maker).name : t("card.unseen");
}

export const subtitleOf = ({ classes, summoned, construct, powerLevel, creature }: Build): string =>
  summoned
    ? t("sheet.madeBy", { name: makerName(summoned.maker) })
    : construct
      ? t("sheet.anObject")
      : [
          t("sheet.level", { level: characterLevel(classes) }),
          ...(creature?.type ? [t(`creatureType.${creature.type}`)] : []),
          ...classes.flatMap(({ name, levels, racial }) => (racial ? [] : `${name} ${levels}`)),
          ...(powerLevel === null ? [] : [t("sheet.ofPowerLevel", { powerLevel })]),
        ].join(" · ");

/** The head of the sheet: who it is, its pools and the numbers that come up every round. */
export function vitalsView(data: CharacterData, character: Character): object {
  const { construct } = character.build;
  const [reduction] = reductionsOf(character);
  return {
    construct,
    subtitle: subtitleOf(character.build),
    pills: pillsOf(character),
    turn: turnView(character),
    // A construct is destroyed when its Health runs out.
    gauges: gaugesOf(character).slice(0, construct || lacksScore(character.build, "con") ? 1 : undefined),
    heroPoints: character.counters.heroPoints,
    surges: hasTrait(character, "surges") && campaign().surges && { points: character.counters.surgePoints },
    initiative: derivedBonus(t("stat.initiative"), asRolled(character, initiativeParts(character))),
    defense: defenseOf(character),
    figures: [
      { label: t("sheet.dr"), ...derivedAmount(t("stat.dr"), reduction ? [reduction.part] : []) },
      { label: t("field.speed"), ...derivedAmount(t("field.speed"), speedParts(character), feetText) },
    ],
    abilities: ABILITIES.map((id) => {
      const [label, parts] = [t(`ability.${id}`), abilityParts(character, id)];
      const score = data._source.abilities[id].score;
      const missing = lacksScore(character.build, id);
      const boosted = total(scoreParts(character, id));
      const note =
        total(parts) <= DEBILITATED_RANK
          ? t("sheet.debilitated")
          : missing
            ? t("form.none")
            : boosted !== score && t("sheet.boostedTo", { score: boosted });
      return {
        id,
        label,
        short: t(`abilityShort.${id}`),
        score,
        missing,
        note,
        ...derivedBonus(label, asRolled(character, parts)),
      };
    }),
    saves: SAVES.map((id) => ({
      id,
      label: t(`save.${id}`),
      ...derivedBonus(t(`save.${id}`), asRolled(character, saveParts(character, id))),
    })),
  };
}
