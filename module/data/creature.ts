import { LIMITS } from "../rules/core/limits.ts";
import { ABILITIES } from "../rules/model/characters/traits.ts";
import { CREATURE_TYPE_IDS, RACIAL_SAVES } from "../rules/model/creatures/creature-types.ts";
import { MANEUVERABILITIES, OTHER_SPEEDS, RESISTANCE_KINDS } from "../rules/model/creatures/creature.ts";
import { flagField, groupField, numberField, optionField, overrideField, textField } from "./fields.ts";

const f = foundry.data.fields;

export const MOST_HIT_DICE = 100;
export const MOST_FEET = 1_000_000;

const points = () => numberField(0, { min: 0, max: LIMITS.bonus });

/** Left as it starts, it changes none of a character's numbers. */
export const creatureField = () =>
  new f.SchemaField({
    type: optionField([...CREATURE_TYPE_IDS, ""] as const, ""),
    subtypes: textField(),
    challengeRating: numberField(0, { min: 0, max: MOST_HIT_DICE, integer: false }),
    hitDice: numberField(0, { min: 0, max: MOST_HIT_DICE, integer: false }),
    saves: groupField(RACIAL_SAVES, () => optionField(["", "good", "poor"] as const, "")),
    missing: groupField(ABILITIES, () => flagField()),
    naturalArmor: points(),
    long: flagField(),
    reach: overrideField(0),
    speeds: groupField(OTHER_SPEEDS, () => numberField(0, { min: 0, max: MOST_FEET })),
    maneuverability: optionField(MANEUVERABILITIES, "average"),
    resistances: new f.ArrayField(
      new f.SchemaField({
        kind: optionField(RESISTANCE_KINDS, "resistant"),
        against: textField(),
        amount: points(),
      }),
    ),
    dr: points(),
    drPassedBy: textField(),
    fastHealing: points(),
    regeneration: points(),
    regenerationPassedBy: textField(),
    fullAttacks: textField(),
  });
