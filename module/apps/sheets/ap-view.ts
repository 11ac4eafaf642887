import { actorOf } from "../../play/identity.ts";
import { BENCHMARK_IDS } from "../../rules/core/ap-benchmarks.ts";
import { LIMITS, MOST_RANKS } from "../../rules/core/limits.ts";
import { damageRank } from "../../rules/core/measures.ts";
import { literalLabel, type Part } from "../../rules/core/parts.ts";
import { restNeeded } from "../../rules/mechanics/ap/recovery-delay.ts";
import { poolsOf } from "../../rules/mechanics/harm/pools.ts";
import { attributeOf, attributeParts, writtenAttribute } from "../../rules/model/ap/attributes.ts";
import { type Attribute, SPHERE_IDS, SPHERES } from "../../rules/model/ap/spheres.ts";
import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import type { OngoingEffect } from "../../rules/model/marks/mark.ts";
import { apPriceOf } from "../../rules/powers/ap/price.ts";
import { powerErrorFor, ranksOf } from "../../rules/powers/definition/stats.ts";
import { apsText, measuresOf } from "../../text/units.ts";
import { t, textOf, timeText } from "../../text/words.ts";
import { derivedAmount, type DerivedValue, type PartView, partViews, tooltipHtml } from "../breakdown.ts";
import { checkboxControl, numberControl } from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";

const measured = (title: string, aps: number, parts: readonly PartView[] = []): DerivedValue => ({
  value: String(aps),
  tip: tooltipHtml(title, [...parts, ...measuresOf(aps)]),
});

function attributeView(character: Character, id: Attribute): object {
  const parts = attributeParts(character, id);
  const name = t(`attribute.${id}`);
  const usual = writtenAttribute({ ...character.build, attributes: {} }, id);
  return {
    name,
    aps: measured(
      t(`attributeText.${id}`),
      attributeOf(character, id),
      parts.length > 1 ? partViews(parts, true) : [],
    ),
    input: {
      ...numberControl(`system.attributes.${id}`, character.build.attributes?.[id] ?? null, {
        label: name,
        min: 0,
        max: MOST_RANKS,
      }),
      placeholder: String(usual),
    },
  };
}

function giftView(mark: OngoingEffect): object {
  const { id, bearers = [], points = 0, ends } = mark;
  const bearer = actorOf(bearers[0] ?? "");
  const name = (bearer?.token ?? bearer)?.name ?? "";
  return {
    id,
    name: textOf(mark.given?.what ?? mark.cause),
    facts: [t("sheet.givenTo", { aps: apsText(points), name }), ...(ends ? [] : [t("field.permanent")])],
  };
}

export function apView({ character }: ActorContext): object {
  const { build, counters } = character;
  const powers = build.powers.filter(({ ap }) => ap);
  const wait = restNeeded(character);
  const prices = powers.flatMap((power): Part[] =>
    power.bestowed || powerErrorFor(character, power)
      ? []
      : [[literalLabel(power.name), apPriceOf(character, power)?.total ?? 0]],
  );
  return {
    points: numberControl("system.apPoints.value", counters.apPoints, {
      label: t("counter.apPoints"),
      min: 0,
      max: LIMITS.amount,
    }),
    lastDitch: checkboxControl("system.lastDitch", build.lastDitch, { label: t("field.offerLastDitch") }),
    spheres: SPHERE_IDS.map((id) => ({
      id,
      name: t(`sphere.${id}`),
      attributes: SPHERES[id].map((one) => attributeView(character, one)),
    })),
    capacities: poolsOf(character)
      .filter(({ passive }) => passive)
      .map(({ cause, pool, points = 0 }) => ({
        name: t("card.ofOther", { name: textOf(cause), text: t(`sphere.${pool?.sphere ?? "physical"}`) }),
        percent: Math.round((100 * points) / (pool?.capacity || 1)),
        text: t("sheet.rapsLeft", {
          left: damageRank(points),
          most: damageRank(pool?.capacity ?? 0),
          points,
        }),
      })),
    wait: wait > 0 && t("sheet.restingCheckIn", { time: timeText(wait) }),
    gifts: ongoingOf(character)
      .filter(({ given }) => given)
      .map(giftView),
    benchmarks: BENCHMARK_IDS.map((id) => t(`measure.${id}`)),
    measures: powers.map((power) => ({
      name: power.name,
      aps: ranksOf(character, power),
      values: measuresOf(ranksOf(character, power)),
    })),
    price: derivedAmount(t("sheet.apPrice"), prices),
  };
}
