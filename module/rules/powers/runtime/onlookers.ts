import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { areEnemies } from "../../mechanics/minds/sides.ts";
import { hasOpportunity } from "../../mechanics/positions/opportunity.ts";
import { threatsTo } from "../../mechanics/positions/threat.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { awaits } from "../../model/marks/awaiting.ts";

const GUARDING = "guarding";

/** Whoever guards a character and chooses to take an attack in their place, which they can do once a round. */
export function guardWhoStepsIn(ctx: RowContext, attacker: string, ward: string): string | undefined {
  for (const { maker, cause, grants } of ongoingOf(ctx.get(ward))) {
    const guard = maker && grants?.some(({ what }) => what === "guarded") && ctx.state.character(maker);
    if (!guard || maker === attacker || timesThisRound(guard, GUARDING)) continue;
    if (gapBetween(ctx, maker, ward)?.close === false || whyCannotAct(guard, { needs: ["body", "movement"] }))
      continue;
    if (Number(ctx.ask("reaction", maker, { offers: [cause] })) !== 0) continue;
    countThisRound(ctx, maker, GUARDING);
    ctx.note(maker, "reacts", { name: cause });
    return maker;
  }
  return undefined;
}

/** Tells those who could make an attack of opportunity on a character that someone else has hurt it in melee. */
export function fireOpening(ctx: RowContext, attacker: string, victim: string): void {
  const [subject] = ctx.state.tokensOf(victim);
  if (!subject) return;
  const threats = threatsTo(
    ctx,
    subject,
    (token) =>
      token.who !== attacker &&
      areEnemies(ctx, token, subject) &&
      awaits(ctx.state.character(token.who), "opening"),
  );
  for (const { token } of threats)
    if (hasOpportunity(ctx, token.who, victim))
      ctx.rules.fireEvent(ctx, token.who, "opening", { other: victim });
}
