import { text } from "../../core/fields.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const RUN_BLOCK_FIELDS = { name: text() };

/** Stands for one of the power's named blocks. Expanding the power replaces it, so one that is left names none. */
export const blockEffect = effectKind({
  fields: RUN_BLOCK_FIELDS,
  check: ({ name }) => refuse("noSuchBlock", { id: literalLabel(name) }),
  run: () => undefined,
});
