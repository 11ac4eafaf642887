import type { History } from "./page/history.ts";
import { demo, quiet, type Rig, type World } from "./rig.ts";

/** A world for trials to be run in. Its name keeps its page open from one measure to the next. */
export interface Stage {
  readonly name: string;
  readonly world: (rig: Rig) => World | Promise<World>;
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const idFor = (kind: string, index: number): string => kind + String(index).padStart(16 - kind.length, "0");

export const fresh = (name: string): Stage => ({ name, world: () => demo });

/** The demo's actors, and copies of them up to `count`. */
export const actorsUpTo = (count: number): object[] =>
  times(count, (index) => {
    const actor = demo.actors[index % demo.actors.length];
    return index < demo.actors.length ? { ...actor } : { ...actor, _id: undefined, name: `Extra ${index}` };
  });

const [DECK] = demo.scenes;

/** The demo's scene, grown southward into a maze. One wall in ten is a door, and there is a lamp to every ten. */
function maze(walls: number): object {
  const [columns, top, height] = [22, 1500, 14_000];
  const rows = Math.ceil(walls / columns);
  const at = (index: number): [number, number] => [
    100 * (index % columns),
    top + Math.floor((Math.floor(index / columns) * height) / rows),
  ];
  const added = times(walls - (DECK?.walls.length ?? 0), (index) => {
    const [x, y] = at(index);
    return { c: index % 3 ? [x, y, x + 100, y] : [x, y, x, y + 100], door: Number(index % 10 === 0) };
  });
  const lights = times(walls / 10, (index) => {
    const [x, y] = at(10 * index);
    return { x: x + 50, y: y + 50, config: { bright: 10, dim: 20 } };
  });
  return { ...DECK, height: top + height, walls: [...(DECK?.walls ?? []), ...added], lights };
}

export const walled = (walls: number): Stage => ({
  name: `${walls} walls`,
  world: () => ({ ...demo, scenes: [maze(walls)] }),
});

let history: History | undefined;

async function playHistory(rig: Rig): Promise<History> {
  const sandbox = await rig.host();
  const gm = await rig.join(sandbox);
  await gm.call("playASession");
  await quiet(sandbox, 300);
  const played = await gm.call("takeHistory");
  await gm.page.close();
  return played;
}

const [SCENES, TOKENS, ACTORS, CARDS, WALLS] = [60, 30, 400, 3000, 3000];

/** Of the tokens that it has left behind, a quarter each are untouched, hurt, knocked out and dead. */
export const CAMPAIGN: Stage = {
  name: "a year-old campaign",
  async world(rig) {
    const { fates, card, worldTime } = (history ??= await playHistory(rig));
    const leftBehind = (scene: string, index: number): object => {
      const { uuid = "", source = {} } = fates[index % fates.length] ?? {};
      const _id = idFor("token", index);
      const copy = JSON.stringify(source).replaceAll(uuid, `Scene.${scene}.Token.${_id}`);
      return {
        ...(JSON.parse(copy) as object),
        _id,
        level: undefined,
        x: 100 * (index % 10),
        y: 100 * (index % 7),
      };
    };
    const scenes = times(SCENES, (index) => {
      const _id = idFor("scene", index);
      const tokens = times(TOKENS, (token) => leftBehind(_id, token));
      return { ...DECK, _id, name: `Old scene ${index}`, active: false, tokens };
    });
    return {
      ...demo,
      settings: [...demo.settings, { key: "core.time", value: String(worldTime) }],
      actors: actorsUpTo(ACTORS),
      scenes: [maze(WALLS), ...scenes],
      messages: times(CARDS, (index) => ({ ...card, _id: idFor("card", index), timestamp: index })),
    };
  },
};
