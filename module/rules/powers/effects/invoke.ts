import { flag, formula, text } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { freshWake, partyOf } from "../../engine/effect-context.ts";
import { assail } from "../runtime/against-target.ts";
import { leaveMarks } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** Stands for the attack that set a trigger off. */
const INCOMING = "incoming";

export const invoke = effectKind({
  fields: { power: text(), only: text(), level: formula(), ranks: formula(), pays: flag(true) },
  run(play, { power, only, level, ranks, pays }, cast) {
    const { incoming, scope } = cast;
    if (power.trim().toLowerCase() !== INCOMING) {
      const limit = (given: string): number | undefined =>
        isBlank(given) ? undefined : valueOf(given, scope);
      play.stage.rules.invoke(play, cast, { power, only, level: limit(level), ranks: limit(ranks), pays });
    } else if (incoming) {
      const turned = {
        ...cast,
        ...incoming,
        user: partyOf(cast, "bearer"),
        incoming: undefined,
        stamp: undefined,
        wake: freshWake(),
      };
      assail(play, turned, incoming);
      leaveMarks(play, turned);
    }
  },
});
