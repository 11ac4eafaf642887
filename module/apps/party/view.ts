import { advancementTerms, campaign } from "../../data/settings.ts";
import { actorOf } from "../../play/identity.ts";
import { characterOf } from "../../play/snapshot.ts";
import { total } from "../../rules/core/parts.ts";
import { hasApPower } from "../../rules/model/ap/attributes.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { defenseParts } from "../../rules/model/characters/defense.ts";
import { hasTrait } from "../../rules/model/characters/special-traits.ts";
import { isRated, totalRating } from "../../rules/model/ratings/ratings.ts";
import { TECH_PERCENT, techShare } from "../../rules/powers/advancement/restrictions.ts";
import { reviewOf } from "../../rules/powers/advancement/review.ts";
import { t } from "../../text/words.ts";
import { scaleView } from "../hero-scale.ts";
import { pillsOf } from "../sheets/marks-view.ts";
import { gaugesOf, subtitleOf } from "../sheets/vitals-view.ts";
import { violationText } from "../violations.ts";

function techView(heroes: readonly Character[]): object | undefined {
  const percent = campaign().restrictions ? techShare(heroes.map(({ build }) => build)) : undefined;
  return percent === undefined ? undefined : { percent, low: percent < TECH_PERCENT && TECH_PERCENT };
}

export function partyView(members: readonly string[], unticked: ReadonlySet<string>): object {
  const heroes = members
    .flatMap((who) => actorOf(who) ?? [])
    .flatMap((actor) => characterOf(actor) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name));
  const scales = new Map(heroes.map((hero) => [hero, scaleView(hero)]));
  const surging = (character: Character): boolean => campaign().surges && hasTrait(character, "surges");
  return {
    all: members.every((who) => !unticked.has(who)),
    surges: heroes.some(surging),
    heroes: heroes.map((hero) => ({
      who: hero.id,
      name: hero.name,
      img: actorOf(hero.id)?.img,
      subtitle: subtitleOf(hero.build),
      ticked: !unticked.has(hero.id),
      gauges: gaugesOf(hero),
      defense: total(defenseParts(hero)),
      ...hero.counters,
      surging: surging(hero),
      others: [
        ...(hasApPower(hero) ? [{ label: t("counter.apPoints"), value: hero.counters.apPoints }] : []),
        ...(isRated(hero) ? [{ label: t("roster.rating"), value: totalRating(hero) }] : []),
      ],
      scale: scales.get(hero),
      pills: pillsOf(hero),
    })),
    tech: techView(heroes),
    faults: heroes.flatMap((hero) =>
      [
        ...reviewOf(hero, advancementTerms()).faults.map((fault) => violationText(fault)),
        ...(scales.get(hero)?.warnings ?? []),
      ].map((text) => t("card.ofOther", { name: hero.name, text })),
    ),
  };
}
