import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import type { MapToken } from "../../model/map/map.ts";
import { isDead } from "../conditions/marks.ts";

/** The token by which a hazard is dragged about. Nobody summoned it, so it is its own maker. */
export const marksHazard = ({ build: { summoned } }: Character): boolean =>
  summoned !== undefined && summoned.maker === summoned.piece.who;

/** Whether there is anything to catch in an area, or to bump into. */
export const isBody = (character: Character): boolean => !isDead(character) && !marksHazard(character);

/** The characters that some tokens stand for, each once, leaving out the dead and hazards. */
export const livingAmong = (ctx: RowContext, tokens: readonly MapToken[]): string[] =>
  [...new Set(tokens.map(({ who }) => who))].filter((who) => isBody(ctx.get(who)));
