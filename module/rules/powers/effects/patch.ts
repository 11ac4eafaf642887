import { option, text } from "../../core/fields.ts";
import { keysOf } from "../../core/records.ts";
import { ENVELOPE_FIELDS } from "../../model/powers/power.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const PATCH_FIELDS = {
  field: option("field", ["energy", ...keysOf(ENVELOPE_FIELDS).filter((name) => name !== "energy")]),
  value: text(),
};

/** A patch changes the power before it is used, so by the time that effects run it has nothing left to do. */
export const patchEffect = effectKind({ fields: PATCH_FIELDS, run: () => undefined });
