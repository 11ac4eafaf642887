import { findId } from "../module/rules/core/input.ts";
import { keysOf } from "../module/rules/core/records.ts";
import { SPACES_BY_SIZE } from "../module/rules/model/creatures/creature.ts";
import { idFor, manifest, type Data, type Encounter, type Layout, type Source } from "./sources.ts";

const SPACE = 100;
const [FRIENDLY, HOSTILE] = [1, -1];
const [SHOWN_ON_HOVER, SHOWN_TO_OWNER, ALWAYS_SHOWN] = [30, 40, 50];
const OPEN_DOOR = { door: 1, ds: 1 };
const RAIL = { sight: 0, light: 0, sound: 0 };

export const imageOf = (slug: string): string => `systems/${manifest.id}/icons/${slug}.svg`;

export function tokenFor(slug: string, { name, type, system }: Source): Data {
  const spaces = SPACES_BY_SIZE[findId(system?.size, keysOf(SPACES_BY_SIZE)) ?? "medium"];
  const hero = type === "character";
  return {
    name,
    texture: { src: imageOf(slug) },
    width: spaces,
    height: spaces,
    actorLink: hero,
    disposition: hero ? FRIENDLY : HOSTILE,
    displayName: SHOWN_ON_HOVER,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: "health" },
    bar2: { attribute: "hitPoints" },
    sight: { enabled: hero },
    // A portrait should stay upright as its token moves.
    lockRotation: true,
  };
}

/** A scene without its picture, which each generation of Foundry stores in its own way. */
export function sceneFrom(slug: string, layout: Layout, sources: ReadonlyMap<string, Source>): Data {
  const { columns, rows, walls, doors = [], rails = [] } = layout;
  const tokens = layout.tokens.map(({ actor, at: [column, row], ...own }) => {
    const source = sources.get(`actors/${actor}`);
    if (!source) throw new Error(`the scene has a token for "${actor}", which is in no pack`);
    return {
      ...tokenFor(`actors/${actor}`, source),
      ...own,
      _id: idFor(`token/${own.name ?? actor}`),
      actorId: idFor(`actors/${actor}`),
      // Names under a crowd would overlap, so those of a kind show theirs on hover.
      ...(!own.name && { displayName: ALWAYS_SHOWN }),
      x: column * SPACE,
      y: row * SPACE,
    };
  });
  return {
    _id: idFor(slug),
    name: layout.name,
    width: columns * SPACE,
    height: rows * SPACE,
    padding: 0,
    grid: { type: 1, size: SPACE, distance: 5, units: "ft" },
    // It is broad daylight.
    tokenVision: true,
    environment: { globalLight: { enabled: true, bright: true } },
    tokens,
    walls: [
      ...walls.map((ends) => ({ ends, kind: {} })),
      ...doors.map((ends) => ({ ends, kind: OPEN_DOOR })),
      ...rails.map((ends) => ({ ends, kind: RAIL })),
    ].map(({ ends, kind }, index) => ({
      _id: idFor(`wall/${index}`),
      c: ends.map((spaces) => spaces * SPACE),
      ...kind,
    })),
  };
}

/** What the system needs to set an encounter up in a world. */
export const encounterFrom = (
  slug: string,
  { scene, map, macros }: Encounter,
  sources: ReadonlyMap<string, Source>,
): Data => ({
  key: slug.replace(/.*\//, ""),
  scene: sceneFrom(`${slug}/scene`, scene, sources),
  map: { src: `systems/${manifest.id}/maps/${map}.svg`, color: scene.colour },
  macros: macros.map((macro) => idFor(`macros/${macro}`)),
});
