import { idOf } from "../../data/marker.ts";
import { actorOf, idOfToken, sceneOf, tokenOf } from "../../play/identity.ts";
import {
  needsDonor,
  priceOf,
  sourceKey,
  sourcesFor,
  usualSource,
  whyCannotPay,
} from "../../rules/mechanics/energy/sources.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import type { EnergySource } from "../../rules/model/gear/energy-source.ts";
import { findGear } from "../../rules/model/gear/gear.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { t } from "../../text/words.ts";
import {
  checkboxControl,
  type Choice,
  type FormValues,
  type Section,
  selectControl,
  textIn,
} from "./controls.ts";

/** The others whom a character can be seen to be with, nearest first. Off the map, that is the party. */
export function nearbyCharacters(who: string): Choice[] {
  const actor = actorOf(who);
  const scene = sceneOf(actor);
  const here = actor && tokenOf(actor, scene)?._source;
  const away = ({ _source: at }: TokenDocument.Implementation): number =>
    Math.hypot(at.x - (here?.x ?? 0), at.y - (here?.y ?? 0));
  const others = scene
    ? scene.tokens
        .filter(({ hidden }) => game.user.isGM || !hidden)
        .sort((a, b) => away(a) - away(b))
        .map((token) => ({ value: idOfToken(token) ?? who, label: token.name }))
    : game.actors
        .filter(({ hasPlayerOwner }) => hasPlayerOwner)
        .map((one) => ({ value: idOf(one), label: one.name }));
  return others.filter(({ value }) => value !== who);
}

export function sourceIn(user: Character, power: Power, values: FormValues): EnergySource | undefined {
  const source = sourcesFor(user, power).find((one) => sourceKey(one) === values.source);
  return source && needsDonor(source)
    ? { ...source, donor: textIn(values.donor), forced: values.forced === true }
    : source;
}

/** Every source with what it would give up. Picking one that is ruled out shows why. */
export function sourceSection(
  user: Character,
  power: Power,
  costWith: (source?: EnergySource) => number,
  values: FormValues,
): Section {
  const options = sourcesFor(user, power).map((source) => {
    const energy = costWith(source);
    const price = t(`sourcePrice.${source.kind}`, {
      item: findGear(user, source.item)?.name ?? "",
      points: priceOf(source, energy),
    });
    return {
      value: sourceKey(source),
      label: whyCannotPay(user, power, source, energy) ? t("form.ruledOut", { price }) : price,
    };
  });
  const energy = costWith();
  const picked = sourceIn(user, power, values);
  const donated = picked !== undefined && needsDonor(picked);
  const hint = picked?.kind === "donorLife" && picked.forced ? t("form.mayKill") : undefined;
  return {
    id: "source",
    controls:
      energy || power.device
        ? [
            selectControl("source", options, sourceKey(usualSource(user, power, energy))),
            donated && selectControl("donor", nearbyCharacters(user.id)),
            donated && picked.kind !== "creature" && checkboxControl("forced", false, { hint }),
          ]
        : [],
  };
}
