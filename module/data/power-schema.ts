import { MOST_RANKS } from "../rules/core/limits.ts";
import {
  BLOCK_FIELDS,
  CHOICE_FIELDS,
  EVOLUTION_FIELDS,
  OPTION_FIELDS,
  POWER_FIELDS,
  VALUE_FIELDS,
} from "../rules/model/powers/power.ts";
import { numberField, schemaOf, textField } from "./fields.ts";

const f = foundry.data.fields;

/** A power is stored the same way by itself and inside a device. */
export const powerSchema = () => ({
  ...schemaOf(POWER_FIELDS),
  description: new f.HTMLField(),
  // Cross-class ranks are bought in halves.
  ranks: numberField(1, { min: 0, max: MOST_RANKS, integer: false }),
  choices: new f.ArrayField(
    new f.SchemaField({
      ...schemaOf(CHOICE_FIELDS),
      options: new f.ArrayField(new f.SchemaField({ ...schemaOf(OPTION_FIELDS) })),
    }),
  ),
  evolutions: new f.ArrayField(
    new f.SchemaField({ ...schemaOf(EVOLUTION_FIELDS), taken: numberField(0, { min: 0, max: MOST_RANKS }) }),
  ),
  values: new f.ArrayField(new f.SchemaField({ ...schemaOf(VALUE_FIELDS) })),
  blocks: new f.ArrayField(new f.SchemaField({ ...schemaOf(BLOCK_FIELDS) })),
  forms: new f.ArrayField(
    new f.SchemaField({
      name: textField(),
      traits: new f.ArrayField(
        new f.SchemaField({
          name: textField(),
          cost: numberField(0),
          stat: textField(),
          value: numberField(0),
        }),
      ),
    }),
  ),
});
