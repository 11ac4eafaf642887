import { ConstructData, dataOf, NpcData } from "../../data/actors.ts";
import { ClassData } from "../../data/classes.ts";
import { keysOf } from "../../rules/core/records.ts";
import { OPPORTUNITY_HABITS } from "../../rules/model/characters/character.ts";
import { loadParts } from "../../rules/model/characters/movement.ts";
import { SIZES } from "../../rules/model/characters/traits.ts";
import { isSubstance, MATERIALS, sturdinessOf } from "../../rules/model/objects/materials.ts";
import { MINDS } from "../../rules/model/telepathy/minds.ts";
import { t } from "../../text/words.ts";
import { derivedAmount } from "../breakdown.ts";
import { choicesOf, type Control, numberControl, orNone, selectControl } from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";
import { backgroundView } from "./background-view.ts";
import { enriched } from "./editing.ts";
import { attitudeControls } from "./holds-view.ts";
import { sensesView } from "./senses-view.ts";

export async function biographyView(actor: Actor.Implementation): Promise<object> {
  const biography = dataOf(actor)?.biography ?? "";
  return { biography, story: await enriched(actor, biography) };
}

const makeupControls = ({ material, thickness }: ConstructData): Control[] => [
  selectControl("system.material", orNone("door.animate", choicesOf("material", MATERIALS)), material, {
    label: t("door.material"),
  }),
  ...(isSubstance(material)
    ? [numberControl("system.thickness", thickness, { label: t("door.thickness"), min: 1, max: 1000 })]
    : []),
];

export async function detailsView(actorCtx: ActorContext): Promise<object> {
  const { actor, data, character } = actorCtx;
  const { _source: source } = data;

  const override = (id: "health" | "hitPoints"): object => ({
    ...numberControl(`system.${id}.max`, source[id].max, { label: t(`sheet.${id}Max`), min: 1 }),
    placeholder: t("sheet.automatic"),
  });
  return {
    ...(await biographyView(actor)),
    ...backgroundView(actor),
    classes: actor.items.contents
      .toSorted((a, b) => a.sort - b.sort)
      .flatMap(({ id, name, img, system }) =>
        system instanceof ClassData ? { id, name, img, levels: system.levels, hitDie: system.hitDie } : [],
      ),
    load: derivedAmount(t("sheet.load"), loadParts(character), (count) => t("unit.pounds", { count })),
    senses: sensesView(character),
    body: [
      selectControl("system.size", choicesOf("size", keysOf(SIZES)), source.size, {
        label: t("field.bodySize"),
      }),
      selectControl("system.mind", choicesOf("mind", keysOf(MINDS)), source.mind, { label: t("field.mind") }),
      ...attitudeControls(actorCtx),
      selectControl(
        "system.opportunities",
        choicesOf("opportunities", OPPORTUNITY_HABITS),
        source.opportunities,
        { label: t("field.opportunities") },
      ),
      numberControl("system.speed", source.speed, { label: t("sheet.speedFeet"), min: 0, max: 1_000_000 }),
      numberControl("system.weight", source.weight, { label: t("sheet.weight"), min: 1, max: 1_000_000_000 }),

      ...(data instanceof ConstructData ? makeupControls(data) : []),
      ...(sturdinessOf(character.build) ? [] : [override("health")]),
      override("hitPoints"),
      ...(data instanceof NpcData
        ? [
            numberControl("system.powerLevel", data.powerLevel, {
              label: t("part.powerLevel"),
              min: 0,
              max: 100,
            }),
          ]
        : []),
    ],
  };
}
