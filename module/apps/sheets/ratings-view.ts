import { LIMITS } from "../../rules/core/limits.ts";
import { withoutZeros } from "../../rules/core/parts.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import {
  baseRating,
  damageBorne,
  DEFAULT_RATING_PROFILE,
  isRated,
  RATING_IDS,
  ratingOf,
  ratingParts,
  type RatingProfile,
  speedCap,
} from "../../rules/model/ratings/ratings.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength, powerError } from "../../rules/powers/definition/stats.ts";
import { chargeOf, mostCharge } from "../../rules/powers/use/charge.ts";
import { feetText, t } from "../../text/words.ts";
import { derivedAmount } from "../breakdown.ts";
import { choicesOf, type Control, numberControl, orNone, selectControl } from "../forms/controls.ts";
import { powerFigures } from "../power-figures.ts";
import type { ActorContext } from "./actor-context.ts";

function chargeView(character: Character, power: Power): object[] {
  const prepared = powerError(power)
    ? undefined
    : orRefusal(() => preparePower(character, power, fullStrength(character, power)));
  const most = prepared && !(prepared instanceof Refusal) ? mostCharge(character, prepared) : 0;
  const rounds = chargeOf(character, power.id)?.points ?? 0;
  return most
    ? [
        {
          id: power.id,
          name: power.name,
          img: power.img,
          rounds,
          full: rounds >= most,
          text: t("sheet.chargedFor", { rounds, most, times: rounds + 1 }),
        },
      ]
    : [];
}

export function ratingsView({ character, editing }: ActorContext): object {
  const { build } = character;
  const wielder = build.wielder ?? DEFAULT_RATING_PROFILE;
  const input = (name: Exclude<keyof RatingProfile, "ratings" | "gainsTo">, max: number): Control =>
    numberControl(`system.wielder.${name}`, wielder[name], { label: t(`field.${name}`), min: 0, max });
  const sense = (name: "eyesight" | "psionicSense"): object => ({
    ...input(name, LIMITS.amount),
    placeholder: t("form.none"),
  });
  const cap = speedCap(build);
  return {
    ratings: RATING_IDS.filter((id) => editing || baseRating(build, id)).map((id) => {
      const name = t(`counter.${id}Rating`);
      return {
        name,
        value: derivedAmount(name, ratingParts(character, id)),
        input: numberControl(`system.${id}Rating.value`, baseRating(build, id), {
          label: name,
          min: 0,
          max: LIMITS.amount,
        }),
      };
    }),
    total: derivedAmount(
      t("sheet.totalRating"),
      withoutZeros(RATING_IDS.map((id) => [`counter.${id}Rating`, ratingOf(character, id)])),
    ),
    unrated: !isRated(character),
    borne: damageBorne(character),
    fastest: cap && t("sheet.fastest", { sense: t(cap[0]), feet: feetText(cap[1]) }),
    transformations: build.powers
      .filter(({ transforms }) => transforms)
      .map((power) => ({
        ...{ id: power.id, name: power.name, img: power.img },
        figures: powerError(power)
          ? []
          : powerFigures(preparePower(character, power, fullStrength(character, power))),
        on: ongoingOf(character).some((mark) => mark.power?.id === power.id),
      })),
    charges: build.powers.flatMap((power) => chargeView(character, power)),
    inputs: [
      input("enhancedConcentration", 100),
      sense("eyesight"),
      sense("psionicSense"),
      { ...input("gainPercent", 100), halves: true },
      { ...input("gainCap", 1000), halves: true },
      selectControl(
        "system.wielder.gainsTo",
        orNone("form.eachRating", choicesOf("multiplies", RATING_IDS)),
        wielder.gainsTo,
        { label: t("field.gainsTo") },
      ),
    ],
  };
}
