import type { Seat } from "../seat.ts";
import { stand, teach } from "../staging.ts";

export const GMS = ["Gamemaster", "Deputy"];
export const HEROES: Record<string, string> = { Player1: "Kestrel", Player2: "Mira", Player3: "Wren" };
export const FOES = ["Raider 1", "Raider 2", "Raider 3", "Raider 4", "Captain Vane"];
/** Left with little Health, so that there are wounds, deaths and questions about them. */
export const FRAIL = "Raider 5";

/**
 * Every counter starts far from both of its bounds. An undo that met one would give back less than its row says,
 * and the ledger could not be exact.
 */
const deep = (health: number) => ({
  "system.health": { max: 100_000, value: health },
  "system.hitPoints": { max: 100_000, value: Math.min(health, 5000) },
  "system.heroPoints.value": 500,
});

export const WEAVER = "Weaver";
export const LEAVINGS = ["Barrier", "Entanglement", "Control Environment", "Point", "Lift"];

/** A scene with Wren and three Weavers on it. */
export const NEW_SIDE_SCENE = `
  const scene = await Scene.implementation.create({ name: "Side", width: 2000, height: 2000, padding: 0 });
  const at = (name, x, y) => ({ name, x, y, actorId: game.actors.getName(name).id, actorLink: name === "Wren" });
  await scene.createEmbeddedDocuments("Token", [at("Wren", 800, 700), ...[600, 700, 800].map((y) => at("${WEAVER}", 500, y))]);`;

export async function setTheScene(gm: Seat) {
  await gm.run(`
    await User.implementation.create({ name: "Deputy", role: 3 });
    const { id } = await User.implementation.create({ name: "Player3", role: 1 });
    const { _id, ...data } = actor("Kestrel").toObject();
    const wren = await Actor.implementation.create({ ...data, name: "Wren", ownership: { default: 0, [id]: 3 } });
    const { _id: _, ...piece } = token("Kestrel").toObject();
    await game.scenes.active.createEmbeddedDocuments("Token", [{ ...piece, name: "Wren", actorId: wren.id }]);`);
  await stand(gm, { Kestrel: [6, 6], Mira: [6, 7], Wren: [6, 8], "Captain Vane": [4, 5] });
  await teach(gm, "Wren", "Deflection", 10);
  for (const name of ["Kestrel", "Wren", "Captain Vane"]) await gm.give(name, "Blast", { ranks: 4 });
  await gm.give("Mira", "Bolt", { ranks: 4 });
  for (const name of [...Object.values(HEROES), ...FOES]) await gm.set(name, deep(20_000));
  await gm.set(FRAIL, deep(10));
  // The foes of the other scenes come and go. Each can leave constructs, zones and holds behind.
  await gm.run(`await token("Raider 1").baseActor.clone({ name: "${WEAVER}" }, { save: true })`);
  await gm.run(`
    const pack = game.packs.get("open-sky.powers");
    const items = await Promise.all(${JSON.stringify([...LEAVINGS, "Alter Environment"])}.map(async (name) =>
      foundry.utils.mergeObject((await pack.getDocument(pack.index.getName(name)._id)).toObject(), { system: { ranks: name.includes("Control") ? 1 : 6 } })));
    const weaver = game.actors.getName("${WEAVER}");
    await weaver.createEmbeddedDocuments("Item", items);
    await weaver.update(${JSON.stringify(deep(20_000))});`);
  for (let scenes = 0; scenes < 2; scenes++) await gm.run(NEW_SIDE_SCENE);
  await gm.fight(...Object.values(HEROES), "Captain Vane", "Raider 4", FRAIL);
}
