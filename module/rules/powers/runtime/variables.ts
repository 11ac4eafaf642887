import type { Effect } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { lookUp, type Scope, TARGET, usingScope } from "../../core/formula.ts";
import { normalizeId } from "../../core/input.ts";
import { memoized } from "../../core/memo.ts";
import { total } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { feetMoved, feetMovedLastRound } from "../../mechanics/actions/walking.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { attitudeOf } from "../../mechanics/minds/attitudes.ts";
import { areAllies } from "../../mechanics/minds/sides.ts";
import { attributeScope } from "../../model/ap/attributes.ts";
import { drainedFrom } from "../../model/characters/boosts.ts";
import type { Character, StatSource } from "../../model/characters/character.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { grantedImmunities, grantsOf, isImmune } from "../../model/characters/grants.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { abilityModifier, maximumOf, saveParts, scoreParts } from "../../model/characters/stats.ts";
import { sizesLarger } from "../../model/characters/traits.ts";
import { AIMS } from "../../model/checks/called-shots.ts";
import { CONDITION_IDS, conditionOf, withParts } from "../../model/conditions/table.ts";
import { lacksScore } from "../../model/creatures/creature.ts";
import { immunitiesOf } from "../../model/creatures/immunities.ts";
import { isCondition, type OngoingEffect } from "../../model/marks/mark.ts";
import { warmthOf } from "../../model/minds/attitude.ts";
import { isFragile } from "../../model/objects/materials.ts";
import { everyEffect, textsIn } from "../../model/powers/effect-lists.ts";
import { ratingScope } from "../../model/ratings/ratings.ts";
import { isSentient } from "../../model/telepathy/minds.ts";

const TARGET_VARIABLES = `
  self ally distance elevation health maxhealth hitpoints maxhitpoints sentient machine construct targetisobject targetisfragile weight
  targetsize targetstr targetdex targetcon targetconscore targetwis targetcha targetwill targetattitude targetlevel targetintscore
  incombat feetthisturn feetlastturn actsearlier`
  .trim()
  .split(/\s+/);

/** The other names that get their values in play: from earlier effects, or from a trigger's event. */
const RUNTIME_VARIABLES = `
  targets nth cost unseen sensesattacker spotpenalty occupied spotdistance knownspot companyweight frommaker
  critical saved margin natural check result dealt breached moved collided
  entering incomingranks running invokedcost rounds pool early broken physical incoming incomingcost absorbed melee ranged area telepathic draining instant dazing impairment
  raps trickshot counted found
  chosen dropped opportunityleft
  feetmoved feetrisen turnangle moveactions noroom`;

export const DEFAULT_VARIABLES: Scope = {
  ...recordOf([...TARGET_VARIABLES, ...RUNTIME_VARIABLES.trim().split(/\s+/)], () => 0),
  ...attributeScope(undefined, "roller"),
  ...attributeScope(undefined, "rival"),
  targets: 1,
  nth: 1,
};

/** The names that an effect may change for those that follow it. */
export const RESULT_VARIABLES: ReadonlySet<string> = new Set([
  ...Object.keys(usingScope(...AIMS)),
  ..."found critical saved margin natural check result dealt breached moved collided invokedcost pool absorbed raps".split(
    " ",
  ),
  ...Object.keys({ ...attributeScope(undefined, "roller"), ...attributeScope(undefined, "rival") }),
]);

export const sizeStep = ({ build }: Pick<Character, "build">): number => sizesLarger(build.size, "medium");

/** What `has(name)` finds on a character: its conditions, and the names of what it has been granted. */
function flagsOf(character: StatSource, prefix: string): Record<string, number> {
  const conditions = character.marks.filter(isCondition).flatMap((mark) => withParts(conditionOf(mark)));
  const names = [...conditions, ...grantsOf(character).flatMap(({ what, name }) => [what, name ?? what])];
  return Object.fromEntries(names.map((name) => [`${prefix}:${normalizeId(name)}`, 1]));
}

/** What `immuneTo(name)` finds: conditions, types of damage, poison and the like. */
function immunityScope(character: StatSource): Scope {
  const { construct, mind } = character.build;
  const named = [...grantedImmunities(character), ...immunitiesOf(character.build)];
  const ids = construct === true || mind === "machine" || named.length ? CONDITION_IDS : [];
  const all = [...named, ...ids.filter((id) => isImmune(character, id))];
  return Object.fromEntries(all.map((id) => [`immuneto:${normalizeId(id)}`, 1]));
}

