import type { RuleViolation } from "../rules/powers/advancement/violation.ts";
import { reasonText, t, textOf } from "../text/words.ts";

/** A broken rule, for a place that does not show what it is about. */
export const violationText = ({ of, reason }: RuleViolation): string =>
  of ? t("card.ofOther", { name: textOf(of), text: reasonText(reason) }) : reasonText(reason);
