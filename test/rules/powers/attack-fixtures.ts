import { power, World, type Played, type Sketch } from "../world.ts";

export const atFoe = { targets: ["foe"] };

/** The changes that give a power these evolutions; one named twice is taken twice. */
export const evolved = (...ids: string[]) => ({
  taken: Object.fromEntries(ids.map((id) => [id, ids.filter((other) => other === id).length])),
});

/** A hero with one power, a foe 20 feet off, and a second foe beside the first. Others may be moved or added. */
export function range(slug: string, ranks: number, changes = {}, cast: Record<string, Sketch> = {}) {
  const { hero, foe, ...rest } = cast;
  return new World({
    other: { at: [4, 1] },
    ...rest,
    hero: { at: [0, 0], ...hero, powers: [power(slug, ranks, changes), ...(hero?.powers ?? [])] },
    foe: { at: [4, 0], ...foe },
  });
}

/** The Health that each has lost, of 100. */
export const lost = (world: World, ...who: string[]) => who.map((one) => 100 - world.counters(one).health);

export const modifiers = (card: Played, die: string) => card.rollsOf(die).map(({ modifier }) => modifier);
