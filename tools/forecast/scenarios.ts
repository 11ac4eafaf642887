import { sum } from "../../module/rules/core/parts.ts";
import { DEFAULT_CAMPAIGN } from "../../module/rules/engine/snapshot.ts";
import { openGround, type Scenario, tokenAt } from "../../module/rules/forecast/scenario.ts";
import { isHero } from "../../module/rules/forecast/standing.ts";
import type { Character } from "../../module/rules/model/characters/character.ts";
import { SPACES_BY_SIZE } from "../../module/rules/model/creatures/creature.ts";
import { solidWall, type Wall } from "../../module/rules/model/map/walls.ts";
import { packCharacter, sources } from "./cast.ts";

const SPACES_APART = 6;
const FIELD = 40;

const spacesAcross = ({ build }: Character): number => Math.max(1, SPACES_BY_SIZE[build.size]);

/** Two lines of pack actors on open ground, 30 feet apart. Name an actor once for each of them. */
export function skirmish(heroes: readonly string[], foes: readonly string[]): Scenario {
  const line = (slugs: readonly string[], side: number): Character[] =>
    slugs.map((slug, index) => packCharacter(slug, `${slug}-${side}-${index}`));
  const [ours, theirs] = [line(heroes, 0), line(foes, 1)];
  const depth = (characters: readonly Character[]): number => sum(characters.map(spacesAcross));
  const rows = FIELD + Math.max(depth(ours), depth(theirs));
  const tokens = [ours, theirs].flatMap((characters, side) =>
    characters.map((character, index) => {
      const column = FIELD / 2 + (side ? SPACES_APART - 1 : -spacesAcross(character));
      const row = Math.floor((rows - depth(characters)) / 2) + depth(characters.slice(0, index));
      return tokenAt(character, column, row, spacesAcross(character));
    }),
  );
  return {
    campaign: DEFAULT_CAMPAIGN,
    characters: [...ours, ...theirs],
    sides: [ours.map(({ id }) => id), theirs.map(({ id }) => id)],
    map: openGround(tokens, FIELD, rows),
  };
}

/** One of `packs/encounters`, on its own map. */
export function packEncounter(key: string): Scenario {
  const layout = sources.get(`encounters/${key}`)?.encounter?.scene;
  if (!layout) throw new Error(`No pack has an encounter "${key}".`);
  const cast = layout.tokens.map(({ actor, name, at }) => {
    const character = packCharacter(actor, name ?? actor);
    return {
      character,
      token: tokenAt({ ...character, name: name ?? character.name }, ...at, spacesAcross(character)),
    };
  });
  const ground = openGround(
    cast.map(({ token }) => token),
    layout.columns,
    layout.rows,
  );
  const wall = (ends: readonly number[]): Wall => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = ends.map((spaces) => spaces * ground.space);
    return solidWall({ x: x1, y: y1 }, { x: x2, y: y2 });
  };
  const rails = (layout.rails ?? []).map((ends) => ({ ...wall(ends), stopsSight: false }));
  const characters = cast.map(({ character }) => character);
  const side = (heroes: boolean): string[] =>
    characters.filter((one) => isHero(one) === heroes).map(({ id }) => id);
  return {
    ...{ campaign: DEFAULT_CAMPAIGN, characters, sides: [side(true), side(false)] },
    map: { ...ground, walls: [...layout.walls.map(wall), ...rails] },
  };
}
