import { ROUND } from "../../core/measures.ts";
import { type Part, sum, total } from "../../core/parts.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Taken } from "../../model/challenges/challenges.ts";
import { isBoosted } from "../../model/characters/boosts.ts";
import { speedOf } from "../../model/characters/movement.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { squaresOf } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";
import { ANY_RANGE } from "../../model/senses/table.ts";
import { feetMoved } from "../actions/walking.ts";
import { addCondition } from "../conditions/marks.ts";
import { gapBetween } from "../map/reach.ts";
import { removeMark } from "../marks/ongoing.ts";
import type { Step } from "../positions/way.ts";
import { markNoticed, noticeParts, onlookersOf, rollNotice } from "./noticing.ts";
import { perceive } from "./perception.ts";
import { privateNote } from "./private-note.ts";
import { Sighting } from "./sighting.ts";
import { hidingFrom } from "./subjects.ts";

const STEALTH = "skill.stealth";

/** Slip Between Cover crosses this many feet of open ground each time that it is taken. */
const SLIP_FEET = 5;

/** How near the DC for tracing a subtle power an onlooker must come to notice the power at all. */
const GLIMPSE = 2;

const hiddenMarks = (ctx: RowContext, who: string): ConditionMark[] =>
  conditionSummary(ctx.get(who))
    .causes("hidden")
    .filter(({ pinned }) => !pinned);

function comeOut(ctx: RowContext, who: string): void {
  const marks = hiddenMarks(ctx, who);
  for (const mark of marks) removeMark(ctx, who, mark);
  if (marks.length) ctx.note(who, "outOfHiding");
}

/** Whether one move could take a character out of an onlooker's plain view. */
function hasCoverNear(ctx: RowContext, who: string, onlooker: string): boolean {
  const { state } = ctx;
  const { map } = state;
  const [token] = state.tokensOf(who);
  if (!map || !token) return false;
  const here = centreOf(token);
  const area = {
    ...here,
    direction: 0,
    shape: "circle",
    size: Math.min(60, speedOf(ctx.get(who))),
    spread: 0,
  } as const;
  // A hiding place is round a corner, so the walls are not asked.
  return squaresOf({ ...map, walls: [], tokens: [] }, area).some(({ x, y }) => {
    const there = { ...token, x: x - token.width / 2, y: y - token.height / 2 };
    return !new Sighting(state, onlooker, who, there).isInPlainView;
  });
}

/** Makes a character Hidden by a Stealth check, from all who fail to notice. `fooled` have already failed. */
export function hide(
  ctx: RowContext,
  who: string,
  dc: number,
  taken: Taken,
  fooled: readonly string[] = [],
): void {
  const character = ctx.get(who);
  if (!ctx.state.tokensOf(who).length) return;
  for (const mark of hiddenMarks(ctx, who)) removeMark(ctx, who, mark);
  const onlookers = onlookersOf(ctx, who);
  const watchers = onlookers.filter(
    (onlooker) =>
      !isBoosted(character, "plainSight") &&
      new Sighting(ctx.state, onlooker, who).isInPlainView &&
      !(taken.vanishing && hasCoverNear(ctx, who, onlooker)),
  );
  const noticedBy = onlookers.filter(
    (onlooker) =>
      watchers.includes(onlooker) ||
      (!fooled.includes(onlooker) && rollNotice(ctx, onlooker, who, dc).success),
  );
  if (onlookers.length && noticedBy.length === onlookers.length) {
    ctx.note(who, watchers.length === onlookers.length ? "nowhereToHide" : "notHidden");
    return;
  }
  for (const watcher of watchers) ctx.note(watcher, "hasPlainView");
  const speed = speedOf(character);
  const sneak = {
    feet: [speed / 2, speed, ANY_RANGE][Math.max(taken.acceleratedStealth ?? 0, taken.vanishing ?? 0)] ?? 0,
    open: taken.vanishing ? speed : SLIP_FEET * (taken.slipBetweenCover ?? 0),
    ...(taken.vanishing && { unwatchedUntil: character.now[0] + ROUND }),
  };
  addCondition(ctx, who, "hidden", { cause: STEALTH, dc, sneak, noticedBy });
}

