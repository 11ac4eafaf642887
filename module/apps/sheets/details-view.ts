import { dataOf, NpcData } from "../../data/actors.ts";
import { ClassData } from "../../data/items.ts";
import { campaign } from "../../data/settings.ts";
import { keysOf } from "../../rules/core/records.ts";
import { loadParts } from "../../rules/model/characters/movement.ts";
import { BONUSES, SIZES } from "../../rules/model/characters/traits.ts";
import { statLabel } from "../../rules/model/checks/rollable.ts";
import { MINDS } from "../../rules/model/telepathy/minds.ts";
import { t } from "../../text/words.ts";
import { derivedAmount } from "../breakdown.ts";
import { choicesOf } from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";
import { enriched } from "./editing.ts";
import { flagInput, numberInput, optionInput } from "./inputs.ts";

export async function biographyView(actor: Actor.Implementation): Promise<object> {
  const biography = dataOf(actor)?.biography ?? "";
  return { biography, story: await enriched(actor, biography) };
}

export async function detailsView({ actor, data, character }: ActorContext): Promise<object> {
  const { _source: source } = data;
  const { surges, lethality } = campaign();
  const traits = [
    ...(surges ? (["surges"] as const) : []),
    ...(lethality ? (["superStrength", "strike"] as const) : []),
    ...(["xenopath", "datamind"] as const),
  ];
  const notPsi =
    surges && source.traits.surges && !character.build.powers.some(({ descriptor }) => descriptor === "psi");
  const override = (id: "health" | "hitPoints"): object => ({
    ...numberInput(`system.${id}.max`, t(`sheet.${id}Max`), source[id].max, { min: 1 }),
    optional: t("sheet.automatic"),
  });
  return {
    ...(await biographyView(actor)),
    classes: actor.items.contents
      .toSorted((a, b) => a.sort - b.sort)
      .flatMap(({ id, name, img, system }) =>
        system instanceof ClassData ? { id, name, img, levels: system.levels, hitDie: system.hitDie } : [],
      ),
    load: derivedAmount(t("sheet.load"), loadParts(character), (count) => t("unit.pounds", { count })),
    body: [
      optionInput("system.size", t("field.bodySize"), source.size, choicesOf("size", keysOf(SIZES))),
      optionInput("system.mind", t("field.mind"), source.mind, choicesOf("mind", keysOf(MINDS))),
      numberInput("system.speed", t("sheet.speedFeet"), source.speed, { min: 0, max: 1_000_000 }),
      numberInput("system.weight", t("sheet.weight"), source.weight, { min: 1, max: 1_000_000_000 }),

      override("health"),
      override("hitPoints"),
      ...(data instanceof NpcData
        ? [numberInput("system.powerLevel", t("part.powerLevel"), data.powerLevel, { min: 0, max: 100 })]
        : []),
    ],
    bonuses: BONUSES.map((id) =>
      numberInput(
        `system.bonuses.${id}`,
        t(id === "armor" ? "part.armor" : statLabel(id)),
        source.bonuses[id],
      ),
    ),
    traits: traits.map((id) => flagInput(`system.traits.${id}`, t(`trait.${id}`), source.traits[id])),
    advice: notPsi && t("sheet.surgesArePsi"),
  };
}
