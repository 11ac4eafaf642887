import { type Names, type Scope, TARGET } from "../../core/formula.ts";
import { normalizeId } from "../../core/input.ts";
import { memoizedText } from "../../core/memo.ts";
import { total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { feetMoved, feetMovedLastRound } from "../../mechanics/actions/walking.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { attitudeOf } from "../../mechanics/minds/attitudes.ts";
import { areAllies } from "../../mechanics/minds/sides.ts";
import { perceivesBy } from "../../mechanics/senses/perception.ts";
import { drainedFrom } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { grantedImmunities, grantsOf, isImmune } from "../../model/characters/grants.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { abilityModifier, maximumOf, saveParts, scoreParts } from "../../model/characters/stats.ts";
import { sizesLarger } from "../../model/characters/traits.ts";
import type { Sense } from "../../model/conditions/summary.ts";
import { CONDITION_IDS, conditionOf, withParts } from "../../model/conditions/table.ts";
import { lacksScore } from "../../model/creatures/creature.ts";
import { immunitiesOf } from "../../model/creatures/immunities.ts";
import { isCondition } from "../../model/marks/mark.ts";
import { warmthOf } from "../../model/minds/attitude.ts";
import { isFragile } from "../../model/objects/materials.ts";
import { isSentient } from "../../model/telepathy/minds.ts";

export const sizeStep = ({ build }: Pick<Character, "build">): number => sizesLarger(build.size, "medium");

/** What `has(name)` finds on a character: its conditions, and the names of what it has been granted. */
const statesOf = derivedFromStats((character): readonly string[] => {
  const conditions = character.marks.filter(isCondition).flatMap((mark) => withParts(conditionOf(mark)));
  return [...conditions, ...grantsOf(character).flatMap(({ what, name }) => [what, name ?? what])].map(
    normalizeId,
  );
});

/** What `immuneTo(name)` finds: conditions, types of damage, poison and the like. */
const immunityNames = derivedFromStats((character): readonly string[] => {
  const { construct, mind } = character.build;
  const named = [...grantedImmunities(character), ...immunitiesOf(character.build)];
  const ids = construct === true || mind === "machine" || named.length ? CONDITION_IDS : [];
  return [...named, ...ids.filter((id) => isImmune(character, id))].map(normalizeId);
});

function ranksInSkill(target: Character, name: string): number {
  const id = SKILL_IDS.find((one) => one.toLowerCase() === name);
  const ranks = id ? Math.floor(target.build.skills[id].ranks) : 0;
  return id && ranks ? Math.max(0, ranks - drainedFrom(target, id)) : 0;
}

/** The two characters as they were when one was aimed at, and how they stood to each other. */
interface Aiming {
  readonly state: WorkingState;
  /** Whose power it is. In a zone's trigger, that is not who it comes from. */
  readonly user: string;
  readonly target: Character;
  readonly source: Character | undefined;
  readonly attitude: number;
  readonly ally: boolean;
  readonly distance: number;
  readonly elevation: number;
}

type TargetVariable = (aiming: Aiming) => number | boolean;

const perceivesUser =
  (type: Sense): TargetVariable =>
  ({ state, target, user }) =>
    Boolean(state.character(user) && state.character(target.id)) && perceivesBy(state, target.id, user, type);

const READERS = new Map<string, TargetVariable>([
  ["seesuser", perceivesUser("sight")],
  ["hearsuser", perceivesUser("hearing")],
  ["self", ({ target, source }) => target.id === source?.id],
  ["ally", ({ ally }) => ally],
  ["distance", ({ distance }) => distance],
  ["elevation", ({ elevation }) => elevation],
  ["health", ({ target }) => target.counters.health],
  ["maxhealth", ({ target }) => maximumOf(target.build, "health")],
  ["hitpoints", ({ target }) => target.counters.hitPoints],
  ["maxhitpoints", ({ target }) => maximumOf(target.build, "hitPoints")],
  ["sentient", ({ target }) => isSentient(target)],
  ["machine", ({ target }) => target.build.mind === "machine"],
  ["construct", ({ target }) => target.build.construct ?? false],
  ["targetisobject", ({ target }) => target.build.object !== undefined],
  ["targetisfragile", ({ target }) => isFragile(target.build)],
  ["weight", ({ target }) => target.build.weight],
  ["targetsize", ({ target }) => sizeStep(target)],
  ...(["str", "dex", "con", "wis", "cha"] as const).map((id): [string, TargetVariable] => [
    `target${id}`,
    ({ target }) => abilityModifier(target, id),
  ]),
  ["targetconscore", ({ target }) => total(scoreParts(target, "con"))],
  [
    "targetintscore",
    ({ target }) => (lacksScore(target.build, "int") ? 0 : total(scoreParts(target, "int"))),
  ],
  ["targetwill", ({ target }) => total(saveParts(target, "will"))],
  ["targetattitude", ({ attitude }) => attitude],
  ["targetlevel", ({ target }) => characterLevel(target.build.classes)],
  ["incombat", ({ target }) => target.fight !== undefined],
  ["feetthisturn", ({ target }) => feetMoved(target)],
  ["feetlastturn", ({ target }) => feetMovedLastRound(target)],
  [
    "actsearlier",
    ({ target, source }) => (target.fight?.order ?? Infinity) < (source?.fight?.order ?? Infinity),
  ],
]);

export const TARGET_VARIABLES = [...READERS.keys()];

const LOOKUP_READERS = new Map<string, (aiming: Aiming, name: string) => number | boolean>([
  ["has", ({ target }, name) => statesOf(target).includes(name)],
  ["userhas", ({ source }, name) => source !== undefined && statesOf(source).includes(name)],
  ["immuneto", ({ target }, name) => immunityNames(target).includes(name)],
  ["targetranksin", ({ target }, name) => ranksInSkill(target, name)],
]);

const readerOf = memoizedText((key): TargetVariable | null => {
  const [lookup = "", name] = key.split(":");
  if (name === undefined) return READERS.get(key) ?? null;
  const read = LOOKUP_READERS.get(lookup);
  return read ? (aiming) => read(aiming, name) : null;
});

/** The names that describe the target, as seen from the one that the effect comes from. */
export function targetNames(ctx: RowContext, from: string, who: string, user = from): Names {
  const source = ctx.state.character(from);
  const aiming = {
    state: ctx.state,
    user,
    target: ctx.get(who),
    source,
    attitude: source ? warmthOf(attitudeOf(ctx, who, from)) : 0,
    ally: source !== undefined && areAllies(ctx, from, who),
    distance: gapBetween(ctx, from, who)?.feet ?? 0,
    elevation: ctx.state.tokensOf(who)[0]?.elevation ?? 0,
  };
  return (name) => {
    const read = readerOf(name);
    return read ? Number(read(aiming)) : undefined;
  };
}

/** The same, to lay over a scope. */
export const targetVariables = (ctx: RowContext, from: string, who: string, user = from): Scope => ({
  [TARGET]: targetNames(ctx, from, who, user),
});
