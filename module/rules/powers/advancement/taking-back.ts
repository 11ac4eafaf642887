import { total } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { skillRanks } from "../../model/advancement/class-skills.ts";
import type { Purchases } from "../../model/advancement/level-record.ts";
import { type HeroLevel, heroLevels } from "../../model/advancement/levels.ts";
import type { Build } from "../../model/characters/character.ts";
import { ABILITIES } from "../../model/characters/traits.ts";
import type { Power } from "../../model/powers/power.ts";
import { featAllowance } from "./feat-slots.ts";
import { earnedParts, learnedPowers, spentParts } from "./skill-points.ts";
import { rankablesOf, spendOn, withRanks } from "./spending.ts";

export const purchasesOf = (build: Build): Purchases => ({
  scores: recordOf(ABILITIES, (id) => build.abilities[id].score),
  skills: Object.fromEntries(Object.entries(skillRanks(build)).filter(([, ranks]) => ranks)),
  powers: learnedPowers(build).map(({ id, ranks, evolutions }) => ({
    ...{ id, ranks },
    evolutions: evolutions.flatMap((evolution) => Array<string>(evolution.taken).fill(evolution.id)),
  })),
  languages: build.background?.languages ?? [],
});

/** What taking back a hero's latest level undoes. The pairs are of an id and the value that it returns to. */
export interface LevelUndoing {
  readonly level: HeroLevel;
  /** The feats that it brought, and the powers learned since it was taken. */
  readonly removed: readonly Power[];
  readonly scores: readonly (readonly [string, number])[];
  readonly skills: readonly (readonly [string, number])[];
  /** Each with the ranks and evolutions that it returns to. */
  readonly powers: readonly Power[];
  readonly languages: readonly string[];
}

const lowered = (now: Purchases["skills"], before: Purchases["skills"]): [string, number][] =>
  Object.entries(now).flatMap(([id, value]) => ((before[id] ?? 0) < value ? [[id, before[id] ?? 0]] : []));

function asBefore(power: Power, { ranks, evolutions }: Purchases["powers"][number]): Power[] {
  const earlier = power.evolutions.map((evolution) => ({
    ...evolution,
    taken: Math.min(evolution.taken, evolutions.filter((id) => id === evolution.id).length),
  }));
  const hasGrown =
    ranks < power.ranks || earlier.some(({ taken }, index) => taken !== power.evolutions[index]?.taken);
  return hasGrown ? [{ ...power, ranks: Math.min(ranks, power.ranks), evolutions: earlier }] : [];
}

/**
 * For a level that recorded no purchases: the hero's ranks, bought again in turn without it, so that the highest give
 * way. Points that a GM has let them overspend stay.
 */
function boughtWithout(build: Build, { of }: HeroLevel): Purchases {
  const classes = build.classes.flatMap((one) =>
    one !== of ? one : of.levels > 1 ? { ...of, levels: of.levels - 1 } : [],
  );
  const lower = { ...build, classes };
  const overspent = Math.max(0, total(spentParts(build)) - total(earnedParts(build)));
  const wanted = rankablesOf(lower).map((one) => ({ ...one, ranks: 0, cap: Math.min(one.ranks, one.cap) }));
  const bare = wanted.map(({ id }) => [id, 0] as const).reduce(withRanks, lower);
  return purchasesOf(
    [...spendOn(bare, wanted, total(earnedParts(lower)) + overspent)].reduce(withRanks, bare),
  );
}

/** Nothing is ever raised by it. */
export function undoingOfLevel(build: Build): LevelUndoing | undefined {
  const level = heroLevels(build).at(-1);
  if (!level) return undefined;
  const now = purchasesOf(build);
  const before = level.record?.before ?? boughtWithout(build, level);
  const earlier = (power: Power): Purchases["powers"] => before.powers.filter(({ id }) => id === power.id);
  const learned = learnedPowers(build).filter(({ bestowed }) => !bestowed);
  // Scores and a native language are settled apart from the first class.
  const isFirst = level.level === 1;
  return {
    level,
    removed: [
      ...featAllowance(build).slots.flatMap((slot) => (slot.level === level.level ? (slot.held ?? []) : [])),
      ...learned.filter((power) => !earlier(power).length),
    ],
    scores: isFirst ? [] : lowered(now.scores, before.scores),
    skills: lowered(now.skills, before.skills),
    powers: learned.flatMap((power) => earlier(power).flatMap((was) => asBefore(power, was))),
    languages: isFirst ? [] : now.languages.filter((language) => !before.languages.includes(language)),
  };
}
