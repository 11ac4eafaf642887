import { MOST_FEET } from "../../data/creature.ts";
import { findId } from "../../rules/core/input.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { total } from "../../rules/core/parts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { speedParts } from "../../rules/model/characters/movement.ts";
import { reachOf } from "../../rules/model/characters/reach.ts";
import { ABILITIES } from "../../rules/model/characters/traits.ts";
import { isConditionId } from "../../rules/model/conditions/table.ts";
import {
  CREATURE_TYPE_IDS,
  IMMUNITIES,
  RACIAL_SAVES,
  rulesOfType,
} from "../../rules/model/creatures/creature-types.ts";
import {
  type Creature,
  creatureOf,
  FRACTIONAL_COUNTS,
  fractionText,
  MANEUVERABILITIES,
  OTHER_SPEEDS,
  type Resistance,
  RESISTANCE_KINDS,
} from "../../rules/model/creatures/creature.ts";
import { immunitiesOf } from "../../rules/model/creatures/immunities.ts";
import { feetText, hasText, listText, t } from "../../text/words.ts";
import {
  checkboxControl,
  choicesOf,
  type Control,
  numberControl,
  orNone,
  selectControl,
  textControl,
} from "../forms/controls.ts";
import type { ActorContext } from "./actor-context.ts";

const PATH = "system.creature";

/** Hit Dice and challenge ratings come in fractions, which a number box does not take. */
function fractionControl(name: "hitDice" | "challengeRating", value: number): Control {
  const options = [...new Set([0, ...FRACTIONAL_COUNTS, value])]
    .sort((a, b) => a - b)
    .map((one) => ({ value: String(one), label: one ? fractionText(one) : t("form.none") }));
  return selectControl(`${PATH}.${name}`, options, String(value), { label: t(`creature.${name}`) });
}

const textsOf = (name: string): Pick<Control, "label" | "hint"> => ({
  label: t(`creature.${name}`),
  hint: hasText(`creatureHint.${name}`) ? t(`creatureHint.${name}`) : undefined,
});

function immunityText(id: string): string {
  const listed = findId(id, IMMUNITIES);
  if (listed) return t(`immunity.${listed}`);
  return isConditionId(id) ? t(`condition.${id}`) : id;
}

function resistanceText({ kind, against, amount }: Resistance): string[] {
  return kind === "immune" || !against.trim() ? [] : [t(`resistanceText.${kind}`, { against, amount })];
}

/** What a GM needs in a fight, as a few lines. None for an ordinary person. */
function creatureFacts(character: Character): string[] {
  const creature = creatureOf(character.build);
  const { dr, drPassedBy, fastHealing, regeneration, regenerationPassedBy: except } = creature;
  const immunities = immunitiesOf(character.build).map(immunityText);
  const speeds = OTHER_SPEEDS.filter((mode) => creature.speeds[mode]).map((mode) =>
    t(`speedText.${mode}`, {
      feet: feetText(total(speedParts(character, mode))),
      how: t(`maneuverability.${creature.maneuverability}`).toLowerCase(),
    }),
  );
  return [
    ...speeds,
    dr > 0 && t("creature.drText", { dr, passedBy: drPassedBy.trim() || "—" }),
    fastHealing > 0 && t("creature.fastHealingText", { points: fastHealing }),
    regeneration > 0 &&
      t(except.trim() ? "creature.regenerationExcept" : "creature.regenerationText", {
        points: regeneration,
        except,
      }),
    ...creature.resistances.flatMap(resistanceText),
    immunities.length > 0 && t("creature.immuneText", { list: listText(immunities) }),
  ].filter((fact) => fact !== false);
}

function resistanceControls({ kind, against, amount }: Resistance, index: number): Control[] {
  const path = `${PATH}.resistances.${index}`;
  return [
    selectControl(`${path}.kind`, choicesOf("resistanceKind", RESISTANCE_KINDS), kind, textsOf("kind")),
    textControl(`${path}.against`, against, {
      ...textsOf("against"),
      placeholder: t("creature.againstExample"),
    }),
    ...(kind === "resistant" || kind === "weak"
      ? [numberControl(`${path}.amount`, amount, { ...textsOf("amount"), min: 0, max: LIMITS.bonus })]
      : []),
  ];
}

export function creatureView({ data, character }: ActorContext): object {
  const creature: Creature = data._source.creature;
  const { type, hitDice, speeds } = creature;
  const points = (name: "naturalArmor" | "dr" | "fastHealing" | "regeneration"): Control =>
    numberControl(`${PATH}.${name}`, creature[name], { ...textsOf(name), min: 0, max: LIMITS.bonus });
  const words = (name: "subtypes" | "drPassedBy" | "regenerationPassedBy" | "fullAttacks"): Control =>
    textControl(`${PATH}.${name}`, creature[name], textsOf(name));
  const saves = RACIAL_SAVES.map((save) =>
    selectControl(
      `${PATH}.saves.${save}`,
      orNone("creature.byType", choicesOf("progression", ["good", "poor"])),
      creature.saves[save],
      { label: t("creature.racialSave", { save: t(`save.${save}`) }) },
    ),
  );
  const { lacks = [] } = rulesOfType(type);
  return {
    facts: creatureFacts(character),
    kind: [
      selectControl(
        `${PATH}.type`,
        orNone("form.none", choicesOf("creatureType", CREATURE_TYPE_IDS)),
        type,
        textsOf("type"),
      ),
      words("subtypes"),
      fractionControl("challengeRating", creature.challengeRating),
      fractionControl("hitDice", hitDice),
      ...(hitDice ? saves : []),
      points("naturalArmor"),
      numberControl(`${PATH}.reach`, creature.reach, {
        ...textsOf("reach"),
        min: 0,
        max: MOST_FEET,
        placeholder: t("creature.bySize", { feet: reachOf(character) }),
      }),
      checkboxControl(`${PATH}.long`, creature.long, textsOf("long")),
      words("fullAttacks"),
    ],
    missing: ABILITIES.filter((id) => !lacks.includes(id)).map((id) =>
      checkboxControl(`${PATH}.missing.${id}`, creature.missing[id], {
        label: t("creature.noScore", { ability: t(`ability.${id}`) }),
      }),
    ),
    speeds: [
      ...OTHER_SPEEDS.map((mode) =>
        numberControl(`${PATH}.speeds.${mode}`, speeds[mode], {
          label: t(`speed.${mode}`),
          min: 0,
          max: MOST_FEET,
        }),
      ),
      ...(speeds.fly
        ? [
            selectControl(
              `${PATH}.maneuverability`,
              choicesOf("maneuverability", MANEUVERABILITIES),
              creature.maneuverability,
              textsOf("maneuverability"),
            ),
          ]
        : []),
    ],
    defenses: [
      points("dr"),
      words("drPassedBy"),
      points("fastHealing"),
      points("regeneration"),
      words("regenerationPassedBy"),
    ],
    resistances: creature.resistances.map((one, index) => ({
      index,
      controls: resistanceControls(one, index),
    })),
  };
}
