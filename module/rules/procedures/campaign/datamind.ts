import type { Character } from "../../model/characters/character.ts";
import { MANUAL_RANKS, manualFor } from "../../model/characters/stats.ts";
import { attempt, readApproach } from "../../mechanics/checks/attempt.ts";
import { traitOf } from "../../model/checks/rollable.ts";
import { valueOf } from "../../core/formula.ts";
import { findId, oneOf } from "../../core/input.ts";
import { ENCOUNTER, ROUND } from "../../core/measures.ts";
import { refuse } from "../../core/refusal.ts";
import { isPowered } from "../../model/gear/gear.ts";
import { checkGap, gapBetween } from "../../mechanics/map/reach.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { end, runningOn, start } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { shaped } from "../../powers/definition/prepared.ts";
import { faultFor, fullStrength, ranksOf } from "../../powers/definition/stats.ts";
import { inRounds } from "../../model/time/moment.ts";

export const DATAMIND_USES = ["global", "subtle", "manual", "emp"] as const;
type Use = (typeof DATAMIND_USES)[number];

const UPGRADE_DCS = { global: 30, subtle: 20 } as const;

/** For a manual, the target is the operator who sends it. */
export interface DatamindIntent extends Acting {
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
          !faultFor(character, power) &&
          ranksOf(character, power),
      )
      .map((power) => shaped(character, power, fullStrength(character, power)))
      .map(({ power, scope }) => valueOf(power.range, scope)),
  );

export function checkLink(play: Play, from: string, to: string): void {
  const range = linkRange(play.get(from));
  if (!play.get(to).build.traits.datamind) refuse("noDatamind", { name: play.nameOf(to) });
  if (!range) play.forbid("noDatalink", { name: play.nameOf(from) });
  else checkGap(play, gapBetween(play, from, to), range, play.nameOf(to), true);
}

function hold(play: Play, who: string, use: Use, fields: Pick<RunningMark, "boosts"> = {}): void {
  const cause = `datamind.${use}`;
  for (const mark of runningOn(play, who)) if (mark.cause === cause) end(play, who, mark);
  start(play, who, { cause, ends: inRounds(play.get(who), ENCOUNTER / ROUND), ...fields });
}

function download(play: Play, { actor, targets: [operator], skill: typed = "" }: DatamindIntent): void {
  const { id, label, skill } = traitOf({ ...play.get(actor), marks: [] }, typed);
  if (!skill || skill.ranks >= MANUAL_RANKS)
    refuse("manualUseless", { skill: label, most: MANUAL_RANKS - 1 });
  if (operator && operator !== actor) checkLink(play, operator, actor);
  else play.forbid("noOperator");
  hold(play, actor, "manual", { boosts: [{ stat: manualFor(id), value: 1 }] });
  play.note(actor, "manual", { skill: label, ranks: MANUAL_RANKS });
}

export const useDatamind: Procedure<DatamindIntent> = {
  forGm: ({ use }) => findId(use, ["emp"]) !== undefined,

  settle(play, intent) {
    if (!play.get(intent.actor).build.traits.datamind)
      refuse("noDatamind", { name: play.nameOf(intent.actor) });
    const use = oneOf(intent.use, "field.action", DATAMIND_USES);
    return { ...intent, use, targets: use === "manual" ? intent.targets.slice(0, 1) : [] };
  },

  heading: (_play, { use }) => ({ title: `datamind.${use}` }),

  open(play, intent) {
    const { actor, use } = intent;
    if (use === "manual") download(play, intent);
    else if (use === "emp") {
      for (const mark of runningOn(play, actor))
        if (mark.cause.startsWith("datamind.")) end(play, actor, mark);
      play.note(actor, "wiped");
    } else {
      const trait = traitOf(play.get(actor), "computers");
      if (attempt(play, actor, trait, readApproach(play, actor, trait, {}), { dc: UPGRADE_DCS[use] }).success)
        hold(play, actor, use);
    }
  },
};
