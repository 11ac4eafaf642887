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
  await gm.fight(...Object.values(HEROES), "Captain Vane", "Raider 4", FRAIL);
}
