import { flag, formula, text } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { emptyResults, partyOf } from "../../engine/effect-context.ts";
import { resolveAgainstTarget } from "../runtime/against-target.ts";
import { applyDrafts } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** Stands for the attack that set a trigger off. */
const INCOMING = "incoming";

export const INVOKE_FIELDS = {
  power: text(),
  only: text(),
  level: formula(),
  ranks: formula(),
  pays: flag(true),
};

export const invokeEffect = effectKind({
  fields: INVOKE_FIELDS,
  run(ctx, { power, only, level, ranks, pays }, effectCtx) {
    const { firing, scope } = effectCtx;
    if (power.trim().toLowerCase() !== INCOMING) {
      const limit = (given: string): number | undefined =>
        isBlank(given) ? undefined : valueOf(given, scope);
      ctx.rules.invokePower(ctx, effectCtx, { power, only, level: limit(level), ranks: limit(ranks), pays });
    } else if (firing?.incoming) {
      const { incoming } = firing;
      const turned = {
        ...effectCtx,
        cause: incoming.cause,
        scope: incoming.scope,
        use: { charged: incoming.charged },
        user: partyOf(effectCtx, "bearer"),
        firing: { ...firing, incoming: undefined },
        markFields: undefined,
        results: emptyResults(),
      };
      resolveAgainstTarget(ctx, turned, incoming);
      applyDrafts(ctx, turned);
    }
  },
});