/** Gives away a hidden character who has moved too fast, or too far in the open, for the check that they made. */
export function sneakAlong(ctx: RowContext, who: string, steps: readonly Step[]): void {
  const { state } = ctx;
  const [mark] = hiddenMarks(ctx, who);
  const [token] = state.tokensOf(who);
  if (!mark?.sneak || !token) return;
  const { feet, open } = mark.sneak;
  if (feetMoved(ctx.get(who)) > feet) {
    comeOut(ctx, who);
    return;
  }
  const watchers = [...new Set(state.map?.tokens.map((other) => other.who))].filter((other) => {
    if (!state.character(other) || ctx.get(other).build.construct || !hidingFrom(state, ctx.get(who), other))
      return false;
    const exposed = steps.map(({ to, feet: gone }, index) =>
      new Sighting(state, other, who, { ...token, ...to }).isInPlainView
        ? gone - (steps[index - 1]?.feet ?? 0)
        : 0,
    );
    return sum(exposed) > open;
  });
  for (const watcher of watchers) ctx.note(watcher, "hasPlainView");
  markNoticed(ctx, who, mark, watchers);
}

/** Finds each hidden character whose Stealth a Notice check has met. `rolled` is its total before the scene had its say. */
export function searchForHidden(ctx: RowContext, who: string, rolled: number, sense?: Check["sense"]): void {
  for (const other of new Set(ctx.state.map?.tokens.map((token) => token.who))) {
    const character = ctx.state.isHidden(other) ? undefined : ctx.state.character(other);
    const mark = character && hidingFrom(ctx.state, character, who);
    if (mark?.dc === undefined || !gapBetween(ctx, who, other)?.clear) continue;
    if (rolled + total(noticeParts(ctx, who, other, sense)) < mark.dc) continue;
    markNoticed(ctx, other, mark, [who]);
    privateNote(ctx, who, perceive(ctx, who, other).located ? "spots" : "hearsSomeone", {
      name: ctx.nameOf(other),
    });
  }
}

const ATTACKED = "attacked";
const TRACED = "traced";

export const noteAttack: RuleStep<[Check, Verdict]> = {
  name: "hiding",
  run(ctx, { who, kind }) {
    if (kind === "attack" && conditionSummary(ctx.get(who)).has("hidden")) ctx.defer(who, ATTACKED);
  },
};

export const comeOutAfterAttack: RuleStep<[string, Readonly<Facts>]> = {
  name: "hiding",
  run(ctx, who, facts) {
    if (facts[ATTACKED] && !ctx.fact(TRACED)) comeOut(ctx, who);
  },
};

export interface Manifestation {
  readonly aggressive: boolean;
  /** The Notice DC to trace it to its user. At 0 it has none of its own. */
  readonly subtlety: number;
  /** What its special effect adds to that check. */
  readonly part: Part;
}

/** An open attack gives a hidden user away. Any other power lets onlookers try to trace it. */
export function traceToUser(
  ctx: RowContext,
  who: string,
  { aggressive, subtlety, part }: Manifestation,
): void {
  if (ctx.rules.isPreview) return;
  const [mark] = hiddenMarks(ctx, who);
  const dc = subtlety || mark?.dc;
  if (aggressive && !subtlety) comeOut(ctx, who);
  else if (dc !== undefined) {
    ctx.recordFact(TRACED, 1);
    const tracers = onlookersOf(ctx, who).filter((onlooker) => {
      if (!subtlety && !hidingFrom(ctx.state, ctx.get(who), onlooker)) return false;
      const { success, margin } = rollNotice(ctx, onlooker, who, dc, [part]);
      if (success || (subtlety && -margin <= GLIMPSE)) ctx.note(onlooker, success ? "traces" : "glimpses");
      return success;
    });
    if (mark) markNoticed(ctx, who, mark, tracers);
  }
}