/** The names that follow from a target's build and marks alone, which seldom change between two blows. */
const sheetVariables = derivedFromStats((target): Scope => {
  const modifiers = (["str", "dex", "con", "wis", "cha"] as const).map(
    (id) => [`target${id}`, abilityModifier(target, id)] as const,
  );
  const ranks = SKILL_IDS.filter((id) => target.build.skills[id].ranks >= 1).map(
    (id) =>
      [
        `targetranksin:${id.toLowerCase()}`,
        Math.max(0, Math.floor(target.build.skills[id].ranks) - drainedFrom(target, id)),
      ] as const,
  );
  return {
    ...Object.fromEntries([...modifiers, ...ranks]),
    targetconscore: total(scoreParts(target, "con")),
    targetintscore: lacksScore(target.build, "int") ? 0 : total(scoreParts(target, "int")),
    targetlevel: characterLevel(target.build.classes),
    targetwill: total(saveParts(target, "will")),
    ...flagsOf(target, "has"),
    ...immunityScope(target),
    maxhealth: maximumOf(target.build, "health"),
    maxhitpoints: maximumOf(target.build, "hitPoints"),
    targetsize: sizeStep(target),
  };
});

const userFlags = derivedFromStats((user) => flagsOf(user, "userhas"));

/** The names that describe the target, as seen from the one that the effect comes from, to lay over a scope. */
export function targetVariables(ctx: RowContext, from: string, who: string): Scope {
  const target = ctx.get(who);
  const source = ctx.state.character(from);
  const now = {
    targetattitude: source ? warmthOf(attitudeOf(ctx, who, from)) : 0,
    self: Number(from === who),
    ally: Number(source !== undefined && areAllies(ctx, from, who)),
    distance: gapBetween(ctx, from, who)?.feet ?? 0,
    elevation: ctx.state.tokensOf(who)[0]?.elevation ?? 0,
    health: target.counters.health,
    hitpoints: target.counters.hitPoints,
    weight: target.build.weight,
    machine: Number(target.build.mind === "machine"),
    sentient: Number(isSentient(target)),
    targetisobject: Number(target.build.object !== undefined),
    targetisfragile: Number(isFragile(target.build)),
    construct: Number(target.build.construct ?? false),
    incombat: Number(target.fight !== undefined),
    feetthisturn: feetMoved(target),
    feetlastturn: feetMovedLastRound(target),
    actsearlier: Number((target.fight?.order ?? Infinity) < (source?.fight?.order ?? Infinity)),
  };
  return { [TARGET]: [now, sheetVariables(target), source ? userFlags(source) : {}] };
}

const UNRATED = ratingScope(undefined);

/** All that an effect's formulas might read. Any of its texts is taken for a formula, which can only find too much. */
const variablesOf = memoized((effect: Effect) => [
  ...new Set(everyEffect([effect]).flatMap(textsIn).flatMap(variablesIn)),
]);

/** All that a mark's triggers and zone may read later. */
export const variablesAwaited = ({ triggers = [], zone }: OngoingEffect): string[] => [
  ...triggers.flatMap(({ provided = "", energy = "" }) => [provided, energy]).flatMap(variablesIn),
  ...[...triggers, ...(zone ? [zone] : [])].flatMap(({ effects }) => effects).flatMap(variablesOf),
];

/** The part of a scope that a mark keeps, so that it stays small. Ratings and the target's state are read afresh. */
export function keptVariables(names: readonly string[], scope: Scope, usual = DEFAULT_VARIABLES): Scope {
  const kept = [...new Set(names)].flatMap((name) => {
    const isOwn = Object.hasOwn(scope, name);
    const isFresh = /has:|^immuneto:|^targetranksin:/.test(name) || (!isOwn && Object.hasOwn(UNRATED, name));
    const value = lookUp(scope, name);
    return isFresh || value === undefined || value === usual[name] ? [] : [[name, value] as const];
  });
  const always = Object.entries(scope).filter(([name]) => ["level", "ranks", "dc"].includes(name));
  return Object.fromEntries([...always, ...kept]);
}
