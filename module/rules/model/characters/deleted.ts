import { recordOf } from "../../core/records.ts";
import type { ConditionMark, Mark } from "../marks/mark.ts";
import type { CharacterTime } from "../time/moment.ts";
import { type Character, COUNTERS } from "./character.ts";
import { BLANK_BUILD } from "./construct.ts";

/** What is kept of a deleted character while its zones, constructs and holds run out. */
export interface DeletedCharacter {
  readonly id: string;
  readonly name: string;
  readonly isHero: boolean;
  readonly timeOffset: number;
  readonly marks: readonly Mark[];
}

const DEAD: ConditionMark = { id: "deleted", condition: "dead", pinned: true, foreign: true };

/** To the rules, a deleted character is a dead one who is nowhere. */
export const asDead = ({ isHero, marks, ...kept }: DeletedCharacter, time: CharacterTime): Character => ({
  ...kept,
  ...time,
  unseen: true,
  marks: [DEAD, ...marks],
  deeds: [],
  counters: recordOf(COUNTERS, () => 0),
  build: { ...BLANK_BUILD, powerLevel: isHero ? null : 0 },
});
