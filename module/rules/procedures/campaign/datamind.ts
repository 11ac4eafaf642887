import { valueOf } from "../../core/formula.ts";
import { findId, readOption } from "../../core/input.ts";
import { ENCOUNTER, ROUND } from "../../core/measures.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { checkCanAct } from "../../mechanics/actions/can-act.ts";
import { attempt, readApproach } from "../../mechanics/checks/attempt.ts";
import { checkGap, gapBetween } from "../../mechanics/map/reach.ts";
import { endEffect, ongoingOn, startEffect } from "../../mechanics/marks/ongoing.ts";
import type { Character } from "../../model/characters/character.ts";
import { hasTrait } from "../../model/characters/special-traits.ts";
import { MANUAL_RANKS, manualStat } from "../../model/characters/stats.ts";
import { traitOf } from "../../model/checks/rollable.ts";
import { isPowered } from "../../model/gear/gear.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { inRounds } from "../../model/time/moment.ts";
import { preparePower } from "../../powers/definition/prepared.ts";
import { fullStrength, powerErrorFor } from "../../powers/definition/stats.ts";
import { presentStrength } from "../../powers/definition/strength.ts";

export const DATAMIND_USES = ["global", "subtle", "manual", "emp"] as const;
type Use = (typeof DATAMIND_USES)[number];

const UPGRADE_DCS = { global: 30, subtle: 20 } as const;

/** For a manual, the target is the operator who sends it. */
export interface DatamindIntent extends ActorIntent {
  readonly type: "datamind";
  readonly use: Use;
  readonly skill?: string;
}

/** Feet that a character's best link to the Net reaches. */
export const linkRange = (character: Character): number =>
  Math.max(
    0,
    ...character.build.powers
      .filter(
        (power) =>
          power.datalink &&
          isPowered(character.gear, power) &&
          !powerErrorFor(character, power) &&
          presentStrength(character, power).ranks,
      )
      .map((power) => preparePower(character, power, fullStrength(character, power)))
      .map(({ power, scope }) => valueOf(power.range, scope)),
  );

export function checkLink(ctx: RowContext, from: string, to: string): void {
  const range = linkRange(ctx.get(from));
  if (!hasTrait(ctx.get(to), "datamind")) refuse("noDatamind", { name: ctx.nameOf(to) });
  if (!range) ctx.forbid("noDatalink", { name: ctx.nameOf(from) });
  else checkGap(ctx, gapBetween(ctx, from, to), range, ctx.nameOf(to), true);
}

function hold(ctx: RowContext, who: string, use: Use, fields: Pick<OngoingEffect, "boosts"> = {}): void {
  const cause = `datamind.${use}`;
  for (const mark of ongoingOn(ctx, who)) if (mark.cause === cause) endEffect(ctx, who, mark);
  startEffect(ctx, who, { cause, ends: inRounds(ctx.get(who), ENCOUNTER / ROUND), ...fields });
}

function download(ctx: RowContext, { actor, targets: [operator], skill: typed = "" }: DatamindIntent): void {
  const { id, label, skill } = traitOf({ ...ctx.get(actor), marks: [] }, typed);
  if (!skill || skill.ranks >= MANUAL_RANKS)
    refuse("manualUseless", { skill: label, most: MANUAL_RANKS - 1 });
  for (const who of new Set([actor, operator ?? actor])) checkCanAct(ctx, who, { takes: "free" });
  if (operator && operator !== actor) checkLink(ctx, operator, actor);
  else ctx.forbid("noOperator");
  hold(ctx, actor, "manual", { boosts: [{ stat: manualStat(id), value: 1 }] });
  ctx.note(actor, "manual", { skill: label, ranks: MANUAL_RANKS });
}

export const useDatamind: Procedure<DatamindIntent> = {
  forGm: ({ use }) => findId(use, ["emp"]) !== undefined,

  validate(ctx, intent) {
    if (!hasTrait(ctx.get(intent.actor), "datamind"))
      refuse("noDatamind", { name: ctx.nameOf(intent.actor) });
    const use = readOption(intent.use, "field.action", DATAMIND_USES);
    return { ...intent, use, targets: use === "manual" ? intent.targets.slice(0, 1) : [] };
  },

  heading: (_ctx, { use }) => ({ title: `datamind.${use}` }),

  open(ctx, intent) {
    const { actor, use } = intent;
    if (use === "manual") download(ctx, intent);
    else if (use === "emp") {
      for (const mark of ongoingOn(ctx, actor))
        if (mark.cause.startsWith("datamind.")) endEffect(ctx, actor, mark);
      ctx.note(actor, "wiped");
    } else {
      const trait = traitOf(ctx.get(actor), "computers");
      if (attempt(ctx, actor, trait, readApproach(ctx, actor, trait, {}), { dc: UPGRADE_DCS[use] }).success)
        hold(ctx, actor, use);
    }
  },
};
