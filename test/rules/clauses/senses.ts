import { adept } from "../powers/arena.ts";
import { FOE, LitWorld } from "../senses/scene.ts";
import { power, type Setup, type Sketch } from "../world.ts";

/** The hero, with one power and all that it requires, and others. */
export function scene(
  slug: string,
  ranks: number,
  changes: object,
  others: Record<string, Sketch>,
  setup?: Setup,
) {
  const hero = adept(power(slug, ranks, { ...changes }), { at: [10, 10] });
  return new LitWorld(
    { hero: { ...hero, skills: { ...hero.skills, notice: 0, sleightOfHand: 0 } }, ...others },
    setup,
  );
}
export const foeAt = (x: number, y = 10, sketch: Sketch = {}): Sketch => ({ ...FOE, at: [x, y], ...sketch });
export const taking = (...ids: string[]) => ({ taken: Object.fromEntries(ids.map((id) => [id, 1])) });
export const infrared = { senses: { infrared: 100 } };
export const WALL: Setup = { walls: [[12, 0, 12, 20]] };
export const SCREEN: Setup = { walls: [[11, 10.7, 11, 14]] };
