import { levelOf } from "../compat/levels.ts";
import { markerSource } from "../data/marker.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { type Construct, sheetOf } from "../rules/model/characters/construct.ts";
import { isGranted } from "../rules/model/characters/grants.ts";
import type { MapToken } from "../rules/model/map/map.ts";
import { isOngoing } from "../rules/model/marks/mark.ts";
import { iconPath } from "../system.ts";
import { t } from "../text/words.ts";
import { actorOf, tokenOf } from "./identity.ts";
import { documentPosition, feetPerUnit } from "./map.ts";

const BASE = "openSkyConstruct";

/** A token needs an actor in the world. Every summoned one is an unlinked token of this one. */
export async function ensureBaseConstruct(): Promise<void> {
  if (game.actors.has(BASE)) return;
  const data: object = {
    _id: BASE,
    type: "construct",
    name: t("construct.base"),
    img: iconPath("marks/construct"),
  };
  await Actor.implementation.create(data as Actor.CreateData, { keepId: true });
}

/** The maker's players own what moves or acts, and an illusion. They may only look at a wall or a web. */
function ownershipOf(maker: Actor.Implementation | undefined, character: Character): object {
  const { build, marks } = character;
  const acts = marks.some((mark) => isOngoing(mark) && mark.triggers?.some(({ on }) => on === "action"));
  const { OWNER, OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const players = game.users.filter(
    (user) => !user.isGM && Boolean(maker?.testUserPermission(user, "OWNER")),
  );
  return {
    default: NONE,
    ...Object.fromEntries(
      players.map(({ id }) => [id, build.speed || acts || isGranted(character, "secret") ? OWNER : OBSERVER]),
    ),
  };
}

/** The data of a token for a construct, as play has left it. */
export function constructToken(
  scene: Scene.Implementation,
  construct: Construct,
  character: Character,
  { id, name, x, y, width, height, elevation, side, level }: MapToken,
): Record<string, unknown> & { _id: string } {
  const maker = actorOf(construct.maker);
  const img = construct.img || iconPath("marks/construct");
  const { HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const sorts = scene.tokens.map(({ sort }) => sort);
  return {
    _id: foundry.utils.parseUuid(id).id,
    ...{ name, ...documentPosition(scene, { x, y }), actorId: BASE, actorLink: false },
    width: width / scene.grid.size,
    height: height / scene.grid.size,
    elevation: elevation / feetPerUnit(scene),
    ...(level ? { level } : levelOf(maker && tokenOf(maker, scene))),
    // One that holds a creature is small, and sits on top of it so that both can be pointed at.
    sort: width < scene.grid.size ? Math.max(0, ...sorts) + 1 : Math.min(0, ...sorts) - 1,
    texture: { src: img },
    lockRotation: true,
    disposition: side ?? CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    ...{
      displayName: HOVER,
      displayBars: OWNER_HOVER,
      bar1: { attribute: "health" },
      bar2: { attribute: null },
    },
    delta: {
      ...{ name, img, ownership: ownershipOf(maker, character) },
      effects: character.marks.map((mark) => markerSource(id, mark)),
      system: {
        ...sheetOf(construct),
        health: { value: character.counters.health, max: construct.points },
        hitPoints: { max: 1 },
        summoned: construct,
      },
    },
  };
}
