import type { Picks } from "../../../module/rules/model/powers/choices.ts";
import { power, World, type Faces, type Played, type Sketch } from "../world.ts";
import { adept } from "./arena.ts";

export const taking = (...ids: string[]) => ({ taken: Object.fromEntries(ids.map((id) => [id, 1])) });

/** Every d20 of the telepath's shows one face, and everyone else's another. */
export const dice =
  (ours: number, theirs: number, other?: number): Faces =>
  ({ count, faces, roller }) => {
    const unowned = other ?? Math.ceil(faces / 2);
    return Array(count).fill(faces === 20 && roller ? (roller === "psi" ? ours : theirs) : unowned);
  };
export const WIN = dice(18, 2);
export const LOSE = dice(2, 19);

export const told = ({ lines }: Played) =>
  JSON.stringify(lines.filter((line) => line.t === "note" && line.key === "told"));

/** A telepath with 10 ranks in every skill, a subject at arm's length, and a bystander just behind. */
export function sitting(slug: string, ranks: number, changes = {}, subject: Sketch = {}, psi: Sketch = {}) {
  const world = new World({
    psi: adept(power(slug, ranks, changes), { at: [0, 0], health: 100, ...psi }),
    subject: { at: [1, 0], powerLevel: 5, ...subject },
    bystander: { at: [2, 0], powerLevel: 5 },
  });
  const use = (picks: Picks = {}, faces: Faces = WIN, targets = ["subject"]) =>
    world.use("psi", slug, { targets, picks }, faces);
  const bonus = (who: string, trait: string, versus?: string) =>
    world.rehearse({ type: "check", actor: who, trait, targets: versus ? [versus] : [] }).rolls[0].modifier;
  return { world, use, bonus };
}
