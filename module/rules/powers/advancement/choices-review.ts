import { lookupName } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import { MOST_ALLEGIANCES, skillsToPick } from "../../model/advancement/background.ts";
import { heroClasses } from "../../model/advancement/class-skills.ts";
import { heroLevels } from "../../model/advancement/levels.ts";
import type { Build } from "../../model/characters/character.ts";
import { type ClassLevels, planOf } from "../../model/characters/classes.ts";
import type { Power } from "../../model/powers/power.ts";
import { whyUnmet, whyUnqualified } from "../feats/prerequisites.ts";
import { featAllowance, isFixedSlot } from "./feat-slots.ts";
import type { RuleViolation } from "./violation.ts";

const pastLastLevel = (of: ClassLevels, levels: number): Reason | undefined => {
  const { lastLevel } = planOf(of);
  return lastLevel && levels > lastLevel ? { key: "lastLevel", slots: { levels: lastLevel } } : undefined;
};

/** Why a hero should not take one more level of a class, which they may or may not have yet. */
export function whyNotLevel(build: Build, of: ClassLevels): Reason | undefined {
  const held = heroClasses(build).find(({ name }) => name === of.name);
  return held ? pastLastLevel(held, held.levels + 1) : whyUnmet(build, planOf(of));
}

export const whyNotFeat = (build: Build, feat: Power): Reason | undefined =>
  !feat.feat?.repeatable && build.feats?.some(({ name }) => lookupName(name) === lookupName(feat.name))
    ? { key: "featHeld" }
    : whyUnqualified({ build }, feat);

const violation = (at: string | undefined, name: string, reason: Reason | undefined): RuleViolation[] =>
  reason ? [{ at: at ?? name, of: literalLabel(name), reason }] : [];

/** A class's own levels cannot qualify a hero for it. */
const classFaults = (build: Build): RuleViolation[] =>
  heroClasses(build).flatMap((of) => {
    const without = { ...build, classes: build.classes.filter((other) => other !== of) };
    return violation(of.id, of.name, pastLastLevel(of, of.levels) ?? whyUnmet(without, planOf(of)));
  });

function featFaults(build: Build): RuleViolation[] {
  const { slots, extras } = featAllowance(build);
  const chosen = [...slots.flatMap((slot) => (isFixedSlot(slot) ? [] : (slot.held ?? []))), ...extras];
  // A class with no list of skills dates from before feats were counted, or was made without regard to them.
  const isCounted =
    heroLevels(build).length > 0 && heroClasses(build).every((of) => planOf(of).classSkills.length);
  if (!isCounted) return [];
  return chosen.flatMap((feat) => {
    const without = { ...build, feats: build.feats?.filter((other) => other !== feat) };
    const reason = extras.includes(feat) ? { key: "featUnpaid" } : whyNotFeat(without, feat);
    return violation(feat.id, feat.name, reason);
  });
}

function backgroundFaults(build: Build): RuleViolation[] {
  const { occupation, allegiances = [] } = build.background ?? {};
  const reasons: (Reason | false | undefined)[] = [
    occupation && whyUnmet(build, occupation),
    occupation &&
      skillsToPick(occupation) < 0 && { key: "overOccupationSkills", slots: { most: occupation.skillCount } },
    allegiances.length > MOST_ALLEGIANCES && { key: "overAllegiances", slots: { most: MOST_ALLEGIANCES } },
  ];
  return reasons.flatMap((reason) =>
    reason ? { at: "occupation", of: "build.step.occupation", reason } : [],
  );
}

/** What is amiss with a hero's classes, occupation and feats. */
export const choiceFaults = (build: Build): RuleViolation[] => [
  ...backgroundFaults(build),
  ...classFaults(build),
  ...featFaults(build),
];
