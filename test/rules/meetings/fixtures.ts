import { homebrew, power, type Sketch, World } from "../world.ts";

export const atFoe = { targets: ["foe"] };

/** A hero with a foe at arm's length. */
export const faceOff = (hero: Sketch, foe: Sketch = {}) =>
  new World({ hero: { at: [0, 0], ...hero }, foe: { at: [1, 0], ...foe } });

export const knowing = (slug: string, ranks = 10, ...evolutions: string[]) => ({
  powers: [power(slug, ranks, { taken: Object.fromEntries(evolutions.map((id) => [id, 1])) })],
});

/** A free power that does these things to one target, with no roll. */
export const doing = (id: string, ...effects: object[]) => homebrew(id, { action: "free", effects });
