import { corner } from "../grid.ts";
import { type Faces, power, type Sketch, weapon, World, type Setup } from "../world.ts";

export const sword = weapon("knife", { id: "sword", damage: "1d6", threat: "20" });
export const gun = weapon("knife", {
  id: "gun",
  handling: "fired",
  damage: "2d6",
  increment: "100",
  threat: "20",
});

export const hero = (x: number, y: number, more: Sketch = {}): Sketch => ({
  at: [x, y],
  weapons: [sword, gun],
  powers: [power("bolt", 4)],
  ...more,
});
export const foe = (x: number, y: number, more: Sketch = {}): Sketch => ({
  at: [x, y],
  weapons: [sword],
  powerLevel: 5,
  ...more,
});

/** The start of the first one's turn in the second round, when nobody is flat-footed. */
export function melee(cast: Record<string, Sketch>, setup?: Setup) {
  const world = new World(cast, setup).fight(...Object.keys(cast));
  nextRound(world);
  return world;
}

export function nextRound(world: World) {
  for (let turns = world.combat!.order.length; turns > 0; turns -= 1) world.turn();
}

export const squareOf = (world: World, who: string) => [
  world.pieces.get(who)!.x / 100,
  world.pieces.get(who)!.y / 100,
];

/** Drags a token through some squares, and tells the rules as its user's client does. */
export function drag(world: World, who: string, squares: number[][], faces: Faces = {}) {
  const token = world.pieces.get(who)!;
  const way = [token, ...squares.map(([x, y]) => corner(x, y))].map(({ x, y }) => ({ x, y, elevation: 0 }));
  world.pieces.set(who, { ...token, ...way.at(-1) });
  return world.play({ type: "move", actor: who, way }, faces);
}

export const asked = ({ card }: { card: { rows: readonly { question?: { who: string } }[] } }) =>
  card.rows.find(({ question }) => question)?.question?.who;
