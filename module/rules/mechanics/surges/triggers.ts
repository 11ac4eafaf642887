import type { Character } from "../../model/characters/character.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";
import type { Play, Step } from "../../engine/row-context.ts";

export const TRIGGERS = ["effort", "fumble", "stunned", "stress"] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const SURGE_STUN = "cause.surgeStun";
export const STRESS = "cause.stress";

export const triggerFact = (trigger: Trigger): string => `surge-${trigger}`;

export const canSurge = (play: Play, who: string): boolean =>
  play.campaign.surges && play.get(who).build.traits.surges;

export function provokeSurge(play: Play, who: string, trigger: Trigger): void {
  if (canSurge(play, who)) play.defer(who, triggerFact(trigger));
}

/** Stunned and awake, by anything but a surge. */
export function isShaken(character: Character): boolean {
  const afflictions = afflictionsOf(character);
  return (
    !afflictions.has("unconscious") && afflictions.causes("stunned").some(({ cause }) => cause !== SURGE_STUN)
  );
}

export const isStressed = ({ marks }: Character): boolean => marks.some(({ cause }) => cause === STRESS);

export const surgeOnFumble: Step<[Check, Verdict]> = {
  name: "surges",
  run(play, { who, withPower }, { natural }) {
    if (withPower && natural === 1) provokeSurge(play, who, "fumble");
  },
};

/** A stun that lasts calls for only the one save, when it begins. */
export const surgeOnStun: Step<[Character, ConditionMark]> = {
  name: "surges",
  run(play, before) {
    if (!isShaken(before) && isShaken(play.get(before.id))) provokeSurge(play, before.id, "stunned");
  },
};
