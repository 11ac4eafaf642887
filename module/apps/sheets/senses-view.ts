import { findId } from "../../rules/core/input.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import type { Grant } from "../../rules/model/marks/triggers.ts";
import { rangeOfSenses, usualRange } from "../../rules/model/senses/held.ts";
import { ANY_RANGE, SENSE_IDS, type SenseId, SHEET_SENSES } from "../../rules/model/senses/table.ts";
import { feetText, listText, t } from "../../text/words.ts";
import { checkboxControl, type Control, numberControl } from "../forms/controls.ts";

export function senseText(id: SenseId, feet = ANY_RANGE): string {
  const name = t(`sense.${id}`);
  return feet >= ANY_RANGE ? name : t("senses.ranged", { name, feet: feetText(feet) });
}

/** A grant that has to do with senses or light, in words. Undefined for any other. */
export function senseGrantText({ what, name, amount, versus }: Grant): string | undefined {
  const id = findId(name, SENSE_IDS);
  if (what === "sense" && id)
    return versus ? t("senses.oneTarget", { name: senseText(id) }) : senseText(id, amount);
  if (what === "veil" && id) return t("senses.veil", { name: senseText(id) });
  if (what === "secret") return t("senses.secret", { dc: amount ?? 0 });
  return what === "light" || what === "beam"
    ? t("senses.ranged", { name: t(`grant.${what}`), feet: feetText(amount ?? 0) })
    : undefined;
}

function senseControl({ build }: Character, id: SenseId): Control {
  const [name, label, usual] = [`system.senses.${id}`, t(`sense.${id}`), usualRange(build, id)];
  const placeholder = usual >= ANY_RANGE ? t("senses.anyRange") : String(usual);
  return numberControl(name, build.senses?.[id] ?? null, { label, placeholder, min: 0, max: ANY_RANGE });
}

/** What the character can sense just now, and the sheet's own ranges. */
export function sensesView(character: Character): object {
  const ranges = SENSE_IDS.map((id) => [id, rangeOfSenses(character, (one) => one === id)] as const);
  const { ignoresDarkness } = character.build;
  const held = ranges.filter(([, feet]) => feet).map(([id, feet]) => senseText(id, feet));
  return {
    now: held.length ? t("senses.now", { list: listText(held) }) : t("senses.none"),
    controls: [
      ...SHEET_SENSES.map((id) => senseControl(character, id)),
      ...(ignoresDarkness === undefined
        ? []
        : [
            checkboxControl("system.ignoresDarkness", ignoresDarkness, { label: t("field.ignoresDarkness") }),
          ]),
    ],
  };
}
