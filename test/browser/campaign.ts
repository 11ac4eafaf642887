import type { Seat } from "./seat.ts";
import { expect } from "./table.ts";

/** Makes a scene with tokens like the named ones of the active scene, and returns its id. */
export const newScene = async (gm: Seat, name: string, ...tokens: string[]) =>
  String(
    await gm.run(`
      const tokens = ${JSON.stringify(tokens)}.map((name) => ({ ...token(name).toObject(), _id: undefined, level: undefined }));
      const scene = await Scene.implementation.create({ name: "${name}", width: 2000, height: 2000, padding: 0 });
      await scene.createEmbeddedDocuments("Token", JSON.parse(JSON.stringify(tokens)));
      return scene.id;`),
  );

/** Starts a combat of all the tokens on a scene that have these names, in that order, and returns a script for it. */
export async function fightOn(gm: Seat, scene: string, ...names: string[]) {
  const id = await gm.run(`
    const scene = game.scenes.getName("${scene}") ?? game.scenes.active;
    const combat = await Combat.implementation.create({ scene: scene.id });
    await combat.createEmbeddedDocuments("Combatant", ${JSON.stringify(names)}.map((name, index) => {
      const { id, actorId } = scene.tokens.getName(name);
      return { tokenId: id, sceneId: scene.id, actorId, initiative: 20 - index };
    }));
    await combat.startCombat();
    return combat.id;`);
  await idle(gm);
  return (call: string) => gm.run(`await game.combats.get("${id}").${call}`).then(() => idle(gm));
}

/** Waits until the GM's client has played what a change brought due. A refused job is answered only after that. */
export async function idle(gm: Seat) {
  for (const pause of [120, 80]) {
    await gm.page.waitForTimeout(pause);
    await gm.run(`await game.actors.contents[0].modifyTokenAttribute("wealth.value", 0, true, false)`);
  }
}

export const pass = (gm: Seat, seconds: number) =>
  gm.run(`await game.time.advance(${seconds})`).then(() => idle(gm));

/** Uses a power on a space, or on the named tokens. */
export const use = (seat: Seat, name: string, power: string, aim: [number, number] | string[] = []) =>
  seat.run(
    `return (await api.usePower(item("${name}", "${power}"), ${
      typeof aim[0] === "number"
        ? `{ targets: [], area: { x: ${aim[0] * 100 + 50}, y: ${Number(aim[1]) * 100 + 50} } }`
        : `{ targets: ${JSON.stringify(aim)}.map(token) }`
    }))?.id`,
  );

/** Every construct, drawn zone and running power in the world. */
export const leftovers = (gm: Seat) =>
  gm.run(`
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const actors = [...game.actors, ...tokens.filter(({ actorLink }) => !actorLink).flatMap(({ actor }) => actor ?? [])];
        // A power on its own user, with no duration and no cost, rightly stays.
    const mustEnd = (mark) => mark.anchor || (mark.power &&
      (mark.ends || mark.upkeep || mark.concentration || mark.zone || mark.inside || mark.maker || mark.bearers?.length));
    return [
      ...tokens.filter(({ actor }) => actor?.type === "construct").map(({ name }) => name),
      ...game.scenes.contents.flatMap((scene) => scene.regions.map(({ name }) => "region " + name)),
      ...actors.flatMap(({ name, effects }) =>
        effects.filter(({ system: { mark } }) => mustEnd(mark)).map((effect) => name + ": " + effect.name)),
      ...game.settings.get("open-sky", "deleted").map(({ name }) => "deleted " + name),
    ];`);

export const nothingIsLeft = (gm: Seat) => expect.poll(() => leftovers(gm)).toEqual([]);
