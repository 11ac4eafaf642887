import { readOption } from "../../core/input.ts";
import { keysOf, recordOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { rollD20, rollSave } from "../../mechanics/checks/roll.ts";
import { addCondition } from "../../mechanics/conditions/marks.ts";
import { removeWithDependents, startEffect } from "../../mechanics/marks/ongoing.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { isOngoing, type OngoingEffect } from "../../model/marks/mark.ts";
import {
  type Attitude,
  attitudeAfter,
  ATTITUDES,
  type AttitudeTable,
  DIPLOMACY,
} from "../../model/minds/attitude.ts";
import { checkLink } from "./datamind.ts";

/** As for Diplomacy, except that Fanatic is reached only from Helpful, and at DC 40. */
export const DISPOSITION_LADDER: AttitudeTable = recordOf(ATTITUDES, (from) => ({
  ...DIPLOMACY[from],
  fanatic: from === "helpful" ? 40 : undefined,
}));

/** What a hacker can try, and the disposition that it takes. */
export const HACKS = {
  breach: "hostile",
  storage: "friendly",
  senses: "helpful",
  memories: "helpful",
  control: "helpful",
  withdraw: "hostile",
  expel: "hostile",
} as const;
export type Hack = keyof typeof HACKS;

export interface HackIntent extends ActorIntent {
  readonly type: "hack";
  readonly hack: Hack;
  /** The GM's word that a conscious target is not resisting. */
  readonly unresisting?: boolean;
}

const CAUSE = "hackedTo.";

const holdsOn = ({ marks }: Character): OngoingEffect[] =>
  marks.filter(isOngoing).filter(({ cause }) => cause.startsWith(CAUSE));

const holdOf = (target: Character, hacker: string): OngoingEffect | undefined =>
  holdsOn(target).find(({ maker }) => maker === hacker);

/** How a Datamind stands toward one hacker. */
export function dispositionOf(target: Character, hacker: string, unresisting = false): Attitude {
  const held = ATTITUDES.find((id) => CAUSE + id === holdOf(target, hacker)?.cause);
  const conditions = conditionSummary(target);
  const open = unresisting || conditions.has("unconscious") || conditions.has("asleep");
  return open && ATTITUDES.indexOf(held ?? "hostile") < ATTITUDES.indexOf("indifferent")
    ? "indifferent"
    : (held ?? "hostile");
}

const computers = (ctx: RowContext, who: string): Check => checkOf(who, traitOf(ctx.get(who), "computers"));

/** Only the GM or a hacker takes a hold away, so its mark is pinned. */
function breach(ctx: RowContext, hacker: string, target: string, from: Attitude): void {
  const { total } = rollD20(ctx, computers(ctx, hacker));
  const to = attitudeAfter(DISPOSITION_LADDER, from, total);
  const old = holdOf(ctx.get(target), hacker);
  ctx.note(target, "disposition", { from: `disposition.${from}`, to: `disposition.${to}` });
  if (old?.cause === CAUSE + to) return;
  if (old) removeWithDependents(ctx, target, old);
  if (to === "hostile") return;
  const { id, cause } = startEffect(ctx, target, {
    cause: CAUSE + to,
    maker: hacker,
    pinned: true,
    willed: true,
  });
  if (to === "fanatic") addCondition(ctx, target, "controlled", { cause, anchor: id, by: hacker });
}

/** An opposed Computers check against each other hacker, who holds on a tie. */
function expel(ctx: RowContext, hacker: string, target: string): void {
  const rivals = holdsOn(ctx.get(target)).filter(({ maker }) => maker !== hacker);
  if (!rivals.length) refuse("noIntruder", { name: ctx.nameOf(target) });
  const { total: dc } = rollD20(ctx, computers(ctx, hacker));
  for (const mark of rivals) {
    const { maker = "" } = mark;
    if (!ctx.state.character(maker) || !rollD20(ctx, { ...computers(ctx, maker), dc, opposed: true }).success)
      removeWithDependents(ctx, target, mark);
  }
}

function exploit(ctx: RowContext, { actor, hack }: HackIntent, target: string, disposition: Attitude): void {
  const rank = ctx.get(actor).build.powerLevel ?? ctx.campaign.powerLevel;
  const dc = 10 + rank;
  const resists =
    hack !== "storage" &&
    disposition !== "fanatic" &&
    rollSave(ctx, target, "will", { dc, dcOf: actor, versus: actor }).success;
  ctx.row.result = resists ? "saved" : undefined;
  if (resists) return;
  ctx.note(target, `hacked.${hack}`, { rank });

  if (hack === "control" && disposition !== "fanatic")
    addCondition(ctx, target, "controlled", {
      cause: "hack.control",
      by: actor,
      save: "will",
      dc,
      anchor: holdOf(ctx.get(target), actor)?.id,
    });
}

export const hackDatamind: Procedure<HackIntent> = {
  confirmable: true,
  forGm: ({ unresisting }) => Boolean(unresisting),

  validate(ctx, intent) {
    const { actor, targets, unresisting } = intent;
    const hack = readOption(intent.hack, "field.action", keysOf(HACKS));
    const [target] = targets;
    if (!target || target === actor) refuse("noTarget");
    if (targets.length > 1)
      refuse("tooManyTargets", { power: `hack.${hack}`, most: 1, given: targets.length });
    if (hack !== "withdraw") checkLink(ctx, actor, target);
    const has = dispositionOf(ctx.get(target), actor, unresisting);
    if (ATTITUDES.indexOf(has) < ATTITUDES.indexOf(HACKS[hack]))
      refuse("tooHostile", {
        hack: `hack.${hack}`,
        needs: `disposition.${HACKS[hack]}`,
        has: `disposition.${has}`,
      });
    return { ...intent, hack };
  },

  heading: (_ctx, { hack }) => ({ title: `hack.${hack}` }),

  open(ctx, { actor, hack }) {
    takeAction(ctx, actor, {
      takes: hack === "withdraw" ? "free" : hack === "breach" || hack === "expel" ? "full" : "standard",
      needs: [],
    });
  },

  target(ctx, intent, target) {
    const { actor, hack, unresisting } = intent;
    const disposition = dispositionOf(ctx.get(target), actor, unresisting);
    const held = holdOf(ctx.get(target), actor);
    if (hack === "breach") breach(ctx, actor, target, disposition);
    else if (hack === "expel") expel(ctx, actor, target);
    else if (hack !== "withdraw") exploit(ctx, intent, target, disposition);
    else if (held) removeWithDependents(ctx, target, held);
  },
};
