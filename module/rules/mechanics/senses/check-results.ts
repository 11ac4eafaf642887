import { total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { sensesOf } from "../../model/senses/held.ts";
import type { Attempt } from "../challenges/benefits.ts";
import { hide, searchForHidden } from "./hiding.ts";
import { noticeParts, senseOfTask } from "./noticing.ts";
import { examine, illusionsSensedBy, putOnDisguise, senseCorruption } from "./secrets.ts";

/** A hunch about someone, where the check has no DC of its own. */
const HUNCH_DC = 20;

interface Observation extends Pick<Attempt, "who" | "task" | "taken" | "success" | "total" | "dc"> {
  readonly trait: string;
  readonly versus?: string;
  /** Those who rolled against it, if it was opposed. */
  readonly rivals?: readonly string[];
}

/** What a check of Stealth, Disguise, Notice or Sense Motive changes about who senses whom. */
export function applyToSenses(ctx: RowContext, observation: Observation): void {
  const { who, trait, task, taken, success, total: rolled, dc, rivals } = observation;
  const versus = observation.versus !== who && ctx.state.character(observation.versus ?? "")?.id;
  // A dialog's rehearsal must not tell what there is to find.
  if (ctx.rules.isPreview) return;
  if (trait === "stealth" && success) hide(ctx, who, rolled, taken, rivals);
  if (trait === "disguise" && success) putOnDisguise(ctx, who, rolled, Boolean(taken.quickChange));
  if (trait === "senseMotive" && versus && success && ((dc ?? rivals) !== undefined || rolled >= HUNCH_DC))
    senseCorruption(ctx, who, versus);
  if (trait !== "notice" || task === "lips" || !sensesOf(ctx.get(who)).length) return;
  const sense = senseOfTask(task);
  const plain = rolled - total(noticeParts(ctx, who, observation.versus, sense));
  searchForHidden(ctx, who, plain, sense);
  // A general look around tests the illusions in view. A person's secrets take a look at that person.
  for (const one of versus ? [versus] : illusionsSensedBy(ctx, who))
    examine(ctx, who, one, plain + total(noticeParts(ctx, who, one, sense)));
}
