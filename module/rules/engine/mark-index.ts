import { isOngoing, type Mark } from "../model/marks/mark.ts";

/** Finds marks anywhere in the world, without reading every character. */
export interface MarkIndex {
  readonly bearerOf: (mark: string) => string | undefined;
  /** The characters with a mark that hangs on this mark, or that this character made. */
  readonly dependentsOf: (markOrMaker: string) => readonly string[];
}

/** The mark that a mark ends with: its anchor, or the zone that its bearer is in. */
export const parentsOf = (mark: Mark): string[] =>
  [mark.anchor, isOngoing(mark) ? mark.inside?.zone : undefined].filter((id) => id !== undefined);

export function indexMarks(characters: Iterable<readonly [who: string, marks: readonly Mark[]]>): MarkIndex {
  const bearers = new Map<string, string>();
  const dependents = new Map<string, Set<string>>();
  for (const [who, marks] of characters)
    for (const mark of marks) {
      bearers.set(mark.id, who);
      for (const id of parentsOf(mark).concat(
        (isOngoing(mark) ? mark.maker : (mark.partner ?? mark.controller)) ?? [],
      ))
        dependents.set(id, (dependents.get(id) ?? new Set<string>()).add(who));
    }
  return { bearerOf: (mark) => bearers.get(mark), dependentsOf: (id) => [...(dependents.get(id) ?? [])] };
}
