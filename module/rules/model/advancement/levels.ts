import { sum } from "../../core/parts.ts";
import type { Build } from "../characters/character.ts";
import type { ClassLevels } from "../characters/classes.ts";
import { heroClasses } from "./class-skills.ts";
import type { LevelRecord } from "./level-record.ts";

export interface HeroLevel {
  readonly level: number;
  readonly of: ClassLevels;
  readonly classLevel: number;
  readonly record?: LevelRecord;
}

/** A hero's levels in order. Those with no record go by the order of the classes. */
export function heroLevels(build: Build): HeroLevel[] {
  const classes = heroClasses(build);
  const left = new Map(classes.map((of) => [of, of.levels]));
  const levels: HeroLevel[] = [];
  for (let level = sum([...left.values()]); level > 0; level -= 1) {
    // The first class keeps one level, which is the hero's first.
    const open = classes.filter((of, index) => (left.get(of) ?? 0) > (!index && level > 1 ? 1 : 0));
    const recorded = build.levelRecords?.find((record) => record.level === level);
    const of = open.find(({ id }) => id === recorded?.classId) ?? open.at(-1);
    if (!of) break;
    const classLevel = left.get(of) ?? 0;
    left.set(of, classLevel - 1);
    levels.unshift({ level, of, classLevel, record: of.id === recorded?.classId ? recorded : undefined });
  }
  return levels;
}
